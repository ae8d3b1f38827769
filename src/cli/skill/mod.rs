//! `foga skill`: writing, trying, packing and verifying ERC-8338 packages.

mod trial;

use std::io::Write;
use std::path::{Path, PathBuf};

use alloy::primitives::B256;
use foga_chain::standards::encoding::sha256;
use foga_chain::standards::package::{Options, Package, Pin, Published, read_files, verify_files};
use foga_node::skills;
use miette::{IntoDiagnostic, bail};
use serde_json::{Value, json};

use super::Exit;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Write, try, pack and verify ERC-8338 skill packages
    #[command(subcommand, after_help = "Examples:\n  foga skill new word-count\n  foga skill pack my-skill")]
    Skill(Action),
    #[command(name = skills::WORKER_COMMAND, hide = true)]
    Worker,
}

#[derive(clap::Subcommand)]
pub enum Action {
    /// Write a skill to start from, in AssemblyScript
    #[command(after_help = "Example:\n  foga skill new word-count")]
    New {
        /// The folder to make, whose name is the skill's
        name: PathBuf,
    },
    /// Run a package on an input as a cell would, and print the hashes that a tender needs
    #[command(after_help = r#"Example:
  foga skill run word-count/skill --input '{"text": "to be or not"}'"#)]
    Run(trial::Trial),
    /// Print the hashes that a token needs for a folder
    #[command(after_help = "Example:\n  foga skill pack my-skill --out published")]
    Pack {
        /// The skill's folder
        dir: PathBuf,
        #[command(flatten)]
        layout: Layout,
        /// Also write skillroot.cbor and objects/ here, to publish
        #[arg(long, value_name = "DIR")]
        out: Option<PathBuf>,
    },
    /// Check a folder against the hashes of a token
    #[command(after_help = "Example:\n  foga skill verify my-skill --package-hash 0xaeb6… --md-hash 0x9e8b…")]
    Verify(Verify),
}

#[derive(clap::Args)]
pub struct Layout {
    /// The primary document [default: SKILL.md, README.md or the only Markdown file]
    #[arg(long, value_name = "PATH")]
    primary: Option<String>,
    /// The previous version's packageHash, for any version but the first
    #[arg(long, value_name = "HASH")]
    prev: Option<B256>,
}

#[derive(clap::Args)]
pub struct Verify {
    /// The skill's folder, or one with skillroot.cbor and objects/
    dir: PathBuf,
    /// The token's packageHash
    #[arg(long, value_name = "HASH")]
    package_hash: B256,
    /// The token's mdHash
    #[arg(long, value_name = "HASH")]
    md_hash: Option<B256>,
    /// The token's version
    #[arg(long, value_name = "N")]
    version: Option<u64>,
    #[command(flatten)]
    layout: Layout,
}

impl From<Layout> for Options {
    fn from(Layout { primary, prev }: Layout) -> Self {
        Self { primary, prev }
    }
}

impl Command {
    pub async fn run(self) -> miette::Result<Exit> {
        let (printed, exit) = match self {
            Self::Skill(Action::Pack { dir, layout, out }) => (pack(dir, layout.into(), out)?, Exit::Success),
            Self::Skill(Action::Verify(arguments)) => verify(arguments)?,
            Self::Skill(Action::New { name }) => return new(&name),
            Self::Skill(Action::Run(trial)) => return trial.run().await,
            Self::Worker => {
                foga_chain::unix::limit_memory(skills::WORKER_MEMORY).into_diagnostic()?;
                (json!(skills::work(std::io::stdin()).await), Exit::Success)
            }
        };
        writeln!(std::io::stdout(), "{printed:#}").into_diagnostic()?;
        Ok(exit)
    }
}

fn new(folder: &Path) -> miette::Result<Exit> {
    skills::write_example(folder)?;
    let folder = folder.to_string_lossy();
    let folder = shlex::try_quote(&folder).into_diagnostic()?;
    super::print(&format!(
        "The source is {folder}/assembly/main.ts, and the package {folder}/skill. To build and try it:\n  \
         (cd {folder} && npm install && npm run build)\n  \
         foga skill run {folder}/skill --input '{{\"text\": \"to be or not\"}}'\n"
    ))?;
    Ok(Exit::Success)
}

fn pack(dir: PathBuf, options: Options, out: Option<PathBuf>) -> miette::Result<Value> {
    let package = Package::read(&dir, &options)?;
    if let Some(out) = out {
        let out = std::path::absolute(out).into_diagnostic()?;
        if out.starts_with(std::path::absolute(&dir).into_diagnostic()?) && !out.iter().any(|part| part == "..") {
            bail!("--out {} is inside the package, whose hash it would change", out.display());
        }
        Published::write(&package, &out)?;
    }
    Ok(json!({
        "schema": "foga.skill-package/1",
        "name": package.manifest.name,
        "mdHash": package.md_hash,
        "packageHash": package.package_hash,
        "rootCid": package.root_cid(),
        "prev": options.prev,
        "leaves": package.files.iter().map(|(path, bytes)| (path, json!(sha256(bytes)))).collect::<Value>(),
    }))
}

fn verify(Verify { dir, package_hash, md_hash, version, layout }: Verify) -> miette::Result<(Value, Exit)> {
    let pin = Pin { package_hash, md_hash, version, prev: layout.prev };
    let outcome = match Published::read(&dir)? {
        Some(published) => published.verify(&pin),
        None => Package::pack_unchecked(&Package::name_of(&dir)?, read_files(&dir)?, &layout.into())
            .and_then(|package| verify_files(&package.root_for(package_hash), &pin, &package.files)),
    };
    let (verdict, exit, key, found) = match outcome {
        Ok(verified) if verified.missing.is_empty() => ("Pass", Exit::Success, "package", json!(verified)),
        Ok(verified) => ("Unknown", Exit::Incomplete, "package", json!(verified)),
        Err(violation) => ("Fail", Exit::Failed, "violation", json!(violation)),
    };
    Ok((json!({ "schema": "foga.skill-verification/1", "verdict": verdict, key: found }), exit))
}
