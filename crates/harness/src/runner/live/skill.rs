//! The `skill` verb: packing, verifying and running a skill.

use alloy::primitives::Bytes;
use foga_chain::standards::package::{Files, Options, Package, Pin, verify_files};
use foga_scenario::verbs::tools::skill::{Binding, Edits, Form, Named, Own, Pack, Run, Skill, Source, Texts, Verify};
use serde_json::{Value, json};

use super::{Live, RequestError, SkillRun};

pub async fn perform(live: &Live, step: Skill) -> Result<Value, RequestError> {
    match step.form {
        Form::Pack(form) => pack(live, form),
        Form::Verify(form) => verify(form),
        Form::Run(form) => execute(live, form).await,
    }
}

fn pack(live: &Live, Pack { pack, edit, prev, primary, check }: Pack) -> Result<Value, RequestError> {
    let (name, files) = match pack {
        Source::Builtin(name) => live.options.own_node.skill(&name).map(|package| (name, package.files))?,
        Source::Own(Own { own }) => live.options.own_node.own_skill(&own).map(|package| (own, package.files))?,
        Source::Written(texts) => ("skill".to_owned(), bytes_of(texts)),
    };
    let packer = if check == Some(false) { Package::pack_unchecked } else { Package::pack };
    let package = packer(&name, edited(files, edit)?, &Options { primary, prev })
        .map_err(|violation| RequestError::Refused(violation.problem))?;
    let mut packed = json!({ "mdHash": package.md_hash, "root": Bytes::from(package.root), "files": {} });
    for (path, bytes) in package.files {
        match String::from_utf8(bytes) {
            Ok(text) => packed["files"][path] = text.into(),
            Err(binary) => packed["binaries"][path] = json!(Bytes::from(binary.into_bytes())),
        }
    }
    Ok(packed)
}

fn verify(Verify { verify, against, prev, edit }: Verify) -> Result<Value, RequestError> {
    let Binding { md_hash, package_hash, version } = against;
    let pin = Pin { package_hash, md_hash: Some(md_hash), version: Some(version.to()), prev };
    let mut files = bytes_of(verify.files);
    files.extend(verify.binaries.into_iter().map(|(path, bytes)| (path, bytes.into())));
    Ok(match verify_files(&verify.root, &pin, &edited(files, edit)?) {
        Ok(_) => json!({ "rule": "", "problem": "" }),
        Err(violation) => json!({ "rule": violation.rule, "problem": violation.problem }),
    })
}

async fn execute(live: &Live, Run { run, input }: Run) -> Result<Value, RequestError> {
    let (package, skill) = match run {
        Named::Builtin(name) => (live.options.own_node.skill(&name)?, name),
        Named::Own(Own { own }) => (live.options.own_node.own_skill(&own)?, own),
    };
    let rpc = live.chain.url().await?;
    let run = SkillRun { skill: &skill, package: &package, input: &input, world: &live.world, rpc: &rpc };
    let answer = live.options.own_node.run_skill(run).await?;
    Ok(json!({
        "answer": answer,
        "mdHash": package.md_hash,
        "packageHash": package.package_hash,
    }))
}

fn bytes_of(texts: Texts) -> Files {
    texts.into_iter().map(|(path, text)| (path, text.into_bytes())).collect()
}

fn edited(mut files: Files, edits: Edits) -> Result<Files, RequestError> {
    for (path, text) in edits {
        match text {
            Some(text) => files.insert(path, text.into_bytes()),
            None if files.contains_key(&path) => files.remove(&path),
            None => return Err(RequestError::Refused(format!("there is no file {path:?} to remove"))),
        };
    }
    Ok(files)
}
