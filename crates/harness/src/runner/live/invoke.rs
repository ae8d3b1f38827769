//! The verb `invoke`: a capability, through any of the four entrances.

use foga_chain::standards::encoding::name_of;
use foga_client::{self as client, Answer, Call};
use foga_scenario::verbs::tools::Caller;
use foga_scenario::verbs::tools::invoke::{Invoke, Via};
use serde_json::{Value, json};

use super::nodes::{CONFIG, Node, Sandbox, check_arguments, refused};
use super::{Live, RequestError};

pub async fn perform(live: &Live, step: Invoke) -> Result<Value, RequestError> {
    let Invoke { capability, at, caller, input, mode, via, detach } = step;
    let call = Call { capability, mode, input: input.unwrap_or_else(|| json!({})) };
    let node = live.nodes.get(live, at.as_deref()).await?;
    let via = match via {
        Via::Http => client::Via::Http,
        Via::Mcp => client::Via::Mcp,
        Via::A2a => client::Via::A2a,
        Via::Cli => return Ok(node.fit_to_record(live, json!(command(live, &node, &call, caller).await?))),
    };
    let credential = node.credential(live, caller).await?;
    if detach {
        tokio::spawn(async move { node.client.invoke(via, &call, &credential).await });
        return Ok(json!({}));
    }
    let answer = node.client.invoke(via, &call, &credential).await?;
    if answer.retry {
        return Err(RequestError::Unobserved("the node said that it is unavailable, and gave no verdict".into()));
    }
    Ok(node.fit_to_record(live, json!(answer)))
}

async fn command(live: &Live, node: &Node, call: &Call, caller: Option<Caller>) -> Result<Answer, RequestError> {
    let home = node.home()?;
    let capability = live
        .options
        .own_node
        .capability(&call.capability)
        .ok_or_else(|| refused("the command line has no such capability"))?;
    let mut arguments = vec!["cell".to_owned(), capability.to_owned(), "--mode".to_owned(), name_of(&call.mode)];
    match caller {
        None => {}
        Some(Caller::Key { caller }) => {
            let config = home.config()?;
            let entry = config["access"]["keys"].as_array().into_iter().flatten().find(|entry| entry["id"] == caller);
            let level = entry.ok_or_else(|| refused(format!("this node has no caller {caller}")))?["level"].as_str();
            arguments.extend([format!("--caller={caller}"), format!("--level={}", level.unwrap_or("act"))]);
        }
        Some(_) => return Err(refused("the command line takes no signature: `as` must be an API key's name")),
    }
    check_arguments(&arguments)?;
    let mut command = home.sandbox.command(live, &home.roles.lock().await)?;
    command.args(arguments).args(["--config", CONFIG, "--yes"]).arg(format!("--json={}", call.input));
    let finished = Sandbox::run(command, "").await?;
    let envelope = serde_json::from_str(&finished.stdout).unwrap_or_else(|_| finished.stderr.into());
    Ok(Answer::read(&envelope, "the command"))
}
