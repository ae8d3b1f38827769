//! A committed set of signers: a Poseidon tree of fixed depth, filled from the left.

use ark_ff::AdditiveGroup;
use ark_r1cs_std::prelude::*;
use ark_relations::gr1cs;

use super::Error;
use super::eddsa::PublicKey;
use super::field::{Bit, Bytes32, F, Var, witness, word};
use super::poseidon::{hash, hash_var};

pub const DEPTH: usize = 16;

pub struct KeySet {
    keys: Vec<PublicKey>,
    /// From the leaves to the root. Each level but the last is padded to whole pairs.
    levels: Vec<Vec<F>>,
}

/// The way from one leaf to the root.
#[derive(Clone, Default, Hash)]
pub struct Path {
    index: usize,
    siblings: [F; DEPTH],
}

impl KeySet {
    pub fn new(keys: Vec<PublicKey>) -> Result<Self, Error> {
        if !(1..=1 << DEPTH).contains(&keys.len()) {
            return Err(Error::SetSize { most: 1 << DEPTH });
        }
        let mut levels = vec![keys.iter().map(|key| hash(&[key.0.x, key.0.y])).collect::<Vec<_>>()];
        let mut empty = F::ZERO;
        for depth in 0..DEPTH {
            let level = &mut levels[depth];
            level.resize(level.len().next_multiple_of(2), empty);
            let parents = level.chunks(2).map(hash).collect();
            levels.push(parents);
            empty = hash(&[empty, empty]);
        }
        Ok(Self { keys, levels })
    }

    pub fn root(&self) -> Bytes32 {
        word(self.levels[DEPTH][0])
    }

    pub(super) fn path(&self, key: PublicKey) -> Result<Path, Error> {
        let index = self.keys.iter().position(|member| *member == key).ok_or(Error::SignerOutsideSet)?;
        Ok(Path { index, siblings: std::array::from_fn(|depth| self.levels[depth][(index >> depth) ^ 1]) })
    }
}

impl Path {
    pub fn root_from(&self, leaf: Var) -> gr1cs::Result<Var> {
        let cs = leaf.cs();
        self.siblings.iter().enumerate().try_fold(leaf, |node, (depth, sibling)| {
            let sibling = witness(&cs, *sibling)?;
            let on_the_right = Bit::new_witness(cs.clone(), || Ok(self.index >> depth & 1 == 1))?;
            let left = on_the_right.select(&sibling, &node)?;
            let right = node + sibling - &left;
            hash_var(&[left, right])
        })
    }
}
