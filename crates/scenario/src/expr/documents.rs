//! The pure functions that the rules of documents need, each in time that grows only with its input.

use std::collections::HashSet;

use foga_chain::standards::encoding::stringify;

use super::functions::identity;
use super::signature::{Answer, Function, function};
use crate::value::{Int, Room, Value, ValueError, error};

pub static FUNCTIONS: &[Function] = &[
    function("except", 2..=2, |_, a| except(a[0].items()?, a[1].items()?)),
    function("descendants", 2..=2, |_, a| descendants(&a[0], a[1].text()?)),
    function("sum_decimals", 1..=1, |_, a| sum_decimals(a[0].items()?)),
    function("stringify", 1..=1, |_, a| Ok(stringify(&a[0].fit_for_json()?.to_json()).into())),
];

fn except(items: &[Value], others: &[Value]) -> Answer {
    let others: HashSet<_> = others.iter().map(identity).collect();
    Ok(Value::list(items.iter().filter(|item| !others.contains(&identity(item))).cloned()))
}

fn descendants(value: &Value, key: &str) -> Answer {
    let (mut waiting, mut found, mut room) = (vec![value], Vec::new(), Room::default());
    while let Some(value) = waiting.pop() {
        found.extend(value.get(key).cloned().map(|member| room.admit(member)).transpose()?);
        match value {
            Value::List(list) => waiting.extend(list.items.iter().rev()),
            Value::Map(map) => waiting.extend(map.items.values().rev()),
            _ => {}
        }
    }
    Ok(Value::list(found))
}

/// The most digits on either side of a point. An [`Int`] holds twice as many, and the carries of any list.
const PLACES: usize = 70;

fn sum_decimals(items: &[Value]) -> Answer {
    let mut sum = Int::ZERO;
    for item in items {
        sum += scaled(item.text()?)?;
    }
    let digits = format!("{:0>width$}", sum.unsigned_abs().to_string(), width = PLACES + 1);
    let (whole, fraction) = digits.split_at(digits.len() - PLACES);
    let text = format!("{}{whole}.{}", if sum.is_negative() { "-" } else { "" }, fraction.trim_end_matches('0'));
    Ok(text.trim_end_matches('.').into())
}

fn scaled(decimal: &str) -> Result<Int, ValueError> {
    let (whole, fraction) = decimal.split_once('.').unwrap_or((decimal, "0"));
    let is_digits = |part: &str| (1..=PLACES).contains(&part.len()) && part.bytes().all(|it| it.is_ascii_digit());
    if !is_digits(whole.strip_prefix('-').unwrap_or(whole)) || !is_digits(fraction) {
        return error(format!("{} is no decimal of at most {PLACES} digits a side", Value::from(decimal)));
    }
    Int::from_dec_str(&format!("{whole}{fraction:0<PLACES$}")).map_err(|why| ValueError(why.to_string()))
}
