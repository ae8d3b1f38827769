//! A sequence as the YAML of an ordinary scenario.

use std::collections::HashSet;

use super::{Draw, Exploration, Pick, Turn};
use crate::abi::Abis;
use crate::value::Value;
use crate::yaml::{Kind, Node};

/// A list or mapping of scalars stays on one line up to this length.
const SHORT: usize = 80;

/// Where someone's contract and ours have come apart.
#[derive(Clone)]
pub struct Difference {
    /// An expression.
    pub path: String,
    pub ours: Value,
    pub theirs: Value,
}

impl Exploration {
    /// `None` if the turns are not of this exploration.
    pub(super) fn scenario(&self, turns: &[Turn], difference: Option<&Difference>, abis: &Abis) -> Option<String> {
        let mut out = format!("title: {}\nsteps:\n", quoted(&format!("A counterexample to {}", self.name)));
        self.written.setup.iter().for_each(|step| item(&mut out, step, 2));
        out.push_str("\n  - name: (at the start)\n    steps: &invariants");
        steps(&mut out, &self.written.invariants, 6);
        let mut anchored = HashSet::new();
        for (number, Turn { action, picks }) in (1..).zip(turns) {
            let written = self.written.actions.get(*action)?;
            out += &format!("\n  - name: {}\n", quoted(&format!("({number}) {}", self.action(*action).name)));
            for key in ["when", "proves"] {
                written.get(key).into_iter().for_each(|value| entry(&mut out, key, value, 4));
            }
            out.push_str("    steps:\n");
            let draws = written.get("draw").and_then(|draw| draw.entries().ok()).unwrap_or_default();
            out.push_str(if draws.is_empty() { "" } else { "      - let:\n" });
            for (at, (from, draw)) in draws.iter().zip(&self.actions[*action].draws).enumerate() {
                let value = match (picks.get(at)?, draw, &from.value.kind) {
                    (Pick::Position(at), Draw::Item, Kind::List(items)) => flow(items.get(*at)?),
                    (Pick::Position(at), Draw::Item, Kind::Scalar { text, .. }) => {
                        quoted(&format!("$nth({}, {at})", &text[1..]))
                    }
                    (Pick::Encoded(data), Draw::Typed(param), _) => {
                        literal(&abis.outputs(std::slice::from_ref(param), data).ok()?)
                    }
                    _ => return None,
                };
                out += &format!("          {}: {value}\n", from.key);
            }
            if anchored.insert(action) {
                out += &format!("      - steps: &action{action}");
                steps(&mut out, written.get("steps")?.list().ok()?, 10);
            } else {
                out += &format!("      - steps: *action{action}\n");
            }
            out += &format!("\n  - name: (after {number})\n    steps: *invariants\n");
        }
        if let Some(Difference { path, ours, .. }) = difference {
            out += &format!("\n  - let:\n      on_our_contracts: {}\n", literal(ours));
            out += "\n  - name: (it does what our contracts do)\n";
            out += &format!("    expect: {}\n", quoted(&format!("{path} == on_our_contracts")));
        }
        Some(out)
    }
}

/// A value as YAML that a scenario reads as that value.
pub fn literal(value: &Value) -> String {
    match value {
        Value::Text(text) if text.starts_with('$') => quoted(&format!("${text}")),
        Value::Text(text) => quoted(text),
        Value::Bytes(bytes) => bytes.to_string(),
        Value::List(list) => format!("[{}]", Vec::from_iter(list.items.iter().map(literal)).join(", ")),
        Value::Map(map) => braces(map.items.iter().map(|(key, field)| (key.as_str(), literal(field)))),
        scalar => scalar.to_string(),
    }
}

fn steps(out: &mut String, steps: &[Node], indent: usize) {
    out.push_str(if steps.is_empty() { " []\n" } else { "\n" });
    steps.iter().for_each(|step| item(out, step, indent));
}

fn item(out: &mut String, node: &Node, indent: usize) {
    match &node.kind {
        Kind::Map(entries) if !entries.is_empty() => {
            let start = out.len() + indent;
            entries.iter().for_each(|it| entry(out, &it.key, &it.value, indent + 2));
            out.replace_range(start..start + 1, "-");
        }
        _ => *out += &format!("{:indent$}- {}\n", "", flow(node)),
    }
}

fn entry(out: &mut String, name: &str, value: &Node, indent: usize) {
    *out += &format!("{:indent$}{}:", "", key(name));
    let line = flow(value);
    match &value.kind {
        Kind::List(items) if !items.is_empty() && (name == "steps" || line.len() > SHORT) => {
            steps(out, items, indent + 2)
        }
        Kind::Map(entries) if line.len() > SHORT => {
            out.push('\n');
            entries.iter().for_each(|it| entry(out, &it.key, &it.value, indent + 2));
        }
        Kind::Scalar { text, quoted: false } if !text.contains('\n') => *out += &format!(" {text}\n"),
        _ => *out += &format!(" {line}\n"),
    }
}

/// On one line. Quotes make text of a literal, but no literal has any of the characters that need them.
fn flow(node: &Node) -> String {
    match &node.kind {
        Kind::Scalar { text, quoted: false } if text.is_empty() => "~".to_owned(),
        Kind::Scalar { text, quoted: false } if !text.contains(|c| ",[]{}:#\n".contains(c)) => text.to_string(),
        Kind::Scalar { text, .. } => quoted(text),
        Kind::List(items) => format!("[{}]", Vec::from_iter(items.iter().map(flow)).join(", ")),
        Kind::Map(entries) => braces(entries.iter().map(|it| (&*it.key, flow(&it.value)))),
    }
}

fn braces<'a>(fields: impl Iterator<Item = (&'a str, String)>) -> String {
    format!("{{ {} }}", Vec::from_iter(fields.map(|(name, value)| format!("{}: {value}", key(name)))).join(", "))
}

fn key(name: &str) -> String {
    let is_word = !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    if is_word { name.to_owned() } else { quoted(name) }
}

/// A JSON string is a YAML one.
fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::Source;
    use crate::{builtin_files, builtin_suites, yaml};

    fn is_same(one: &Node, other: &Node) -> bool {
        match (&one.kind, &other.kind) {
            (Kind::Scalar { text, quoted }, Kind::Scalar { text: again, quoted: is_quoted }) => {
                let is_text = matches!(crate::value::literal(text), Ok(Value::Text(_)));
                (one.is_blank() && other.is_blank()) || (text == again && (quoted == is_quoted || (is_text && !quoted)))
            }
            (Kind::List(items), Kind::List(again)) => {
                items.len() == again.len() && items.iter().zip(&**again).all(|(one, other)| is_same(one, other))
            }
            (Kind::Map(entries), Kind::Map(again)) => {
                let mut pairs = entries.iter().zip(&**again);
                entries.len() == again.len()
                    && pairs.all(|(one, other)| one.key == other.key && is_same(&one.value, &other.value))
            }
            _ => false,
        }
    }

    #[test]
    fn every_file_of_a_standards_suite_reads_back_as_it_is_written() {
        let files = builtin_suites().filter(|suite| suite.starts_with("standards/")).flat_map(builtin_files).flatten();
        let files = crate::Files::from_iter(files.map(|(_, source)| (source.name.clone(), source)));
        assert!(files.len() > 100);
        for source in files.values().filter(|source| source.name.ends_with(".yaml")) {
            let (node, mut out) = (yaml::parse(source).unwrap(), String::new());
            item(&mut out, &node, 0);
            let again = yaml::parse(&Source::new("again", out)).unwrap();
            assert!(is_same(&node, &again.list().unwrap()[0]), "{}", source.name);
        }
    }
}
