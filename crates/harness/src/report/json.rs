//! `foga.report/1`.

use foga_scenario::is_active;
use serde::Serialize;
use serde_json::{Map, Value, json};

use super::Report;
use crate::doctor::{Counts, Outcome};
use crate::evidence::Row;

/// The rows are nearly all of it, and are written as they are.
#[derive(Serialize)]
struct Document<'a> {
    #[serde(flatten)]
    head: Value,
    rows: &'a [Row],
}

pub(super) fn render(report: &Report<'_>) -> String {
    let assessment = report.assessment;
    let mut known_failures: Vec<&String> = assessment.known_failures.iter().collect();
    known_failures.sort();
    let head = json!({
        "schema": "foga.report/1",
        "subject": assessment.subject,
        "outcome": match report.outcome {
            Outcome::Success => "passed",
            Outcome::Failed(_) => "failed",
            Outcome::Incomplete(_) => "incomplete",
        },
        "conclusion": report.last_line(),
        "unconfirmed": assessment.unconfirmed,
        "tested": assessment.tested,
        "fullRun": report.is_full_run(),
        "provenance": assessment.provenance,
        "summary": Counts::of(&assessment.rows),
        "bases": report.bases().into_iter().map(|(basis, count)| (basis.to_string(), count.into())).collect::<Map<_, _>>(),
        "standards": report.scores,
        "drift": assessment.drift,
        "knownFailures": known_failures,
        "notes": assessment.notes,
        "seconds": Map::from_iter(assessment.times.iter().map(|(name, time)| (name.clone(), json!(time.as_millis() as f64 / 1e3)))),
    });
    let json = serde_json::to_string_pretty(&Document { head, rows: &assessment.rows });
    let json = json.expect("a report has only text for keys");
    // JSON escapes only the first 32 control characters, and this may be printed on a terminal.
    let mut text = String::with_capacity(json.len() + 1);
    for line in json.lines() {
        match line.bytes().all(|byte| byte < 0x7f) {
            true => text.push_str(line),
            false => line.chars().for_each(|c| match is_active(c) {
                true => text.push_str(&format!("\\u{:04x}", u32::from(c))),
                false => text.push(c),
            }),
        }
        text.push('\n');
    }
    text
}
