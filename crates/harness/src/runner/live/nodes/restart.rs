//! `--restart-with`: running the user's command, and seeing that the node really went away and came back.

use std::process::Stdio;
use std::time::Duration;

use foga_client::{Client, Credential, Request};
use tokio::io::AsyncReadExt;
use tokio::net::TcpStream;
use tokio::time::{sleep, timeout};
use url::Url;

use super::{RequestError, unobserved};

/// How long the command and the node's return may take together.
const RESTART_TIMEOUT: Duration = Duration::from_secs(120);
/// How long after the command's end the node may still go down.
const STOP_TIMEOUT: Duration = Duration::from_secs(5);
const POLL: Duration = Duration::from_millis(250);
/// Too short for any server to close a connection because it is idle.
const HOLD: Duration = Duration::from_millis(500);

pub async fn restart(command: &str, url: &Url, client: &Client) -> Result<(), RequestError> {
    let restart = async {
        let held = connect(url).await;
        let went_down = async {
            tokio::select! {
                () = hangs_up(url, held) => {}
                () = falls_silent(client) => {}
            }
        };
        let stayed_up = async {
            sleep(STOP_TIMEOUT).await;
            let advice = "behind a proxy, keep it down for a second";
            Err(unobserved(format!("--restart-with restarted nothing: the node never stopped answering ({advice})")))
        };
        let mut command = std::pin::pin!(run(command));
        let mut went_down = std::pin::pin!(went_down);
        tokio::select! {
            () = &mut went_down => command.await?,
            ended = &mut command => {
                ended?;
                tokio::select! {
                    () = went_down => {}
                    fault = stayed_up => return fault,
                }
            }
        }
        let health = Request::get("/healthz");
        while !client.send(&health, &Credential::Anonymous).await.is_ok_and(|reply| reply.status.is_success()) {
            sleep(POLL).await;
        }
        Ok(())
    };
    let late = |_| unobserved(format!("the node was not back {} s after --restart-with", RESTART_TIMEOUT.as_secs()));
    timeout(RESTART_TIMEOUT, Box::pin(restart)).await.map_err(late)?
}

async fn run(command: &str) -> Result<(), RequestError> {
    let mut shell = tokio::process::Command::new("sh");
    // A node that it leaves running must neither hold our output open nor get our Ctrl-C, and refuses our keys.
    shell.args(["-c", command]).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).process_group(0);
    let is_role_key =
        |name: &str| ["FOGA_MNEMONIC", "FOGA_KEY_", "FOGA_PASSWORD"].iter().any(|it| name.starts_with(it));
    for (name, _) in std::env::vars_os().filter(|(name, _)| is_role_key(&name.to_string_lossy())) {
        shell.env_remove(name);
    }
    match shell.kill_on_drop(true).status().await.map_err(unobserved)? {
        status if status.success() => Ok(()),
        status => Err(unobserved(format!("--restart-with ended with {status}"))),
    }
}

async fn connect(url: &Url) -> Option<TcpStream> {
    let address = format!("{}:{}", url.host_str()?, url.port_or_known_default()?);
    timeout(STOP_TIMEOUT, TcpStream::connect(address)).await.ok()?.ok()
}

/// A process takes its connections with it, however soon another has its port. One is open at every moment.
async fn hangs_up(url: &Url, held: Option<TcpStream>) {
    let Some(mut held) = held else { return std::future::pending().await };
    while timeout(HOLD, held.read(&mut [0])).await.is_err() {
        let Some(next) = connect(url).await else { return };
        held = next;
    }
}

/// A proxy keeps its connections, and answers in the node's place. A node that has lost its chain still names its cell.
async fn falls_silent(client: &Client) {
    let health = Request::get("/healthz");
    while let Ok(reply) = client.send_once(&health, &Credential::Anonymous).await
        && (!reply.status.is_server_error() || reply.value().get("account").is_some())
    {
        sleep(POLL).await;
    }
}
