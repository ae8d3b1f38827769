//! `report.html`: one file that needs no network. Its rows are rendered here; the script only filters them.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use indexmap::{IndexMap, IndexSet};
use minijinja::Environment;
use serde::Serialize;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::{Report, inert};
use crate::doctor::{Assessment, Counts, Outcome};
use crate::evidence::{Basis, Row, Verdict};

const SCRIPT: &str = include_str!("filter.js");

#[derive(Serialize)]
struct Scenario<'a> {
    name: &'a str,
    verdict: Verdict,
    counts: Counts,
    /// The first and the last that a row saw.
    blocks: Option<(u64, u64)>,
    /// How far the chain's clock moved between them.
    elapsed: String,
    rows: Vec<Shown<'a>>,
}

#[derive(Serialize)]
struct Shown<'a> {
    #[serde(flatten)]
    row: &'a Row,
    standards: String,
    known: bool,
    place: Option<String>,
    yaml: Option<String>,
    block: Option<u64>,
    transaction: Option<String>,
}

pub(super) fn render(report: &Report<'_>) -> Result<String, minijinja::Error> {
    let assessment = report.assessment;
    let scenarios = scenarios(assessment);
    let mut timeline: IndexMap<&str, Vec<usize>> = IndexMap::new();
    for (position, scenario) in scenarios.iter().enumerate().filter(|(_, scenario)| scenario.blocks.is_some()) {
        timeline.entry(scenario.name.rsplit_once('/').map_or("", |(suite, _)| suite)).or_default().push(position);
    }
    let context = json!({
        "verdict": match report.outcome {
            Outcome::Success => Verdict::Pass,
            Outcome::Failed(_) => Verdict::Fail,
            Outcome::Incomplete(_) => Verdict::Unknown,
        },
        "conclusion": report.conclusion(),
        "shown": report.last_line(),
        "tested": report.tested(),
        "scope": report.scope(),
        "totals": report.totals(),
        "notes": assessment.notes,
        "standards": report.scores,
        "unproved": unproved(assessment),
        "drift": assessment.drift,
        "timeline": timeline.into_iter().collect::<Vec<_>>(),
        "bases": [Basis::Replayed, Basis::Chain, Basis::Reported],
    });
    let mut pages = Environment::new();
    pages.add_global("scenarios", minijinja::Value::from(minijinja::value::Serde(&scenarios)));
    pages.add_global("style", minijinja::Value::from_safe_string(include_str!("style.css").to_owned()));
    pages.add_global("script", minijinja::Value::from_safe_string(SCRIPT.to_owned()));
    pages.add_global("script_hash", BASE64_STANDARD.encode(Sha256::digest(SCRIPT)));
    // The name's extension turns escaping on.
    let page = pages.render_named_str("page.html", include_str!("page.html"), minijinja::value::Serde(&context))?;
    Ok(page.lines().flat_map(|line| [inert(line), "\n".into()]).collect())
}

fn scenarios(assessment: &Assessment) -> Vec<Scenario<'_>> {
    let mut grouped: IndexMap<&str, Vec<&Row>> = IndexMap::new();
    assessment.rows.iter().for_each(|row| grouped.entry(&row.scenario).or_default().push(row));
    let scenarios = grouped.into_iter().map(|(name, rows)| {
        let moments = || rows.iter().filter_map(|row| row.moment);
        let span = moments().min_by_key(|at| at.block).zip(moments().max_by_key(|at| at.block));
        let worst = [Verdict::Fail, Verdict::Unknown, Verdict::Pass]
            .into_iter()
            .find(|it| rows.iter().any(|row| row.verdict == *it));
        Scenario {
            name,
            verdict: worst.unwrap_or(Verdict::NotTested),
            counts: Counts::of(rows.iter().copied()),
            blocks: span.map(|(first, last)| (first.block, last.block)),
            elapsed: span.map(|(first, last)| elapsed(last.time.saturating_sub(first.time))).unwrap_or_default(),
            rows: rows.iter().map(|row| shown(assessment, row)).collect(),
        }
    });
    scenarios.collect()
}

fn elapsed(seconds: u64) -> String {
    indicatif::HumanDuration(std::time::Duration::from_secs(seconds.min(1 << 40))).to_string()
}

fn shown<'a>(assessment: &Assessment, row: &'a Row) -> Shown<'a> {
    Shown {
        row,
        standards: row.standards().collect::<Vec<_>>().join(" "),
        known: assessment.known_failures.contains(&row.id),
        place: row.step.as_ref().map(ToString::to_string),
        yaml: row.step.as_ref().map(|step| step.quote()),
        block: row.moment.map(|at| at.block),
        transaction: row.transaction.as_ref().map(|transaction| format!("{transaction:#}")),
    }
}

/// The requirements that the run did not prove, of the standards that it has rows for.
fn unproved(assessment: &Assessment) -> Vec<Value> {
    let proved = assessment.proved();
    let tested: IndexSet<&str> = assessment.rows.iter().map(|row| row.standard.as_str()).collect();
    let requirements = tested.into_iter().flat_map(|standard| assessment.requirements_of(standard));
    requirements.filter(|requirement| !proved.contains(requirement.id.as_str())).map(|it| json!(it)).collect()
}
