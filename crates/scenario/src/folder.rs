//! Where a suite's files come from: the binary, an evidence file or the disk.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use foga_chain::builtin;
use foga_chain::files::{self, FileError, MIB};
use walkdir::WalkDir;

use super::source::Source;

const MAX_FILE: u64 = 8 * MIB;

/// The folders that serve a suite, and are none themselves.
const SUPPORT: [&str; 4] = ["fragments", "fixtures", "requirements", "explorations"];

/// Its JSON files serve a suite too. Scenarios in it are a suite like any other.
const SCHEMAS: &str = "schemas";

/// Sources by their path within a suite.
pub type Files = BTreeMap<String, Arc<Source>>;

/// Every built-in text, by its name: its path in a checkout.
pub(crate) static BUILTIN: LazyLock<Files> = LazyLock::new(|| {
    let files = builtin::scenarios("").into_iter().filter_map(|(path, bytes)| {
        let name = format!("scenarios/{path}");
        Some((name.clone(), Source::builtin(name, String::from_utf8(bytes.into_owned()).ok()?)))
    });
    files.collect()
});

/// Files by their path within a suite. One on the disk is read when it is wanted, so only then can it be at fault.
#[derive(Clone, Debug, Default)]
pub struct Folder {
    /// Several files have one path if their folders' names differ only in case.
    files: BTreeMap<String, Vec<File>>,
}

#[derive(Clone, Debug)]
enum File {
    Loaded(Arc<Source>),
    /// `root` has no links in it, and `path` may not lead out of it.
    OnDisk {
        root: Arc<Path>,
        path: PathBuf,
    },
}

/// A path without its `.yaml` or `.yml`, in either letter case.
pub(crate) fn yaml_stem(path: &str) -> Option<&str> {
    let (stem, extension) = path.rsplit_once('.')?;
    ["yaml", "yml"].iter().any(|known| extension.eq_ignore_ascii_case(known)).then_some(stem)
}

/// The scenario that a path within a suite holds, if it holds one.
pub fn scenario_name(path: &str) -> Option<&str> {
    yaml_stem(path).filter(|name| !name.contains('/'))
}

pub(crate) fn is_support(folder: &str) -> bool {
    SUPPORT.iter().any(|known| folder.eq_ignore_ascii_case(known))
}

impl From<Files> for Folder {
    fn from(files: Files) -> Self {
        Self { files: files.into_iter().map(|(path, source)| (path, vec![File::Loaded(source)])).collect() }
    }
}

impl Folder {
    /// The built-in files below `scenarios/<path>`.
    pub(crate) fn builtin(path: &str) -> Self {
        let prefix = format!("scenarios/{path}/");
        let below = BUILTIN.range(prefix.clone()..);
        let files = below.map_while(|(name, source)| Some((name.strip_prefix(&prefix)?.to_owned(), source.clone())));
        files.collect::<Files>().into()
    }

    /// A suite's files on the disk. `left_out` is told of each that looks meant for the suite, and is no part of it.
    pub(crate) fn of_suite(root: &Path, left_out: &mut Vec<String>) -> Result<Self, FileError> {
        Self::scan(root, "", left_out)
    }

    /// A folder of fragments, as the `fragments/` of a suite.
    pub fn of_fragments(root: &Path, left_out: &mut Vec<String>) -> Result<Self, FileError> {
        Self::scan(root, "fragments/", left_out)
    }

    fn scan(folder: &Path, prefix: &str, left_out: &mut Vec<String>) -> Result<Self, FileError> {
        let root: Arc<Path> = real(folder)?.into();
        let mut found = Self::default();
        let within = |path: &Path| path_within(prefix, path.strip_prefix(folder).unwrap_or(path));
        let is_served =
            |path: &Path| within(path).split('/').next().is_some_and(|top| is_support(top) || top == SCHEMAS);
        for path in walk(folder, is_served)?.into_iter().filter(|path| !path.is_dir()) {
            let within = within(&path);
            match place_of(&within, &path) {
                Ok(()) => found.files.entry(within).or_default().push(File::OnDisk { root: root.clone(), path }),
                Err(why) => left_out.extend(why.map(|why| format!("{} is left out: {why}", path.display()))),
            }
        }
        Ok(found)
    }

    /// The paths that start with `prefix`, in order.
    pub(crate) fn below<'a>(&'a self, prefix: &'a str) -> impl Iterator<Item = &'a str> {
        let paths = self.files.range(prefix.to_owned()..).map(|(path, _)| path.as_str());
        paths.take_while(move |path| path.starts_with(prefix))
    }

    /// The files directly in a subfolder, which is empty or ends with a slash, in order. Hidden ones are left out.
    pub(crate) fn list<'a>(&'a self, subfolder: &'a str) -> impl Iterator<Item = &'a str> {
        let is_direct = |name: &str| !name.contains('/') && !name.starts_with('.');
        self.below(subfolder).filter(move |path| is_direct(&path[subfolder.len()..]))
    }

    pub(crate) fn scenarios(&self) -> impl Iterator<Item = &str> {
        self.list("").filter_map(scenario_name)
    }

    /// Whether it has a scenario or an exploration.
    pub(crate) fn is_suite(&self) -> bool {
        self.scenarios().chain(self.list(crate::exploration::FOLDER)).next().is_some()
    }

    /// The path of the YAML file that has this path without its extension.
    pub(crate) fn find<'a>(&'a self, stem: &'a str) -> Result<Option<&'a str>, FileError> {
        let mut paths = self.below(stem).filter(|path| yaml_stem(path) == Some(stem));
        match (paths.next(), paths.next()) {
            (Some(one), Some(other)) => Err(twins(&self.files[one][0], &self.files[other][0])),
            (path, _) => Ok(path),
        }
    }

    /// Reads a file that is listed.
    pub(crate) fn read(&self, path: &str) -> Result<Arc<Source>, FileError> {
        match self.files.get(path).map_or(&[][..], Vec::as_slice) {
            [] => Err(FileError::new(Path::new(path), "the suite has no such file")),
            [File::Loaded(source)] => Ok(source.clone()),
            [File::OnDisk { root, path: file }] => read_within(root, file, path.starts_with("fixtures/")),
            [one, other, ..] => Err(twins(one, other)),
        }
    }

    /// Takes a file out, and reads it.
    pub(crate) fn take(&mut self, stem: &str) -> Result<Option<Arc<Source>>, FileError> {
        let Some(path) = self.find(stem)?.map(str::to_owned) else { return Ok(None) };
        let source = self.read(&path);
        self.files.remove(&path);
        source.map(Some)
    }

    /// Makes a file of another folder one of its own too.
    pub(crate) fn include(&mut self, other: &Self, path: &str) {
        self.files.extend(other.files.get_key_value(path).map(|(path, file)| (path.clone(), file.clone())));
    }

    /// The files that need no reading.
    pub(crate) fn loaded(&self) -> impl Iterator<Item = (&str, &Arc<Source>)> {
        self.files.iter().filter_map(|(path, file)| match &file[..] {
            [File::Loaded(source)] => Some((path.as_str(), source)),
            _ => None,
        })
    }

    pub fn is_loaded(&self) -> bool {
        self.loaded().count() == self.files.len()
    }

    /// Whether both are one folder, however each was reached.
    pub(crate) fn is_same(&self, other: &Self) -> bool {
        let same = |(one, other): (&File, &File)| match (one, other) {
            (File::Loaded(one), File::Loaded(other)) => one.name == other.name,
            (File::OnDisk { root, .. }, File::OnDisk { root: other, .. }) => root == other,
            _ => false,
        };
        self.files.keys().eq(other.files.keys())
            && self.files.values().flatten().zip(other.files.values().flatten()).all(same)
    }
}

/// `root` and what is in it, in order, and likewise for each folder that `enters` accepts. Links are followed, hidden
/// folders are passed over, and a link that leads nowhere is listed like a file.
pub(crate) fn walk(root: &Path, enters: impl Fn(&Path) -> bool) -> Result<Vec<PathBuf>, FileError> {
    let is_wanted = |path: &Path| {
        let is_hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
        path == root || !path.is_dir() || (!is_hidden && enters(path))
    };
    let entries = WalkDir::new(root).follow_links(true).sort_by_file_name().into_iter();
    let paths = entries.filter_entry(|entry| is_wanted(entry.path())).filter_map(|entry| match entry {
        Ok(entry) => Some(Ok(entry.into_path())),
        Err(error) => match error.path().unwrap_or(root) {
            path if !is_wanted(path) => None,
            path if path.is_symlink() && !path.exists() => Some(Ok(path.to_owned())),
            path => Some(Err(match error.io_error() {
                Some(cause) => FileError::new(path, cause),
                None => FileError::new(path, "it is a link to a folder that holds it"),
            })),
        },
    });
    paths.collect()
}

/// A file's path within a suite. The name of a folder that serves it may be in either case.
fn path_within(prefix: &str, relative: &Path) -> String {
    let path = format!("{prefix}{}", relative.to_string_lossy());
    match path.split_once('/') {
        Some((top, rest)) => format!("{}/{rest}", top.to_ascii_lowercase()),
        None => path,
    }
}

/// Whether a file has a place in its suite; if not, why, unless it is plainly something else, such as a README.
fn place_of(within: &str, file: &Path) -> Result<(), Option<&'static str>> {
    let name = within.rsplit('/').next().unwrap_or(within).to_ascii_lowercase();
    let (is_fixture, is_yaml) = (within.starts_with("fixtures/"), yaml_stem(within).is_some());
    let looks_like_yaml = name.contains(".yaml") || name.contains(".yml");
    if let Some((SCHEMAS, file)) = within.split_once('/') {
        if file.ends_with(".json") { Ok(()) } else { Err(None) }
    } else if name.starts_with('.') {
        Err(looks_like_yaml.then_some("it is hidden"))
    } else if !is_fixture && !is_yaml && !file.exists() {
        Err(Some("it is a link that leads nowhere"))
    } else if !is_fixture && !is_yaml {
        Err(looks_like_yaml.then_some("its name does not end in .yaml or .yml"))
    } else if !within.starts_with("fragments/") && within.matches('/').count() > 1 {
        Err(Some("only fragments/ may have folders in it"))
    } else {
        Ok(())
    }
}

fn twins(one: &File, other: &File) -> FileError {
    let shown = |file: &File| match file {
        File::Loaded(source) => PathBuf::from(&source.name),
        File::OnDisk { path, .. } => path.clone(),
    };
    FileError::new(&shown(one), format!("{} has the same name in the suite; rename one", shown(other).display()))
}

fn real(path: &Path) -> Result<PathBuf, FileError> {
    path.canonicalize().map_err(|error| FileError::new(path, error))
}

fn read_within(root: &Path, file: &Path, is_fixture: bool) -> Result<Arc<Source>, FileError> {
    if !real(file)?.starts_with(root) {
        let why = "it is a link out of its suite's folder, where a scenario may not read";
        return Err(FileError::new(file, why));
    }
    if !file.is_file() {
        return Err(FileError::new(file, "it is not an ordinary file"));
    }
    let text = files::read_text(file, MAX_FILE)?;
    // A fixture is data, whose bytes may be hashed. In YAML a line ending means nothing.
    let text = if is_fixture { text } else { text.replace("\r\n", "\n") };
    Ok(Source::new(file.strip_prefix(".").unwrap_or(file).to_string_lossy(), text))
}
