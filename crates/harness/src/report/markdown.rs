//! Markdown, for a CI job's summary.

use super::{Report, inert};
use crate::doctor::Counts;
use crate::evidence::Verdict;

/// GitHub refuses a summary above 1 MiB.
const MOST_ROWS: usize = 100;

pub(super) fn render(report: &Report<'_>) -> String {
    let assessment = report.assessment;
    let mut lines = vec![format!("## foga: {}", text(&report.conclusion())), String::new()];
    let opening = [report.tested(), report.scope(), vec![report.totals()], assessment.notes.clone()].concat();
    lines.extend(opening.iter().map(|line| format!("- {}", text(line))));

    lines.push(
        "\n| Standard | Verdict | Conformance | Pass | Fail | Unknown | NotTested | NotApplicable | Requirements proved |".into(),
    );
    lines.push("|---|---|---|--:|--:|--:|--:|--:|--:|".into());
    for score in &report.scores {
        let Counts { pass, fail, unknown, not_tested, not_applicable } = score.summary;
        let (id, verdict, conformance, coverage) =
            (text(&score.id), score.verdict, score.conformance(), &score.requirements);
        let counts = format!("{pass} | {fail} | {unknown} | {not_tested} | {not_applicable}");
        lines.push(format!(
            "| {id} | **{verdict}** | {conformance} | {counts} | {} of {} |",
            coverage.proved, coverage.total
        ));
    }

    let wrong = assessment.rows.iter().filter(|row| matches!(row.verdict, Verdict::Fail | Verdict::Unknown));
    let wrong = wrong.map(|row| {
        let place = row.finding.as_ref().map_or_else(|| row.scenario.clone(), |finding| finding.place.to_string());
        format!(
            "| {} | {} | {} | {} | {} |",
            row.verdict,
            text(&row.standard),
            text(&row.check),
            text(&row.detail),
            text(&place)
        )
    });
    section(&mut lines, "| Verdict | Standard | Check | Detail | Where |\n|---|---|---|---|---|", wrong.collect());
    let drift = assessment.drift.iter().map(|drift| format!("| {} | {} |", text(&drift.id), text(&drift.change)));
    section(&mut lines, "| Drift against golden | Change |\n|---|---|", drift.collect());
    lines.push(format!("\n{}", text(&report.last_line())));
    lines.join("\n") + "\n"
}

fn section(lines: &mut Vec<String>, head: &str, rows: Vec<String>) {
    if rows.is_empty() {
        return;
    }
    let more = (rows.len() > MOST_ROWS).then(|| format!("\n{} more are in report.json.", rows.len() - MOST_ROWS));
    lines.push(format!("\n{head}"));
    lines.extend(rows.into_iter().take(MOST_ROWS).chain(more));
}

/// Text that stays text: no markup, link, mention or table cell of its own.
fn text(raw: &str) -> String {
    let escaped = inert(raw)
        .chars()
        .map(|c| match c {
            '<' => "&lt;".to_owned(),
            '>' => "&gt;".to_owned(),
            '&' => "&amp;".to_owned(),
            '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '~' | '!' | '#' | '@' | '$' => format!("\\{c}"),
            _ => c.to_string(),
        })
        .collect::<String>();
    escaped.replace("://", "\\://").replace("www.", "www\\.")
}
