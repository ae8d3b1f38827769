//! Every Unix-only call, so that a port to Windows has one file to match.

use std::fs::{File, Metadata, Permissions};
use std::io::{self, Write};
use std::os::unix::fs::{MetadataExt, OpenOptionsExt, PermissionsExt};
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::ExitStatus;
use std::sync::LazyLock;

use rustix::process::{Pid, Resource, Rlimit, Signal};
use tokio::signal::unix::{SignalKind, signal};
use tokio_util::sync::CancellationToken;

/// Signals are the whole process's, so this is too.
static INTERRUPTION: LazyLock<CancellationToken> = LazyLock::new(CancellationToken::new);

pub fn permissions(mode: u32) -> Permissions {
    Permissions::from_mode(mode)
}

/// The nine permission bits of a file.
pub fn mode(metadata: &Metadata) -> u32 {
    metadata.permissions().mode() & 0o777
}

/// Whether anyone but the owner has access to a file.
pub fn is_shared(metadata: &Metadata) -> bool {
    mode(metadata) & 0o077 != 0
}

/// Makes an empty file that only its owner may open. It is an error if there is one.
pub fn create_private(path: &Path) -> io::Result<File> {
    File::options().write(true).create_new(true).mode(0o600).open(path)
}

/// Whether an open file has been deleted.
pub fn is_deleted(metadata: &Metadata) -> bool {
    metadata.nlink() == 0
}

/// Asks a process to stop.
pub fn terminate(pid: u32) -> io::Result<()> {
    let pid = i32::try_from(pid).ok().and_then(Pid::from_raw).ok_or(io::ErrorKind::InvalidInput)?;
    Ok(rustix::process::kill_process(pid, Signal::TERM)?)
}

/// Makes this process abort, and leave no core, rather than hold more memory. Only Linux counts an allocator's mappings.
pub fn limit_memory(bytes: u64) -> io::Result<()> {
    let lower = |resource, limit: u64| {
        let limit = Some(rustix::process::getrlimit(resource).current.map_or(limit, |current| current.min(limit)));
        rustix::process::setrlimit(resource, Rlimit { current: limit, maximum: limit })
    };
    lower(Resource::Core, 0)?;
    if cfg!(target_os = "linux") {
        lower(Resource::Data, bytes)?;
    }
    Ok(())
}

/// Whether a process ended as a Rust program does when it is refused memory.
pub fn has_aborted(status: ExitStatus) -> bool {
    status.signal() == Some(Signal::ABORT.as_raw())
}

/// Keeps a child out of the terminal's process group, so that it outlives Ctrl-C long enough for clean-up steps.
pub fn detach_from_terminal(command: &mut tokio::process::Command) {
    command.process_group(0);
}

/// Resolves on Ctrl-C or SIGTERM. The handlers are installed by this call, not at the first poll.
pub fn interrupted() -> io::Result<impl Future<Output = ()>> {
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
        INTERRUPTION.cancel();
    })
}

/// Resolves once [`interrupted`] has. It installs no handler.
pub(crate) async fn after_interruption() {
    INTERRUPTION.cancelled().await;
}

/// Takes this much room on the disk for an empty file: by writing, where the file system knows no cheaper way.
pub fn reserve(mut file: &File, bytes: usize) -> io::Result<()> {
    let allocated = rustix::fs::fallocate(file, rustix::fs::FallocateFlags::empty(), 0, bytes as u64);
    allocated.or_else(|_| file.write_all(&vec![0; bytes]))
}
