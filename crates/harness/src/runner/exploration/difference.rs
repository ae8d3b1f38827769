//! The first difference between what the same steps have bound on someone's contracts and on ours.
//!
//! Addresses and hashes follow from code and nonces, so they may differ, as long as each of theirs stands for one of
//! ours throughout.

use std::collections::HashMap;

use alloy::primitives::{B256, Bytes};
use foga_scenario::exploration::Difference;
use foga_scenario::expr::Scope;
use foga_scenario::value::Value;

/// What a step yields about the chain and not about a contract.
const OF_THE_CHAIN: [&str; 5] = ["tx", "fee", "gas", "nonce", "block"];
const ADDRESS: usize = 20;

pub fn difference(theirs: &Scope, ours: &Scope) -> Option<Difference> {
    let whole = |scope: &Scope, name: &str| Some(scope.get(name)?.whole().ok()?.0);
    let mut pairs =
        Vec::from_iter(theirs.own().filter_map(|(name, _)| Some((name, whole(theirs, name)?, whole(ours, name)?))));
    // A call that only one side took is the cause of whatever else differs.
    let agrees = |theirs: &Value, ours: &Value| {
        theirs.get("success").map(|it| it.bool().ok()) == ours.get("success").map(|it| it.bool().ok())
    };
    pairs.sort_by_key(|(name, theirs, ours)| (agrees(theirs, ours), *name));
    let mut renaming = Renaming::default();
    for size in [ADDRESS, B256::len_bytes()] {
        renaming.admits(&vec![0; size].into(), &vec![0; size].into());
    }
    pairs.iter().find_map(|(name, theirs, ours)| renaming.compare(&|| (*name).clone(), theirs, ours))
}

#[derive(Default)]
struct Renaming {
    to_ours: HashMap<Bytes, Bytes>,
    to_theirs: HashMap<Bytes, Bytes>,
}

impl Renaming {
    fn admits(&mut self, theirs: &Bytes, ours: &Bytes) -> bool {
        self.to_ours.get(theirs).is_none_or(|known| known == ours)
            && self.to_theirs.entry(ours.clone()).or_insert_with(|| theirs.clone()) == theirs
            && self.to_ours.entry(theirs.clone()).or_insert_with(|| ours.clone()) == ours
    }

    fn compare(&mut self, path: &dyn Fn() -> String, theirs: &Value, ours: &Value) -> Option<Difference> {
        let differs = |path, theirs: Value, ours: Value| Some(Difference { path, ours, theirs });
        match (theirs, ours) {
            (Value::List(one), Value::List(other)) if one.items.len() == other.items.len() => {
                let mut items = one.items.iter().zip(&other.items).enumerate();
                items.find_map(|(at, (one, other))| self.compare(&|| format!("{}[{at}]", path()), one, other))
            }
            (Value::List(one), Value::List(other)) => {
                differs(format!("len({})", path()), one.items.len().into(), other.items.len().into())
            }
            (Value::Map(one), Value::Map(other)) => {
                let shared = one.items.iter().filter_map(|(key, field)| Some((key, field, other.items.get(key)?)));
                let mut shared = shared.filter(|(key, ..)| !OF_THE_CHAIN.contains(&key.as_str()));
                shared.find_map(|(key, one, other)| match (key.as_str(), one, other) {
                    ("refusal", Value::Bytes(one), Value::Bytes(other)) if error(one) != error(other) => {
                        differs(format!("{}.refusal", path()), Value::Bytes(one.clone()), Value::Bytes(other.clone()))
                    }
                    ("refusal", Value::Bytes(_), Value::Bytes(_)) => None,
                    _ => self.compare(&|| format!("{}['{key}']", path()), one, other),
                })
            }
            (Value::Bytes(one), Value::Bytes(other)) if one.len() == other.len() && one.len() >= ADDRESS => {
                if self.admits(one, other) {
                    return None;
                }
                differs(
                    path(),
                    theirs.clone(),
                    Value::Bytes(self.to_theirs.get(other).filter(|it| *it != one).unwrap_or(other).clone()),
                )
            }
            _ if theirs.equals(ours).is_ok_and(|is_equal| is_equal) => None,
            _ => differs(path(), theirs.clone(), ours.clone()),
        }
    }
}

/// A reason string whole, and of a custom error only which it is: its arguments may be addresses and hashes.
fn error(data: &[u8]) -> &[u8] {
    use alloy::sol_types::{Revert, SolError};
    if data.starts_with(&Revert::SELECTOR) { data } else { &data[..data.len().min(4)] }
}

#[cfg(test)]
mod tests {
    use foga_scenario::expr::{Binding, Trust};

    use super::*;

    fn scope(owners: [u8; 3], amount: u64) -> Scope {
        let mut scope = Scope::over(Vec::new());
        let owners = Value::list(owners.map(|byte| alloy::primitives::Address::repeat_byte(byte).into()));
        let sent = Value::map([("gas", amount.into()), ("owners", owners), ("paid", (amount / 10).into())]);
        scope.bind("sent", Binding::Known(sent, Trust::FULL));
        scope
    }

    #[test]
    fn addresses_may_differ_as_long_as_each_stands_for_one() {
        let path = |theirs, amount| difference(&scope(theirs, amount), &scope([1, 2, 1], 10)).map(|found| found.path);
        assert_eq!(path([7, 8, 7], 11), None);
        assert_eq!(path([7, 8, 8], 10).as_deref(), Some("sent['owners'][2]"));
        assert_eq!(path([7, 7, 7], 10).as_deref(), Some("sent['owners'][1]"));
        assert_eq!(path([0, 8, 0], 10).as_deref(), Some("sent['owners'][0]"));
        assert_eq!(path([1, 2, 1], 20).as_deref(), Some("sent['paid']"));
    }
}
