//! A document's bytes as a value that hashes and validates as the document does.

use std::fmt;

use ipld_core::ipld::Ipld;
use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::{Number, json};

use crate::value::{Fields, Int, Value};

pub const MAX_BYTES: usize = 1 << 20;
const MAX_DEPTH: usize = 64;
const MAX_SAFE_INTEGER: f64 = foga_chain::standards::wire::MAX_SAFE as f64;

/// Why bytes gave no document.
#[derive(Debug, thiserror::Error)]
pub enum Unread {
    /// They are none.
    #[error("{0}")]
    Malformed(String),
    /// They may be a good one, but are past a limit, or can be read in two ways.
    #[error("{0}")]
    Undecided(String),
}

#[derive(Clone, Copy, Debug)]
pub enum Syntax {
    Json,
    DagCbor,
}

impl Syntax {
    pub fn read(self, bytes: &[u8]) -> Result<Value, Unread> {
        if bytes.len() > MAX_BYTES {
            return Err(Unread::Undecided(format!("it is larger than the limit of {MAX_BYTES} bytes")));
        }
        match self {
            Self::Json => json(bytes),
            Self::DagCbor => dag_cbor(bytes),
        }
    }
}

fn json(bytes: &[u8]) -> Result<Value, Unread> {
    let text = str::from_utf8(bytes).map_err(|why| Unread::Malformed(format!("it is not UTF-8: {why}")))?;
    let mut json = serde_json::Deserializer::from_str(text.strip_prefix('\u{feff}').unwrap_or(text));
    let value = Member { depth: 0 }.deserialize(&mut json).and_then(|value| json.end().map(|()| value));
    value.map_err(|why| match why.is_data() {
        true => Unread::Undecided(why.to_string()),
        false => Unread::Malformed(format!("it is not JSON: {why}")),
    })
}

/// Unlike `parse_json`, it leaves a large integer a number, which would otherwise be written and hashed as text.
#[derive(Clone, Copy)]
struct Member {
    depth: usize,
}

impl Member {
    fn inner<E: de::Error>(self) -> Result<Self, E> {
        match self.depth < MAX_DEPTH {
            true => Ok(Self { depth: self.depth + 1 }),
            false => Err(E::custom(format!("it nests deeper than the limit of {MAX_DEPTH}"))),
        }
    }
}

fn number(number: Number) -> Value {
    match number.as_f64().filter(|it| it.fract() == 0.0 && it.abs() <= MAX_SAFE_INTEGER) {
        Some(whole) => Value::Int(Int::unchecked_from(whole as i64)),
        None => Value::Number(number),
    }
}

impl<'de> DeserializeSeed<'de> for Member {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, json: D) -> Result<Value, D::Error> {
        json.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Member {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, bool: bool) -> Result<Value, E> {
        Ok(bool.into())
    }

    fn visit_u64<E>(self, int: u64) -> Result<Value, E> {
        Ok(number(int.into()))
    }

    fn visit_i64<E>(self, int: i64) -> Result<Value, E> {
        Ok(number(int.into()))
    }

    fn visit_f64<E: de::Error>(self, float: f64) -> Result<Value, E> {
        Number::from_f64(float).map(number).ok_or_else(|| E::custom("a number is out of range"))
    }

    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        Ok(text.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut seq: A) -> Result<Value, A::Error> {
        let (inner, mut items) = (self.inner::<A::Error>()?, Vec::new());
        while let Some(item) = seq.next_element_seed(inner)? {
            items.push(item);
        }
        Ok(Value::list(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Value, A::Error> {
        let (inner, mut fields) = (self.inner::<A::Error>()?, Fields::new());
        while let Some(key) = map.next_key::<String>()? {
            if fields.contains_key(&key) {
                let key = Value::from(key);
                return Err(de::Error::custom(format!("readers differ on which {key} counts; it is given again")));
            }
            fields.insert(key, map.next_value_seed(inner)?);
        }
        Ok(Value::map(fields))
    }
}

fn dag_cbor(bytes: &[u8]) -> Result<Value, Unread> {
    let ipld: Ipld =
        serde_ipld_dagcbor::from_slice(bytes).map_err(|why| Unread::Malformed(format!("it is not DAG-CBOR: {why}")))?;
    if !serde_ipld_dagcbor::to_vec(&ipld).is_ok_and(|canonical| canonical == bytes) {
        return Err(Unread::Malformed("it is not in the canonical form of DAG-CBOR".into()));
    }
    from_ipld(&ipld, 0)
}

/// As in DAG-JSON, links and bytes are mappings with the key `/`, so nothing else may have it.
fn from_ipld(ipld: &Ipld, depth: usize) -> Result<Value, Unread> {
    if depth > MAX_DEPTH {
        return Err(Unread::Undecided(format!("it nests deeper than the limit of {MAX_DEPTH}")));
    }
    let inner = |item: &Ipld| from_ipld(item, depth + 1);
    Ok(match ipld {
        Ipld::Null => Value::Null,
        Ipld::Bool(bool) => (*bool).into(),
        Ipld::Integer(int) => Value::from(&json!(*int as f64)),
        Ipld::Float(float) => Value::from(&json!(float)),
        Ipld::String(text) => text.as_str().into(),
        Ipld::Bytes(bytes) => Value::map([("/", Value::map([("bytes", Value::from(&bytes[..]))]))]),
        Ipld::Link(cid) => Value::map([("/", Value::from(cid.to_string())), ("digest", cid.hash().digest().into())]),
        Ipld::List(items) => Value::list(items.iter().map(inner).collect::<Result<Vec<_>, _>>()?),
        Ipld::Map(fields) if fields.contains_key("/") => return Err(Unread::Malformed("a key is \"/\"".into())),
        Ipld::Map(fields) => {
            let values = fields.values().map(inner).collect::<Result<Vec<_>, _>>()?;
            Value::map(fields.keys().zip(values))
        }
    })
}
