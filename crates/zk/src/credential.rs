//! The credential pattern: a key of the issuer set signed this claim for whoever knows a secret.

use ark_relations::gr1cs::{self, ConstraintSynthesizer};

use super::eddsa::Signature;
use super::field::{Bit, Bytes32, F, System, Var, enforce_halves, halves, witness};
use super::groth16::{ProvingKey, Relation};
use super::poseidon::{hash, hash_var};
use super::statement::{Membership, Signals};
use super::{Context, Error, Parties, Pattern, Proof};

#[derive(Clone, Default, Hash)]
pub struct Credential {
    pub context: Context,
    pub level: u8,
    pub claim_digest: Bytes32,
    pub expires_at: u64,
}

#[derive(Clone, Default, Hash)]
pub(super) struct Circuit {
    pub statement: Credential,
    pub nullifier: Bytes32,
    pub issuer: Membership,
    pub signature: Signature,
    pub secret: F,
}

impl Credential {
    /// Has the signer issue this credential, and proves holding it. `seed` blinds the proof.
    pub fn prove(&self, parties: &Parties<'_>, key: &ProvingKey, seed: Bytes32) -> Result<Proof, Error> {
        let circuit = self.circuit(parties)?;
        key.prove(circuit.nullifier, circuit, seed)
    }

    pub(super) fn circuit(&self, parties: &Parties<'_>) -> Result<Circuit, Error> {
        let secret = parties.secret();
        Ok(Circuit {
            statement: self.clone(),
            nullifier: self.context.nullifier(secret, &[]),
            issuer: parties.membership()?,
            signature: parties.signer.sign(self.message(hash(&[secret]))),
            secret,
        })
    }

    /// What the issuer signs. It sees only a commitment to the secret.
    pub(super) fn message(&self, commitment: F) -> F {
        let [subject, scheme, claim] =
            [&self.context.subject_key, &self.context.scheme_id, &self.claim_digest].map(halves);
        hash(&[&subject[..], &scheme, &[self.level.into()], &claim, &[self.expires_at.into(), commitment]].concat())
    }
}

pub(super) struct Public {
    nullifier: [Var; 2],
    subject: [Var; 2],
    level: [Var; 1],
    claim: [Var; 2],
    expiry: [Var; 1],
    root: [Var; 2],
    scheme: [Var; 2],
    epoch: [Var; 1],
    domain: [Var; 2],
}

impl Relation for Circuit {
    const PATTERN: Pattern = Pattern::Credential;
    type Public = Public;

    fn publish(&self, cs: &System) -> gr1cs::Result<Public> {
        let (public, context) = (Signals(cs), &self.statement.context);
        Ok(Public {
            nullifier: public.word(&self.nullifier)?,
            subject: public.word(&context.subject_key)?,
            level: [public.integer(self.statement.level, 8)?],
            claim: public.word(&self.statement.claim_digest)?,
            expiry: [public.integer(self.statement.expires_at, 64)?],
            root: public.word(&self.issuer.root)?,
            scheme: public.word(&context.scheme_id)?,
            epoch: [public.integer(context.epoch, 64)?],
            domain: public.word(&context.admission_domain)?,
        })
    }
}

impl ConstraintSynthesizer<F> for Circuit {
    fn generate_constraints(self, cs: System) -> gr1cs::Result<()> {
        let Public { nullifier, subject, level, claim, expiry, root, scheme, epoch, domain } = self.publish(&cs)?;
        let secret = [witness(&cs, self.secret)?];
        let commitment = [hash_var(&secret)?];
        let message = hash_var(&[&subject[..], &scheme, &level, &claim, &expiry, &commitment].concat())?;
        self.issuer.enforce(&cs, &root)?.enforce_signed(message, self.signature, &Bit::TRUE)?;
        enforce_halves(&hash_var(&[&secret[..], &scheme, &domain, &epoch].concat())?, &nullifier)
    }
}
