//! Recomputing the rows of a `foga.evidence/1` file. `examination` does so for each of its suites.

use std::path::Path;
use std::sync::Arc;

use alloy::primitives::Address;
use foga_chain::files::{FileError, parse_json};
use foga_scenario::{Folder, LoadError, Loader, Selection, Suite};
use futures::{StreamExt, stream};

use super::assessment::{Assessment, EVIDENCE};
use super::claims::Scrutiny;
use super::examination::{Examination, Examined};
use super::provenance::Likeness;
use super::release::AbiDigests;
use crate::evidence::{Basis, Evidence, Row, Verdict};

/// Adds the rows of the file at `path`, which holds `text`.
pub async fn examine(
    assessment: &mut Assessment,
    path: &Path,
    text: &str,
    scrutiny: &Scrutiny,
) -> Result<(), LoadError> {
    let evidence = parse_json::<Evidence>(path, text)?;
    // The first chain is executed while the scenarios are read.
    let (suites, mut ahead) = std::thread::scope(|scope| {
        let first = scope.spawn(|| evidence.suites.first().and_then(|record| evidence.replay(record)));
        let suites = load(assessment, path, &evidence);
        suites.iter().flat_map(|suites| suites.first()).for_each(|suite| suite.prepare(&evidence.abis));
        (suites, first.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    });
    let suites = suites?;
    let signer = signature(&mut assessment.rows, path, evidence.signer(text), scrutiny.signer);
    if evidence.challenge.is_some() && signer.is_none() {
        assessment
            .notes
            .push(format!("{} holds a challenge that no signature covers, which shows nothing", path.display()));
    }
    let (abis, evidence) = (Arc::new(AbiDigests::of(&evidence.abis)), Arc::new(evidence));
    let tasks = suites.into_iter().enumerate().map(|(position, suite)| {
        let (evidence, abis, scrutiny, ahead) = (evidence.clone(), abis.clone(), scrutiny.clone(), ahead.take());
        tokio::spawn(async move {
            let likeness = Likeness::best(&suite, &abis, &evidence.version);
            let record = &evidence.suites[position];
            let replayed = ahead.or_else(|| evidence.replay(record));
            let examined = Examination::new(&evidence, record, likeness).run(&suite, replayed, &scrutiny, signer).await;
            (position, suite, examined)
        })
    });
    let mut running = stream::iter(tasks).buffered(std::thread::available_parallelism().map_or(1, usize::from));
    let earlier_files = assessment.subject.clone();
    while let Some(joined) = running.next().await {
        let (position, suite, Examined { rows, findings, unconfirmed }) =
            joined.map_err(|why| FileError::new(path, why))?;
        let record = &evidence.suites[position];
        // On a chain that outlives a run each of its suites may have deployed a world, whose addresses get into the code.
        let known = if record.chain.blocks.is_some() { &assessment.subject } else { &earlier_files };
        if let Some(why) = known.conflict(&findings.subject) {
            let cause = format!("{} is about another subject than the suites before it: {why}", suite.name);
            return Err(FileError::new(path, cause).into());
        }
        if let Some(block) = record.fork().filter(|_| scrutiny.rpc.is_none()) {
            let note = format!("No file can show that its fork is of the real {block}; --rpc confirms that.");
            assessment.notes.extend(Some(note).filter(|note| !assessment.notes.contains(note)));
        }
        assessment.rows.extend(rows);
        assessment.unconfirmed.extend(unconfirmed);
        assessment.add_suite(&evidence, &suite, record, findings, signer);
    }
    // Freeing it takes as long as scoring does.
    drop(running);
    rayon::spawn(move || drop(evidence));
    Ok(())
}

fn load(assessment: &Assessment, path: &Path, evidence: &Evidence) -> Result<Vec<Suite>, LoadError> {
    let files = evidence.files().map_err(|why| FileError::new(path, why))?;
    let (loader, mut suites) = (Loader::without_builtins(&evidence.abis), Vec::<Suite>::new());
    for (record, files) in evidence.suites.iter().zip(files) {
        let mut names =
            assessment.tested.iter().map(|tested| &tested.suite).chain(suites.iter().map(|suite| &suite.name));
        if names.any(|name| *name == record.name) {
            return Err(FileError::new(path, format!("the suite {} is given twice", record.name)).into());
        }
        suites.push(loader.load(&Selection {
            name: record.name.clone(),
            folder: Folder::from(files),
            only: Vec::new(),
        })?);
    }
    Ok(suites)
}

fn signature(
    rows: &mut Vec<Row>,
    path: &Path,
    signed: Option<Result<Address, String>>,
    wanted: Option<Address>,
) -> Option<Address> {
    let (verdict, detail) = match (&signed, wanted) {
        (None, None) => return None,
        (None, Some(wanted)) => (Verdict::Fail, format!("it is not signed, by {wanted} or anyone")),
        (Some(Err(why)), _) => (Verdict::Fail, why.clone()),
        (Some(Ok(signer)), Some(wanted)) if *signer != wanted => {
            (Verdict::Fail, format!("{signer} signed it, not {wanted}"))
        }
        (Some(Ok(signer)), _) => (Verdict::Pass, format!("{signer} signed it")),
    };
    rows.push(Row::new(&path.to_string_lossy(), EVIDENCE, "the signature holds", verdict, detail).on(Basis::Replayed));
    signed?.ok()
}
