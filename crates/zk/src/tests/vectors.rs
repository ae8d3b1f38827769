//! Values from circomlibjs and from a public deployment.

use alloy::primitives::{U256, keccak256};
use ark_ff::PrimeField;
use ark_r1cs_std::prelude::*;
use ark_relations::gr1cs::ConstraintSystem;
use serde_json::Value;

use crate::curve::Point;
use crate::eddsa::{KeyVar, PublicKey, Signature};
use crate::field::{Bit, Bytes32, F, witness};
use crate::groth16::Relation;
use crate::poseidon::{hash, hash_var};
use crate::statement::Membership;
use crate::{Context, Credential, KeySet, Predicate, SigningKey, credential, predicate};

fn vectors() -> Value {
    let path = format!("{}/vectors/erc-8419.json", std::env::var("FOGA_TEST_DATA").expect("FOGA_TEST_DATA"));
    serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap()
}

fn word(value: &Value) -> Bytes32 {
    value.as_str().unwrap().parse::<U256>().unwrap().to_be_bytes()
}

fn element(value: &Value) -> F {
    F::from_be_bytes_mod_order(&word(value))
}

fn elements(values: &Value) -> Vec<F> {
    values.as_array().unwrap().iter().map(element).collect()
}

fn signature(value: &Value) -> Signature {
    Signature { r: Point::new(element(&value["R8x"]), element(&value["R8y"])), s: element(&value["S"]) }
}

#[test]
#[ignore = "needs FOGA_TEST_DATA"]
fn poseidon_is_circomlibs() {
    for arity in [1, 2, 5, 6, 8, 9] {
        let expected = element(&vectors()["derivedPoseidonOf1ToN"][arity.to_string()]);
        let cs = ConstraintSystem::new_ref();
        let inputs: Vec<_> = (1..=arity).map(|input| witness(&cs, input).unwrap()).collect();
        assert_eq!((hash(&inputs.value().unwrap()), hash_var(&inputs).unwrap().value().unwrap()), (expected, expected));
    }
}

#[test]
#[ignore = "needs FOGA_TEST_DATA"]
fn a_seed_gives_circomlibs_key_signature_and_set_root() {
    let demo = &vectors()["demoIssuerSet"];
    let seeds = demo["seeds"].as_array().unwrap().iter().map(|seed| keccak256(seed.as_str().unwrap()));
    let keys: Vec<_> = seeds.map(|seed| SigningKey::from_seed(&seed)).collect();

    let second = keys[1].public().0;
    assert_eq!(vec![second.x, second.y], elements(&demo["derivedPubOfSecond"]));
    let (ours, theirs) = (keys[1].sign(F::from(1234)), signature(&demo["derivedSignatureOfSecondOver1234"]));
    assert_eq!((ours.r, ours.s), (theirs.r, theirs.s));
    assert_eq!(KeySet::new(keys.iter().map(SigningKey::public).collect()).unwrap().root(), word(&demo["root"]));
}

#[test]
#[ignore = "needs FOGA_TEST_DATA"]
fn the_public_credential_has_our_message_signature_and_signals() {
    let all = vectors();
    let (world, shown) = (&all["fogaSepolia"], &all["credential"]);
    let statement = Credential {
        context: Context {
            subject_key: word(&world["cellASubjectKey"]),
            scheme_id: word(&world["S_cred"]["schemeId"]),
            admission_domain: word(&world["derivedAdmissionDomain"]),
            epoch: shown["epoch"].as_u64().unwrap(),
        },
        level: 4,
        claim_digest: word(&shown["claimDigest"]),
        expires_at: shown["expiresAt"].as_u64().unwrap(),
    };
    let message = statement.message(element(&shown["commitment"]));
    assert_eq!(message, element(&shown["derivedMessage"]));

    let key = PublicKey(Point::new(element(&shown["attestorPub"][0]), element(&shown["attestorPub"][1])));
    let cs = ConstraintSystem::new_ref();
    let message = witness(&cs, message).unwrap();
    KeyVar::new(&cs, key).unwrap().enforce_signed(message, signature(&shown["signature"]), &Bit::TRUE).unwrap();
    assert!(cs.is_satisfied().unwrap());

    let issuer = Membership { root: KeySet::new(vec![key]).unwrap().root(), ..Membership::default() };
    let circuit = credential::Circuit { statement, issuer, nullifier: word(&shown["nullifier"]), ..Default::default() };
    assert_eq!(circuit.signals().unwrap(), elements(&shown["derivedSignals"]));
}

#[test]
#[ignore = "needs FOGA_TEST_DATA"]
fn the_published_predicate_has_our_signals() {
    let shown = &vectors()["predicate"];
    let inputs = alloy::primitives::hex::decode(shown["publicInputs"].as_str().unwrap()).unwrap();
    let &[subject_key, nullifier, challenge, t0, t1, k, root, epoch, _] = inputs.as_chunks::<32>().0 else { panic!() };
    let [t0, t1, k, epoch] = [t0, t1, k, epoch].map(|word| U256::from_be_bytes(word).to::<u64>());
    let [scheme_id, admission_domain] = ["schemeId", "admissionDomain"].map(|key| word(&shown[key]));

    let context = Context { subject_key, scheme_id, admission_domain, epoch };
    let statement = Predicate { context, challenge, t0, t1, k: k as u16 };
    let source = Membership { root, ..Membership::default() };
    let circuit = predicate::Circuit { statement, nullifier, result: true, source, ..Default::default() };
    assert_eq!(circuit.signals().unwrap(), elements(&shown["signals"]));
}
