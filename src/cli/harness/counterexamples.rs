//! From what an exploration has found to a scenario on the disk, and its Fail in a run.

use std::sync::Arc;
use std::time::Duration;

use foga_chain::files;
use foga_harness::evidence::Verdict;
use foga_harness::runner::exploration::{Budget, Explored, Subject, explore};
use foga_harness::runner::{Options, Run};

use super::choice::touches_theirs;
use super::sources::Explorable;

/// So that a run gives the same verdict every time.
const SEED: u64 = 1;
/// Only a contract that burns all its gas in call after call takes this long.
const LONGEST: Duration = Duration::from_secs(120);

/// Explores after each whole suite that has gone well; where one has not, there is enough to mend. Gives notes.
pub async fn explore_briefly(
    run: &mut Run,
    explorable: &Explorable,
    options: &Arc<Options>,
    calls: u64,
    jobs: usize,
) -> miette::Result<Vec<String>> {
    let has_passed = |name: &str| {
        let mut rows = run.rows.iter().filter(|row| row.suite() == name);
        run.suites.iter().any(|suite| suite.name == name && suite.whole)
            && rows.all(|row| !matches!(row.verdict, Verdict::Fail | Verdict::Unknown))
    };
    let abis = run.evidence.abis.clone();
    let explorations =
        explorable.load(&abis, has_passed)?.into_iter().filter(|it| touches_theirs(&it.suite, &options.project.bundle));
    let subjects =
        Vec::from_iter(explorations.map(|it| (Subject { exploration: it.into(), options: options.clone() }, None)));
    if subjects.is_empty() || options.interrupt.is_cancelled() {
        return Ok(Vec::new());
    }
    // One search for each, however many cores there are.
    let budget = Budget { calls: Some(calls), time: Some(LONGEST) };
    let explored = explore(&subjects, &abis, SEED, budget, jobs.min(subjects.len())).await?;
    let mut notes = Vec::new();
    for ((subject, _), explored) in subjects.iter().zip(&explored) {
        notes.extend(confirm(run, subject, explored).await?);
    }
    let calls: u64 = explored.iter().map(Explored::calls).sum();
    let clean =
        format!("Exploration found nothing in {calls} calls, which proves nothing; `foga explore` goes further.");
    Ok(if notes.is_empty() { vec![clean] } else { notes })
}

/// Writes what was found, if anything, and adds its run to `run` if it fails there too. Gives notes.
pub async fn confirm(run: &mut Run, subject: &Subject, explored: &Explored) -> miette::Result<Vec<String>> {
    let (Subject { exploration, options }, name) = (subject, &explored.name);
    let Some(found) = &explored.found else {
        let why = explored.dead_end.iter().filter(|_| explored.calls() == 0);
        return Ok(why.map(|why| format!("{name} could not be set up: {why}")).collect());
    };
    let folder = options.out.join(&exploration.suite.name);
    for (path, text) in &found.files {
        files::write(&folder.join(path), text.as_bytes())?;
    }
    let (suite, shown) = (exploration.load(&found.files, &folder, &run.evidence.abis)?, folder.display());
    if !run.confirm(suite, &found.proves, options).await? {
        return Ok(vec![format!("{name} found something that {shown} does not show when it is run: {}", found.why)]);
    }
    let story = (1..).zip(&found.story).map(|(number, line)| format!("({number}) {line}"));
    let heading = format!("{name} has a counterexample in {shown}:");
    Ok(std::iter::once(heading).chain(story).chain([format!("Then {}", found.why)]).collect())
}
