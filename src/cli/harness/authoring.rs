//! `foga lint`, `list`, `explain` and `new`.

use std::collections::BTreeMap;
use std::path::PathBuf;

use foga_chain::files;
use foga_harness::report::inert;
use foga_scenario::{Of, Suite, Within, nearest, scenario_name};
use miette::{bail, miette};

use super::sources::Sources;
use super::verdict::standard_id;
use crate::cli::{Exit, print};

#[derive(clap::Args)]
pub struct Lint {
    #[command(flatten)]
    sources: Sources,
}

impl Lint {
    pub fn run(self) -> miette::Result<Exit> {
        let loaded = self.sources.load(Within::All, true)?;
        let suites = loaded.suites;
        loaded.project.check(&suites)?;
        let scenarios = || suites.iter().flat_map(|suite| &suite.scenarios);
        let checks: usize = scenarios().map(|scenario| scenario.rows().len()).sum();
        let explorations = match loaded.explorable.load(&loaded.abis, |_| true)?.len() {
            0 => String::new(),
            count => format!(", {count} explorations"),
        };
        let summary = format!("No problems: {} scenarios, {checks} checks{explorations}.\n", scenarios().count());
        print(&summary).map(|()| Exit::Success)
    }
}

#[derive(clap::Args)]
pub struct List {
    #[command(flatten)]
    sources: Sources,
    /// Show each requirement with the rows that prove it
    #[arg(long)]
    requirements: bool,
    /// Show only this standard's requirements
    #[arg(long, value_name = "ID", value_parser = standard_id, requires = "requirements")]
    standard: Option<String>,
}

impl List {
    pub fn run(self) -> miette::Result<Exit> {
        let suites = self.sources.load(Within::All, true)?.suites;
        let lines = if self.requirements { self.requirement_lines(&suites) } else { scenario_lines(&suites) };
        print_lines(&lines)
    }

    fn requirement_lines(&self, suites: &[Suite]) -> Vec<String> {
        let mut provers: BTreeMap<&str, Vec<String>> = BTreeMap::new();
        for (suite, scenario) in
            suites.iter().flat_map(|suite| suite.scenarios.iter().map(move |scenario| (suite, scenario)))
        {
            for (step, id) in scenario.rows().into_iter().flat_map(|(step, ids)| ids.iter().map(move |id| (step, id))) {
                provers.entry(id).or_default().push(format!("    {}/{}: {}", suite.name, scenario.name, step.name));
            }
        }
        let standards: BTreeMap<_, _> =
            suites.iter().flat_map(|suite| &suite.requirements.standards).map(|it| (&it.file, it)).collect();
        let (mut lines, mut unproved, mut total) = (Vec::new(), Vec::new(), 0);
        for standard in standards.values().filter(|it| self.standard.as_ref().is_none_or(|wanted| *wanted == it.id)) {
            lines.push(format!("{}  {}", standard.id, standard.title));
            for requirement in &standard.requirements {
                total += 1;
                lines.push(format!("  {} ({})  {}", requirement.id, requirement.level, requirement.text));
                match provers.remove(requirement.id.as_str()) {
                    Some(mut rows) => {
                        rows.dedup();
                        lines.append(&mut rows);
                    }
                    None => unproved.push(format!(
                        "  {}  {}",
                        requirement.id,
                        requirement.unproved.as_deref().unwrap_or_default()
                    )),
                }
            }
        }
        lines.extend([String::new(), format!("{} of {total} requirements have a row.", total - unproved.len())]);
        lines.extend((!unproved.is_empty()).then(|| "No row proves:".to_owned()).into_iter().chain(unproved));
        lines
    }
}

#[derive(clap::Args)]
pub struct Explain {
    /// Its id, as a report or `foga list --requirements` gives it
    requirement: String,
    #[command(flatten)]
    sources: Sources,
}

impl Explain {
    pub fn run(self) -> miette::Result<Exit> {
        let suites = self.sources.load(Within::All, false)?.suites;
        let standards = || suites.iter().flat_map(|suite| &suite.requirements.standards);
        let all = || standards().flat_map(|standard| standard.requirements.iter().map(move |it| (standard, it)));
        let (standard, it) = all().find(|(_, it)| it.id.eq_ignore_ascii_case(&self.requirement)).ok_or_else(|| {
            let near =
                nearest(&self.requirement, all().map(|(_, it)| &it.id)).map(|near| format!("did you mean `{near}`?"));
            miette!(
                "there is no requirement {:?}; {}",
                self.requirement,
                near.unwrap_or("`foga list --requirements` shows them".into())
            )
        })?;
        let mut lines = vec![
            format!("{} ({}) of {}: {}", it.id, it.level, standard.id, standard.title),
            String::new(),
            it.text.clone(),
        ];
        lines.extend([String::new(), format!("Clause: {}", it.source)]);
        if let Of::Roles(roles) = &it.of {
            lines.push(format!("Binds: {}", roles.join(", ")));
        }
        lines.extend(it.extension.iter().map(|extension| format!("Only with: {extension}")));
        lines.extend(it.error_open.then(|| "A refusal may be in words of your own.".to_owned()));
        lines.extend([
            String::new(),
            it.unproved.as_ref().map_or("Rows:".to_owned(), |why| format!("No row proves it: {why}")),
        ]);
        for (suite, scenario) in suites.iter().flat_map(|suite| suite.scenarios.iter().map(move |it| (suite, it))) {
            let rows = scenario.rows().into_iter().filter(|(_, ids)| ids.contains(&it.id));
            lines.extend(
                rows.map(|(step, _)| format!("  {}/{}: {}  ({})", suite.name, scenario.name, step.name, step.head)),
            );
        }
        lines.dedup();
        print_lines(&lines)
    }
}

pub(super) fn print_lines(lines: &[String]) -> miette::Result<Exit> {
    print(&lines.iter().flat_map(|line| [inert(line), "\n".into()]).collect::<String>()).map(|()| Exit::Success)
}

fn scenario_lines(suites: &[Suite]) -> Vec<String> {
    let named = suites
        .iter()
        .flat_map(|suite| suite.scenarios.iter().map(move |it| (format!("{}/{}", suite.name, it.name), &it.title)));
    let named: Vec<_> = named.collect();
    let width = named.iter().map(|(name, _)| name.len()).max().unwrap_or_default();
    named.into_iter().map(|(name, title)| format!("{name:width$}  {title}")).collect()
}

#[derive(clap::Args)]
pub struct New {
    /// The scenario's path; .yaml is added
    name: String,
}

impl New {
    pub fn run(self) -> miette::Result<Exit> {
        let has_extension = self.name.rsplit('/').next().and_then(scenario_name).is_some();
        let path = PathBuf::from(if has_extension { self.name } else { format!("{}.yaml", self.name) });
        if path.exists() {
            bail!("{} exists already", path.display());
        }
        files::write(&path, include_bytes!("first.yaml"))?;
        print(&format!("Wrote {0}. Run it: foga run {0}\n", path.display())).map(|()| Exit::Success)
    }
}
