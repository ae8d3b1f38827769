use std::path::{Path, PathBuf};

use super::Workspace;

/// The scenarios in `tests/vectors` read the published vectors as their fixtures.
#[test]
#[ignore = "needs FOGA_TEST_DATA"]
fn the_published_vectors_reproduce() {
    let vectors = PathBuf::from(std::env::var_os("FOGA_TEST_DATA").unwrap()).join("vectors");
    let scenarios = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/vectors");
    let here = Workspace::new("");
    for (from, to, depth) in [(&scenarios, "vectors", 3), (&vectors, "vectors/fixtures", 1)] {
        for file in
            walkdir::WalkDir::new(from).max_depth(depth).into_iter().flatten().filter(|entry| entry.path().is_file())
        {
            let name = file.path().strip_prefix(from).unwrap().display();
            here.write(&format!("{to}/{name}"), std::fs::read(file.path()).unwrap());
        }
    }
    println!("{}", here.foga("run vectors --strict").exits(0).stdout);
}
