//! The proofs that were made with one dev key. Runs on a dev chain repeat, and so do their statements.
//!
//! A file holds three points, which a run's evidence shows too. Whoever reads one has to verify it.

use std::hash::{Hash, Hasher};
use std::path::PathBuf;

use ark_serialize::{CanonicalDeserialize, CanonicalSerialize};
use foga_chain::files;
use foga_chain::standards::encoding::sha256;

use super::prover::Points;

/// A shelf that holds this many proofs is emptied before it takes another.
const MOST: usize = 1_000;
const PROOF_BYTES: u64 = 128;

pub(super) struct Shelf(PathBuf);

/// Where one proof is, or would be.
pub(super) struct Place(PathBuf);

/// SHA-256, as a [`Hasher`].
#[derive(Default)]
struct Transcript(Vec<u8>);

impl Hasher for Transcript {
    fn write(&mut self, bytes: &[u8]) {
        self.0.extend(bytes);
    }

    fn finish(&self) -> u64 {
        let digest = sha256(&self.0);
        u64::from_be_bytes(std::array::from_fn(|position| digest[position]))
    }
}

impl Shelf {
    pub fn new(folder: PathBuf) -> Self {
        Self(folder)
    }

    /// `inputs` are all that a proof depends on, so that a run gives the same bytes with the shelf as without. The
    /// name is 64 bits of their SHA-256, which tells nothing of a witness that has a secret in it.
    pub fn place_of(&self, inputs: &impl Hash) -> Place {
        let mut transcript = Transcript::default();
        inputs.hash(&mut transcript);
        Place(self.0.join(format!("{:016x}", transcript.finish())))
    }
}

impl Place {
    pub fn read(&self) -> Option<Points> {
        Points::deserialize_compressed(&files::read_bytes(&self.0, PROOF_BYTES).ok()?[..]).ok()
    }

    /// A proof that cannot be kept is only made again.
    pub fn keep(&self, proof: &Points) {
        let Some(folder) = self.0.parent() else { return };
        if folder.read_dir().is_ok_and(|kept| kept.count() >= MOST) {
            let _left = std::fs::remove_dir_all(folder);
        }
        let mut bytes = Vec::new();
        proof.serialize_compressed(&mut bytes).expect("writing to memory does not fail");
        let _unkept = files::write(&self.0, &bytes);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_shelf_is_emptied() {
        let folder = tempfile::tempdir().unwrap();
        let shelf = Shelf::new(folder.path().join("proofs"));
        shelf.place_of(&0).keep(&Points::default());
        (2..MOST).for_each(|number| std::fs::write(shelf.0.join(number.to_string()), "").unwrap());

        let counts = [1, 2].map(|number| {
            shelf.place_of(&number).keep(&Points::default());
            shelf.0.read_dir().unwrap().count()
        });
        assert_eq!(counts, [MOST, 1]);
    }
}
