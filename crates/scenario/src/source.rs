//! Source files, places in them, and the problems found there.

use std::fmt;
use std::iter::once;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use alloy::primitives::{B256, keccak256};
use foga_chain::known::Contents;
use miette::{Diagnostic, LabeledSpan, NamedSource, SourceCode};

/// Bytes. Every row of a report carries a quote, so a file on one line, or a long `each`, must not be repeated whole.
const LONGEST_QUOTE: usize = 4096;

/// A file's text, with the name that messages call it by.
#[derive(Debug)]
pub struct Source {
    pub name: String,
    pub text: String,
    /// Whether it is one of the binary's own. Any other's name may be a path on the user's machine.
    pub is_builtin: bool,
    line_starts: OnceLock<Vec<usize>>,
    shown: OnceLock<NamedSource<String>>,
    digest: OnceLock<B256>,
}

impl Source {
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Arc<Self> {
        Self::of(name.into(), text.into(), false)
    }

    pub(crate) fn builtin(name: String, text: String) -> Arc<Self> {
        Self::of(name, text, true)
    }

    fn of(name: String, text: String, is_builtin: bool) -> Arc<Self> {
        let (line_starts, shown, digest) = Default::default();
        Arc::new(Self { name, text, is_builtin, line_starts, shown, digest })
    }

    fn line_starts(&self) -> &[usize] {
        self.line_starts.get_or_init(|| once(0).chain(self.text.match_indices('\n').map(|(at, _)| at + 1)).collect())
    }

    /// The keccak of its text.
    pub fn digest(&self) -> B256 {
        *self.digest.get_or_init(|| keccak256(&self.text))
    }

    /// What excerpts are cut from. Control characters would reach the terminal; one space for each byte keeps the offsets.
    fn shown(&self) -> &NamedSource<String> {
        self.shown.get_or_init(|| {
            let inert = self.text.chars().flat_map(|c| match c {
                '\n' | '\t' => std::iter::repeat_n(c, 1),
                _ if is_active(c) => std::iter::repeat_n(' ', c.len_utf8()),
                _ => std::iter::repeat_n(c, 1),
            });
            NamedSource::new(self.name.replace(is_active, " "), inert.collect())
        })
    }
}

/// By their text.
impl PartialEq for Source {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl Eq for Source {}

impl Contents for Source {
    fn keccak(&self) -> B256 {
        self.digest()
    }
}

/// Whether a character steers a terminal, breaks or reorders a line, or is no character to XML.
pub fn is_active(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

/// A range of bytes in a source.
#[derive(Clone, Debug)]
pub struct Place {
    pub source: Arc<Source>,
    pub span: Range<usize>,
}

impl Place {
    pub fn start_of(source: &Arc<Source>) -> Self {
        Self { source: source.clone(), span: 0..0 }
    }

    /// Counted from 1.
    pub fn line(&self) -> usize {
        self.source.line_starts().partition_point(|start| *start <= self.span.start)
    }

    /// Counted from 1, in characters.
    pub fn column(&self) -> usize {
        self.source.text[self.source.line_starts()[self.line() - 1]..self.span.start].chars().count() + 1
    }

    /// The whole lines that the place touches.
    pub fn lines(&self) -> &str {
        let text = &self.source.text;
        let end = text[self.span.end..].find('\n').map_or(text.len(), |rest| self.span.end + rest);
        text[self.source.line_starts()[self.line() - 1]..end].trim_end()
    }

    /// Its lines, or the start of its own text if they are too long.
    pub fn quote(&self) -> String {
        let (lines, own) = (self.lines(), &self.source.text[self.span.clone()]);
        if lines.len() <= LONGEST_QUOTE {
            return lines.to_owned();
        }
        format!("{} …", &own[..own.floor_char_boundary(LONGEST_QUOTE)])
    }

    /// Reads none of the source until it is shown, so a parser may try a reading and drop the problem.
    pub fn problem(&self, message: impl Into<String>) -> Problem {
        Problem(Box::new(Details { place: self.clone(), message: message.into(), help: None }))
    }

    /// An unknown name, with the nearest of the known ones.
    pub fn unknown<S: AsRef<str>>(&self, what: &str, name: &str, known: impl IntoIterator<Item = S>) -> Problem {
        let problem = self.problem(format!("unknown {what} `{name}`"));
        match nearest(name, known) {
            Some(near) => problem.with_help(format!("did you mean `{near}`?")),
            None => problem,
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}:{}", self.source.name, self.line(), self.column())
    }
}

/// The known name that a misspelt one most likely meant.
pub fn nearest<S: AsRef<str>>(name: &str, known: impl IntoIterator<Item = S>) -> Option<String> {
    let name: String = name.to_lowercase().chars().take(200).collect();
    let scored = known.into_iter().map(|known| {
        let candidate = known.as_ref().to_lowercase();
        let edits = strsim::normalized_damerau_levenshtein(&name, &candidate);
        (edits + strsim::jaro_winkler(&name, &candidate), known)
    });
    let best = scored.filter(|(score, _)| *score > 1.2).max_by(|a, b| a.0.total_cmp(&b.0));
    best.map(|(_, known)| known.as_ref().to_owned())
}

/// Something wrong at a place in a source.
#[derive(Debug, thiserror::Error)]
#[error("{}", format!("{}: {}", .0.place, .0.message).replace(char::is_control, " "))]
pub struct Problem(Box<Details>);

#[derive(Debug)]
struct Details {
    place: Place,
    message: String,
    help: Option<String>,
}

impl Problem {
    pub fn with_help(mut self, help: impl Into<String>) -> Self {
        self.0.help = Some(help.into().replace(char::is_control, " "));
        self
    }

    fn identity(&self) -> (usize, &str, &str) {
        let Details { place, message, .. } = &*self.0;
        (place.span.start, &place.source.name, message)
    }
}

impl Diagnostic for Problem {
    fn help<'a>(&'a self) -> Option<Box<dyn fmt::Display + 'a>> {
        self.0.help.as_ref().map(|help| Box::new(help) as _)
    }

    fn source_code(&self) -> Option<&dyn SourceCode> {
        Some(self.0.place.source.shown())
    }

    fn labels(&self) -> Option<Box<dyn Iterator<Item = LabeledSpan> + '_>> {
        Some(Box::new(once(LabeledSpan::underline(self.0.place.span.clone()))))
    }
}

/// Everything that keeps some scenarios from running.
#[derive(Debug, Default, thiserror::Error, Diagnostic)]
#[error("{} in the scenarios", if .all.len() == 1 { "1 problem".to_owned() } else { format!("{} problems", .all.len()) })]
pub struct Problems {
    #[related]
    pub all: Vec<Problem>,
}

impl Problems {
    /// More than this many are not worth reading.
    const MOST: usize = 50;

    pub fn push(&mut self, problem: Problem) {
        if self.all.len() < Self::MOST && self.all.iter().all(|known| known.identity() != problem.identity()) {
            self.all.push(problem);
        }
    }

    /// Notes a failure, and hands on a success.
    pub fn keep<T>(&mut self, result: Result<T, Problem>) -> Option<T> {
        result.map_err(|problem| self.push(problem)).ok()
    }

    pub fn is_full(&self) -> bool {
        self.all.len() >= Self::MOST
    }

    pub fn or<T>(self, value: T) -> Result<T, Self> {
        if self.all.is_empty() { Ok(value) } else { Err(self) }
    }
}

impl From<Problem> for Problems {
    fn from(problem: Problem) -> Self {
        Self { all: vec![problem] }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quote_is_whole_lines_until_they_are_too_long() {
        let quote = |text: &str, span| Place { source: Source::new("a.yaml", text), span }.quote();
        assert_eq!(quote("one\n- two, three\nfour", 6..9), "- two, three");

        let long = format!("[one, {}]", "€".repeat(LONGEST_QUOTE));
        assert_eq!(quote(&long, 1..4), "one …");
        assert_eq!(quote(&long, 6..long.len()), format!("{} …", "€".repeat(LONGEST_QUOTE / 3)));
    }
}
