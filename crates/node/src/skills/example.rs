//! The project that `foga skill new` writes: a skill in AssemblyScript, and its package in `skill/`.

use std::path::Path;

use foga_chain::files::{self, FileError};

const FILES: [(&str, &str); 6] = [
    (".gitignore", "node_modules/\n"),
    ("asconfig.json", include_str!("example/asconfig.json")),
    ("assembly/main.ts", include_str!("example/assembly/main.ts")),
    ("package.json", include_str!("example/package.json")),
    ("skill/SKILL.md", include_str!("example/skill/SKILL.md")),
    ("skill/manifest.json", include_str!("example/skill/manifest.json")),
];

/// Makes the folder, whose name is the skill's. It is an error if there is one.
pub fn write_example(folder: &Path) -> Result<(), FileError> {
    let name = folder.file_name().and_then(|name| name.to_str()).filter(|name| super::is_name(name));
    let name = name.ok_or_else(|| FileError::new(folder, format!("a skill's name is {}", super::NAME_RULE)))?;
    if folder.exists() {
        return Err(FileError::new(folder, "it exists already"));
    }
    FILES.iter().try_for_each(|(path, text)| files::write(&folder.join(path), text.replace("@NAME@", name).as_bytes()))
}
