//! The cell's own skills: running one, and minting one.

use std::sync::Arc;
use std::time::Instant;

use alloy::primitives::U256;
use foga_chain::standards::encoding::{account_ref, data_uri, jcs, native_asset};
use foga_chain::standards::erc8338::ISkillToken;
use foga_chain::standards::erc8414::result_hash;
use foga_chain::standards::erc8444::{IARDRegistry, Kind};
use foga_chain::standards::erc8454::IUnitRegistry;
use foga_chain::standards::package::Package;
use foga_chain::standards::wire::{Addr, Flag, Hex32, Text, Uint};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::gates;
use crate::catalog::{About, Attempt, Capability, Plan, Stop, derived_id, require};
use crate::cell::{KeyedCall, event, minted};
use crate::config::HeldSkill;
use crate::documents::{self, LOCAL_DOMAIN, Profile};
use crate::skills::{self, Executor, WASI_PROFILE, WORKER};
use crate::store::JobKind;
use crate::{Gate, JobId, Role, Visibility};

pub fn skill_run() -> Capability {
    let about = About {
        name: "skill_run",
        title: "Run a skill",
        description: "Runs an offered skill on a task's input, in a process without keys. Nothing is sent. Pass the \
                      resultHash and runReceipt to tender_submit, and the answer to tender_settle.",
        visibility: Visibility::Caller,
        ercs: &[8338],
    };
    Capability::new(about, run).with_job()
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Run {
    /// The skill's name.
    skill: Text<1, 128>,
    /// The task's input.
    #[serde(default)]
    input: Value,
    /// The tender that the run is for.
    token_id: Option<Uint>,
}

/// A dry run runs nothing, and has null for all that a run would give.
#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Ran {
    skill: String,
    package_hash: Option<Hex32>,
    job_id: JobId,
    answer: Option<String>,
    answer_hash: Option<Hex32>,
    result_hash: Option<Hex32>,
    /// The answer, parsed; null if it is not JSON.
    report: Value,
    run_receipt: Value,
    elapsed_ms: u64,
}

async fn run(attempt: Arc<Attempt>, Run { skill: Text(skill), input, token_id }: Run) -> Result<Ran, Stop> {
    let (cell, account) = (&attempt.cell, attempt.cell.account()?);
    let package = cell.held_package(&skill).await?;
    let distinguishing = json!({ "input": input, "tokenId": attempt.input()["tokenId"] });
    let plan = Plan::new(JobKind::SkillRun, derived_id(&format!("skill-run:{skill}"), &distinguishing), &[]);
    let (job_id, work) = attempt.decide(plan, async { gates::offered(&cell.config(), &skill) }).await?;
    let dry = Ran {
        skill: skill.clone(),
        package_hash: package.as_ref().map(|package| Hex32(package.package_hash)),
        job_id,
        answer: None,
        answer_hash: None,
        result_hash: None,
        report: Value::Null,
        run_receipt: Value::Null,
        elapsed_ms: 0,
    };
    let Some(package) = work.and(package) else { return Ok(dry) };

    let started = Instant::now();
    let answer = cell.run_skill(&skill, &package, &input).await?;
    let result_hash = Hex32(result_hash(answer.text.as_bytes(), account));
    cell.store.keep_answer(result_hash, &answer.text)?;
    Ok(Ran {
        run_receipt: json!({
            "schema": "foga.run-receipt/1",
            "skill": skill,
            "packageHash": dry.package_hash,
            "tokenId": token_id,
            "input": input,
            "answerHash": Hex32(answer.hash),
            "fulfiller": account_ref(cell.world.chain_id, account),
            "worker": WORKER,
        }),
        answer: Some(answer.text),
        answer_hash: Some(Hex32(answer.hash)),
        result_hash: Some(result_hash),
        report: answer.report,
        elapsed_ms: started.elapsed().as_millis() as u64,
        ..dry
    })
}

pub fn skill_mint() -> Capability {
    let about = About {
        name: "skill_mint",
        title: "Mint a skill",
        description: "Mints a token for a package in the cell's skills folder, registers its discovery record and \
                      its unit, and adds it to the configuration.",
        visibility: Visibility::Operator,
        ercs: &[8338, 8444, 8454],
    };
    Capability::new(about, mint).sent_by(Role::Operator)
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Mint {
    /// The name of the package's folder.
    #[schemars(regex(pattern = "^[a-z0-9][a-z0-9-]*$"))]
    skill: Text<1, 64>,
    /// Also take tenders for it, if the node can run it.
    #[serde(default = "Flag::on")]
    offer: Flag,
    /// The price of a call that its record states, in ether.
    #[serde(default = "free")]
    #[schemars(regex(pattern = r"^[0-9]+(\.[0-9]+)?$"))]
    price_eth: Text<1, 40>,
}

fn free() -> Text<1, 40> {
    Text("0".into())
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Minted {
    skill: String,
    /// "0" in a dry run, which also has no record and no unit.
    token_id: Uint,
    record_id: Option<Hex32>,
    unit_id: Option<Uint>,
    md_hash: Hex32,
    package_hash: Hex32,
    offered: bool,
    operations: Vec<String>,
    job_id: JobId,
}

async fn mint(attempt: Arc<Attempt>, input: Mint) -> Result<Minted, Stop> {
    let Mint { skill: Text(name), offer: Flag(offer), price_eth: Text(price) } = input;
    require(skills::is_name(&name), Gate::Input, || format!("skill: expected {}", skills::NAME_RULE))?;
    let decimal = price.splitn(2, '.').all(|digits| digits.parse::<Uint>().is_ok());
    require(decimal, Gate::Input, || "priceEth: expected a decimal number such as 0.001".into())?;

    let (cell, config, contracts) = (&attempt.cell, attempt.cell.config(), attempt.cell.contracts);
    let (profile, package) = (documents::profile(cell, &config)?, cell.package(&name)?);
    let is_module = Executor::of(&name, &package).is_ok_and(|executor| executor == Executor::Wasi);
    let offered = match skills::check(&name, &package) {
        // Its token would pin a module that can never run.
        Err(error) if is_module => return Err(Stop::Refused(Gate::Input, error.to_string())),
        checked => offer && checked.is_ok(),
    };
    let (account, md_hash, package_hash) = (profile.account, Hex32(package.md_hash), Hex32(package.package_hash));
    let uri = data_uri(&jcs(&json!({
        "skill": name,
        "version": package.manifest.skill_version,
        "mdHash": md_hash,
        "packageHash": package_hash,
        "rootCid": package.root_cid(),
    })));
    let call = ISkillToken::mintSkillCall {
        to: account,
        updateAuthority: account,
        mdHash: md_hash.0,
        packageHash: package_hash.0,
        packageURI: uri.clone(),
    };
    let step = KeyedCall::of(account, "mint", contracts.skills, call);

    let id = derived_id(&format!("skill-mint:{name}"), &json!({ "packageHash": package_hash, "cell": Addr(account) }));
    let listing = |id| {
        let record =
            documents::record(Kind::Skill, contracts.skills, id, &descriptor(&profile, &name, &package, &uri, &price));
        let unit =
            documents::unit(account, &profile.skill_unit(&name, &package.manifest.summary, contracts.skills, id));
        [
            KeyedCall::of(account, "record", contracts.records, record),
            KeyedCall::of(account, "unit", contracts.units, unit),
        ]
    };
    let later_steps = listing(U256::ZERO).into();
    let plan = Plan { later_steps, ..Plan::new(JobKind::SkillMint, id, std::slice::from_ref(&step)) };
    let gates = async {
        gates::safety(cell).await?;
        require(!cell.config().skills.held.contains_key(&name), Gate::Policy, || format!("{name} is held already"))
    };
    let (job_id, work) = attempt.decide(plan, gates).await?;
    let (skill, token_id, operations) = (name.clone(), Uint::default(), Vec::new());
    let dry =
        Minted { skill, token_id, record_id: None, unit_id: None, md_hash, package_hash, offered, operations, job_id };
    let Some(work) = work else { return Ok(dry) };

    let id = minted(&work.send(&step).await?, contracts.skills)?;
    let [record, unit] = listing(id);
    let receipt = work.send(&record).await?;
    let record_id = Some(Hex32(event::<IARDRegistry::Registered>(&receipt, contracts.records)?.recordId));
    let receipt = work.send(&unit).await?;
    let unit_id = Some(Uint(event::<IUnitRegistry::UnitRegistered>(&receipt, contracts.units)?.unitId));

    let profile = is_module.then(|| WASI_PROFILE.to_owned());
    let held = HeldSkill { token_id: Uint(id), record_id, unit_id, package_hash: Some(package_hash), profile };
    cell.update_config(|config| {
        config.skills.held.insert(name.clone(), held);
        config.skills.offered.retain(|other| *other != name);
        config.skills.offered.extend(offered.then_some(name));
    })?;
    Ok(Minted { token_id: Uint(id), record_id, unit_id, operations: work.operations()?, ..dry })
}

fn descriptor(profile: &Profile, name: &str, package: &Package, uri: &str, price: &str) -> Value {
    let asset = native_asset(profile.chain_id);
    let members = json!({
        "type": "application/vnd.erc8338.skill+json",
        "displayName": name,
        "description": package.manifest.summary,
        "url": uri,
        "tags": ["foga", "skill"],
        "value:kind": "skill",
        "value:terms": { "unit": "call", "price": { "amount": price, "currency": "ETH", "asset": asset } },
        "value:settlement": [{ "rail": "onchain", "payee": profile.reference(), "asset": asset }],
        "value:provenance": { "packageDigest": format!("sha256:{:x}", package.package_hash) },
    });
    profile.descriptor(LOCAL_DOMAIN, &format!("skills:{name}"), members)
}
