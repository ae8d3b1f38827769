//! ABIs in evidence. Ours are a quarter of a genesis's, so they are written as the bundle spells them, and known again
//! by that spelling without being parsed a second time.

use std::collections::BTreeMap;
use std::sync::Arc;

use alloy::json_abi::JsonAbi;
use foga_chain::world::Bundle;
use serde::de::Error;
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serializer};
use serde_json::value::RawValue;

type Contracts = BTreeMap<String, Arc<JsonAbi>>;

pub fn serialize<S: Serializer>(contracts: &Contracts, serializer: S) -> Result<S::Ok, S::Error> {
    let mut written = serializer.serialize_map(Some(contracts.len()))?;
    for (name, abi) in contracts {
        match Bundle::ours(name).is_some_and(|ours| ours.abi == *abi) {
            true => written.serialize_entry(name, &Bundle::abi_json(name))?,
            false => written.serialize_entry(name, abi)?,
        }
    }
    written.end()
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Contracts, D::Error> {
    let read = |(name, json): (String, Box<RawValue>)| {
        let abi = match Bundle::with_abi(&name, &json) {
            Some(ours) => ours.abi.clone(),
            None => serde_json::from_str(json.get()).map_err(|why| Error::custom(format!("{name}: {why}")))?,
        };
        Ok((name, abi))
    };
    BTreeMap::deserialize(deserializer)?.into_iter().map(read).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::abi::Abis;

    #[test]
    fn only_an_unchanged_abi_is_taken_for_ours() {
        let ours = &Bundle::ours("SkillToken").unwrap().abi;
        let abis = Abis::new([("SkillToken".to_owned(), ours.clone())].into(), BTreeMap::new(), BTreeMap::new());
        let written = serde_json::to_string(&abis).unwrap();
        let read = |text: &str| serde_json::from_str::<Abis>(text).map(|abis| abis.contracts["SkillToken"].clone());
        assert!(Arc::ptr_eq(&read(&written).unwrap(), ours));

        let renamed = read(&written.replace("\"mintSkill\"", "\"mintSkull\"")).unwrap();
        assert_eq!((renamed.function("mintSkill"), renamed.function("mintSkull").map(Vec::len)), (None, Some(1)));
        assert!(
            read(&written.replace("\"function\"", "\"fiction\"")).unwrap_err().to_string().starts_with("SkillToken")
        );
    }
}
