//! Set-up and proving, and keys and proofs as the EVM's pairing precompile reads them.

use std::hash::Hash;
use std::sync::OnceLock;

use ark_bn254::{Bn254, G1Affine, G2Affine};
use ark_groth16::{Groth16, PreparedVerifyingKey, prepare_verifying_key};
use ark_relations::gr1cs::{self, ConstraintSynthesizer, ConstraintSystem};
use ark_serialize::{CanonicalDeserialize, CanonicalSerialize};
use ark_std::rand::SeedableRng;
use ark_std::rand::rngs::StdRng;

use super::Error;
use super::field::{Bytes32, F, System, word};
use super::prover::{Points, Prover};
use super::shelf::Shelf;

type Scheme = Groth16<Bn254>;

/// A circuit with its statement and its witness.
pub(super) trait Relation: ConstraintSynthesizer<F> + Hash {
    const PATTERN: Pattern;
    type Public;

    /// Allocates the public signals, which is the first thing that the circuit does.
    fn publish(&self, cs: &System) -> gr1cs::Result<Self::Public>;

    /// From the circuit itself, so that their order is written down once.
    fn signals(&self) -> gr1cs::Result<Vec<F>> {
        let cs = ConstraintSystem::new_ref();
        self.publish(&cs)?;
        Ok(cs.instance_assignment()?.split_off(1))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    Credential,
    Predicate,
}

impl Pattern {
    /// Names the exact constraint system. A key made for one revision is useless to another.
    pub fn revision(self) -> &'static str {
        match self {
            Self::Credential => "credential-2",
            Self::Predicate => "predicate-2",
        }
    }
}

pub struct ProvingKey {
    pattern: Pattern,
    /// Read when a proof has to be made, which a run whose proofs are all on the shelf never does.
    prover: OnceLock<Option<Prover>>,
    bytes: Vec<u8>,
    verifier: PreparedVerifyingKey<Bn254>,
    shelf: Option<Shelf>,
}

pub struct VerifyingKey {
    pub alpha: [Bytes32; 2],
    pub beta: [[Bytes32; 2]; 2],
    pub gamma: [[Bytes32; 2]; 2],
    pub delta: [[Bytes32; 2]; 2],
    /// A constant point, then one for each public signal.
    pub ic: Vec<[Bytes32; 2]>,
}

/// A proof that has been verified.
pub struct Proof {
    /// `abi.encode(uint256[2] a, uint256[2][2] b, uint256[2] c)`.
    pub encoded: Vec<u8>,
    pub signals: Vec<Bytes32>,
    pub nullifier: Bytes32,
}

/// Runs the set-up, and gives the key's bytes. Whoever knows `seed` can forge proofs.
pub(super) fn set_up(blank: impl ConstraintSynthesizer<F>, seed: Bytes32) -> Result<Vec<u8>, Error> {
    let key = Scheme::generate_random_parameters_with_reduction(blank, &mut StdRng::from_seed(seed))?;
    let mut bytes = Vec::with_capacity(key.uncompressed_size());
    key.serialize_uncompressed(&mut bytes).expect("writing to memory does not fail");
    Ok(bytes)
}

impl ProvingKey {
    /// Reads what [`set_up`] gave. The points are not checked, which would take longer than a set-up.
    pub(super) fn from_trusted_bytes(pattern: Pattern, bytes: Vec<u8>, shelf: Option<Shelf>) -> Result<Self, Error> {
        // They open with the verifying key.
        let opening = CanonicalDeserialize::deserialize_uncompressed_unchecked(&bytes[..]);
        let verifier = prepare_verifying_key(&opening.map_err(|_| Error::WrongKey)?);
        Ok(Self { pattern, prover: OnceLock::new(), bytes, verifier, shelf })
    }

    pub fn verifying_key(&self) -> VerifyingKey {
        let key = &self.verifier.vk;
        VerifyingKey {
            alpha: g1(&key.alpha_g1),
            beta: g2(&key.beta_g2),
            gamma: g2(&key.gamma_g2),
            delta: g2(&key.delta_g2),
            ic: key.gamma_abc_g1.iter().map(g1).collect(),
        }
    }

    pub(super) fn prove<R: Relation>(&self, nullifier: Bytes32, circuit: R, seed: Bytes32) -> Result<Proof, Error> {
        if R::PATTERN != self.pattern {
            return Err(Error::WrongKey);
        }
        let signals = circuit.signals()?;
        let holds = |proof: &Points| Scheme::verify_proof(&self.verifier, proof, &signals).is_ok_and(|holds| holds);
        let place = self.shelf.as_ref().map(|shelf| shelf.place_of(&(&circuit, seed)));
        let proof = match place.as_ref().and_then(|place| place.read()).filter(holds) {
            Some(kept) => kept,
            None => {
                let made = Some(self.compute(circuit, seed)?).filter(holds).ok_or(Error::WrongKey)?;
                place.iter().for_each(|place| place.keep(&made));
                made
            }
        };
        let [b_x, b_y] = g2(&proof.b);
        let encoded = [g1(&proof.a), b_x, b_y, g1(&proof.c)].concat().concat();
        Ok(Proof { encoded, signals: signals.into_iter().map(word).collect(), nullifier })
    }

    fn compute(&self, circuit: impl ConstraintSynthesizer<F>, seed: Bytes32) -> Result<Points, Error> {
        let read = || CanonicalDeserialize::deserialize_uncompressed_unchecked(&self.bytes[..]).ok().map(Prover::new);
        let prover = self.prover.get_or_init(read).as_ref().ok_or(Error::WrongKey)?;
        Ok(prover.points(circuit, &mut StdRng::from_seed(seed))?)
    }
}

fn g1(point: &G1Affine) -> [Bytes32; 2] {
    [word(point.x), word(point.y)]
}

/// EIP-197 puts the imaginary part first.
fn g2(point: &G2Affine) -> [[Bytes32; 2]; 2] {
    [point.x, point.y].map(|coordinate| [word(coordinate.c1), word(coordinate.c0)])
}

#[cfg(test)]
mod tests {
    use ark_r1cs_std::prelude::*;

    use super::*;
    use crate::field::{Var, witness};
    use crate::statement::Signals;

    /// Knows a number whose successor has this square.
    #[derive(Clone, Copy, Default, Hash)]
    struct Root {
        square: u64,
        secret: u64,
    }

    impl Relation for Root {
        const PATTERN: Pattern = Pattern::Credential;
        type Public = Var;

        fn publish(&self, cs: &System) -> gr1cs::Result<Var> {
            Signals(cs).integer(self.square, 8)
        }
    }

    impl ConstraintSynthesizer<F> for Root {
        fn generate_constraints(self, cs: System) -> gr1cs::Result<()> {
            let square = self.publish(&cs)?;
            // Twice, so that some variables have the same value.
            [(); 2].iter().try_for_each(|()| (witness(&cs, self.secret)? + Var::one()).square()?.enforce_equal(&square))
        }
    }

    const NINE: Root = Root { square: 9, secret: 2 };

    fn key(shelf: Option<Shelf>) -> ProvingKey {
        ProvingKey::from_trusted_bytes(Root::PATTERN, set_up(Root::default(), [1; 32]).unwrap(), shelf).unwrap()
    }

    #[test]
    fn a_proof_is_the_librarys_whatever_came_before_it_and_a_falsehood_has_none() {
        let key = key(None);
        let whole = CanonicalDeserialize::deserialize_uncompressed(&key.bytes[..]).unwrap();
        for root in [NINE, NINE, Root { square: 16, secret: 3 }, Root { square: 1, secret: 0 }] {
            let theirs = Scheme::create_random_proof_with_reduction(root, &whole, &mut StdRng::from_seed([2; 32]));
            assert_eq!(key.compute(root, [2; 32]).unwrap(), theirs.unwrap());
        }
        assert!(key.prove([0; 32], Root { secret: 3, ..NINE }, [2; 32]).is_err());
        assert!(key.prove([0; 32], NINE, [2; 32]).is_ok());
    }

    #[test]
    fn a_kept_proof_is_used_only_if_it_holds_for_the_statement() {
        let folder = tempfile::tempdir().unwrap();
        let shelf = || Shelf::new(folder.path().to_owned());
        let (key, place) = (key(Some(shelf())), shelf().place_of(&(NINE, [2_u8; 32])));
        let proved = || key.prove([0; 32], NINE, [2; 32]).unwrap().encoded;
        let (first, points) = (proved(), place.read().unwrap());

        place.keep(&key.compute(NINE, [3; 32]).unwrap());
        assert_ne!(proved(), first, "a proof that holds is not made again");

        place.keep(&key.compute(Root { square: 16, secret: 3 }, [2; 32]).unwrap());
        assert_eq!((proved(), place.read().unwrap()), (first.clone(), points));

        let file = std::fs::read_dir(folder.path()).unwrap().next().unwrap().unwrap().path();
        for damage in [&[][..], &[0xff; 128], &[0; 1 << 12]] {
            std::fs::write(&file, damage).unwrap();
            assert_eq!(proved(), first);
        }
    }
}
