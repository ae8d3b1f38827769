//! circomlib's EdDSA with Poseidon: signing natively, verifying as constraints.

use std::iter::successors;

use ark_ec::{AffineRepr, CurveGroup};
use ark_ff::{AdditiveGroup, BigInteger, Field, PrimeField};
use ark_r1cs_std::prelude::*;
use ark_relations::gr1cs::Result;
use blake_hash::{Blake512, Digest};

use super::curve::{Point, PointVar, Scalar};
use super::field::{Bit, Bytes32, F, System, Var, bits, witness, word};
use super::poseidon::{hash, hash_var};

pub struct SigningKey {
    /// Eight times the discrete logarithm of the public key.
    scalar: Scalar,
    nonce_key: Vec<u8>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct PublicKey(pub(super) Point);

/// The default is what fills an unused slot: on the curve, and valid for no message.
#[derive(Clone, Copy, Default, Hash)]
pub struct Signature {
    pub r: Point,
    pub s: F,
}

impl SigningKey {
    pub fn from_seed(seed: &Bytes32) -> Self {
        let mut expanded = Blake512::digest(seed);
        let (scalar, nonce_key) = expanded.split_at_mut(32);
        // Clamped as in Ed25519: a multiple of the cofactor, 255 bits long.
        scalar[0] &= 0b1111_1000;
        scalar[31] = scalar[31] & 0b0111_1111 | 0b0100_0000;
        Self { scalar: Scalar::from_le_bytes_mod_order(scalar), nonce_key: nonce_key.to_vec() }
    }

    pub fn public(&self) -> PublicKey {
        PublicKey((Point::generator() * self.scalar).into_affine().mul_by_cofactor_inv())
    }

    pub(super) fn sign(&self, message: F) -> Signature {
        let nonce = Blake512::new().chain(&self.nonce_key).chain(message.into_bigint().to_bytes_le()).finalize();
        let nonce = Scalar::from_le_bytes_mod_order(&nonce);

        let (r, key) = ((Point::generator() * nonce).into_affine(), self.public().0);
        let challenge = Scalar::from_be_bytes_mod_order(&word(hash(&[r.x, r.y, key.x, key.y, message])));
        Signature { r, s: F::from_be_bytes_mod_order(&word(nonce + challenge * self.scalar)) }
    }
}

/// A private public key, ready to verify several signatures.
pub struct KeyVar {
    point: PointVar,
    /// 8A, 16A, 32A, …: one for each bit of a challenge, shared by all signatures.
    multiples: Vec<PointVar>,
}

impl KeyVar {
    pub fn new(cs: &System, key: PublicKey) -> Result<Self> {
        let point = on_curve(cs, key.0)?;
        let mut multiples = vec![point.double()?.double()?.double()?];
        // Anyone can sign for a key of small order.
        multiples[0].x.is_zero()?.enforce_equal(&Bit::FALSE)?;
        for index in 1..F::MODULUS_BIT_SIZE as usize {
            multiples.push(multiples[index - 1].double()?);
        }
        Ok(Self { point, multiples })
    }

    pub fn leaf(&self) -> Result<Var> {
        hash_var(&[self.point.x.clone(), self.point.y.clone()])
    }

    /// Enforces `S·B = R + c·8A` if `enabled`.
    pub fn enforce_signed(&self, message: Var, signature: Signature, enabled: &Bit) -> Result<()> {
        let cs = self.point.cs();
        let s = bits(&witness(&cs, signature.s)?, Scalar::MODULUS_BIT_SIZE as usize)?;
        Bit::enforce_smaller_or_equal_than_le(&s, (-Scalar::ONE).into_bigint())?;
        let bases = successors(Some(Point::generator().into_group()), |base| Some(base.double()));
        let bases: Vec<_> = bases.take(s.len()).collect();
        let mut left = PointVar::zero();
        left.precomputed_base_scalar_mul_le(s.iter().zip(&bases))?;

        let mut right = on_curve(&cs, signature.r)?;
        let hashed = [&right.x, &right.y, &self.point.x, &self.point.y, &message].map(Var::clone);
        for (bit, multiple) in hash_var(&hashed)?.to_bits_le()?.iter().zip(&self.multiples) {
            right = bit.select(&(&right + multiple), &right)?;
        }
        left.conditional_enforce_equal(&right, enabled)
    }
}

fn on_curve(cs: &System, point: Point) -> Result<PointVar> {
    PointVar::new_variable_omit_prime_order_check(cs.clone(), || Ok(point.into_group()), AllocationMode::Witness)
}
