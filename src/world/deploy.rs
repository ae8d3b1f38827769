//! Adding to a world whatever of the plan it lacks.

use alloy::dyn_abi::{DynSolValue, Specifier};
use alloy::primitives::{Address, Bytes, keccak256};
use alloy::signers::local::PrivateKeySigner;
use alloy::sol_types::SolCall;
use futures::future::BoxFuture;
use serde_json::{Map, Value, json};

use super::file::{OURS, Step};
use super::plan::{self, ARD, Arg, ESCROW, IDENTITY, KINDS, PLAN};
use super::{Artifact, Bundle, Config, Entry, World, WorldError, contract_name};
use crate::chain::{Call, Chain, Receipt};
use crate::kernel::{Kernel, Outcome};

/// Opens the `bundleKey` of a user's contract.
const THEIRS: &str = "user:";
/// Libraries that link libraries, deeper than this, are taken for a cycle.
const LINK_DEPTH: usize = 16;

alloy::sol! {
    function registerKind(bytes32 kindId, address adapter, string kindURI);
}

/// Deploys a whole local world. Its id comes from the latest block's time: block 0's, on a fresh dev chain.
pub async fn deploy(kernel: &Kernel, signer: &PrivateKeySigner, bundle: &Bundle) -> Result<World, WorldError> {
    let mut config = Config::local();
    config.chain_id = kernel.chain().id();
    let mut world = config.world(kernel.chain().head().await?.timestamp());
    Deployment { kernel, signer, bundle, after_step: &|_| Ok(()) }.complete(&mut world).await?;
    Ok(world)
}

pub struct Deployment<'a> {
    pub kernel: &'a Kernel,
    pub signer: &'a PrivateKeySigner,
    pub bundle: &'a Bundle,
    /// Sees the world each time it has grown.
    pub after_step: &'a (dyn Fn(&World) -> Result<(), WorldError> + Sync),
}

impl World {
    /// The keys of the plan that this world does not hold.
    pub fn lacks(&self) -> Vec<&'static str> {
        PLAN.iter().map(|step| step.key).filter(|key| !self.contracts.contains_key(*key)).collect()
    }

    /// Refuses a chain that is not this world's, or that lacks one of its contracts.
    pub async fn check_on(&self, chain: &Chain) -> Result<(), WorldError> {
        let (ours, theirs) = (self.chain_id, chain.id());
        if ours != theirs {
            return Err(WorldError::Invalid(format!(
                "the world is for chain {ours}, but the endpoint serves {theirs}"
            )));
        }
        let at = Some(chain.head().await?.number);
        for (key, Entry { address, .. }) in &self.contracts {
            if chain.code(*address, at).await?.is_empty() {
                return Err(WorldError::Invalid(format!(
                    "the chain has no code for {key:?} at {address}; was it reset?"
                )));
            }
        }
        Ok(())
    }

    /// Forgets an escrow that another key deployed: only its deployer can bind it, so each treasury needs its own.
    pub fn for_treasury(mut self, treasury: Address) -> Self {
        if self.contracts.get(ESCROW).is_some_and(|escrow| escrow.deployer.or(self.deployer) != Some(treasury)) {
            self.contracts.shift_remove(ESCROW);
            self.steps.retain(|step| step.id != ESCROW);
        }
        self
    }
}

impl Deployment<'_> {
    /// Each step is a keyed operation, so after an interruption the same call finishes the same world.
    pub async fn complete(&self, world: &mut World) -> Result<(), WorldError> {
        world.check_on(self.kernel.chain()).await?;
        if let Some(key) = self.bundle.replacements().keys.keys().find(|key| self.is_taken(world, key)) {
            return Err(WorldError::Invalid(format!("the world has a {key} already, so yours would not be tested")));
        }
        for step in PLAN {
            if world.contracts.contains_key(step.key) {
                continue;
            }
            let (artifact, prefix) = match self.bundle.replacements().at(step.key) {
                Some(theirs) => (Some(theirs), THEIRS),
                None => (Bundle::ours(contract_name(step.key)), OURS),
            };
            let artifact = artifact.ok_or_else(|| WorldError::Invalid(format!("the bundle has no {}", step.key)))?;
            let args = arguments(world, step, self.signer.address())?;
            self.create(world, step.key.to_owned(), artifact, prefix, args, 0).await?;
        }
        self.register_kinds(world).await
    }

    fn is_taken(&self, world: &World, key: &str) -> bool {
        let wanted = self.bundle.replacements().at(key).map(|artifact| format!("{THEIRS}{}", artifact.name));
        world.contracts.get(key).is_some_and(|entry| entry.bundle_key != wanted)
    }

    fn create<'a>(
        &'a self,
        world: &'a mut World,
        key: String,
        artifact: &'a Artifact,
        prefix: &'static str,
        args: Vec<Value>,
        depth: usize,
    ) -> BoxFuture<'a, Result<(), WorldError>> {
        Box::pin(async move {
            let mut libraries = Map::new();
            for name in artifact.links.keys() {
                let bundle_key = format!("{prefix}{name}");
                if world.library(&bundle_key).is_none() {
                    let library = self.library(prefix, name).filter(|_| depth < LINK_DEPTH);
                    let library = library.ok_or_else(|| WorldError::Invalid(format!("{key} cannot link {name}")))?;
                    self.create(world, library_key(world, &key, name), library, prefix, Vec::new(), depth + 1).await?;
                }
                libraries.insert(name.clone(), json!(world.library(&bundle_key).map(|address| address.to_string())));
            }
            let data = creation_code(world, artifact, prefix, &args)?;
            let receipt = self.send(&key, Call { data, ..Call::default() }).await?;
            let address = receipt.created.ok_or_else(|| WorldError::Invalid(format!("{key} created no contract")))?;
            let mut entry = Entry {
                address,
                bundle_key: Some(format!("{prefix}{}", artifact.name)),
                tx_hash: Some(receipt.tx),
                block: Some(receipt.block),
                deployer: Some(receipt.from),
                code_hash: Some(keccak256(self.kernel.chain().code(address, None).await?)),
                more: Map::from_iter([("args".to_owned(), json!(args))]),
            };
            entry.more.extend((!libraries.is_empty()).then(|| ("libraries".to_owned(), libraries.into())));
            if key == IDENTITY {
                world.identity8004["address"] = json!(address.to_string());
            }
            world.contracts.insert(key.clone(), entry);
            self.record(world, key, "deployed", &receipt)
        })
    }

    fn library(&self, prefix: &str, name: &str) -> Option<&Artifact> {
        if prefix == OURS { Bundle::ours(name) } else { self.bundle.replacements().artifacts.get(name) }
    }

    /// Only the registry's owner can, so an attached registry is left as it is.
    async fn register_kinds(&self, world: &mut World) -> Result<(), WorldError> {
        let deployed = world.steps.iter().any(|step| step.id == ARD && step.status == "deployed");
        if !deployed || world.wiring.register_kinds.is_some() {
            return Ok(());
        }
        let mut receipts = Vec::new();
        for ((kind, _), call) in KINDS.into_iter().zip(kind_registrations(world)?) {
            receipts.push(self.send(&format!("8444/registerKind/{kind}"), call).await?);
        }
        world.wiring.register_kinds = Some(json!({ "txHashes": receipts.iter().map(|r| r.tx).collect::<Vec<_>>() }));
        self.record(world, "8444/registerKinds".to_owned(), "wired", &receipts[KINDS.len() - 1])
    }

    async fn send(&self, step: &str, call: Call) -> Result<Receipt, WorldError> {
        match self.kernel.send(&format!("world/{step}"), self.signer, &call).await? {
            Outcome::Mined(receipt) => Ok(receipt),
            Outcome::Reverted { revert, .. } => Err(WorldError::Reverted { step: format!("deploying {step}"), revert }),
        }
    }

    fn record(&self, world: &mut World, id: String, status: &str, receipt: &Receipt) -> Result<(), WorldError> {
        world.steps.push(Step { id, status: status.to_owned(), tx_hash: Some(receipt.tx), note: None });
        (world.deployer, world.bundle_hash) = (Some(receipt.from), Some(Bundle::hash()));
        (self.after_step)(world)
    }
}

/// One call for each of [`KINDS`].
pub(super) fn kind_registrations(world: &World) -> Result<Vec<Call>, WorldError> {
    let registration = |(kind, adapter): (&str, &str)| {
        let missing = |what: &str| WorldError::Invalid(format!("the world has no {what} for the kind {kind}"));
        let call = registerKindCall {
            kindId: *world.wiring.kind_ids.get(kind).ok_or_else(|| missing("id"))?,
            adapter: world.address(adapter).ok_or_else(|| missing("adapter"))?,
            kindURI: world.params["ard"]["kindURIs"][kind].as_str().ok_or_else(|| missing("URI"))?.to_owned(),
        };
        Ok(Call::new(world.address(ARD).ok_or_else(|| missing("registry"))?, call.abi_encode()))
    };
    KINDS.into_iter().map(registration).collect()
}

/// `<standard>/<Library>`, with a suffix if another implementation's library has that key.
fn library_key(world: &World, linked_by: &str, name: &str) -> String {
    let key = format!("{}/{name}", linked_by.split_once('/').map_or("8004", |(standard, _)| standard));
    if world.contracts.contains_key(&key) { format!("{key}(for {})", contract_name(linked_by)) } else { key }
}

/// A step's constructor arguments, as the world file shows them.
pub(super) fn arguments(world: &World, step: &plan::Step, deployer: Address) -> Result<Vec<Value>, WorldError> {
    let missing = |what: String| WorldError::Invalid(format!("{} needs {what}, which the world lacks", step.key));
    let value = |arg: &Arg| match arg {
        Arg::Key(key) => world.address(key).map(|at| json!(at.to_string())).ok_or_else(|| missing((*key).to_owned())),
        Arg::Param(path) => {
            world.params.pointer(path).cloned().ok_or_else(|| missing(format!("params{}", path.replace('/', "."))))
        }
        Arg::Deployer => Ok(json!(deployer.to_string())),
        Arg::Empty => Ok(json!([])),
    };
    step.args.iter().map(value).collect()
}

/// Linked code, then the arguments. A constructor that takes none is given none.
pub(super) fn creation_code(
    world: &World,
    artifact: &Artifact,
    prefix: &str,
    args: &[Value],
) -> Result<Bytes, WorldError> {
    let code = artifact.link(&|library| world.library(&format!("{prefix}{library}")))?;
    let inputs = artifact.abi.constructor().map_or(&[][..], |constructor| &constructor.inputs);
    let values = inputs.iter().zip(args).map(|(input, arg)| input.resolve()?.coerce_json(arg));
    match values.collect::<Result<Vec<_>, _>>() {
        Ok(values) if inputs.is_empty() || inputs.len() == args.len() => {
            Ok([&code[..], &DynSolValue::Tuple(values).abi_encode_params()].concat().into())
        }
        _ => {
            let takes = inputs.iter().map(|input| input.ty.as_str()).collect::<Vec<_>>().join(", ");
            let (name, args) = (&artifact.name, json!(args));
            Err(WorldError::Invalid(format!("the constructor of {name} takes ({takes}), but a world gives it {args}")))
        }
    }
}
