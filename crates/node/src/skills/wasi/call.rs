//! One call of a WASI function: the module's memory, its fuel, and the state of its run.

use std::collections::{BTreeMap, VecDeque};
use std::ops::Range;

use alloy::primitives::Bytes;
use wasmi::errors::HostError;
use wasmi::{Caller, Error, Extern, TrapCode, Val};

use super::MEMORY;
use super::descriptors::Descriptors;
use super::imports::Import;
use super::limits::{CALL_FUEL, Growth};

/// The most parameters that a function of WASI has.
const MAX_ARGUMENTS: usize = 9;

/// All that a module can reach, and all that it leaves.
pub struct Host {
    pub descriptors: Descriptors,
    pub answer: Vec<u8>,
    /// The end of its standard error.
    pub log: VecDeque<u8>,
    /// How many blocks `random_get` has given.
    pub blocks_drawn: u64,
    pub growth: Growth,
}

impl Host {
    pub fn new(files: BTreeMap<String, Bytes>, input: &str) -> Self {
        let descriptors = Descriptors::new(files, Bytes::copy_from_slice(input.as_bytes()));
        Self { descriptors, answer: Vec::new(), log: VecDeque::new(), blocks_drawn: 0, growth: Growth::default() }
    }

    pub fn log(&self) -> String {
        String::from_utf8_lossy(&Vec::from(self.log.clone())).into_owned()
    }
}

/// Why a call did not succeed.
pub enum Fault {
    /// The module is told, and goes on.
    Errno(Errno),
    /// The run is over.
    End(Error),
}

/// The numbers are WASI's.
#[derive(Clone, Copy)]
pub enum Errno {
    BadDescriptor = 8,
    Invalid = 28,
    IsFolder = 31,
    TooManyOpen = 33,
    NoEntry = 44,
    NotFolder = 54,
    Unsupported = 58,
    NotSeekable = 70,
}

impl From<Errno> for Fault {
    fn from(errno: Errno) -> Self {
        Self::Errno(errno)
    }
}

/// What a skill did that ended its run.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Stopped(String);

impl HostError for Stopped {}

pub fn stop(deed: String) -> Fault {
    Fault::End(Error::host(Stopped(deed)))
}

pub struct Call<'a> {
    pub name: &'static str,
    pub arguments: [u64; MAX_ARGUMENTS],
    pub memory: Memory<'a>,
    pub host: &'a mut Host,
}

/// A module's memory. Each byte that is read or written costs a unit of fuel.
pub struct Memory<'a> {
    bytes: &'a mut [u8],
    fuel: u64,
}

pub fn perform(import: &Import, mut caller: Caller<Host>, given: &[Val], results: &mut [Val]) -> Result<(), Error> {
    let mut arguments = [0; MAX_ARGUMENTS];
    for (argument, value) in arguments.iter_mut().zip(given) {
        let narrow = value.i32().map(|value| u64::from(value.cast_unsigned()));
        *argument = narrow.or(value.i64().map(i64::cast_unsigned)).unwrap_or_default();
    }
    let fuel = caller.get_fuel()?.checked_sub(CALL_FUEL).ok_or(TrapCode::OutOfFuel)?;
    let memory = caller.get_export(MEMORY).and_then(Extern::into_memory).ok_or(TrapCode::MemoryOutOfBounds)?;
    let (bytes, host) = memory.data_and_store_mut(&mut caller);
    let mut call = Call { name: import.name, arguments, memory: Memory { bytes, fuel }, host };
    let errno = match (import.function)(&mut call) {
        Ok(()) => Ok(0),
        Err(Fault::Errno(errno)) => Ok(errno as i32),
        Err(Fault::End(error)) => Err(error),
    };
    let fuel = call.memory.fuel;
    caller.set_fuel(fuel)?;
    results.fill(Val::I32(errno?));
    Ok(())
}

impl Memory<'_> {
    pub fn read(&mut self, at: u64, length: u64) -> Result<&[u8], Fault> {
        self.pay_for(at, length).map(|range| &self.bytes[range])
    }

    pub fn span(&mut self, at: u64, length: u64) -> Result<&mut [u8], Fault> {
        self.pay_for(at, length).map(|range| &mut self.bytes[range])
    }

    pub fn write(&mut self, at: u64, bytes: &[u8]) -> Result<(), Fault> {
        self.span(at, bytes.len() as u64).map(|span| span.copy_from_slice(bytes))
    }

    /// Writes a count, which in WASI has 32 bits.
    pub fn write_size(&mut self, at: u64, size: usize) -> Result<(), Fault> {
        self.write(at, &(size as u32).to_le_bytes())
    }

    /// The address and the length in one entry of a list of buffers.
    pub fn buffer(&mut self, list: u64, index: u64) -> Result<(u64, u64), Fault> {
        let (words, _) = self.read(list + 8 * index, 8)?.as_chunks();
        Ok((u32::from_le_bytes(words[0]).into(), u32::from_le_bytes(words[1]).into()))
    }

    pub fn pay(&mut self, fuel: u64) -> Result<(), Fault> {
        self.fuel = self.fuel.checked_sub(fuel).ok_or_else(|| Fault::End(TrapCode::OutOfFuel.into()))?;
        Ok(())
    }

    fn pay_for(&mut self, at: u64, length: u64) -> Result<Range<usize>, Fault> {
        if at + length > self.bytes.len() as u64 {
            return Err(Fault::End(TrapCode::MemoryOutOfBounds.into()));
        }
        self.pay(length)?;
        Ok(at as usize..(at + length) as usize)
    }
}
