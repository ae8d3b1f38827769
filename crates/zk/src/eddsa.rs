//! circomlib's EdDSA with Poseidon: signing natively, verifying as constraints.

use ark_ec::{AffineRepr, CurveGroup};
use ark_ff::{BigInteger, PrimeField};
use ark_r1cs_std::prelude::*;
use ark_relations::gr1cs::Result;
use blake_hash::{Blake512, Digest};

use super::curve::{Point, PointVar, Scalar};
use super::field::{Bit, Bytes32, F, System, Var, canonical_bits, witness, word};
use super::multiples::Multiples;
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
    of_generator: Multiples,
    /// Those of 8A.
    of_key: Multiples,
}

impl KeyVar {
    pub fn new(cs: &System, key: PublicKey) -> Result<Self> {
        let point = on_curve(cs, key.0)?;
        let fourfold = point.double()?.double()?;
        // Anyone can sign for a key of small order.
        fourfold.double()?.x.is_zero()?.enforce_equal(&Bit::FALSE)?;
        let half = PointVar::constant(Point::generator().mul_bigint(Scalar::MODULUS_MINUS_ONE_DIV_TWO)).negate()?;
        Ok(Self { point, of_generator: Multiples::of_twice(&half)?, of_key: Multiples::of_twice(&fourfold)? })
    }

    pub fn leaf(&self) -> Result<Var> {
        hash_var(&[self.point.x.clone(), self.point.y.clone()])
    }

    /// Enforces `S·B = R + c·8A` if `enabled`.
    pub fn enforce_signed(&self, message: Var, signature: Signature, enabled: &Bit) -> Result<()> {
        let cs = self.point.cs();
        let (r, s) = (on_curve(&cs, signature.r)?, witness(&cs, signature.s)?);
        let challenge = hash_var(&[&r.x, &r.y, &self.point.x, &self.point.y, &message].map(Var::clone))?;
        let left = self.of_generator.times(&canonical_bits::<Scalar>(&s)?)?;
        let right = r + self.of_key.times(&canonical_bits::<F>(&challenge)?)?;
        left.conditional_enforce_equal(&right, enabled)
    }
}

fn on_curve(cs: &System, point: Point) -> Result<PointVar> {
    PointVar::new_variable_omit_prime_order_check(cs.clone(), || Ok(point.into_group()), AllocationMode::Witness)
}
