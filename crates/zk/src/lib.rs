//! The two proof patterns of ERC-8419 as Groth16 circuits over BN254, with circomlib's primitives.
//!
//! Start at [`Credential`] and [`Predicate`]. In a debug build a proof takes most of a minute, so the tests here stop
//! at constraint satisfaction, and the ERC-8419 suite proves and verifies on chain.

mod credential;
mod curve;
mod eddsa;
mod error;
mod field;
mod groth16;
mod keys;
mod multiples;
mod poseidon;
mod predicate;
mod prover;
mod set;
mod shelf;
mod statement;

#[cfg(test)]
mod tests;

pub use credential::Credential;
pub use eddsa::SigningKey;
pub use error::Error;
pub use groth16::{Pattern, Proof};
pub use keys::{SetUp, prover_secret, proving_key, signing_key};
pub use predicate::{Predicate, Record};
pub use set::KeySet;
pub use statement::{Context, Parties};
