//! Field elements as words, and integer gadgets over them.

use ark_ff::{AdditiveGroup, BigInteger, Field, PrimeField};
use ark_r1cs_std::fields::fp::FpVar;
use ark_r1cs_std::prelude::*;
use ark_relations::gr1cs::{ConstraintSystemRef, Result};

/// A 256-bit value, big-endian.
pub type Bytes32 = [u8; 32];

pub type F = ark_bn254::Fr;
pub type Var = FpVar<F>;
pub type Bit = Boolean<F>;
pub type System = ConstraintSystemRef<F>;

pub fn word(element: impl PrimeField) -> Bytes32 {
    element.into_bigint().to_bytes_be().try_into().expect("both fields of BN254 have four limbs")
}

/// The upper and the lower 128 bits: a word does not fit one element.
pub fn halves(word: &Bytes32) -> [F; 2] {
    [&word[..16], &word[16..]].map(F::from_be_bytes_mod_order)
}

pub fn witness(cs: &System, value: impl Into<F>) -> Result<Var> {
    Var::new_witness(cs.clone(), || Ok(value.into()))
}

/// The bits of a value, lowest first, enforcing that `width` of them suffice.
pub fn bits(value: &Var, width: usize) -> Result<Vec<Bit>> {
    Ok(value.to_bits_le_with_top_bits_zero(width)?.0)
}

/// Whether `a >= b`, for `a` below and `b` at most `2^width`.
pub fn at_least(a: &Var, b: &Var, width: usize) -> Result<Bit> {
    let offset = F::ONE.double().pow([width as u64]);
    Ok(bits(&(a - b + offset), width + 1)?.swap_remove(width))
}

/// All the bits of a value, enforcing that they spell a number below the modulus of `P`, so that it has no second
/// spelling. Only the highest 64 are compared, at a sixth of the cost: that refuses one value in 2^60 too.
pub fn canonical_bits<P: PrimeField>(value: &Var) -> Result<Vec<Bit>> {
    let (all, ignored) = (value.to_non_unique_bits_le()?, F::MODULUS_BIT_SIZE - u64::BITS);
    let highest = Bit::le_bits_to_fp(&all[ignored as usize..])?;
    let most = (P::MODULUS >> ignored).as_ref()[0] - 1;
    bits(&(Var::constant(most.into()) - highest), u64::BITS as usize)?;
    Ok(all)
}

/// Enforces that `[upper, lower]` are the halves of `value`. With two spellings, a nullifier could be spent twice.
pub fn enforce_halves(value: &Var, [upper, lower]: &[Var; 2]) -> Result<()> {
    let bits = canonical_bits::<F>(value)?;
    Bit::le_bits_to_fp(&bits[..128])?.enforce_equal(lower)?;
    Bit::le_bits_to_fp(&bits[128..])?.enforce_equal(upper)
}

#[cfg(test)]
mod tests {
    use ark_relations::gr1cs::ConstraintSystem;

    use super::*;
    use crate::curve::Scalar;

    #[test]
    fn bits_spell_nothing_at_or_just_below_the_modulus() {
        let is_spelled = |value: F| {
            let cs = ConstraintSystem::new_ref();
            canonical_bits::<Scalar>(&witness(&cs, value).unwrap()).unwrap();
            cs.is_satisfied().unwrap()
        };
        let [order, first_refused] = [Scalar::MODULUS, Scalar::MODULUS >> 190 << 190].map(F::from);
        assert_eq!([F::ZERO, first_refused - F::ONE].map(is_spelled), [true; 2]);
        assert_eq!([first_refused, order, order.double(), -F::ONE].map(is_spelled), [false; 4]);
    }
}
