//! The names that every scenario has.

use alloy::primitives::{Address, B256, U256};
use foga_chain::world::Origin;
use foga_scenario::Suite;
use foga_scenario::expr::{Binding, Names, Trust};
use foga_scenario::value::Value;
use indexmap::IndexMap;

use crate::evidence::{Setting, Signer};

pub fn role(Signer { role, address }: Signer) -> Value {
    Value::map([("role", role.into()), ("address", address.into())])
}

pub fn globals(suite: &Suite, setting: &Setting) -> Names {
    let fixtures = suite
        .files
        .iter()
        .filter_map(|(path, source)| Some((path.strip_prefix("fixtures/")?, source.text.as_str().into())));
    let fixed = [
        ("run", run(setting)),
        ("world", world(setting)),
        ("fixtures", Value::map(fixtures)),
        ("ZERO_ADDRESS", Address::ZERO.into()),
        ("ZERO_HASH", B256::ZERO.into()),
        ("MAX_UINT", U256::MAX.into()),
    ];
    let names = roles(setting).into_iter().chain(fixed);
    names.map(|(name, value)| (name.to_owned(), Binding::Known(value, Trust::FULL))).collect()
}

/// `owner.A` and its like become fields of one name.
fn roles(setting: &Setting) -> Vec<(&str, Value)> {
    let mut families: IndexMap<&str, Vec<(&str, Value)>> = IndexMap::new();
    let mut roles = Vec::new();
    for (name, address) in &setting.roles {
        let value = role(Signer { role: name.clone(), address: *address });
        match name.split_once('.') {
            Some((family, member)) => families.entry(family).or_default().push((member, value)),
            None => roles.push((name.as_str(), value)),
        }
    }
    roles.extend(families.into_iter().map(|(family, members)| (family, Value::map(members))));
    roles
}

fn run(setting: &Setting) -> Value {
    Value::map([
        ("id", setting.run_id.as_str().into()),
        ("seed", setting.seed.into()),
        ("chainId", setting.world.chain_id.into()),
        ("dev", setting.dev.into()),
        ("fork", setting.fork.into()),
        ("startBlock", setting.start_block.into()),
        ("worldId", setting.world.world_id.as_str().into()),
        ("means", Value::list(setting.means.iter().map(|means| means.as_str().into()))),
        ("vars", Value::map(setting.vars.iter().map(|(name, text)| (name, Value::Plain(text.as_str().into()))))),
    ])
}

/// Leaves out an address without code, where any call would succeed.
fn world(setting: &Setting) -> Value {
    let world = &setting.world;
    let keys = world.contracts.keys().map(|key| (key.as_str(), key.as_str()));
    let present = world.names().chain(keys).filter(|(_, key)| setting.origins.get(*key) != Some(&Origin::Absent));
    Value::map(present.map(|(name, key)| (name, world.contracts[key].address.into())))
}
