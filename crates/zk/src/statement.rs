//! What both patterns share: whom a proof is about and for, who signed, and how public signals are laid out.

use ark_ec::AffineRepr;
use ark_ff::{AdditiveGroup, PrimeField};
use ark_r1cs_std::prelude::*;
use ark_relations::gr1cs;

use super::curve::Point;
use super::eddsa::{KeyVar, PublicKey};
use super::field::{Bytes32, F, System, Var, bits, enforce_halves, halves, word};
use super::poseidon::hash;
use super::set::Path;
use super::{Error, KeySet, SigningKey};

/// A proof serves this subject, under this scheme, in this registry and epoch, and no other.
#[derive(Clone, Default, Hash)]
pub struct Context {
    pub subject_key: Bytes32,
    pub scheme_id: Bytes32,
    pub admission_domain: Bytes32,
    pub epoch: u64,
}

impl Context {
    /// `extra` is what a pattern adds to the scope in which a nullifier is spent.
    pub(super) fn nullifier(&self, secret: F, extra: &[F]) -> Bytes32 {
        let (scheme, domain) = (halves(&self.scheme_id), halves(&self.admission_domain));
        word(hash(&[&[secret][..], &scheme, &domain, &[self.epoch.into()], extra].concat()))
    }
}

/// The private side of a proof. The harness plays both the signer and the prover.
pub struct Parties<'a> {
    pub signer: &'a SigningKey,
    pub set: &'a KeySet,
    /// The prover's secret, from which nullifiers are made.
    pub secret: Bytes32,
}

impl Parties<'_> {
    pub(super) fn secret(&self) -> F {
        F::from_be_bytes_mod_order(&self.secret)
    }

    pub(super) fn membership(&self) -> Result<Membership, Error> {
        let key = self.signer.public();
        Ok(Membership { key, path: self.set.path(key)?, root: self.set.root() })
    }
}

#[derive(Clone, Hash)]
pub struct Membership {
    pub key: PublicKey,
    pub path: Path,
    pub root: Bytes32,
}

impl Default for Membership {
    fn default() -> Self {
        Self { key: PublicKey(Point::generator()), path: Path::default(), root: word(F::ZERO) }
    }
}

impl Membership {
    /// The signer's key, enforced to be in the set with this root.
    pub fn enforce(&self, cs: &System, root: &[Var; 2]) -> gr1cs::Result<KeyVar> {
        let key = KeyVar::new(cs, self.key)?;
        enforce_halves(&self.path.root_from(key.leaf()?)?, root)?;
        Ok(key)
    }
}

/// Allocates public signals. The order of the calls is the order the adapters use.
pub struct Signals<'a>(pub &'a System);

impl Signals<'_> {
    pub fn integer(&self, value: impl Into<F>, width: usize) -> gr1cs::Result<Var> {
        let signal = self.element(value.into())?;
        bits(&signal, width)?;
        Ok(signal)
    }

    /// Its halves need no range: the verifier splits the word, and a circuit only hashes them or pins their bits.
    pub fn word(&self, value: &Bytes32) -> gr1cs::Result<[Var; 2]> {
        let [upper, lower] = halves(value);
        Ok([self.element(upper)?, self.element(lower)?])
    }

    fn element(&self, value: F) -> gr1cs::Result<Var> {
        Var::new_input(self.0.clone(), || Ok(value))
    }
}
