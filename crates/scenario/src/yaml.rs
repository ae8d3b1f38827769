//! YAML as a tree that keeps each scalar's text and place.
//!
//! Built from the parser's events, since a loader would type the scalars itself and leave aliases, merge keys,
//! duplicate keys and depth unchecked.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use saphyr_parser::{Event, Marker, Parser, ScalarStyle, Span, StrInput};

use super::source::{Place, Problem, Source};

const MAX_DEPTH: usize = 64;
/// The most that a file may weigh, in nodes and bytes of text, once its aliases are expanded.
const MAX_WEIGHT: usize = 16 << 20;
const NODE_WEIGHT: usize = 16;

#[derive(Clone, Debug)]
pub struct Node {
    pub kind: Kind,
    pub place: Place,
    weight: usize,
    depth: usize,
}

#[derive(Clone, Debug)]
pub enum Kind {
    Scalar { text: Arc<str>, quoted: bool },
    List(Arc<[Node]>),
    Map(Arc<[Entry]>),
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub key: Arc<str>,
    pub key_place: Place,
    pub value: Node,
}

impl Node {
    pub fn is_null(&self) -> bool {
        matches!(&self.kind, Kind::Scalar { text, quoted: false } if matches!(&**text, "" | "~" | "null" | "Null" | "NULL"))
    }

    /// Nothing is written at all, as against `null`.
    pub fn is_blank(&self) -> bool {
        matches!(&self.kind, Kind::Scalar { text, quoted: false } if matches!(&**text, "" | "~"))
    }

    pub fn text(&self) -> Result<&str, Problem> {
        match &self.kind {
            Kind::Scalar { text, .. } if !self.is_null() => Ok(text),
            Kind::Map(_) => Err(self
                .place
                .problem("expected text, found a mapping")
                .with_help("YAML reads `: ` and a leading `{` as a mapping: put the whole text in double quotes")),
            _ => Err(self.place.problem("expected text")),
        }
    }

    /// One of a fixed set of words.
    pub fn choice<T: Copy>(&self, what: &str, choices: &[(&str, T)]) -> Result<T, Problem> {
        let text = self.text()?;
        choices.iter().find(|(word, _)| *word == text).map(|(_, choice)| *choice).ok_or_else(|| {
            let words: Vec<&str> = choices.iter().map(|(word, _)| *word).collect();
            self.place.problem(format!("unknown {what} `{text}`")).with_help(format!("write {}", words.join(", or ")))
        })
    }

    pub fn bool(&self) -> Result<bool, Problem> {
        self.text()?.to_ascii_lowercase().parse().map_err(|_| self.place.problem("write true, or false"))
    }

    pub fn list(&self) -> Result<&[Node], Problem> {
        match &self.kind {
            Kind::List(items) => Ok(items),
            _ => Err(self.place.problem("expected a list")),
        }
    }

    /// A list's items, or a lone value as a list of one.
    pub fn one_or_more(&self) -> &[Node] {
        self.list_items().unwrap_or(std::slice::from_ref(self))
    }

    fn list_items(&self) -> Option<&[Node]> {
        if let Kind::List(items) = &self.kind { Some(items) } else { None }
    }

    pub fn entries(&self) -> Result<&[Entry], Problem> {
        match &self.kind {
            Kind::Map(entries) => Ok(entries),
            _ => Err(self.place.problem("expected a mapping")),
        }
    }

    pub fn get(&self, key: &str) -> Option<&Node> {
        let Kind::Map(entries) = &self.kind else { return None };
        entries.iter().find(|entry| &*entry.key == key).map(|entry| &entry.value)
    }

    pub fn require(&self, key: &str) -> Result<&Node, Problem> {
        self.get(key).ok_or_else(|| self.first_line().problem(format!("`{key}` is missing")))
    }

    /// Refuses a mapping that has any other key.
    pub fn only(&self, keys: &[&str]) -> Result<&Self, Problem> {
        match self.entries()?.iter().find(|entry| !keys.contains(&&*entry.key)) {
            Some(entry) => Err(entry.key_place.unknown("key", &entry.key, keys)),
            None => Ok(self),
        }
    }

    /// Refuses a file that says it is of a later format.
    pub fn check_format(&self) -> Result<(), Problem> {
        match self.get("format") {
            Some(format) if format.text()? != "1" => {
                Err(format.place.problem("this foga reads format 1; a later one may read this"))
            }
            _ => Ok(()),
        }
    }

    /// A mapping that has only this, under `key`.
    pub fn under(&self, key: &str) -> Self {
        let entry = Entry { key: key.into(), key_place: self.first_line(), value: self.clone() };
        Self { kind: Kind::Map([entry].into()), place: self.place.clone(), weight: self.weight, depth: self.depth + 1 }
    }

    /// Where to point at a node that may be long.
    pub fn first_line(&self) -> Place {
        let Place { source, span } = &self.place;
        let length = source.text[span.clone()].lines().next().map_or(0, str::len);
        Place { source: source.clone(), span: span.start..span.start + length }
    }
}

/// Parses a file of one document.
pub fn parse(source: &Arc<Source>) -> Result<Node, Problem> {
    let text = &source.text;
    let offsets = (!text.is_ascii()).then(|| text.char_indices().map(|(at, _)| at).collect());
    let mut loader = Loader { source, events: Parser::new_from_str(text), offsets, anchors: HashMap::new() };
    let mut document = None;
    loop {
        match loader.next()? {
            (Event::StreamEnd, _) => {
                return document.ok_or_else(|| Place::start_of(source).problem("the file is empty"));
            }
            (Event::StreamStart | Event::DocumentStart(_) | Event::DocumentEnd | Event::Nothing, _) => {}
            (event, place) => match loader.node(event, place, 0)? {
                node if node.is_null() => {}
                node if document.is_some() => return Err(node.first_line().problem("a file holds one YAML document")),
                node => document = Some(node),
            },
        }
    }
}

struct Loader<'a> {
    source: &'a Arc<Source>,
    events: Parser<'a, StrInput<'a>>,
    /// The byte offset of each character: the parser counts characters.
    offsets: Option<Vec<usize>>,
    anchors: HashMap<usize, Node>,
}

impl<'a> Loader<'a> {
    fn offset(&self, marker: Marker) -> usize {
        let end = self.source.text.len();
        match &self.offsets {
            Some(offsets) => offsets.get(marker.index()).copied().unwrap_or(end),
            None => marker.index().min(end),
        }
    }

    fn place(&self, span: Span) -> Place {
        let start = self.offset(span.start);
        Place { source: self.source.clone(), span: start..self.offset(span.end).max(start) }
    }

    fn next(&mut self) -> Result<(Event<'a>, Place), Problem> {
        match self.events.next_event() {
            Some(Ok((event, span))) => Ok((event, self.place(span))),
            Some(Err(error)) => {
                let place = self.place(Span::empty(*error.marker()));
                let problem = place.problem(format!("broken YAML: {}", error.info()));
                let has_expression = place.lines().contains(['$', '(']);
                Err(match has_expression {
                    true => problem.with_help("an expression needs quotes if it holds `: `, or inside [] or {}"),
                    false => problem,
                })
            }
            None => Ok((Event::StreamEnd, Place::start_of(self.source))),
        }
    }

    fn node(&mut self, event: Event<'a>, place: Place, depth: usize) -> Result<Node, Problem> {
        if depth > MAX_DEPTH {
            return Err(place.problem(format!("nested deeper than {MAX_DEPTH} levels")));
        }
        let (node, anchor, tag) = match event {
            Event::Scalar(text, style, anchor, tag) => {
                let quoted = style != ScalarStyle::Plain || tag.as_ref().is_some_and(|tag| tag.suffix == "str");
                let weight = NODE_WEIGHT + text.len();
                (Node { kind: Kind::Scalar { text: text.into(), quoted }, place, weight, depth: 0 }, anchor, tag)
            }
            Event::SequenceStart(anchor, tag) => {
                let (items, place) = self.children(place, depth)?;
                let (weight, depth) = measure(items.iter());
                (Node { kind: Kind::List(items.into()), place, weight, depth }, anchor, tag)
            }
            Event::MappingStart(anchor, tag) => {
                let (children, place) = self.children(place, depth)?;
                let (weight, depth) = measure(children.iter());
                (Node { kind: Kind::Map(entries(&children)?.into()), place, weight, depth }, anchor, tag)
            }
            Event::Alias(anchor) => {
                return self
                    .anchors
                    .get(&anchor)
                    .cloned()
                    .ok_or_else(|| place.problem("an alias inside its own anchor"));
            }
            _ => return Err(place.problem("broken YAML: a value is missing")),
        };
        if tag.is_some_and(|tag| !tag.is_yaml_core_schema()) {
            return Err(node.first_line().problem("YAML reads a leading `!` as a tag").with_help("negate with `not`"));
        }
        if node.weight > MAX_WEIGHT || node.depth > MAX_DEPTH {
            let limits = format!("aliases expand past the limits of {MAX_WEIGHT} bytes and {MAX_DEPTH} levels");
            return Err(node.first_line().problem(limits));
        }
        if anchor != 0 {
            self.anchors.insert(anchor, node.clone());
        }
        Ok(node)
    }

    fn children(&mut self, mut place: Place, depth: usize) -> Result<(Vec<Node>, Place), Problem> {
        let (mut children, mut weight) = (Vec::new(), 0);
        loop {
            match self.next()? {
                (Event::SequenceEnd | Event::MappingEnd, end) => {
                    // A block's end is reported at the next token; only a bracket belongs to the node.
                    if self.source.text[end.span.start..].starts_with([']', '}']) {
                        place.span.end = end.span.start + 1;
                    }
                    return Ok((children, place));
                }
                (event, at) => {
                    let end = at.span.end;
                    let child = self.node(event, at, depth + 1)?;
                    weight += child.weight;
                    if weight > MAX_WEIGHT {
                        return Err(place.problem(format!("aliases expand past the limit of {MAX_WEIGHT} bytes")));
                    }
                    place.span.end = place.span.end.max(end).max(child.place.span.end);
                    children.push(child);
                }
            }
        }
    }
}

fn measure<'a>(children: impl Iterator<Item = &'a Node>) -> (usize, usize) {
    children.fold((NODE_WEIGHT, 1), |(weight, depth), child| (weight + child.weight, depth.max(child.depth + 1)))
}

/// Pairs up a mapping's children. A written key wins over a merged one, and an earlier merge over a later.
fn entries(children: &[Node]) -> Result<Vec<Entry>, Problem> {
    let mut written = HashSet::new();
    for key in children.iter().step_by(2) {
        let Kind::Scalar { text, .. } = &key.kind else { return Err(key.first_line().problem("a key must be text")) };
        if !written.insert(text.clone()) {
            return Err(key.place.problem(format!("duplicate key `{text}`")));
        }
    }
    let mut entries = Vec::new();
    for [key, value] in children.as_chunks::<2>().0 {
        match &key.kind {
            Kind::Scalar { text, quoted: false } if &**text == "<<" => {
                for merged in value.one_or_more() {
                    entries.extend(merged.entries()?.iter().filter(|entry| written.insert(entry.key.clone())).cloned());
                }
            }
            Kind::Scalar { text, .. } => {
                let mut value = value.clone();
                if value.is_null() {
                    value.place = key.place.clone();
                }
                entries.push(Entry { key: text.clone(), key_place: key.place.clone(), value });
            }
            _ => {}
        }
    }
    Ok(entries)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parsed(text: &str) -> Result<Node, String> {
        parse(&Source::new("t.yaml", text)).map_err(|problem| problem.to_string())
    }

    #[test]
    fn a_written_key_wins_over_a_merged_one() {
        let node = parsed("a: &a { x: 1, y: 2 }\nb: { <<: *a, x: 3 }").unwrap();
        let b = node.get("b").unwrap();
        assert_eq!((b.get("x").unwrap().text().unwrap(), b.get("y").unwrap().text().unwrap()), ("3", "2"));
    }

    #[test]
    fn places_count_characters_in_any_script() {
        let node = parsed("# 委员会\ntitle: é\nключ: value").unwrap();
        let value = node.get("ключ").unwrap();
        assert_eq!(value.place.to_string(), "t.yaml:3:7");
        assert_eq!(&value.place.source.text[value.place.span.clone()], "value");
    }

    #[test]
    fn a_duplicate_key_is_refused_at_its_line() {
        assert_eq!(parsed("a: 1\na: 2").unwrap_err(), "t.yaml:2:1: duplicate key `a`");
    }

    #[test]
    fn an_alias_bomb_is_refused() {
        let levels = (1..40).map(|n| format!("a{n}: &a{n} [*a{0}, *a{0}, *a{0}]\n", n - 1));
        let text = format!("a0: &a0 x\n{}", levels.collect::<String>());
        assert!(parsed(&text).unwrap_err().contains("aliases expand past"));
    }

    #[test]
    fn deep_nesting_is_refused() {
        assert!(parsed(&"- ".repeat(10_000)).unwrap_err().contains("nested deeper"));
    }
}
