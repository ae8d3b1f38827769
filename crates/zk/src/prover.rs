//! The three points of a Groth16 proof. They are those that `ark-groth16` computes, with fewer multiplications.

use std::collections::HashMap;
use std::iter::repeat;
use std::sync::{Arc, Mutex, PoisonError};

use ark_bn254::{Bn254, G1Projective, G2Projective};
use ark_ec::{AffineRepr, CurveGroup};
use ark_ff::{AdditiveGroup, UniformRand, Zero};
use ark_groth16::r1cs_to_qap::{LibsnarkReduction, R1CSToQAP};
use ark_groth16::{Proof, ProvingKey};
use ark_poly::GeneralEvaluationDomain;
use ark_relations::gr1cs::{ConstraintSynthesizer, ConstraintSystem, R1CS_PREDICATE_LABEL, Result, SynthesisError};
use ark_std::rand::Rng;

use super::field::F;

pub type Points = Proof<Bn254>;

pub struct Prover {
    key: ProvingKey<Bn254>,
    last: Mutex<Arc<Sums>>,
}

/// The key's points, each times the value of its variable. Two proofs mostly have the same signer, set and records, so
/// the later one multiplies only by what has changed.
#[derive(Default)]
struct Sums {
    values: Vec<F>,
    a: G1Projective,
    b: G2Projective,
    b_in_g1: G1Projective,
    private: G1Projective,
}

impl Prover {
    pub fn new(key: ProvingKey<Bn254>) -> Self {
        Self { key, last: Mutex::default() }
    }

    pub fn points(&self, circuit: impl ConstraintSynthesizer<F>, blinding: &mut impl Rng) -> Result<Points> {
        let cs = ConstraintSystem::new_ref();
        circuit.generate_constraints(cs.clone())?;
        let cs = cs.borrow().ok_or(SynthesisError::MissingCS)?;
        let values = [cs.instance_assignment()?, cs.witness_assignment()?].concat();
        let (key, quotient) = (&self.key, quotient(&cs, &values)?);
        let (sums, r, s) = (self.sums(values), F::rand(blinding), F::rand(blinding));

        let a = sums.a + key.vk.alpha_g1 + key.delta_g1 * r;
        let b = sums.b + key.vk.beta_g2 + key.vk.delta_g2 * s;
        let c = sums.private + sum::<G1Projective>(&key.h_query, &quotient) + a * s + (sums.b_in_g1 + key.beta_g1) * r;
        Ok(Proof { a: a.into_affine(), b: b.into_affine(), c: c.into_affine() })
    }

    fn sums(&self, values: Vec<F>) -> Arc<Sums> {
        let kept = || self.last.lock().unwrap_or_else(PoisonError::into_inner);
        let (key, last) = (&self.key, kept().clone());
        let before = last.values.iter().chain(repeat(&F::ZERO));
        let changes = Vec::from_iter(values.iter().zip(before).map(|(value, before)| *value - before));
        let of_private = changes.get(key.vk.gamma_abc_g1.len()..).unwrap_or_default();
        let sums = Arc::new(Sums {
            a: last.a + sum::<G1Projective>(&key.a_query, &changes),
            b: last.b + sum::<G2Projective>(&key.b_g2_query, &changes),
            b_in_g1: last.b_in_g1 + sum::<G1Projective>(&key.b_g1_query, &changes),
            private: last.private + sum::<G1Projective>(&key.l_query, of_private),
            values,
        });
        *kept() = sums.clone();
        sums
    }
}

/// Only the value of each side of each constraint matters, which synthesis has computed already. So every row of the
/// matrices is that value times the constant 1, and no linear combination has to be expanded.
fn quotient(cs: &ConstraintSystem<F>, values: &[F]) -> Result<Vec<F>> {
    let row = |side| Some(vec![(cs.assigned_value(side)?, 0)]);
    let sides = cs.predicate_constraint_systems[R1CS_PREDICATE_LABEL].get_constraints().iter();
    let matrices: Option<Vec<Vec<_>>> = sides.map(|column| column.iter().copied().map(row).collect()).collect();
    LibsnarkReduction::witness_map_from_matrices::<F, GeneralEvaluationDomain<F>>(
        &matrices.ok_or(SynthesisError::AssignmentMissing)?,
        cs.num_instance_variables(),
        cs.num_constraints(),
        values,
    )
}

/// Of each point times its factor. Those with the same factor, as a predicate's unused slots have, are added first.
fn sum<G: CurveGroup<ScalarField = F>>(points: &[G::Affine], factors: &[F]) -> G {
    let mut by_factor = HashMap::<F, G>::new();
    for (point, factor) in points.iter().zip(factors).filter(|(point, factor)| !point.is_zero() && !factor.is_zero()) {
        *by_factor.entry(*factor).or_insert_with(G::zero) += point;
    }
    let (factors, points): (Vec<F>, Vec<G>) = by_factor.into_iter().unzip();
    G::msm_unchecked(&G::normalize_batch(&points), &factors)
}
