//! WASI's functions on descriptors: the three standard streams, and the package, read-only at `/`.

use std::collections::BTreeMap;

use alloy::primitives::Bytes;
use foga_chain::files::MIB;

use super::call::{Call, Errno, Fault, Memory, stop};
use super::tree::{NodeId, ROOT, Tree, shown};
use crate::skills::MAX_ANSWER;

const MAX_OPEN: usize = 128;
const LOG_BYTES_KEPT: usize = 16 << 10;

/// The one descriptor that is open besides the streams, and the name under which a C library finds it.
const PREOPENED: (u64, &[u8]) = (3, b"/");

// WASI's file types.
const STREAM: u8 = 0;
const FOLDER: u8 = 3;
const FILE: u8 = 4;

// The flags of `path_open`.
const CREATE: u64 = 1;
const ONLY_FOLDER: u64 = 2;
const TRUNCATE: u64 = 8;

/// A C library asks only for rights that a folder grants. With all granted, it is the deed that is refused, by name.
const ALL_RIGHTS: u64 = (1 << 30) - 1;

pub struct Descriptors {
    tree: Tree,
    input: Bytes,
    open: Vec<Option<Open>>,
    /// The last path that the module tried to open and the package lacks.
    pub missed: Option<String>,
}

#[derive(Clone, Copy)]
struct Open {
    target: Target,
    offset: u64,
}

#[derive(Clone, Copy)]
enum Target {
    Input,
    Answer,
    Log,
    Node(NodeId),
}

impl Descriptors {
    pub fn new(files: BTreeMap<String, Bytes>, input: Bytes) -> Self {
        let targets = [Target::Input, Target::Answer, Target::Log, Target::Node(ROOT)];
        let mut open = Vec::from(targets.map(|target| Some(Open { target, offset: 0 })));
        open.resize(MAX_OPEN, None);
        Self { tree: Tree::new(files), input, open, missed: None }
    }

    fn get(&mut self, descriptor: u64) -> Result<&mut Open, Errno> {
        self.open.get_mut(descriptor as usize).and_then(Option::as_mut).ok_or(Errno::BadDescriptor)
    }

    fn contents(&self, target: Target) -> Result<&Bytes, Errno> {
        match target {
            Target::Input => Ok(&self.input),
            Target::Node(node) => self.tree.node(node).contents.as_ref().ok_or(Errno::IsFolder),
            Target::Answer | Target::Log => Err(Errno::BadDescriptor),
        }
    }

    fn kind(&self, target: Target) -> u8 {
        match target {
            Target::Node(node) if self.tree.node(node).contents.is_some() => FILE,
            Target::Node(_) => FOLDER,
            _ => STREAM,
        }
    }

    fn folder(&mut self, descriptor: u64) -> Result<NodeId, Errno> {
        let target = self.get(descriptor)?.target;
        match target {
            Target::Node(node) if self.kind(target) == FOLDER => Ok(node),
            _ => Err(Errno::NotFolder),
        }
    }

    /// A `filestat`. Its times are zero.
    fn status(&self, target: Target) -> Vec<u8> {
        let inode = if let Target::Node(node) = target { inode(node) } else { 0 };
        let size = self.contents(target).map_or(0, |contents| contents.len() as u64);
        words(&[0, inode, self.kind(target).into(), 1, size, 0, 0, 0])
    }
}

fn inode(node: NodeId) -> u64 {
    node as u64 + 1
}

fn words(words: &[u64]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

/// Fills a list of buffers, and tells with how many bytes.
fn scatter(memory: &mut Memory, contents: &[u8], offset: u64, list: u64, count: u64) -> Result<usize, Fault> {
    let source = contents.get(offset as usize..).unwrap_or_default();
    let mut moved = 0;
    for index in 0..count {
        let (at, room) = memory.buffer(list, index)?;
        let part = &source[moved..source.len().min(moved + room as usize)];
        memory.write(at, part)?;
        moved += part.len();
    }
    Ok(moved)
}

pub fn read(Call { arguments, memory, host, .. }: &mut Call) -> Result<(), Fault> {
    let [descriptor, list, count, out, ..] = *arguments;
    let Open { target, offset } = *host.descriptors.get(descriptor)?;
    let moved = scatter(memory, host.descriptors.contents(target)?, offset, list, count)?;
    host.descriptors.get(descriptor)?.offset += moved as u64;
    memory.write_size(out, moved)
}

pub fn read_at(Call { arguments, memory, host, .. }: &mut Call) -> Result<(), Fault> {
    let [descriptor, list, count, offset, out, ..] = *arguments;
    let target = host.descriptors.get(descriptor)?.target;
    let moved = scatter(memory, host.descriptors.contents(target)?, offset, list, count)?;
    memory.write_size(out, moved)
}

pub fn write(call: &mut Call) -> Result<(), Fault> {
    let [descriptor, list, count, out, ..] = call.arguments;
    let (target, mut moved) = (call.host.descriptors.get(descriptor)?.target, 0);
    if let Target::Node(_) = target {
        return change(call);
    }
    let Call { memory, host, .. } = call;
    for index in 0..count {
        let (at, length) = memory.buffer(list, index)?;
        let bytes = memory.read(at, length)?;
        match target {
            Target::Answer if host.answer.len() as u64 + length > MAX_ANSWER => {
                return Err(stop(format!("wrote an answer of more than {} MiB", MAX_ANSWER / MIB)));
            }
            Target::Answer => host.answer.extend(bytes),
            Target::Log => {
                host.log.extend(&bytes[bytes.len().saturating_sub(LOG_BYTES_KEPT)..]);
                host.log.drain(..host.log.len().saturating_sub(LOG_BYTES_KEPT));
            }
            Target::Input | Target::Node(_) => return Err(Errno::BadDescriptor.into()),
        }
        moved += bytes.len();
    }
    memory.write_size(out, moved)
}

/// Any function that would change a file.
pub fn change(call: &mut Call) -> Result<(), Fault> {
    Err(stop(format!("tried to change a file ({}), and may only read its package", call.name)))
}

pub fn seek(Call { arguments, memory, host, .. }: &mut Call) -> Result<(), Fault> {
    let [descriptor, distance, whence, out, ..] = *arguments;
    let Open { target, offset } = *host.descriptors.get(descriptor)?;
    let length = host.descriptors.contents(target).map_err(|_| Errno::NotSeekable)?.len() as u64;
    let from = [0, offset, length].get(whence as usize).copied();
    let offset = from.and_then(|from| from.checked_add_signed(distance.cast_signed())).ok_or(Errno::Invalid)?;
    host.descriptors.get(descriptor)?.offset = offset;
    memory.write(out, &offset.to_le_bytes())
}

pub fn tell(Call { arguments, memory, host, .. }: &mut Call) -> Result<(), Fault> {
    memory.write(arguments[1], &host.descriptors.get(arguments[0])?.offset.to_le_bytes())
}

pub fn close(Call { arguments, host, .. }: &mut Call) -> Result<(), Fault> {
    host.descriptors.get(arguments[0])?;
    host.descriptors.open[arguments[0] as usize] = None;
    Ok(())
}

/// Any function that has no effect on what a module can observe.
pub fn accept(Call { arguments, host, .. }: &mut Call) -> Result<(), Fault> {
    Ok(host.descriptors.get(arguments[0]).map(drop)?)
}

pub fn rights(Call { arguments, memory, host, .. }: &mut Call) -> Result<(), Fault> {
    let target = host.descriptors.get(arguments[0])?.target;
    memory.write(arguments[1], &words(&[host.descriptors.kind(target).into(), ALL_RIGHTS, ALL_RIGHTS]))
}

pub fn status(Call { arguments, memory, host, .. }: &mut Call) -> Result<(), Fault> {
    let target = host.descriptors.get(arguments[0])?.target;
    memory.write(arguments[1], &host.descriptors.status(target))
}

pub fn path_status(Call { arguments, memory, host, .. }: &mut Call) -> Result<(), Fault> {
    let [descriptor, _, path, length, out, ..] = *arguments;
    let folder = host.descriptors.folder(descriptor)?;
    let node = host.descriptors.tree.resolve(folder, memory.read(path, length)?)?;
    memory.write(out, &host.descriptors.status(Target::Node(node)))
}

pub fn open(call: &mut Call) -> Result<(), Fault> {
    let [descriptor, _, path, length, flags, .., out] = call.arguments;
    if flags & (CREATE | TRUNCATE) != 0 {
        return change(call);
    }
    let (descriptors, path) = (&mut call.host.descriptors, call.memory.read(path, length)?);
    let folder = descriptors.folder(descriptor)?;
    let node = descriptors.tree.resolve(folder, path).inspect_err(|fault| {
        if let Fault::Errno(_) = fault {
            descriptors.missed = Some(shown(path));
        }
    })?;
    let target = Target::Node(node);
    if flags & ONLY_FOLDER != 0 && descriptors.kind(target) != FOLDER {
        return Err(Errno::NotFolder.into());
    }
    let free = descriptors.open.iter().position(Option::is_none).ok_or(Errno::TooManyOpen)?;
    descriptors.open[free] = Some(Open { target, offset: 0 });
    call.memory.write_size(out, free)
}

/// The entries from the `cookie`-th on. The last may be cut short, which tells the module to ask again.
pub fn list(Call { arguments, memory, host, .. }: &mut Call) -> Result<(), Fault> {
    let [descriptor, at, room, cookie, out, ..] = *arguments;
    let folder = host.descriptors.folder(descriptor)?;
    let mut used = 0;
    let children = host.descriptors.tree.node(folder).children.iter().enumerate();
    for (index, (name, node)) in children.skip(cookie as usize) {
        let kind = u64::from(host.descriptors.kind(Target::Node(*node)));
        let mut entry = words(&[index as u64 + 1, inode(*node), name.len() as u64 | (kind << 32)]);
        entry.extend(name.as_bytes());
        entry.truncate(room as usize - used);
        memory.write(at + used as u64, &entry)?;
        used += entry.len();
        if used as u64 == room {
            break;
        }
    }
    memory.write_size(out, used)
}

fn preopened_name(descriptor: u64) -> Result<&'static [u8], Errno> {
    (descriptor == PREOPENED.0).then_some(PREOPENED.1).ok_or(Errno::BadDescriptor)
}

pub fn preopened(Call { arguments, memory, .. }: &mut Call) -> Result<(), Fault> {
    memory.write(arguments[1], &words(&[(preopened_name(arguments[0])?.len() as u64) << 32]))
}

pub fn preopened_path(Call { arguments, memory, .. }: &mut Call) -> Result<(), Fault> {
    let [descriptor, at, room, ..] = *arguments;
    let name = Some(preopened_name(descriptor)?).filter(|name| name.len() as u64 <= room);
    memory.write(at, name.ok_or(Errno::Invalid)?)
}
