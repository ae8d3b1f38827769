//! Whether a cell is fit to serve, row by row.

use std::path::Path;
use std::time::Duration;

use alloy::primitives::{Address, U256};
use foga_chain::standards::account::{ICellAccount, REVISION};
use foga_chain::standards::encoding::name_of;
use foga_chain::standards::erc8434::State;
use foga_chain::standards::wire::Addr;
use foga_chain::world::World;
use serde::Serialize;
use serde_json::{Value, json};

use super::fitness::{self, HealthProblem, Kind};
use crate::birth::scope;
use crate::config::{Config, ConfigFile};
use crate::documents::{Documents, OnChain};
use crate::store::Time;
use crate::{Cell, Keys, NodeError, Role, keys, runner, skills};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Verdict {
    Pass,
    Warn,
    Fail,
    NotTested,
}

use Verdict::{Fail, NotTested, Pass, Warn};

#[derive(Serialize)]
pub struct Row {
    pub area: &'static str,
    pub check: String,
    pub verdict: Verdict,
    pub detail: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    schema: &'static str,
    cell: String,
    account: Option<Addr>,
    chain_id: u64,
    at: Time,
    pub rows: Vec<Row>,
    pub summary: Summary,
}

#[derive(Serialize)]
#[serde(rename_all = "PascalCase")]
pub struct Summary {
    pub pass: usize,
    pub warn: usize,
    pub fail: usize,
    pub not_tested: usize,
}

pub struct Options<'a> {
    pub rpc: Option<&'a str>,
    pub wallet: Option<&'a Path>,
    /// Whether to run the skills.
    pub executors: bool,
    /// Whether to fetch the public URL.
    pub network: bool,
}

/// The rows so far, and the area that the next belongs to.
#[derive(Default)]
struct Rows {
    rows: Vec<Row>,
    area: &'static str,
}

impl Rows {
    fn add(&mut self, check: &str, verdict: Verdict, detail: impl ToString) {
        self.rows.push(Row { area: self.area, check: check.into(), verdict, detail: detail.to_string() });
    }

    fn test(&mut self, check: &str, holds: bool, otherwise: Verdict, detail: impl ToString) {
        self.add(check, if holds { Pass } else { otherwise }, detail);
    }

    /// A row that fails if it names anything.
    fn none_of(&mut self, check: &str, faults: &[String]) {
        self.test(check, faults.is_empty(), Fail, faults.join("; "));
    }

    /// A row that passes unless there is a fault of this kind.
    fn free_of(&mut self, check: &str, kind: Kind, otherwise: Verdict, faults: &[HealthProblem]) {
        let found = faults.iter().filter(|fault| fault.kind == kind);
        let found: Vec<_> = found.map(|HealthProblem { what, remedy, .. }| format!("{what}: {remedy}")).collect();
        self.test(check, found.is_empty(), otherwise, found.join("; "));
    }
}

/// It opens the cell itself, since what would keep a node from starting is for it a row.
pub async fn preflight(file: ConfigFile, options: &Options<'_>) -> Result<Report, NodeError> {
    let (config, world) = (file.config.clone(), World::read(&file.resolve(&file.config.world))?);
    let (chain_id, mut rows) = (world.chain_id, Rows { area: "world", ..Rows::default() });
    if let Some(cell) = open(&mut rows, file, world, options).await {
        examine(&mut rows, &cell, &config, options).await?;
    }
    let count = |verdict| rows.rows.iter().filter(|row| row.verdict == verdict).count();
    let summary = Summary { pass: count(Pass), warn: count(Warn), fail: count(Fail), not_tested: count(NotTested) };
    let (cell, account) = (config.name.0, config.identity.account);
    Ok(Report { schema: "foga.preflight/1", cell, account, chain_id, at: Time::now(), rows: rows.rows, summary })
}

async fn open(rows: &mut Rows, file: ConfigFile, world: World, options: &Options<'_>) -> Option<Cell> {
    let chain = Cell::connect(options.rpc, &file.config, &world).await;
    let found = chain.as_ref().map_or_else(ToString::to_string, |chain| format!("chain {}", chain.id()));
    let chain = chain.ok().filter(|chain| chain.id() == world.chain_id);
    rows.test("the endpoint serves the world's chain", chain.is_some(), Fail, found);
    let cell = Cell::open_on(file, world, chain?, Keys::default()).await;
    let detail = cell.as_ref().map_or_else(ToString::to_string, |cell| cell.world.world_id.clone());
    rows.test("the store opens, and belongs to this world and this cell", cell.is_ok(), Fail, detail);
    cell.ok()
}

async fn examine(rows: &mut Rows, cell: &Cell, config: &Config, options: &Options<'_>) -> Result<(), NodeError> {
    let mut faults = fitness::on_disk(cell);
    rows.free_of("the store can be written", Kind::Store, Fail, &faults);

    rows.area = "account";
    let Some(account) = account(rows, cell, config).await? else { return Ok(()) };
    faults.extend(fitness::on_chain(cell, &cell.chain.head().await?).await?);
    rows.free_of("the operator has its role", Kind::Operator, Fail, &faults);

    rows.area = "budget";
    let budget = &config.policy.budget;
    let coherent = budget.per_operation_value_wei <= budget.daily_value_wei && !budget.daily_gas_wei.0.is_zero();
    rows.test("one act's cap fits the day's, and there is a cap for gas", coherent, Fail, json!(budget));
    let balance = cell.chain.balance(account, None).await?;
    rows.test("the account holds ether", !balance.is_zero(), Warn, format!("{balance} wei"));

    rows.area = "keys";
    operator_key(rows, cell, config, options.wallet).await?;
    rows.free_of("the operator can pay for a transaction", Kind::OperatorGas, Fail, &faults);
    rows.free_of("the guardian can pay for a suspension", Kind::GuardianGas, Fail, &faults);

    rows.area = "standing";
    let level = cell.standing(account).await?.map(|assertion| assertion.level);
    let detail = level.map_or("identity.standing is not set".into(), |level| format!("level {level}"));
    rows.test("the cell has standing", level.is_some_and(|level| level > 0), Warn, detail);

    rows.area = "skills";
    rows.free_of("each offered skill is held, and can run", Kind::Skill, Fail, &faults);
    held_skills(rows, cell, config, options.executors).await?;

    rows.area = "documents";
    let built = Documents::built(cell)?;
    let detail = built
        .as_ref()
        .map_or("run `foga cell docs publish`".into(), |built| format!("version {}", built.manifest.version));
    rows.test("the documents are built", built.is_some(), Warn, detail);
    if let Some(built) = built {
        let on_chain = OnChain::read(cell).await?;
        for row in if options.network { on_chain.read_back_fetching(&built).await } else { on_chain.read_back(&built) }
        {
            rows.add(&row.commitment, row.ok.map_or(Warn, |ok| if ok { Pass } else { Fail }), row.detail);
        }
    }

    rows.area = "public";
    public_face(rows, config, account, options.network).await;

    rows.area = "model";
    let model = &config.runtime.model;
    let fault = runner::proposer(model, 0).err();
    rows.test(
        "the proposer can start",
        fault.is_none(),
        Fail,
        fault.map_or(name_of(&model.provider), |fault| fault.to_string()),
    );
    rows.free_of("the runner has not stopped", Kind::Runner, Warn, &faults);
    Ok(())
}

async fn account(rows: &mut Rows, cell: &Cell, config: &Config) -> Result<Option<Address>, NodeError> {
    let (identity, account) = (&config.identity, cell.account().ok());
    let (Some(account), Some(roles)) = (account, cell.roles(account.unwrap_or_default()).await?) else {
        rows.add("the cell has an account on this chain", Fail, "run `foga cell init`");
        return Ok(None);
    };
    let revision = roles.account_version;
    rows.test("the account can confine its operator", revision >= REVISION, Fail, format!("revision {revision}"));
    let same = roles.owner == identity.owner && roles.operator == identity.operator;
    rows.test(
        "its owner and operator are the configured ones",
        same,
        Fail,
        format!("{}, {}", roles.owner, roles.operator),
    );

    let (state, safety) = (cell.own_anchor().await?.state, cell.own_safety().await?);
    let verdict = match state {
        State::Active if safety.is_satisfied() => Pass,
        State::Stale if safety.is_satisfied() => Warn,
        _ => Fail,
    };
    rows.add("it is ACTIVE and Satisfied", verdict, format!("{}, {safety}", name_of(&state)));

    let mut missing = Vec::new();
    for pair in scope::operator_pairs(&cell.world) {
        let call = ICellAccount::operatorAllowedCall { target: pair.target, selector: pair.selector };
        missing.extend((cell.try_view(account, call).await? != Some(true)).then_some(pair.label));
    }
    rows.none_of("its allow-list has every call that the node makes", &missing);
    Ok(Some(account))
}

async fn operator_key(rows: &mut Rows, cell: &Cell, config: &Config, wallet: Option<&Path>) -> Result<(), NodeError> {
    let (operator, faults) = (config.identity.address(Role::Operator), fitness::of_keys(&config.identity, wallet));
    let (here, alone) = ("the operator's key is here", "no other role's key is beside it");
    let obstacle = match Keys::load(&[Role::Operator], wallet).map(|keys| keys.operator.map(|key| key.address())) {
        Ok(Some(found)) if found == operator => None,
        Ok(Some(found)) => Some(format!("the key given is that of {found}, which is not the operator")),
        Ok(None) => Some("set FOGA_OPERATOR_KEY_FILE or pass --wallet".to_owned()),
        Err(error) => Some(error.to_string()),
    };
    match &obstacle {
        Some(obstacle) => rows.add(here, Fail, obstacle),
        None => rows.free_of(here, Kind::Operator, Fail, &faults),
    }
    if obstacle.is_some() {
        rows.add(alone, NotTested, "the operator's key is not here");
    } else {
        rows.free_of(alone, Kind::Keys, Warn, &faults);
    }
    let (held, floor) =
        (cell.chain.balance(operator, None).await?, config.policy.budget.daily_gas_wei.0 / U256::from(4));
    rows.test("the operator holds a quarter of a day's gas", held >= floor, Fail, format!("{held} of {floor} wei"));
    for name in keys::foreign_variables() {
        rows.add(&format!("{name} is not set"), Fail, "a node does not start beside it");
    }
    Ok(())
}

async fn held_skills(rows: &mut Rows, cell: &Cell, config: &Config, executors: bool) -> Result<(), NodeError> {
    let mut faults = Vec::new();
    for name in config.skills.held.keys() {
        faults.extend(cell.held_package(name).await.err().map(|error| error.to_string()));
    }
    rows.none_of("each held package is the one that its token commits to", &faults);

    let inputs = cell.resolve(&config.skills.input_dir);
    if executors {
        let probe =
            json!({ "subject": config.identity.account, "block": cell.chain.head().await?.number, "lookback": 9000 });
        trial(rows, cell, "foga-probe", Some(probe)).await;
        let names = std::fs::read_dir(&inputs).into_iter().flatten().flatten().map(|entry| entry.file_name());
        let first = names.filter_map(|name| name.into_string().ok()).filter(|name| name.ends_with(".txt")).min();
        trial(rows, cell, "finch-extract-verify", first.map(|name| json!({ "document": name }))).await;
    }
    rows.test("the input folder exists", inputs.is_dir(), Fail, config.skills.input_dir.display());
    Ok(())
}

/// Runs the cell's package of a skill or, if it has none, the built-in one.
async fn trial(rows: &mut Rows, cell: &Cell, name: &str, input: Option<Value>) {
    let check = format!("{name} runs");
    let Some(input) = input else { return rows.add(&check, NotTested, "the input folder has no .txt file") };
    let run = async {
        let package = cell.package(name).or_else(|_| skills::builtin(name))?;
        cell.run_skill(name, &package, &input).await
    };
    match run.await {
        Ok(answer) => rows.add(&check, Pass, answer.hash),
        Err(error) => rows.add(&check, Fail, error),
    }
}

async fn public_face(rows: &mut Rows, config: &Config, account: Address, network: bool) {
    let http = &config.runtime.http;
    let Some(base) = &http.public_url else {
        return rows.add("the node has a public URL", Warn, "runtime.http.publicUrl is not set");
    };
    let (check, url) = ("the public URL serves this cell", base.join("/healthz"));
    let health = async {
        let client = foga_chain::web::client([url.as_str()]).timeout(Duration::from_secs(5)).build()?;
        client.get(url.as_str()).send().await?.json::<Value>().await
    };
    match if network { Some(health.await) } else { None } {
        Some(Ok(health)) => {
            let named = serde_json::from_value::<Addr>(health["account"].clone()).ok();
            rows.test(check, named == Some(Addr(account)), Fail, &url);
            let (able, faults) = (health["ok"] == true, &health["faults"]);
            rows.test("the node that answers there is healthy", able, Warn, format!("faults: {faults}"));
        }
        Some(Err(error)) => rows.add(check, Warn, error),
        None => rows.add(check, NotTested, "--no-network"),
    }
    let host = base.host().unwrap_or_default();
    let allowed =
        http.allowed_hosts.is_empty() || http.allowed_hosts.iter().any(|name| name.eq_ignore_ascii_case(&host));
    rows.test("its host is allowed", allowed, Fail, host);
}
