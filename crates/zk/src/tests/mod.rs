mod credential;
mod predicate;
mod vectors;

use ark_relations::gr1cs::{ConstraintSynthesizer, ConstraintSystem, R1CS_PREDICATE_LABEL, SynthesisMode};

use crate::field::F;
use crate::{Context, KeySet, Parties, SigningKey};

fn satisfied(circuit: impl ConstraintSynthesizer<F>) -> bool {
    let cs = ConstraintSystem::new_ref();
    circuit.generate_constraints(cs.clone()).unwrap();
    cs.is_satisfied().unwrap()
}

fn context() -> Context {
    Context { subject_key: [0xf1; 32], scheme_id: [0xf2; 32], admission_domain: [0xf3; 32], epoch: 700 }
}

/// Runs `with` on the signer numbered `signer` and a set of the signers numbered `members`.
fn parties<T>(signer: u8, members: &[u8], with: impl FnOnce(&Parties<'_>) -> T) -> T {
    let key = |number: u8| SigningKey::from_seed(&[number; 32]);
    let set = KeySet::new(members.iter().map(|number| key(*number).public()).collect()).unwrap();
    with(&Parties { signer: &key(signer), set: &set, secret: [9; 32] })
}

/// The numbers of constraints and of private variables.
fn size(circuit: impl ConstraintSynthesizer<F>) -> (usize, usize) {
    let cs = ConstraintSystem::new_ref();
    cs.set_mode(SynthesisMode::Setup);
    circuit.generate_constraints(cs.clone()).unwrap();
    (cs.num_constraints(), cs.num_witness_variables())
}

/// How many variables can be made one greater, each by itself, without breaking a constraint.
fn loose_variables(circuit: impl ConstraintSynthesizer<F>) -> usize {
    let cs = ConstraintSystem::new_ref();
    circuit.generate_constraints(cs.clone()).unwrap();
    cs.finalize();
    let values = [cs.instance_assignment().unwrap(), cs.witness_assignment().unwrap()].concat();
    let matrices = &cs.to_matrices().unwrap()[R1CS_PREDICATE_LABEL];
    let mut is_loose = vec![true; values.len()];
    for sides in (0..cs.num_constraints()).map(|row| [0, 1, 2].map(|side| &matrices[side][row])) {
        let sums = sides.map(|terms| terms.iter().map(|(factor, at)| *factor * values[*at]).sum::<F>());
        for (_, changed) in sides.into_iter().flatten() {
            let factor = |side: usize| sides[side].iter().filter(|(_, at)| at == changed).map(|term| term.0).sum::<F>();
            let [a, b, c] = [0, 1, 2].map(|side| sums[side] + factor(side));
            is_loose[*changed] &= a * b == c;
        }
    }
    is_loose.into_iter().filter(|is_loose| *is_loose).count()
}
