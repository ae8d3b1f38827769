//! Multiplying a point by a scalar, as constraints: two bits at a time, on the curve's Montgomery form.
//!
//! An addition there takes three constraints and not six, but proves nothing of two points with the same `u`. So each
//! pair of bits stands for an odd digit, one of -3, -1, 1 and 3. The sum of the first `n` is then an odd multiple of the
//! base below 4^n, and the next is an even one. Whatever the bits are, those can be neither equal nor opposite before
//! the sum reaches the group's order; the digits from there on are added by the complete formula.

use ark_ec::twisted_edwards::MontCurveConfig;
use ark_ff::{Field, PrimeField};
use ark_r1cs_std::prelude::*;
use ark_relations::gr1cs::Result;

use super::curve::{BabyJubjub, PointVar, Scalar};
use super::field::{Bit, F, Var};

const DIGITS: usize = F::MODULUS_BIT_SIZE as usize / 2;
/// Four to this power is below the group's order.
const SAFE_DIGITS: usize = (Scalar::MODULUS_BIT_SIZE as usize - 1) / 2;

/// What every multiplication of one point shares. Of a constant point it costs no constraint.
pub struct Multiples {
    /// For each digit: its unit, and three times that.
    units: Vec<[Montgomery; 2]>,
    /// The digits of `k` spell `2k` less the largest number that they can spell, which is this.
    offset: PointVar,
}

#[derive(Clone)]
struct Montgomery {
    u: Var,
    v: Var,
}

impl Multiples {
    /// Those of twice `half`, which must not be of small order.
    pub fn of_twice(half: &PointVar) -> Result<Self> {
        let (mut units, mut unit) = (Vec::new(), Montgomery::of(half)?);
        for _ in 0..DIGITS {
            let twice = unit.double()?;
            let thrice = twice.add(&unit)?;
            units.push([std::mem::replace(&mut unit, twice.double()?), thrice]);
        }
        Ok(Self { units, offset: unit.to_edwards()? - half })
    }

    /// The point times the number with these bits: as many as a field element has, the lowest first.
    pub fn times(&self, bits: &[Bit]) -> Result<PointVar> {
        let digits = self.units.iter().zip(bits.as_chunks::<2>().0).map(|(unit, bits)| digit(unit, bits));
        let digits = digits.collect::<Result<Vec<_>>>()?;
        let (low, high) = digits.split_at(SAFE_DIGITS);
        let sum = low[1..].iter().try_fold(low[0].clone(), |sum, digit| sum.add(digit))?;
        high.iter().chain([&sum]).try_fold(self.offset.clone(), |sum, part| Ok(sum + part.to_edwards()?))
    }
}

/// The unit times `4 * high + 2 * low - 3`. A point's opposite has the same `u`.
fn digit([one, three]: &[Montgomery; 2], [low, high]: &[Bit; 2]) -> Result<Montgomery> {
    let is_one = Var::from(low ^ high);
    let (low, high) = (Var::from(low.clone()), Var::from(high.clone()));
    Ok(Montgomery {
        u: (&one.u - &three.u) * is_one + &three.u,
        v: &one.v * (&high - &low) + &three.v * (high + low - F::ONE),
    })
}

impl Montgomery {
    const A: F = <BabyJubjub as MontCurveConfig>::COEFF_A;

    fn of(point: &PointVar) -> Result<Self> {
        let u = quotient(&(&point.y + F::ONE), &(Var::one() - &point.y))?;
        Ok(Self { v: quotient(&u, &point.x)?, u })
    }

    fn to_edwards(&self) -> Result<PointVar> {
        Ok(PointVar::new(quotient(&self.u, &self.v)?, quotient(&(&self.u - F::ONE), &(&self.u + F::ONE))?))
    }

    fn add(&self, other: &Self) -> Result<Self> {
        self.along(&quotient(&(&other.v - &self.v), &(&other.u - &self.u))?, &other.u)
    }

    fn double(&self) -> Result<Self> {
        let rise = self.u.square()? * F::from(3) + &self.u * (Self::A + Self::A) + F::ONE;
        self.along(&quotient(&rise, &self.v.double()?)?, &self.u)
    }

    /// The sum with the point at `other_u`, on the line through both.
    fn along(&self, slope: &Var, other_u: &Var) -> Result<Self> {
        let u = product_less(slope, slope, &(&self.u + other_u + Self::A))?;
        Ok(Self { v: product_less(&(&self.u - &u), slope, &self.v)?, u })
    }
}

// A variable that is ever a constraint's second factor costs a multiplication in G2, at thrice the price. Here only
// slopes are.

/// Any value would do for 0/0.
fn quotient(dividend: &Var, divisor: &Var) -> Result<Var> {
    let quotient =
        derived(&[dividend, divisor], || Ok(dividend.value()? * divisor.value()?.inverse().unwrap_or_default()))?;
    divisor.mul_equals(&quotient, dividend).map(|()| quotient)
}

/// `a * b - rest` as a variable of its own, so that the terms of a chain of them do not pile up.
fn product_less(a: &Var, b: &Var, rest: &Var) -> Result<Var> {
    let result = derived(&[a, b, rest], || Ok(a.value()? * b.value()? - rest.value()?))?;
    a.mul_equals(b, &(&result + rest)).map(|()| result)
}

/// An unconstrained variable; or a constant, if all that it follows from is.
fn derived(from: &[&Var], value: impl FnOnce() -> Result<F>) -> Result<Var> {
    let mode = if from.is_constant() { AllocationMode::Constant } else { AllocationMode::Witness };
    Var::new_variable(from.cs(), value, mode)
}

#[cfg(test)]
mod tests {
    use ark_ec::{AffineRepr, CurveGroup};
    use ark_ff::{AdditiveGroup, BigInt, BigInteger, UniformRand};
    use ark_relations::gr1cs::ConstraintSystem;
    use ark_std::rand::SeedableRng;
    use ark_std::rand::rngs::StdRng;

    use super::*;
    use crate::curve::Point;

    #[test]
    fn a_product_is_the_curves_own_also_at_the_edges_and_outside_the_subgroup() {
        let random = &mut StdRng::seed_from_u64(1);
        let of_order_two = Point::new_unchecked(F::ZERO, -F::ONE);
        let edges =
            [BigInt::zero(), BigInt::one(), Scalar::MODULUS, (-Scalar::ONE).into_bigint(), !BigInt::zero() >> 2];
        let scalars = Vec::from_iter(edges.into_iter().chain([(); 4].map(|()| F::rand(random).into_bigint())));
        let (inside, outside) =
            (Point::generator().into_group(), Point::generator() * Scalar::rand(random) + of_order_two);
        for (half, mode) in
            [(inside, AllocationMode::Constant), (inside, AllocationMode::Witness), (outside, AllocationMode::Witness)]
        {
            let cs = ConstraintSystem::new_ref();
            let point = PointVar::new_variable_omit_prime_order_check(cs.clone(), || Ok(half), mode).unwrap();
            let multiples = Multiples::of_twice(&point).unwrap();
            for scalar in &scalars {
                let bits = Vec::new_witness(cs.clone(), || Ok(scalar.to_bits_le()[..2 * DIGITS].to_vec())).unwrap();
                let product = multiples.times(&bits).unwrap();
                let expected = half.double().into_affine().mul_bigint(scalar).into_affine();
                assert_eq!((product.x.value().unwrap(), product.y.value().unwrap()), (expected.x, expected.y));
            }
            assert!(cs.is_satisfied().unwrap());
        }
    }
}
