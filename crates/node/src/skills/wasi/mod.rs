//! The profile `x-foga-wasi-v1`: a WASI (preview 1) command, whose answer depends on its package and its input alone.
//!
//! Start at [`Program::run`]. `imports` says what each function of WASI does here, on the `descriptors` of one run.

mod call;
mod descriptors;
mod imports;
mod limits;
#[cfg(test)]
mod tests;
mod tree;

use std::collections::BTreeMap;

use alloy::primitives::Bytes;
use foga_chain::files::MIB;
use foga_chain::standards::encoding::shorten;
use foga_chain::standards::package::Package;
use foga_chain::standards::wire::Int;
use serde::{Deserialize, Serialize};
use wasmi::{CompilationMode, Engine, Extern, Func, Instance, Module, Store, TrapCode};

use self::call::Host;
use self::limits::{DEFAULT_FUEL, MAX_FUEL, MAX_MODULE, MAX_PACKAGE};
use super::{Output, SkillError, failed};

pub const PROFILE: &str = "x-foga-wasi-v1";

const START: &str = "_start";
const MEMORY: &str = "memory";
/// How much of the end of a skill's standard error its failure quotes.
const QUOTED_CHARS: usize = 240;

/// All that a run needs of a package.
#[derive(Serialize, Deserialize)]
pub struct Program {
    entry: String,
    fuel: u64,
    files: BTreeMap<String, Bytes>,
}

/// What a manifest may say to this profile. The package's hash covers it, so every run has the same.
#[derive(Deserialize)]
struct Settings {
    #[serde(rename = "x-foga/fuel")]
    fuel: Option<Int<1, MAX_FUEL>>,
}

impl Program {
    pub fn of(package: &Package) -> Result<Self, SkillError> {
        if package.files.values().map(Vec::len).sum::<usize>() as u64 > MAX_PACKAGE {
            return Err(failed(format!("a package with a WASI module holds at most {} MiB", MAX_PACKAGE / MIB)));
        }
        let manifest = String::from_utf8_lossy(package.files.get("manifest.json").map_or(&[], Vec::as_slice));
        let manifest = manifest.trim_start_matches('\u{feff}');
        let settings: Settings = foga_chain::files::parse_json("manifest.json".as_ref(), manifest).map_err(failed)?;
        Ok(Self {
            entry: package.manifest.entrypoint.clone(),
            fuel: settings.fuel.map_or(DEFAULT_FUEL, |fuel| fuel.0),
            files: package.files.iter().map(|(path, bytes)| (path.clone(), bytes.clone().into())).collect(),
        })
    }

    /// Validates the module. None of it is translated or run.
    pub fn check(&self) -> Result<(), SkillError> {
        self.load(CompilationMode::LazyTranslation).map(drop)
    }

    pub fn run(self, input: &str) -> Result<Output, SkillError> {
        let (module, imports) = self.load(CompilationMode::Eager)?;
        let mut store = Store::new(module.engine(), Host::new(self.files, input));
        store.limiter(|host| &mut host.growth);
        store.set_fuel(self.fuel).map_err(failed)?;
        let functions = imports.into_iter().map(|import| {
            let function = Func::new(&mut store, import.signature(), move |caller, arguments, results| {
                call::perform(import, caller, arguments, results)
            });
            Extern::Func(function)
        });
        let functions: Vec<_> = functions.collect();
        let ended = Instance::new(&mut store, &module, &functions)
            .and_then(|instance| instance.get_typed_func::<(), ()>(&store, START)?.call(&mut store, ()));

        let fuel = self.fuel - store.get_fuel().map_err(failed)?;
        let host = store.into_data();
        let cause = match ended.err().filter(|error| error.i32_exit_status() != Some(0)) {
            Some(error) if host.growth.is_starved || error.as_trap_code() == Some(TrapCode::OutOfSystemMemory) => {
                return Err(SkillError::Unfinished("this machine has no memory left for the skill".into()));
            }
            Some(error) => host.growth.breach.clone().unwrap_or_else(|| explain(&error, self.fuel)),
            None => match str::from_utf8(&host.answer) {
                Ok("") => "wrote no answer to standard output".into(),
                Ok(text) => return Ok(Output { text: text.to_owned(), fuel: Some(fuel), log: host.log() }),
                Err(error) => format!("wrote an answer that is not UTF-8 ({error})"),
            },
        };
        Err(failed(format!("the skill {cause}{}", circumstances(&host))))
    }

    fn load(&self, mode: CompilationMode) -> Result<(Module, Vec<&'static imports::Import>), SkillError> {
        let unfit = |problem: String| failed(format!("{:?} {problem}", shorten(&self.entry, 64)));
        let bytes = self.files.get(&self.entry).filter(|bytes| bytes.starts_with(b"\0asm"));
        let bytes = bytes.ok_or_else(|| unfit("is no WebAssembly module".into()))?;
        if bytes.len() as u64 > MAX_MODULE {
            return Err(unfit(format!("is larger than {} MiB", MAX_MODULE / MIB)));
        }
        let module = Module::new(&Engine::new(&limits::engine(mode)), bytes)
            .map_err(|error| unfit(format!("cannot be loaded: {:?}", shorten(&error.to_string(), 200))))?;
        let imports = module.imports().map(|import| imports::find(&import).map_err(unfit));
        let imports = imports.collect::<Result<_, _>>()?;

        let start = module.get_export(START);
        let start = start.as_ref().and_then(|export| export.func());
        if !start.is_some_and(|start| start.params().is_empty() && start.results().is_empty()) {
            return Err(unfit(format!("is no WASI command: it exports no `{START}`")));
        }
        if module.get_export(MEMORY).is_none_or(|export| export.memory().is_none()) {
            return Err(unfit(format!("is no WASI command: it exports no `{MEMORY}`")));
        }
        Ok((module, imports))
    }
}

/// What the skill did, to follow "the skill".
fn explain(error: &wasmi::Error, fuel: u64) -> String {
    match (error.i32_exit_status(), error.as_trap_code(), error.downcast_ref::<call::Stopped>()) {
        (Some(status), ..) => format!("exited with status {status}"),
        (_, Some(TrapCode::OutOfFuel), _) => format!("used up its {fuel} units of fuel"),
        (_, Some(TrapCode::StackOverflow), _) => "overflowed its call stack".into(),
        (.., Some(stopped)) => stopped.to_string(),
        _ => format!("trapped: {}", shorten(&error.to_string(), 200)),
    }
}

/// What may tell its author why a skill failed. The words are the skill's, so they are quoted.
fn circumstances(host: &Host) -> String {
    let mut told = String::new();
    if let Some(path) = &host.descriptors.missed {
        told += &format!(", having asked for the file {path:?}, which is not in its package");
    }
    let log = host.log();
    let start = log.trim_end().char_indices().rev().nth(QUOTED_CHARS - 1).map_or(0, |(at, _)| at);
    if !log.trim().is_empty() {
        told += &format!("; it said {:?}", log[start..].trim());
    }
    told
}
