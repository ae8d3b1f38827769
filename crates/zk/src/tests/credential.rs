use ark_ec::AffineRepr;
use ark_ff::{Field, PrimeField};

use super::{context, loose_variables, parties, satisfied, size};
use crate::credential::Circuit;
use crate::curve::{Point, Scalar};
use crate::eddsa::{PublicKey, Signature};
use crate::field::F;
use crate::{Credential, Error, KeySet, Pattern};

fn credential() -> Credential {
    Credential { context: context(), level: 4, claim_digest: [0xf4; 32], expires_at: u64::MAX }
}

fn issued(signer: u8, members: &[u8]) -> Circuit {
    parties(signer, members, |parties| credential().circuit(parties)).unwrap()
}

fn holds_after(edit: impl FnOnce(&mut Circuit)) -> bool {
    let mut circuit = issued(2, &[1, 2, 3]);
    edit(&mut circuit);
    satisfied(circuit)
}

#[test]
fn any_member_of_the_set_can_issue() {
    assert!([1, 2, 3].into_iter().all(|signer| satisfied(issued(signer, &[1, 2, 3]))));
}

#[test]
fn no_variable_is_left_to_the_prover() {
    assert_eq!(loose_variables(issued(2, &[1, 2, 3])), 0);
}

#[test]
fn a_forged_signature_is_unsatisfiable() {
    assert!(!holds_after(|circuit| circuit.signature.s += F::ONE));
    assert!(!holds_after(|circuit| circuit.signature = issued(4, &[4]).signature));
    assert!(!holds_after(|circuit| circuit.signature = Signature::default()));
}

#[test]
fn a_signature_has_no_second_spelling() {
    let order = F::from_bigint(Scalar::MODULUS).unwrap();
    assert!(!holds_after(|circuit| circuit.signature.s += order));
}

#[test]
fn an_issuer_outside_the_set_is_unsatisfiable() {
    let outsider = issued(4, &[4]);
    assert!(
        !holds_after(|circuit| (circuit.issuer.key, circuit.signature) = (outsider.issuer.key, outsider.signature))
    );
    assert!(!holds_after(|circuit| circuit.issuer.root = outsider.issuer.root));
    assert!(matches!(parties(4, &[1], |parties| credential().circuit(parties)), Err(Error::SignerOutsideSet)));
}

#[test]
fn a_key_of_small_order_signs_nothing() {
    // With the neutral point as the key, R = B and S = 1 fit the equation for every message.
    let key = PublicKey(Point::zero());
    let set = KeySet::new(vec![key]).unwrap();
    assert!(!holds_after(|circuit| {
        (circuit.issuer.key, circuit.issuer.path, circuit.issuer.root) = (key, set.path(key).unwrap(), set.root());
        circuit.signature = Signature { r: Point::generator(), s: F::ONE };
    }));
}

#[test]
fn the_signature_covers_every_signed_field_and_the_secret() {
    let edits: [fn(&mut Circuit); 6] = [
        |circuit| circuit.statement.level += 1,
        |circuit| circuit.statement.expires_at -= 1,
        |circuit| circuit.statement.claim_digest[0] ^= 1,
        |circuit| circuit.statement.context.subject_key[31] ^= 1,
        |circuit| circuit.statement.context.scheme_id[0] ^= 1,
        |circuit| circuit.secret += F::ONE,
    ];
    for edit in edits {
        assert!(!holds_after(|circuit| {
            edit(circuit);
            circuit.nullifier = circuit.statement.context.nullifier(circuit.secret, &[]);
        }));
    }
}

#[test]
fn the_nullifier_is_that_of_the_registry_and_the_epoch() {
    assert!(!holds_after(|circuit| circuit.nullifier[31] ^= 1));
    assert!(!holds_after(|circuit| circuit.nullifier[0] ^= 0x80));
    assert!(!holds_after(|circuit| circuit.statement.context.epoch += 1));
    assert!(!holds_after(|circuit| circuit.statement.context.admission_domain[0] ^= 1));
}

#[test]
fn a_changed_circuit_needs_a_new_revision_as_keys_are_cached_by_it() {
    assert_eq!((Pattern::Credential.revision(), size(Circuit::default())), ("credential-2", (9_703, 9_705)));
}
