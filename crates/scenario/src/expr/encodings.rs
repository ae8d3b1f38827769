//! The pure functions that hash or encode.

use alloy::dyn_abi::DynSolValue;
use alloy::primitives::keccak256;
use base64::Engine;
use base64::prelude::{BASE64_STANDARD, BASE64_URL_SAFE_NO_PAD};
use sha2::{Digest, Sha256};

use super::signature::{ANY, Answer, Function, function};
use crate::abi::Abis;
use crate::documents::from_data_uri;
use crate::value::{Room, Value, ValueError, error};

const MAX_SIGNATURE: usize = 4096;

pub static FUNCTIONS: &[Function] = &[
    function("utf8", 1..=1, |_, a| Ok(a[0].text()?.as_bytes().into())),
    function("text", 1..=1, |_, a| Ok(String::from_utf8(a[0].bytes()?.to_vec()).map_err(invalid)?.into())),
    function("base64", 1..=1, |_, a| base64(&BASE64_STANDARD, &a[0].bytes()?).map(Value::from)),
    function("from_base64", 1..=1, |_, a| Ok(BASE64_STANDARD.decode(a[0].text()?).map_err(invalid)?.into())),
    function("base64url", 1..=1, |_, a| base64(&BASE64_URL_SAFE_NO_PAD, &a[0].bytes()?).map(Value::from)),
    function("from_base64url", 1..=1, |_, a| Ok(BASE64_URL_SAFE_NO_PAD.decode(a[0].text()?).map_err(invalid)?.into())),
    function("keccak", 1..=1, |_, a| Ok(keccak256(a[0].bytes()?).into())),
    function("sha256", 1..=1, |_, a| Ok(Sha256::digest(a[0].bytes()?).to_vec().into())),
    function("jcs", 1..=1, |_, a| jcs(&a[0]).map(Value::from)),
    function("json", 1..=1, |_, a| Ok(serde_json::to_string(a[0].fit_for_json()?).map_err(invalid)?.into())),
    function("parse_json", 1..=1, |_, a| parse_json(&a[0])),
    function("data_uri", 1..=2, |_, a| data_uri(a)),
    function("from_data_uri", 1..=1, |_, a| from_data_uri(a[0].text()?).map(Value::from).map_err(invalid)),
    function("abi_encode", 2..=ANY, |abis, a| Ok(tuple(abis, a)?.abi_encode_params().into())),
    function("abi_packed", 2..=ANY, |abis, a| packed(&tuple(abis, a)?).map(Value::from)),
    function("abi_decode", 2..=2, |abis, a| abis.outputs(&abis.params(a[0].text()?)?, &a[1].bytes()?)),
    function("calldata", 1..=ANY, calldata),
    function("selector", 1..=1, |abis, a| selector(abis, a[0].text()?)),
    function("create_address", 2..=2, |_, a| Ok(a[0].address()?.create(a[1].u64()?).into())),
];

fn invalid(why: impl ToString) -> ValueError {
    ValueError(why.to_string())
}

fn base64(alphabet: &impl Engine, bytes: &[u8]) -> Result<String, ValueError> {
    Room::for_parts(bytes.len() / 3, 4).map(|()| alphabet.encode(bytes))
}

fn jcs(value: &Value) -> Result<Vec<u8>, ValueError> {
    serde_json_canonicalizer::to_vec(value.fit_for_json()?).map_err(invalid)
}

fn parse_json(value: &Value) -> Answer {
    let bytes = if let Value::Bytes(bytes) = value { &bytes[..] } else { value.text()?.as_bytes() };
    Value::parse_json(bytes)
}

fn data_uri(args: &[Value]) -> Answer {
    let (bytes, media_type) = match args.get(1) {
        Some(media_type) => (args[0].bytes()?.to_vec(), media_type.text()?),
        None => (jcs(&args[0])?, "application/json"),
    };
    Ok(format!("data:{media_type};base64,{}", base64(&BASE64_STANDARD, &bytes)?).into())
}

fn tuple(abis: &Abis, args: &[Value]) -> Result<DynSolValue, ValueError> {
    abis.typed_all(&abis.params(args[0].text()?)?, &Value::list(args[1..].to_vec())).map(DynSolValue::Tuple)
}

/// As Solidity's `abi.encodePacked`, in which an array's items are padded as in any other encoding.
fn packed(value: &DynSolValue) -> Result<Vec<u8>, ValueError> {
    match value {
        DynSolValue::Tuple(members) => Ok(members.iter().map(packed).collect::<Result<Vec<_>, _>>()?.concat()),
        DynSolValue::Array(items) | DynSolValue::FixedArray(items) => match items.iter().any(DynSolValue::is_dynamic) {
            true => error("Solidity packs no array of strings, bytes or arrays"),
            false => Ok(items.iter().flat_map(DynSolValue::abi_encode).collect()),
        },
        scalar => Ok(scalar.abi_encode_packed()),
    }
}

fn calldata(abis: &Abis, args: &[Value]) -> Answer {
    let (_, function) = abis.function(args[0].text()?, Some(args.len() - 1))?;
    abis.calldata(function, &Value::list(args[1..].to_vec())).map(Value::from)
}

fn selector(abis: &Abis, target: &str) -> Answer {
    let selector = match target.contains('.') {
        true => abis.function(target, None)?.1.selector(),
        false if target.len() > MAX_SIGNATURE => return error(format!("a signature may have {MAX_SIGNATURE} bytes")),
        false if target.ends_with(')') => alloy::json_abi::Function::parse(target).map_err(invalid)?.selector(),
        false => return error("write 'Contract.function' or a signature"),
    };
    Ok(selector.as_slice().into())
}
