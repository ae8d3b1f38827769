//! An assessment as a table, JSON, JUnit, Markdown or HTML, a file each. Reporters render; they decide nothing.

mod heading;
mod html;
mod json;
mod junit;
mod markdown;
mod subject;
mod table;

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use foga_chain::files::FileError;
use foga_scenario::is_active;

use crate::doctor::{Assessment, Outcome, Score};

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    #[default]
    Table,
    Json,
    Markdown,
}

pub struct Report<'a> {
    assessment: &'a Assessment,
    outcome: &'a Outcome,
    scores: Vec<Score>,
}

/// How a table is shown.
#[derive(Clone, Copy, Default)]
pub struct Style {
    pub colour: bool,
    pub every_row: bool,
}

impl<'a> Report<'a> {
    pub fn new(assessment: &'a Assessment, outcome: &'a Outcome) -> Self {
        Self { assessment, outcome, scores: assessment.scores() }
    }

    pub fn render(&self, format: Format, style: Style) -> String {
        match format {
            Format::Table => table::render(self, style),
            Format::Json => json::render(self),
            Format::Markdown => markdown::render(self),
        }
    }

    /// `report.json`, `junit.xml` and `report.html`, to be written into this folder.
    pub fn files(&self, folder: &Path) -> Result<[(PathBuf, String); 3], FileError> {
        let file = |name: &str, text: Result<String, String>| {
            let path = folder.join(name);
            text.map_err(|why| FileError::new(&path, why)).map(|text| (path, text))
        };
        let (page, (json, junit)) = rayon::join(
            || file("report.html", html::render(self).map_err(|why| why.to_string())),
            || {
                rayon::join(
                    || file("report.json", Ok(json::render(self))),
                    || file("junit.xml", junit::render(self).map_err(|why| why.to_string())),
                )
            },
        );
        Ok([json?, junit?, page?])
    }
}

/// Someone else's text as one line that a terminal shows and does not obey, and that XML can hold.
pub fn inert(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| (b' '..=b'~').contains(&byte)) || !text.contains(is_active) {
        return text.into();
    }
    text.chars().map(|c| if is_active(c) { c.escape_default().to_string() } else { c.to_string() }).collect()
}
