//! `foga cell triage`, `digest` and `advise`.

use std::time::Duration;

use foga_chain::standards::encoding::name_of;
use foga_chain::world::World;
use foga_node::maintenance::advice::{self, Advice, Weight};
use foga_node::maintenance::triage::Urgency;
use foga_node::maintenance::{digest, triage};
use foga_node::{Cell, ether, rpc_url};

use super::output::{self, Shape};
use super::{Exit, Target};

const UNITS: [(char, u64); 4] = [('d', 86_400), ('h', 3600), ('m', 60), ('s', 1)];

/// Show what needs attention now, most urgent first
#[derive(clap::Args)]
#[command(after_help = "Example:\n  foga cell triage --config cell.config.json")]
pub struct Triage {
    #[command(flatten)]
    target: Target,
    #[command(flatten)]
    shape: Shape,
    /// Exit with 5 if an item is at least this urgent
    #[arg(long, value_name = "WHEN", default_value = "now")]
    fail_on: Threshold,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Threshold {
    Now,
    Soon,
    Note,
    Never,
}

impl Threshold {
    fn is_reached_by(self, urgency: Urgency) -> bool {
        match self {
            Self::Now => urgency == Urgency::Now,
            Self::Soon => urgency <= Urgency::Soon,
            Self::Note => true,
            Self::Never => false,
        }
    }
}

impl Triage {
    pub async fn run(self) -> miette::Result<Exit> {
        let triage = triage::triage(&self.target.open(None).await?, self.target.wallet.as_deref()).await?;
        let row = |item: &triage::Item| {
            [name_of(&item.urgency), item.seconds_left.map_or("-".into(), span), item.what.clone(), item.remedy.clone()]
        };
        self.shape.print(&triage, || match triage.items.as_slice() {
            [] => "Nothing needs attention.\n".into(),
            items => output::table(["WHEN", "LEFT", "WHAT", "REMEDY"], items.iter().map(row)),
        })?;
        let fails = triage.items.iter().any(|item| self.fail_on.is_reached_by(item.urgency));
        Ok(if fails { Exit::PreflightFailed } else { Exit::Success })
    }
}

/// Sum up what the cell earned, spent and refused, and its profit after fees
#[derive(clap::Args)]
#[command(after_help = "Example:\n  foga cell digest --config cell.config.json --since 7d")]
pub struct Digest {
    #[command(flatten)]
    target: Target,
    /// How far back to look, in s, m, h or d
    #[arg(long, value_name = "SPAN", default_value = "24h", value_parser = parse_span)]
    since: Duration,
    #[command(flatten)]
    shape: Shape,
}

impl Digest {
    pub async fn run(self) -> miette::Result<Exit> {
        let digest = digest::digest(&self.target.open(None).await?, self.since).await?;
        let sign = if digest.profit_wei.is_negative() { "-" } else { "" };
        let totals = [
            ("earned", ether(digest.earned_wei.0)),
            ("spent", ether(digest.spent_wei.0)),
            ("refunded", ether(digest.refunded_wei.0)),
            ("fees", ether(digest.fees_wei.0)),
            ("profit", format!("{sign}{}", ether(digest.profit_wei.unsigned_abs()))),
            ("tenders", format!("{} won, {} lost", digest.tenders_won, digest.tenders_lost)),
            ("jobs", format!("{} done, {} failed", digest.jobs_done, digest.jobs_failed)),
        ];
        let refusals = digest.refused.iter().map(|(gate, count)| [format!("refused at {gate}"), count.to_string()]);
        let rows = totals.into_iter().map(|(name, value)| [name.to_owned(), value]).chain(refusals);
        self.shape.print(&digest, || output::table(["since", &digest.since.to_string()], rows))
    }
}

pub fn parse_span(text: &str) -> Result<Duration, &'static str> {
    let in_unit = |(unit, seconds): (char, u64)| text.strip_suffix(unit)?.parse::<u64>().ok()?.checked_mul(seconds);
    UNITS.into_iter().find_map(in_unit).map(Duration::from_secs).ok_or("expected a span such as 90m, 24h or 7d")
}

/// A span in its largest whole unit.
fn span(seconds: u64) -> String {
    let (unit, length) = UNITS.into_iter().find(|(_, length)| seconds >= *length).unwrap_or(('s', 1));
    format!("{}{unit}", seconds / length)
}

/// Suggest what to do next with a cell; it needs no chain
#[derive(clap::Args)]
#[command(after_help = "Example:\n  foga cell advise --config cell.config.json")]
pub struct Advise {
    #[command(flatten)]
    target: Target,
    /// Only the titles of what is recommended
    #[arg(long)]
    brief: bool,
    #[command(flatten)]
    shape: Shape,
}

impl Advise {
    pub fn run(self) -> miette::Result<Exit> {
        let file = self.target.load()?;
        let world = World::read(&file.resolve(&file.config.world))?;
        let rpc = rpc_url(self.target.rpc.as_deref(), &file.config, &world);
        let advice = advice::for_cell(&file.config, &world, rpc.as_deref());
        let in_full = |Advice { level, title, why, how, .. }: &Advice| {
            format!("{title} ({})\n  {why}\n  {how}\n", name_of(level))
        };
        self.shape.print(&advice, || match self.brief {
            true => in_brief(&advice),
            false => advice.iter().map(in_full).collect::<Vec<_>>().join("\n"),
        })
    }
}

/// Shows the recommended titles on standard error.
pub fn brief_advice(cell: &Cell) {
    eprint!("{}", in_brief(&advice::for_cell(&cell.config(), &cell.world, Some(cell.chain.describe()))));
}

fn in_brief(advice: &[Advice]) -> String {
    let recommended = advice.iter().filter(|advice| advice.level == Weight::Recommended).take(5);
    let titles: String = recommended.map(|advice| format!("  - {}\n", advice.title)).collect();
    format!("Recommended (`foga cell advise` says why and how):\n{titles}")
}
