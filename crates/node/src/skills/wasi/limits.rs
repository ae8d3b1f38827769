//! The limits of the profile. They decide whether a run has an answer, so no node may set its own.

use foga_chain::files::MIB;
use wasmi::errors::{LimiterError, MemoryError, TableError};
use wasmi::{CompilationMode, Config, CustomFuelCosts, ResourceLimiter};

/// A unit is about one instruction.
pub const DEFAULT_FUEL: u64 = 1_000_000_000;
pub const MAX_FUEL: u64 = 10 * DEFAULT_FUEL;
/// What a call of WASI costs, besides a unit for each byte that it moves.
pub const CALL_FUEL: u64 = 200;
/// What a byte of `random_get` costs on top.
pub const HASHED_BYTE_FUEL: u64 = 7;

pub const MAX_PACKAGE: u64 = 16 * MIB;
pub const MAX_MODULE: u64 = 8 * MIB;
const MAX_MEMORY: u64 = 128 * MIB;
const MAX_TABLES: usize = 4;
const MAX_TABLE_ELEMENTS: usize = 100_000;
const MAX_CALL_DEPTH: usize = 10_000;
const MAX_STACK_BYTES: usize = 8 << 20;

/// wasmi is built with `deterministic`, which gives every NaN that arithmetic makes the same bits, and without SIMD.
pub fn engine(mode: CompilationMode) -> Config {
    // At wasmi's own 64 bytes a unit, a loop of `memory.fill` would take eight times as long as any other.
    let costs = CustomFuelCosts { bytes_copied_per_fuel: 8, fuel_per_bytes_translated: 7, fuel_per_bytes_validated: 2 };
    let mut config = Config::default();
    config.compilation_mode(mode).ignore_custom_sections(true).wasm_multi_memory(false);
    config.consume_fuel(true).fuel_cost(costs);
    config.set_max_recursion_depth(MAX_CALL_DEPTH).set_max_stack_height(MAX_STACK_BYTES);
    config
}

/// Ends a run that grows past a limit. It also ends one whose machine is out of memory, because a module that was told
/// so could go on to another answer than elsewhere.
#[derive(Default)]
pub struct Growth {
    /// What the skill did, if it passed a limit.
    pub breach: Option<String>,
    pub is_starved: bool,
}

impl Growth {
    fn allow(&mut self, fits: bool, breach: impl FnOnce() -> String) -> Result<bool, LimiterError> {
        self.breach = (!fits).then(breach);
        if fits { Ok(true) } else { Err(LimiterError::ResourceLimiterDeniedAllocation) }
    }

    fn failed(&mut self, is_starved: bool) -> Result<(), LimiterError> {
        self.is_starved = is_starved;
        if is_starved { Err(LimiterError::ResourceLimiterDeniedAllocation) } else { Ok(()) }
    }
}

impl ResourceLimiter for Growth {
    fn memory_growing(&mut self, _: usize, desired: usize, _: Option<usize>) -> Result<bool, LimiterError> {
        self.allow(desired as u64 <= MAX_MEMORY, || format!("wanted more than {} MiB of memory", MAX_MEMORY / MIB))
    }

    fn table_growing(&mut self, _: usize, desired: usize, _: Option<usize>) -> Result<bool, LimiterError> {
        self.allow(desired <= MAX_TABLE_ELEMENTS, || {
            format!("wanted a table of more than {MAX_TABLE_ELEMENTS} elements")
        })
    }

    fn memory_grow_failed(&mut self, error: &MemoryError) -> Result<(), LimiterError> {
        self.failed(matches!(error, MemoryError::OutOfSystemMemory))
    }

    fn table_grow_failed(&mut self, error: &TableError) -> Result<(), LimiterError> {
        self.failed(matches!(error, TableError::OutOfSystemMemory))
    }

    fn instances(&self) -> usize {
        1
    }

    fn tables(&self) -> usize {
        MAX_TABLES
    }

    fn memories(&self) -> usize {
        1
    }
}
