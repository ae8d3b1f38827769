//! Whether a submission is right. It is rejected only on an answer that anyone with the package would get too.

use alloy::primitives::Address;
use foga_chain::standards::encoding::{content_hash, from_data_uri, sha256, shorten, stringify};
use foga_chain::standards::erc8414::{ITaskToken, Task, result_hash};
use foga_chain::standards::package::Package;
use foga_chain::world::World;

use super::docket::Case;
use super::{Court, Halt, Steps};
use crate::cell::read_task;
use crate::skills::{self, Answer, Endpoint, Executor, Run, SkillError};

#[derive(Clone)]
pub enum Verdict {
    Accept,
    Reject,
    Abstain(String),
    /// The run may yet succeed.
    Later(String),
}

impl Verdict {
    pub fn word(&self) -> Option<&'static str> {
        match self {
            Self::Accept => Some("accept"),
            Self::Reject => Some("reject"),
            Self::Abstain(_) => Some("abstain"),
            Self::Later(_) => None,
        }
    }
}

/// The means to run a skill.
pub struct Bench {
    pub packages: Vec<Package>,
    pub world: World,
    pub rpc: String,
}

fn abstain(reason: impl ToString) -> Verdict {
    Verdict::Abstain(shorten(&reason.to_string(), 500))
}

impl Bench {
    pub async fn judge(&self, court: &Court, case: &Case, steps: &mut Steps) -> Result<Verdict, Halt> {
        let token = case.id.token;
        let binding = court.chain.view(court.tasks, &ITaskToken::taskOfCall { tokenId: token }, None).await?;
        let uri = court.read(court.tasks, ITaskToken::taskURICall { tokenId: token }).await?.unwrap_or_default();
        if binding.version != case.submission.taskVersion {
            return Ok(abstain("the task has been changed since the submission"));
        }
        let Some(task) = read_task(&uri) else { return Ok(abstain("the tender's URI holds no foga.task/1 document")) };
        // A demander can replace the URI without a new version, and so have a right answer held against another task.
        if from_data_uri(&uri).map(|document| sha256(stringify(&document))) != Some(binding.taskHash) {
            return Ok(abstain("the task in the tender's URI is not the one that its taskHash pins"));
        }
        let Some(package) = self.packages.iter().find(|package| package.package_hash == task.package_hash.0) else {
            return Ok(abstain(format!("the package {} is not among the reviewer's skills", task.package_hash)));
        };

        steps.take()?;
        let (skill, input, timeout) = (&*task.skill, &task.input, skills::PATIENCE);
        let endpoint = Some(Endpoint { world: &self.world, rpc: &self.rpc });
        Ok(match (Run { skill, package, input, endpoint, input_dir: None, timeout }).execute().await {
            Ok(answer) => {
                let reads_chain = Executor::of(skill, package).is_ok_and(|executor| executor == Executor::Probe);
                weigh(&task, case, &answer, reads_chain, court.judge)
            }
            Err(SkillError::Unfinished(cause)) => Verdict::Later(cause),
            Err(error) => abstain(format!("the skill could not be run: {error}")),
        })
    }
}

fn weigh(task: &Task, case: &Case, answer: &Answer, reads_chain: bool, judge: Address) -> Verdict {
    let ITaskToken::Submission { fulfiller, resultHash: submitted, .. } = case.submission;
    if fulfiller == judge {
        abstain("the submission is the reviewer's own")
    } else if task.acceptance.answer_hash.is_some_and(|stated| stated.0 != answer.hash) {
        abstain("the skill's answer is not the one that the task names")
    } else if submitted == result_hash(answer.text.as_bytes(), fulfiller) {
        Verdict::Accept
    } else if submitted == answer.hash {
        // FOGA's form for a judge. That hash alone is no work: tasks and run receipts publish it.
        match !answer.report.is_null() && case.shown == Some(content_hash(&answer.report)) {
            true => Verdict::Accept,
            false => abstain("it has the answer's bare hash, and does not show the answer"),
        }
    } else if reads_chain {
        abstain("the answers differ, but this skill's depends on an endpoint and a world file")
    } else {
        Verdict::Reject
    }
}
