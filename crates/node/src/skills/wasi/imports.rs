//! Every function of WASI preview 1, and what it does for a skill.
//!
//! All can be imported, because a language's library imports what the program never calls. A call for the clock or the
//! network ends the run.

use foga_chain::standards::encoding::{sha256, shorten};
use wasmi::{FuncType, ImportType, ValType};

use super::call::{Call, Errno, Fault, stop};
use super::descriptors::{self, accept, change};
use super::limits::HASHED_BYTE_FUEL;

const MODULE: &str = "wasi_snapshot_preview1";
const EXIT: &str = "proc_exit";
/// The one argument. A program may take its own name for granted.
const PROGRAM_NAME: &[u8] = b"skill\0";

pub struct Import {
    pub name: &'static str,
    /// `i` for 32 bits and `I` for 64.
    parameters: &'static str,
    pub function: fn(&mut Call) -> Result<(), Fault>,
}

const fn import(name: &'static str, parameters: &'static str, function: fn(&mut Call) -> Result<(), Fault>) -> Import {
    Import { name, parameters, function }
}

pub static ALL: [Import; 46] = [
    import("args_get", "ii", arguments),
    import("args_sizes_get", "ii", |call| sizes(call, 1, PROGRAM_NAME.len())),
    import("environ_get", "ii", |_| Ok(())),
    import("environ_sizes_get", "ii", |call| sizes(call, 0, 0)),
    import("random_get", "ii", fixed_bytes),
    import("sched_yield", "", |_| Ok(())),
    import(EXIT, "i", |call| Err(Fault::End(wasmi::Error::i32_exit(call.arguments[0] as i32)))),
    import("proc_raise", "i", |call| Err(stop(format!("raised signal {}", call.arguments[0])))),
    import("fd_read", "iiii", descriptors::read),
    import("fd_pread", "iiiIi", descriptors::read_at),
    import("fd_write", "iiii", descriptors::write),
    import("fd_seek", "iIii", descriptors::seek),
    import("fd_tell", "ii", descriptors::tell),
    import("fd_close", "i", descriptors::close),
    import("fd_readdir", "iiiIi", descriptors::list),
    import("fd_fdstat_get", "ii", descriptors::rights),
    import("fd_filestat_get", "ii", descriptors::status),
    import("fd_prestat_get", "ii", descriptors::preopened),
    import("fd_prestat_dir_name", "iii", descriptors::preopened_path),
    import("path_open", "iiiiiIIii", descriptors::open),
    import("path_filestat_get", "iiiii", descriptors::path_status),
    // This is how WASI says that a path is no link, and a package has none.
    import("path_readlink", "iiiiii", |_| Err(Errno::Invalid.into())),
    import("fd_renumber", "ii", |_| Err(Errno::Unsupported.into())),
    import("fd_advise", "iIIi", accept),
    import("fd_datasync", "i", accept),
    import("fd_sync", "i", accept),
    import("fd_fdstat_set_flags", "ii", accept),
    import("fd_fdstat_set_rights", "iII", accept),
    import("fd_allocate", "iII", change),
    import("fd_filestat_set_size", "iI", change),
    import("fd_filestat_set_times", "iIIi", change),
    import("fd_pwrite", "iiiIi", change),
    import("path_create_directory", "iii", change),
    import("path_filestat_set_times", "iiiiIIi", change),
    import("path_link", "iiiiiii", change),
    import("path_remove_directory", "iii", change),
    import("path_rename", "iiiiii", change),
    import("path_symlink", "iiiii", change),
    import("path_unlink_file", "iii", change),
    import("clock_res_get", "ii", clock),
    import("clock_time_get", "iIi", clock),
    import("poll_oneoff", "iiii", clock),
    import("sock_accept", "iii", network),
    import("sock_recv", "iiiiii", network),
    import("sock_send", "iiiii", network),
    import("sock_shutdown", "ii", network),
];

impl Import {
    pub fn signature(&self) -> FuncType {
        let parameters = self.parameters.bytes().map(|width| if width == b'I' { ValType::I64 } else { ValType::I32 });
        FuncType::new(parameters, (self.name != EXIT).then_some(ValType::I32))
    }
}

/// The function that a module asks for, or what is wrong with the module.
pub fn find(wanted: &ImportType) -> Result<&'static Import, String> {
    let name = shorten(&format!("{}.{}", wanted.module(), wanted.name()), 100);
    match ALL.iter().find(|import| wanted.module() == MODULE && import.name == wanted.name()) {
        Some(import) if wanted.ty().func() == Some(&import.signature()) => Ok(import),
        Some(_) => Err(format!("imports {name:?} with another type than WASI gives it")),
        None => Err(format!("imports {name:?}, and a skill has only the functions of WASI preview 1")),
    }
}

fn sizes(Call { arguments, memory, .. }: &mut Call, count: usize, bytes: usize) -> Result<(), Fault> {
    memory.write_size(arguments[0], count)?;
    memory.write_size(arguments[1], bytes)
}

fn arguments(Call { arguments, memory, .. }: &mut Call) -> Result<(), Fault> {
    memory.write_size(arguments[0], arguments[1] as usize)?;
    memory.write(arguments[1], PROGRAM_NAME)
}

/// The same bytes in every run. Refusing would stop any Rust program with a `HashMap`, and zeros would keep
/// AssemblyScript asking for a seed.
fn fixed_bytes(Call { arguments, memory, host, .. }: &mut Call) -> Result<(), Fault> {
    memory.pay(HASHED_BYTE_FUEL * arguments[1])?;
    for block in memory.span(arguments[0], arguments[1])?.chunks_mut(32) {
        block.copy_from_slice(&sha256(host.blocks_drawn.to_le_bytes())[..block.len()]);
        host.blocks_drawn += 1;
    }
    Ok(())
}

fn clock(call: &mut Call) -> Result<(), Fault> {
    Err(stop(format!("reached for the clock ({}), and a skill has none", call.name)))
}

fn network(call: &mut Call) -> Result<(), Fault> {
    Err(stop(format!("reached for the network ({}), and a skill has none", call.name)))
}
