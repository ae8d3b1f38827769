//! The pure functions on numbers, text, lists and mappings. Those that hash or encode are in `encodings`.

use std::collections::{BTreeMap, HashSet};

use alloy::primitives::{B256, I256, Keccak256, U256, keccak256};

use super::signature::{ANY, Answer, Function, function};
use crate::value::{Fields, Int, Room, Value, ValueError, error};

/// A pattern takes a hundred times its length to parse.
const MAX_PATTERN: usize = 64 << 10;

pub fn all() -> impl Iterator<Item = &'static Function> {
    FUNCTIONS.iter().chain(super::encodings::FUNCTIONS).chain(super::documents::FUNCTIONS)
}

static FUNCTIONS: &[Function] = &[
    function("is_null", 1..=1, |_, a| Ok(a[0].is_null().into())),
    function("type", 1..=1, |_, a| Ok(a[0].kind().into())),
    function("len", 1..=1, |_, a| length(&a[0]).map(Value::from)),
    function("sum", 1..=1, |_, a| sum(a[0].items()?)),
    function("min", 1..=ANY, |_, a| extreme(a, Int::min)),
    function("max", 1..=ANY, |_, a| extreme(a, Int::max)),
    function("range", 1..=1, |_, a| Ok(Value::list((0..times(&a[0], 32)?).map(Value::from)))),
    function("slice", 2..=3, |_, a| slice(&a[0], &a[1], a.get(2))),
    function("sort", 1..=1, |_, a| sort(a[0].items()?)),
    function("unique", 1..=1, |_, a| unique(a[0].items()?)),
    function("flatten", 1..=1, |_, a| Ok(Value::list(each(a[0].items()?, Value::items)?.concat()))),
    function("keys", 1..=1, |_, a| Ok(Value::list(a[0].fields()?.keys().map(|key| key.as_str().into())))),
    function("values", 1..=1, |_, a| Ok(Value::list(a[0].fields()?.values().cloned()))),
    function("merge", 2..=ANY, |_, a| Ok(Value::map(each(a, Value::fields)?.into_iter().flat_map(Fields::clone)))),
    function("without", 2..=ANY, |_, a| without(a[0].fields()?, &each(&a[1..], Value::text)?)),
    function("get", 3..=3, |_, a| Ok(a[0].fields()?.get(a[1].text()?).unwrap_or(&a[2]).clone())),
    function("put", 3..=ANY, |_, a| put(&a[0], &a[1..])),
    function("nth", 2..=2, |_, a| nth(a[0].items()?, a[1].u64()?)),
    function("int", 1..=1, |_, a| a[0].quantity().map(Value::Int)),
    function("str", 1..=1, |_, a| a[0].stringified().map(Value::from)),
    function("word", 1..=1, |_, a| word(&a[0])),
    function("address", 1..=1, |_, a| address(&a[0])),
    function("checksum", 1..=1, |_, a| Ok(a[0].address()?.to_checksum(None).into())),
    function("concat", 1..=ANY, |_, a| join(a, "")),
    function("bytes", 1..=ANY, |_, a| Ok(each(a, Value::bytes)?.concat().into())),
    function("repeat", 2..=2, |_, a| repeat(&a[0], times(&a[1], (a[0].weight() - Value::WORD).max(1))?)),
    function("join", 2..=2, |_, a| join(a[0].items()?, a[1].text()?)),
    function("split", 2..=2, |_, a| split(a[0].text()?, a[1].text()?)),
    function("lower", 1..=1, |_, a| Ok(a[0].stringified()?.to_lowercase().into())),
    function("starts_with", 2..=2, |_, a| Ok(a[0].text()?.starts_with(a[1].text()?).into())),
    function("ends_with", 2..=2, |_, a| Ok(a[0].text()?.ends_with(a[1].text()?).into())),
    function("matches", 2..=2, |_, a| matches(a[0].text()?, a[1].text()?)),
    function("replace", 3..=3, |_, a| replace(a[0].text()?, a[1].text()?, a[2].text()?)),
    function("shl", 2..=2, |_, a| bits(a, |x, n| x.checked_shl(n.saturating_to()))),
    function("shr", 2..=2, |_, a| bits(a, |x, n| Some(x.wrapping_shr(n.saturating_to())))),
    function("bit_and", 2..=2, |_, a| bits(a, |x, y| Some(x & y))),
    function("bit_or", 2..=2, |_, a| bits(a, |x, y| Some(x | y))),
    function("bit_xor", 2..=2, |_, a| bits(a, |x, y| Some(x ^ y))),
];

fn each<'a, T>(values: &'a [Value], read: fn(&'a Value) -> Result<T, ValueError>) -> Result<Vec<T>, ValueError> {
    values.iter().map(read).collect()
}

fn times(count: &Value, size: usize) -> Result<usize, ValueError> {
    let count = count.uint()?.saturating_to();
    Room::for_parts(count, size).map(|()| count)
}

fn length(value: &Value) -> Result<usize, ValueError> {
    match &*value.typed() {
        Value::Bytes(bytes) => Ok(bytes.len()),
        Value::Text(text) => Ok(text.chars().count()),
        Value::Map(map) => Ok(map.items.len()),
        other => other.items().map(<[Value]>::len),
    }
}

fn sum(items: &[Value]) -> Answer {
    Value::checked(each(items, Value::int)?.into_iter().try_fold(Int::ZERO, Int::checked_add))
}

fn extreme(args: &[Value], pick: fn(Int, Int) -> Int) -> Answer {
    let items = if let [list] = args { list.items()? } else { args };
    each(items, Value::int)?
        .into_iter()
        .reduce(pick)
        .map_or_else(|| error("the list is empty"), |int| Ok(Value::Int(int)))
}

fn slice(value: &Value, from: &Value, to: Option<&Value>) -> Answer {
    let length = length(value)?;
    let (from, to) =
        (from.uint()?.saturating_to(), to.map_or(Ok(length), |to| to.uint().map(|to| to.saturating_to()))?);
    if from > to || to > length {
        return error(format!("{from} to {to} is not within a length of {length}"));
    }
    Ok(match &*value.typed() {
        Value::Bytes(bytes) => bytes[from..to].into(),
        Value::Text(text) => text.chars().take(to).skip(from).collect::<String>().into(),
        other => Value::list(other.items()?[from..to].iter().cloned()),
    })
}

/// Sorts numbers as numbers, and anything else by its text.
fn sort(items: &[Value]) -> Answer {
    let mut order: Vec<usize> = (0..items.len()).collect();
    match each(items, Value::int) {
        Ok(ints) => order.sort_by_key(|at| ints[*at]),
        Err(_) => {
            let texts = each(items, Value::stringified)?;
            order.sort_by_key(|at| &texts[*at]);
        }
    }
    Ok(Value::list(order.into_iter().map(|at| items[at].clone())))
}

/// Two items have the same whenever `==` could say that they are equal.
pub(super) fn identity(item: &Value) -> B256 {
    let mut hasher = Keccak256::new();
    match item {
        Value::List(list) => {
            hasher.update("[");
            list.items.iter().for_each(|item| hasher.update(identity(item)));
        }
        Value::Map(map) => {
            hasher.update("{");
            for (key, item) in map.items.iter().collect::<BTreeMap<_, _>>() {
                hasher.update([keccak256(key), identity(item)].concat());
            }
        }
        _ if let Ok(bytes) = item.bytes() => hasher.update([b"x", &bytes[..]].concat()),
        _ if let Ok(int) = item.int() => hasher.update(int.to_string()),
        _ => match item.to_json() {
            serde_json::Value::String(text) => hasher.update(format!("'{text}")),
            scalar => hasher.update(scalar.to_string()),
        },
    }
    hasher.finalize()
}

fn unique(items: &[Value]) -> Answer {
    if items.iter().any(|item| item.depth() > 4) {
        return error("the items nest too deeply to compare");
    }
    let mut seen = HashSet::new();
    Ok(Value::list(items.iter().filter(|item| seen.insert(identity(item))).cloned()))
}

fn without(fields: &Fields, keys: &[&str]) -> Answer {
    Ok(Value::map(fields.clone().into_iter().filter(|(key, _)| !keys.contains(&key.as_str()))))
}

/// `path` is the keys and positions that lead to a place, and then the value for it. Only the last key may be new.
fn put(within: &Value, path: &[Value]) -> Answer {
    let [key, rest @ ..] = path else { return Ok(within.clone()) };
    if rest.is_empty() {
        return Ok(key.clone());
    }
    if let Value::List(list) = within {
        let mut items = list.items.clone();
        let item = usize::try_from(key.u64()?).ok().and_then(|at| items.get_mut(at));
        let item = item.ok_or_else(|| ValueError(format!("no item {key} among {}", list.items.len())))?;
        *item = put(item, rest)?;
        return Ok(Value::list(items));
    }
    let (mut fields, key) = (within.fields()?.clone(), key.stringified()?);
    let old = if rest.len() == 1 { &Value::Null } else { within.field(&key)? };
    fields.insert(key, put(old, rest)?);
    Ok(Value::map(fields))
}

fn nth(items: &[Value], position: u64) -> Answer {
    let at = position.checked_rem(items.len() as u64);
    at.map_or_else(|| error("the list is empty"), |at| Ok(items[at as usize].clone()))
}

fn word(value: &Value) -> Answer {
    let int = match value.address() {
        Ok(address) => return Ok(address.into_word().into()),
        Err(_) => value.quantity()?,
    };
    Ok(B256::from(I256::from_raw(U256::wrapping_from(int.into_raw()))).into())
}

fn address(value: &Value) -> Answer {
    if let Ok(address) = value.address() {
        return Ok(address.into());
    }
    let word = B256::from(value.uint()?);
    if word[..12] == [0; 12] { Ok(word[12..].into()) } else { error(format!("{value} is wider than an address")) }
}

fn repeat(value: &Value, count: usize) -> Answer {
    Ok(match &*value.typed() {
        Value::Bytes(bytes) => bytes.repeat(count).into(),
        Value::List(list) => Value::list(std::iter::repeat_n(&list.items, count).flatten().cloned()),
        _ => value.text()?.repeat(count).into(),
    })
}

fn join(items: &[Value], separator: &str) -> Answer {
    let (mut text, mut room) = (String::new(), Room::default());
    for (position, item) in items.iter().enumerate() {
        for part in [if position > 0 { separator } else { "" }, &item.stringified()?] {
            room.take(part.len())?;
            text.push_str(part);
        }
    }
    Ok(text.into())
}

fn split(text: &str, separator: &str) -> Answer {
    let mut room = Room::default();
    text.split(separator).try_for_each(|part| room.take(Value::WORD + part.len()))?;
    Ok(Value::list(text.split(separator).map(Value::from)))
}

fn replace(text: &str, old: &str, new: &str) -> Answer {
    let growth = text.matches(old).count().saturating_mul(new.len().saturating_sub(old.len()));
    Room::default().take(text.len().saturating_add(growth))?;
    Ok(text.replace(old, new).into())
}

fn matches(text: &str, pattern: &str) -> Answer {
    if pattern.len() > MAX_PATTERN {
        return error(format!("a pattern may have {MAX_PATTERN} bytes"));
    }
    let regex = regex::RegexBuilder::new(pattern).size_limit(1 << 20).build();
    Ok(regex.map_err(|why| ValueError(why.to_string()))?.is_match(text).into())
}

fn bits(args: &[Value], apply: fn(U256, U256) -> Option<U256>) -> Answer {
    apply(args[0].uint()?, args[1].uint()?).map_or_else(|| Value::checked(None), |int| Ok(int.into()))
}
