//! The predicate pattern: whether one key of the source set signed at least `k` distinct completions in a window.

use ark_r1cs_std::prelude::*;
use ark_relations::gr1cs::{self, ConstraintSynthesizer};

use super::eddsa::Signature;
use super::field::{Bit, Bytes32, F, System, Var, at_least, bits, enforce_halves, halves, witness};
use super::groth16::{ProvingKey, Relation};
use super::poseidon::{hash, hash_var};
use super::statement::{Membership, Signals};
use super::{Context, Error, Parties, Pattern, Proof};

pub const SLOTS: usize = 8;
const COMPLETED: u8 = 1;

#[derive(Clone, Default, Hash)]
pub struct Predicate {
    pub context: Context,
    pub challenge: Bytes32,
    pub t0: u64,
    pub t1: u64,
    pub k: u16,
}

#[derive(Clone, Copy, Default, Hash)]
pub struct Record {
    pub task_ref: u128,
    pub status: u8,
    pub timestamp: u64,
}

#[derive(Clone, Default, Hash)]
pub(super) struct Circuit {
    pub statement: Predicate,
    pub nullifier: Bytes32,
    pub result: bool,
    pub source: Membership,
    pub slots: Vec<Option<(Record, Signature)>>,
    pub secret: F,
}

impl Predicate {
    /// How many of the records are completions within the window.
    pub fn count(&self, records: &[Record]) -> usize {
        let counts = |record: &&Record| record.status == COMPLETED && (self.t0..=self.t1).contains(&record.timestamp);
        records.iter().filter(counts).count()
    }

    pub fn holds(&self, records: &[Record]) -> bool {
        self.count(records) >= self.k.into()
    }

    /// Has the signer sign the records, and proves whether the predicate holds of them. `seed` blinds the proof.
    pub fn prove(
        &self,
        records: &[Record],
        parties: &Parties<'_>,
        key: &ProvingKey,
        seed: Bytes32,
    ) -> Result<Proof, Error> {
        let circuit = self.circuit(records, parties)?;
        key.prove(circuit.nullifier, circuit, seed)
    }

    pub(super) fn circuit(&self, records: &[Record], parties: &Parties<'_>) -> Result<Circuit, Error> {
        if self.k == 0 {
            return Err(Error::ZeroThreshold);
        }
        if records.len() > SLOTS {
            return Err(Error::TooManyRecords { most: SLOTS });
        }
        let mut sorted = records.to_vec();
        sorted.sort_by_key(|record| record.task_ref);
        if let Some(pair) = sorted.windows(2).find(|pair| pair[0].task_ref == pair[1].task_ref) {
            return Err(Error::RepeatedRecord(pair[0].task_ref));
        }
        let signed = |record: &Record| (*record, parties.signer.sign(self.message(record)));
        Ok(Circuit {
            statement: self.clone(),
            nullifier: self.context.nullifier(parties.secret(), &halves(&self.challenge)),
            result: self.holds(records),
            source: parties.membership()?,
            slots: (0..SLOTS).map(|slot| sorted.get(slot).map(signed)).collect(),
            secret: parties.secret(),
        })
    }

    fn message(&self, record: &Record) -> F {
        let [upper, lower] = halves(&self.context.subject_key);
        hash(&[upper, lower, record.task_ref.into(), record.status.into(), record.timestamp.into()])
    }
}

impl Circuit {
    /// The shape of every proof, for the set-up.
    pub fn blank() -> Self {
        Self { slots: vec![None; SLOTS], ..Self::default() }
    }
}

pub(super) struct Public {
    nullifier: [Var; 2],
    result: Var,
    subject: [Var; 2],
    challenge: [Var; 2],
    t0: Var,
    t1: Var,
    k: Var,
    root: [Var; 2],
    scheme: [Var; 2],
    epoch: [Var; 1],
    domain: [Var; 2],
}

impl Relation for Circuit {
    const PATTERN: Pattern = Pattern::Predicate;
    type Public = Public;

    fn publish(&self, cs: &System) -> gr1cs::Result<Public> {
        let (public, context) = (Signals(cs), &self.statement.context);
        Ok(Public {
            nullifier: public.word(&self.nullifier)?,
            result: public.integer(self.result, 1)?,
            subject: public.word(&context.subject_key)?,
            challenge: public.word(&self.statement.challenge)?,
            t0: public.integer(self.statement.t0, 64)?,
            t1: public.integer(self.statement.t1, 64)?,
            k: public.integer(self.statement.k, 16)?,
            root: public.word(&self.source.root)?,
            scheme: public.word(&context.scheme_id)?,
            epoch: [public.integer(context.epoch, 64)?],
            domain: public.word(&context.admission_domain)?,
        })
    }
}

impl ConstraintSynthesizer<F> for Circuit {
    fn generate_constraints(self, cs: System) -> gr1cs::Result<()> {
        let Public { nullifier, result, subject, challenge, t0, t1, k, root, scheme, epoch, domain } =
            self.publish(&cs)?;
        let source = self.source.enforce(&cs, &root)?;
        let mut count = Var::zero();
        let mut previous: Option<(Bit, Var)> = None;
        for slot in self.slots {
            let present = Bit::new_witness(cs.clone(), || Ok(slot.is_some()))?;
            let (record, signature) = slot.unwrap_or_default();
            let task_ref = witness(&cs, record.task_ref)?;
            let status = witness(&cs, record.status)?;
            let time = witness(&cs, record.timestamp)?;
            bits(&task_ref, 128)?;
            bits(&time, 64)?;

            // Records come first and in strictly rising order, so none can be counted twice.
            if let Some((was_present, last_ref)) = previous {
                let follows = was_present & at_least(&task_ref, &(last_ref + Var::one()), 128)?;
                follows.conditional_enforce_equal(&Bit::TRUE, &present)?;
            }
            let message = hash_var(&[&subject[..], &[task_ref.clone(), status.clone(), time.clone()]].concat())?;
            source.enforce_signed(message, signature, &present)?;

            let completed = status.is_eq(&Var::constant(COMPLETED.into()))?;
            count += Var::from(completed & at_least(&time, &t0, 64)? & at_least(&t1, &time, 64)? & &present);
            previous = Some((present, task_ref));
        }
        k.is_zero()?.enforce_equal(&Bit::FALSE)?;
        result.enforce_equal(&at_least(&count, &k, 16)?.into())?;

        let secret = [witness(&cs, self.secret)?];
        enforce_halves(&hash_var(&[&secret[..], &scheme, &domain, &epoch, &challenge].concat())?, &nullifier)
    }
}
