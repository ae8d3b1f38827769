//! A value of an ABI type: one at a boundary, or one that has been seen.

use alloy::dyn_abi::{DynSolType, DynSolValue, Specifier};
use alloy::json_abi::Param;
use alloy::primitives::{Address, B256, Bytes, I256, U256, keccak256};
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand_chacha::ChaCha8Rng;

use super::driver::Scratch;
use crate::evidence::Setting;

/// Around the sizes at which Solidity stores bytes in another way.
const LENGTHS: [usize; 8] = [0, 1, 4, 20, 31, 32, 33, 65];
const MAX_ITEMS: usize = 3;
/// A fixed array is drawn no longer than this, and so cannot be used if it is longer.
const MAX_FIXED_ITEMS: usize = 1024;

pub struct Values<'a> {
    pub rng: &'a mut ChaCha8Rng,
    pub setting: &'a Setting,
    pub scratch: &'a Scratch,
}

impl Values<'_> {
    pub fn encoded(&mut self, param: &Param) -> Bytes {
        let mut room = MAX_FIXED_ITEMS;
        let value = param.resolve().map(|ty| self.of(&ty, &mut room));
        DynSolValue::Tuple(value.into_iter().collect()).abi_encode_params().into()
    }

    fn of(&mut self, ty: &DynSolType, room: &mut usize) -> DynSolValue {
        match ty {
            DynSolType::Bool => DynSolValue::Bool(self.rng.random()),
            DynSolType::Address => DynSolValue::Address(self.address()),
            DynSolType::Uint(bits) => DynSolValue::Uint(self.uint(*bits), *bits),
            DynSolType::Int(bits) => {
                let size = I256::from_raw(self.uint(bits - 1));
                DynSolValue::Int(if self.rng.random() { size } else { !size }, *bits)
            }
            DynSolType::FixedBytes(size) => {
                DynSolValue::FixedBytes(B256::right_padding_from(&self.word()[..*size]), *size)
            }
            DynSolType::Bytes => DynSolValue::Bytes(self.text().into_bytes()),
            DynSolType::String => DynSolValue::String(self.text()),
            DynSolType::Array(item) => {
                let length = self.rng.random_range(0..=MAX_ITEMS);
                DynSolValue::Array(self.items(item, length, room))
            }
            DynSolType::FixedArray(item, length) => DynSolValue::FixedArray(self.items(item, *length, room)),
            _ => DynSolValue::Tuple(ty.as_tuple().into_iter().flatten().map(|member| self.of(member, room)).collect()),
        }
    }

    fn items(&mut self, ty: &DynSolType, length: usize, room: &mut usize) -> Vec<DynSolValue> {
        let length = length.min(*room);
        *room -= length;
        (0..length).map(|_| self.of(ty, room)).collect()
    }

    fn seen(&mut self, fits: impl Fn(usize) -> bool) -> Option<U256> {
        let words = self.scratch.seen.iter().map(|word| U256::from_be_bytes(word.0));
        words.filter(|word| fits(word.bit_len())).choose(self.rng)
    }

    fn uint(&mut self, bits: usize) -> U256 {
        let (most, near) = (U256::MAX >> (256 - bits), U256::from(self.rng.random_range(0..3u8)));
        let now = self.scratch.sandbox.as_ref().map_or(0, |sandbox| sandbox.time());
        let value = match self.rng.random_range(0..10) {
            0..3 => U256::from(self.rng.random_range(0..5u8)),
            3..5 => self.seen(|length| length <= bits).unwrap_or_default(),
            5 => (self.seen(|length| length <= bits).unwrap_or_default().wrapping_add(near)).wrapping_sub(U256::ONE),
            6 => most - near,
            7 => (U256::ONE << self.rng.random_range(0..bits)).saturating_sub(near),
            8 => U256::from(now) + U256::from(*[0, 1, 2, 60, 3_600, 86_400].choose(self.rng).unwrap_or(&0)),
            _ => U256::from(self.rng.random::<u64>() >> self.rng.random_range(0..64)),
        };
        value & most
    }

    fn address(&mut self) -> Address {
        let found = match self.rng.random_range(0..10) {
            0..5 => self.setting.roles.values().take(4).copied().choose(self.rng),
            5..8 => self.seen(|length| (128..=160).contains(&length)).map(|word| Address::from_word(word.into())),
            8 => self.setting.world.contracts.values().map(|entry| entry.address).choose(self.rng),
            _ => None,
        };
        found.unwrap_or_default()
    }

    fn word(&mut self) -> B256 {
        match self.rng.random_range(0..8) {
            0 => B256::ZERO,
            1..4 if let Some(hash) = self.seen(|length| length > 160) => hash.into(),
            _ => keccak256([self.rng.random_range(0..8u8)]),
        }
    }

    fn text(&mut self) -> String {
        let letter = if self.rng.random() { "a" } else { "b" };
        letter.repeat(*LENGTHS.choose(self.rng).unwrap_or(&0))
    }
}
