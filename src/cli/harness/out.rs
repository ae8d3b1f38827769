//! The folder of `--out`. A command takes it before anything else can fail, so that however it ends, no earlier
//! verdict is left there to be taken for its own.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use foga_chain::files::{self, FileError};
use foga_harness::evidence::Evidence;
use foga_harness::evidence::foga::loop_d;

const REPORTS: [&str; 3] = ["report.json", "junit.xml", "report.html"];
pub const LCOV: &str = "lcov.info";
pub const EXPLORED: &str = "explored.json";
const EVIDENCE: &str = "evidence.json";
/// Evidence may have cost ether, and a command may fail on a typo. Reports can be made from it again.
const SET_ASIDE: &str = "evidence.json.old";

pub struct Out {
    folder: PathBuf,
    _lock: File,
}

impl Out {
    /// Leaves any evidence alone, which the doctor may be about to read.
    pub fn for_reports(folder: &Path) -> Result<Self, FileError> {
        let lock = std::fs::create_dir_all(folder).and_then(|()| File::create(folder.join(".lock")));
        let lock = lock.map_err(|why| FileError::new(folder, format!("cannot write here: {why}")))?;
        let taken = |_| FileError::new(folder, "another run is writing here; give this one its own --out");
        lock.try_lock().map_err(taken)?;
        let out = Self { folder: folder.to_owned(), _lock: lock };
        REPORTS.iter().try_for_each(|name| out.clear(name, std::fs::remove_file))?;
        Ok(out)
    }

    pub fn for_run(folder: &Path) -> Result<Self, FileError> {
        let out = Self::for_reports(folder)?;
        out.clear(EVIDENCE, |path| std::fs::rename(path, folder.join(SET_ASIDE)))?;
        out.clear(LCOV, std::fs::remove_file)?;
        out.clear(EXPLORED, std::fs::remove_file)?;
        out.clear(loop_d::FILE, std::fs::remove_file)?;
        Ok(out)
    }

    /// Waits for the disk unless the run started every chain that it was on, and so costs nothing to repeat.
    pub fn write_evidence(&self, evidence: &Evidence) -> Result<(), FileError> {
        let is_free = evidence.suites.iter().all(|suite| suite.chain.blocks.is_some());
        let (path, write) = (self.folder.join(EVIDENCE), if is_free { files::write_derived } else { files::write });
        write(&path, &serde_json::to_vec(evidence).map_err(|why| FileError::new(&path, why))?)?;
        self.clear(SET_ASIDE, std::fs::remove_file)
    }

    fn clear(&self, name: &str, how: impl FnOnce(PathBuf) -> io::Result<()>) -> Result<(), FileError> {
        match how(self.folder.join(name)) {
            Err(why) if why.kind() != ErrorKind::NotFound => Err(FileError::new(&self.folder.join(name), why)),
            _ => Ok(()),
        }
    }
}
