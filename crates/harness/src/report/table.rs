//! The report on a terminal.

use indexmap::IndexMap;
use tabled::builder::Builder;
use tabled::settings::object::Columns;
use tabled::settings::{Alignment, Color, Style as Borders};

use super::{Report, Style, inert};
use crate::doctor::Counts;
use crate::evidence::{Finding, Row, Verdict};

/// Up to this many rows are listed unasked.
const FEW_ROWS: usize = 40;
const MOST_FINDINGS: usize = 50;
const WIDEST_EXCERPT: usize = 160;

pub(super) fn render(report: &Report<'_>, style: Style) -> String {
    let assessment = report.assessment;
    let lines = |lines: &[String]| lines.iter().map(|line| inert(line)).collect::<Vec<_>>().join("\n");
    let mut parts = vec![lines(&[report.tested(), report.scope()].concat())];
    if style.every_row || assessment.rows.len() <= FEW_ROWS {
        parts.push(every_row(&assessment.rows, style));
    }
    let wrong = by_cause(&assessment.rows);
    parts.extend(wrong.iter().take(MOST_FINDINGS).map(|rows| findings(report, rows, style)));
    if wrong.len() > MOST_FINDINGS {
        parts.push(format!("… and {} more; --format json has them all", wrong[MOST_FINDINGS..].concat().len()));
    }
    parts.push(lines(&not_tested(&assessment.rows)));
    let drift =
        assessment.drift.iter().take(MOST_FINDINGS).map(|drift| format!("DRIFT  {}: {}", drift.id, drift.change));
    parts.push(lines(&drift.collect::<Vec<_>>()));
    parts.push(lines(&assessment.notes.iter().map(|note| format!("note: {note}")).collect::<Vec<_>>()));
    parts.push(standards(report, style));
    parts.push(lines(&[report.totals(), report.last_line()]));
    parts.retain(|part| !part.is_empty());
    parts.join("\n\n") + "\n"
}

fn colour(verdict: Verdict, style: Style) -> Color {
    match verdict {
        _ if !style.colour => Color::empty(),
        Verdict::Pass => Color::FG_GREEN,
        Verdict::Fail => Color::FG_RED,
        Verdict::Unknown => Color::FG_YELLOW,
        Verdict::NotTested | Verdict::NotApplicable => Color::empty(),
    }
}

fn standards(report: &Report<'_>, style: Style) -> String {
    let scores = &report.scores;
    let mut table = Builder::new();
    table.push_record([
        "Standard",
        "Verdict",
        "Conformance",
        "Pass",
        "Fail",
        "Unknown",
        "NotTested",
        "N/A",
        "Requirements",
    ]);
    for score in scores {
        let Counts { pass, fail, unknown, not_tested, not_applicable } = score.summary;
        let counts = [pass, fail, unknown, not_tested, not_applicable].map(|count| count.to_string());
        let coverage = Some(&score.requirements).filter(|coverage| coverage.total > 0);
        let coverage =
            coverage.map(|coverage| format!("{} of {}", coverage.proved, coverage.total)).unwrap_or_default();
        table.push_record(
            [inert(&score.id).into_owned(), score.verdict.to_string(), score.conformance()]
                .into_iter()
                .chain(counts)
                .chain([coverage]),
        );
    }
    let mut table = table.build();
    table.with(Borders::rounded()).modify(Columns::new(3..), Alignment::right());
    for (line, score) in (1usize..).zip(scores) {
        table.modify((line, 1), colour(score.verdict, style));
    }
    table.to_string()
}

fn every_row(rows: &[Row], style: Style) -> String {
    let width = rows.iter().map(|row| row.standard.len().min(24)).max().unwrap_or_default();
    let line = |row: &Row| {
        let verdict = colour(row.verdict, style).colorize(format!("{:13}", row.verdict.to_string()));
        format!("{verdict}  {:width$}  {:8}  {}", inert(&row.standard), row.basis.to_string(), inert(&row.check))
            + &if row.verdict == Verdict::Fail { String::new() } else { trace(row) }
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}

/// The rows that went wrong. Those that reverted at one line, or in the same words at one step, are together.
fn by_cause(rows: &[Row]) -> Vec<Vec<&Row>> {
    let mut causes: IndexMap<String, Vec<&Row>> = IndexMap::new();
    for row in rows.iter().filter(|row| matches!(row.verdict, Verdict::Fail | Verdict::Unknown)) {
        let step = row.finding.as_ref().map(|finding| format!("{} {}", finding.place, row.detail));
        causes.entry(row.cause.clone().or(step).unwrap_or_else(|| row.id.clone())).or_default().push(row);
    }
    causes.into_values().collect()
}

/// The first in full, and the others by name.
fn findings(report: &Report<'_>, rows: &[&Row], style: Style) -> String {
    let mut lines = vec![finding(report, rows[0], style)];
    lines.extend((rows.len() > 1).then(|| format!("  {} more of the same cause:", rows.len() - 1)));
    lines.extend(rows[1..].iter().take(FEW_ROWS).map(|row| format!("    {}", inert(&row.id))));
    lines.extend((rows.len() > FEW_ROWS + 1).then(|| "    …".to_owned()));
    lines.join("\n")
}

fn trace(row: &Row) -> String {
    row.trace.iter().map(|line| format!("\n  {}", inert(line))).collect()
}

fn finding(report: &Report<'_>, row: &Row, style: Style) -> String {
    let verdict = colour(row.verdict, style).colorize(row.verdict.to_string().to_uppercase());
    let known = if report.assessment.known_failures.contains(&row.id) { " (known)" } else { "" };
    let head = format!("{verdict}{known}  {}  {}", inert(&row.standard), inert(&row.check));
    let Some(finding) = &row.finding else { return format!("{head}\n  {}", inert(&row.detail)) };
    let alone =
        report.assessment.commands.get(&row.scenario).map(|command| format!("\n  run it alone: {}", inert(command)));
    format!("{head}\n{}{}{}", excerpt(finding, &row.detail), trace(row), alone.unwrap_or_default())
}

/// The scenario's line, with the detail under the part that it is about.
fn excerpt(Finding { place, .. }: &Finding, detail: &str) -> String {
    let line = place.lines().lines().next().unwrap_or_default();
    let shown: String = line.chars().take(WIDEST_EXCERPT).collect();
    let before = inert(&shown.chars().take(place.column() - 1).collect::<String>()).chars().count();
    let marked = place.source.text[place.span.clone()].lines().next().map_or(0, |part| part.chars().count());
    let marked = marked.clamp(1, WIDEST_EXCERPT.saturating_sub(before).max(1));
    let (number, left) = (place.line().to_string(), marked / 2);
    let margin = " ".repeat(number.len());
    [
        format!("{margin}╭─[{}]", inert(&place.to_string())),
        format!("{number}│ {}", inert(&shown)),
        format!("{margin}· {}{}┬{}", " ".repeat(before), "─".repeat(left), "─".repeat(marked - left - 1)),
        format!("{margin}· {}╰── {}", " ".repeat(before + left), inert(detail)),
        format!("{margin}╰────"),
    ]
    .join("\n")
}

/// A line for each reason.
fn not_tested(rows: &[Row]) -> Vec<String> {
    let mut reasons: IndexMap<&str, usize> = IndexMap::new();
    for row in rows.iter().filter(|row| row.verdict == Verdict::NotTested) {
        *reasons.entry(&row.detail).or_default() += 1;
    }
    reasons.into_iter().take(MOST_FINDINGS).map(|(reason, count)| format!("{count} NotTested: {reason}")).collect()
}
