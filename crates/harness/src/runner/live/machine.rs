//! Keeping the machine that a run is on out of its evidence: where its folders are, and that its disk is full.

use std::path::PathBuf;

use foga_chain::unix;
use serde_json::Value;

use super::nodes::each_text;
use super::{Live, RequestError};
use crate::evidence::Observation;

/// More than a node or a command writes at once.
const ROOM: usize = 256 << 10;

impl Live {
    /// A process of the run's own that has nowhere to write fails in any number of ways, and none is its fault.
    pub(super) async fn check_room(&self) -> Result<(), RequestError> {
        if self.options.target.is_foreign() || !self.nodes.has_any().await {
            return Ok(());
        }
        let written = tempfile::tempfile_in(&self.scratch).and_then(|file| unix::reserve(&file, ROOM));
        written.map_err(|why| RequestError::Unobserved(format!("{}{why}", Observation::NO_ROOM)))
    }

    /// The run's processes know of no other place than their folder and this binary.
    pub(super) fn answer_without_paths(&self, mut answer: Value) -> Value {
        let places = [(Some(self.scratch.clone()), "<scratch>"), (std::env::current_exe().ok(), "<foga>")];
        let places: Vec<_> =
            places.into_iter().filter_map(|(path, name)| Some((path?.to_str()?.to_owned(), name))).collect();
        for (path, name) in places {
            each_text(&mut answer, &|text| text.contains(&path).then(|| text.replace(&path, name)));
        }
        answer
    }

    /// The run's own errors may name any file.
    pub(super) fn reason_without_paths(&self, reason: &str) -> String {
        let variable = |name| std::env::var_os(name).map(PathBuf::from);
        let folders = [
            (Some(self.scratch.clone()), "<scratch>"),
            (std::path::absolute(&self.options.out).ok(), "<out>"),
            (Some(self.options.out.clone()), "<out>"),
            (variable("FOGA_HOME"), "<FOGA_HOME>"),
            (Some(std::env::temp_dir()), "<TMPDIR>"),
            (variable("HOME"), "<HOME>"),
        ];
        let folders = folders.into_iter().filter_map(|(path, name)| Some((path?, name)));
        folders.filter(|(path, _)| path.file_name().is_some()).fold(reason.to_owned(), |reason, (path, name)| {
            reason.replace(&*path.join("").to_string_lossy(), &format!("{name}/"))
        })
    }
}
