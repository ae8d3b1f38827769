//! Adding to a world whatever of the plan it lacks.

use alloy::primitives::{Address, Bytes};
use alloy::signers::local::PrivateKeySigner;
use futures::future::BoxFuture;
use serde_json::{Map, Value, json};
use tokio::sync::OnceCell;

use super::bundle::{Bundle, Code};
use super::error::WorldError;
use super::file::{DeployRecord, Entry, World};
use super::plan::{IDENTITY, OWN, Plan, Term, contract_name};
use super::roles::Roles;
use super::terms::encode;
use crate::chain::{Call, Chain, Receipt};
use crate::kernel::{Kernel, Outcome};

/// Libraries that link libraries, deeper than this, are taken for a cycle.
const LINK_DEPTH: usize = 16;

/// Our proxy for a user's upgradeable contract.
const PROXY: &str = "RoleProxy";

/// Deploys a whole local world, of contracts that need no recipe.
pub async fn deploy(kernel: &Kernel, signer: &PrivateKeySigner, bundle: &Bundle) -> Result<World, WorldError> {
    let mut world = World::local(kernel.chain()).await?;
    Deployment { kernel, signer, bundle, recipes: None, after_step: &|_| Ok(()) }.complete(&mut world).await?;
    Ok(world)
}

/// A new embedded chain that has a whole local world of our contracts. A process deploys that once, and copies it.
pub async fn builtin() -> Result<(Chain, World), WorldError> {
    static DEPLOYED: OnceCell<(Chain, World)> = OnceCell::const_new();
    let first = || async {
        let kernel = Kernel::open(Chain::embedded(), None, "").await?.with_shortcut();
        let world = Box::pin(deploy(&kernel, Roles::dev().treasury(), &Bundle::builtin())).await?;
        Ok::<_, WorldError>((kernel.chain().clone(), world))
    };
    let (chain, world) = DEPLOYED.get_or_try_init(first).await?;
    Ok((chain.copy().expect("it is embedded, and no fork"), world.clone()))
}

pub struct Deployment<'a> {
    pub kernel: &'a Kernel,
    pub signer: &'a PrivateKeySigner,
    pub bundle: &'a Bundle,
    pub recipes: Option<&'a dyn Recipes>,
    /// Sees the world each time it has grown.
    pub after_step: &'a (dyn Fn(&World) -> Result<(), WorldError> + Sync),
}

/// How to make those of the user's contracts that are not deployed as ours are. Each goes by the name of ours.
pub trait Recipes: Sync {
    /// The names and keys of the contracts that have to be in the world first.
    fn needs(&self, contract: &str) -> Vec<String>;

    fn make<'a>(&'a self, contract: &'a str, world: &'a World) -> BoxFuture<'a, Result<Making, WorldError>>;
}

#[derive(Default)]
pub struct Making {
    /// The recipe has deployed it itself.
    pub address: Option<Address>,
    /// The constructor's, encoded. Without them it gets those of ours.
    pub arguments: Option<Bytes>,
    pub is_proxied: bool,
    /// The calldata that initialises it.
    pub initializer: Option<Bytes>,
}

impl Deployment<'_> {
    pub async fn complete(&self, world: &mut World) -> Result<(), WorldError> {
        self.add(world, &world.lacks()).await
    }

    /// Fills these keys. Each step is a keyed operation, so after an interruption the same call finishes the same world.
    pub async fn add(&self, world: &mut World, keys: &[&str]) -> Result<(), WorldError> {
        world.check_on(self.kernel.chain()).await?;
        for (key, role) in &Plan::builtin().roles {
            if world.contracts.contains_key(key) && role.same_as.is_none() {
                self.check_filling(world, key).await?;
            }
        }
        for key in Plan::builtin().keys().filter(|key| keys.contains(key)) {
            self.fill(world, key, 0).await?;
        }
        self.set_up(world).await
    }

    /// Adds the libraries that these contracts lack, for the steps that will deploy them. Ours are added only on a
    /// dev chain, where that costs nothing.
    pub async fn link(&self, world: &mut World, contracts: impl IntoIterator<Item = &str>) -> Result<(), WorldError> {
        for code in Vec::from_iter(contracts.into_iter().filter_map(|name| self.bundle.code(name))) {
            if !code.is_ours {
                self.create_libraries(world, &own_key(code), code, 0).await?;
            } else if let Some(role) = Plan::builtin().role_of(&code.artifact.name)
                && self.kernel.chain().is_dev()
            {
                self.create_libraries(world, role, code, 0).await?;
            }
        }
        Ok(())
    }

    fn fill<'a>(&'a self, world: &'a mut World, key: &'a str, depth: usize) -> BoxFuture<'a, Result<(), WorldError>> {
        Box::pin(async move {
            let (plan, name) = (Plan::builtin(), contract_name(key));
            let Some(role) = plan.roles.get(key).filter(|_| !world.contracts.contains_key(key)) else { return Ok(()) };
            if depth > plan.roles.len() {
                return Err(WorldError::Invalid(format!("{key} is among contracts that each need another's address")));
            }
            if let Some(twin) = &role.same_as {
                self.fill(world, twin, depth + 1).await?;
                world.contracts.extend(world.contracts.get(twin).cloned().map(|entry| (key.to_owned(), entry)));
                return (self.after_step)(world);
            }
            if let Some(other) = world.key(name) {
                return Err(WorldError::Invalid(format!("the world has {other:?} where {key:?} is expected")));
            }
            let has_recipe = self.bundle.replacements().fillings.get(name).is_some_and(|filling| filling.has_recipe);
            let recipes = self.recipes.filter(|_| has_recipe);
            let needed = recipes.map(|recipes| recipes.needs(name)).unwrap_or_default();
            let arguments =
                role.args.iter().filter_map(|term| if let Term::Role(key) = term { Some(&**key) } else { None });
            for other in world.lacks_for(needed.iter().map(String::as_str).chain(arguments)) {
                self.fill(world, other, depth + 1).await?;
            }
            let making = match recipes {
                Some(recipes) => recipes.make(name, world).await?,
                None => Making::default(),
            };
            self.make(world, key, &role.args, making).await
        })
    }

    async fn make(&self, world: &mut World, key: &str, terms: &[Term], making: Making) -> Result<(), WorldError> {
        let Making { address, arguments, is_proxied, initializer } = making;
        if let Some(address) = address {
            let code_hash = Some(self.kernel.chain().code_hash(address, None).await?);
            world.contracts.insert(key.to_owned(), Entry { address, code_hash, ..Entry::default() });
            return (self.after_step)(world);
        }
        let code = self.bundle.stand_in(contract_name(key)).or_else(|| self.bundle.code(contract_name(key)));
        let code = code.ok_or_else(|| WorldError::Invalid(format!("the bundle has no {key}")))?;
        let arguments = match arguments {
            Some(encoded) => Arguments::Encoded(encoded),
            None => Arguments::Values(world.values(key, terms, self.signer.address())?),
        };
        if !is_proxied {
            self.create(world, key, code, arguments, 0).await?;
            if let Some(data) = initializer {
                self.send(&format!("{key}/initialize"), Call::new(world.contracts[key].address, data)).await?;
            }
            return Ok(());
        }
        let behind = own_key(code);
        if !world.contracts.contains_key(&behind) {
            self.create(world, &behind, code, arguments, 0).await?;
        }
        let proxy = self.bundle.code(PROXY).ok_or_else(|| WorldError::Invalid(format!("the bundle has no {PROXY}")))?;
        let arguments = vec![json!(world.contracts[&behind].address), json!(initializer.unwrap_or_default())];
        self.create(world, key, proxy, Arguments::Values(arguments), 0).await
    }

    /// Refuses a world in which a role that the user fills does not have their code, directly or behind a proxy.
    async fn check_filling(&self, world: &mut World, key: &str) -> Result<(), WorldError> {
        let (chain, name, address) = (self.kernel.chain(), contract_name(key), world.contracts[key].address);
        if !self.bundle.replacements().fillings.contains_key(name) {
            return Ok(());
        }
        let taken = || WorldError::Invalid(format!("the world has a {key} already, so yours would not be tested"));
        let code = self.bundle.stand_in(name).ok_or_else(taken)?;
        let target =
            chain.implementation(address, &chain.code(address, None).await?, chain.head().await?.number).await?;
        let is_behind = target.is_some() && world.address(&own_key(code)) == target;
        self.check_build(world, &if is_behind { own_key(code) } else { key.to_owned() }, code, 0).await
    }

    /// Refuses a world that holds something else where the user's code belongs: an older build of it, for instance.
    fn check_build<'a>(
        &'a self,
        world: &'a mut World,
        key: &'a str,
        code: Code<'a>,
        depth: usize,
    ) -> BoxFuture<'a, Result<(), WorldError>> {
        Box::pin(async move {
            if code.is_ours {
                return Ok(());
            }
            let other = || {
                let name = &code.artifact.name;
                WorldError::Invalid(format!("the world's {key} is not this build of {name}, which would not be tested"))
            };
            let created = world.contracts[key].creation(self.kernel.chain()).await?;
            let created =
                created.filter(|_| world.contracts[key].bundle_key == Some(code.bundle_key())).ok_or_else(other)?;
            self.create_libraries(world, key, code, depth).await?;
            if created.data.starts_with(&world.link_from(self.bundle, code)?) { Ok(()) } else { Err(other()) }
        })
    }

    /// Deploys those that the world lacks, and returns every one's address.
    async fn create_libraries(
        &self,
        world: &mut World,
        key: &str,
        code: Code<'_>,
        depth: usize,
    ) -> Result<Map<String, Value>, WorldError> {
        let mut addresses = Map::new();
        for name in code.artifact.links.keys() {
            let library = self.bundle.library(code, name).filter(|_| depth < LINK_DEPTH);
            let library = library.ok_or_else(|| WorldError::Invalid(format!("{key} cannot link {name}")))?;
            let held = world.contracts.iter().find(|(_, entry)| entry.bundle_key == Some(library.bundle_key()));
            match held.map(|(key, _)| key.clone()) {
                Some(held) => self.check_build(world, &held, library, depth + 1).await?,
                None => {
                    self.create(
                        world,
                        &library_key(world, key, name),
                        library,
                        Arguments::Values(Vec::new()),
                        depth + 1,
                    )
                    .await?
                }
            }
            addresses.insert(name.clone(), json!(world.library(&library.bundle_key()).map(|at| at.to_string())));
        }
        Ok(addresses)
    }

    fn create<'a>(
        &'a self,
        world: &'a mut World,
        key: &'a str,
        code: Code<'a>,
        arguments: Arguments,
        depth: usize,
    ) -> BoxFuture<'a, Result<(), WorldError>> {
        Box::pin(async move {
            let libraries = self.create_libraries(world, key, code, depth).await?;
            let (encoded, args) = match arguments {
                Arguments::Encoded(encoded) => (encoded.to_vec(), json!(encoded)),
                Arguments::Values(values) => (constructor_arguments(code, &values)?, json!(values)),
            };
            let data = [&world.link_from(self.bundle, code)?[..], &encoded].concat().into();
            let receipt = self.send(key, Call { data, ..Call::default() }).await?;
            let address = receipt.created.ok_or_else(|| WorldError::Invalid(format!("{key} created no contract")))?;
            let mut entry = Entry {
                address,
                bundle_key: Some(code.bundle_key()),
                tx_hash: Some(receipt.tx),
                block: Some(receipt.block),
                deployer: Some(receipt.from),
                code_hash: Some(self.kernel.chain().code_hash(address, None).await?),
                more: Map::from_iter([("args".to_owned(), args)]),
            };
            entry.more.extend((!libraries.is_empty()).then(|| ("libraries".to_owned(), libraries.into())));
            if key == IDENTITY {
                world.identity8004["address"] = json!(address.to_string());
            }
            world.contracts.insert(key.to_owned(), entry);
            self.record(world, key.to_owned(), "deployed", &receipt)
        })
    }

    /// Only a contract's deployer can, so an attached one is left as it is.
    async fn set_up(&self, world: &mut World) -> Result<(), WorldError> {
        for (key, role) in &Plan::builtin().roles {
            let deployed = world.steps.iter().any(|step| step.id == *key && step.status == "deployed");
            let due = role.setup.as_ref().filter(|setup| deployed && !world.wiring.done.contains_key(&setup.id));
            let Some(setup) = due else { continue };
            let mut receipts = Vec::new();
            for (id, call) in setup.calls.keys().zip(world.setup_calls(key, setup, self.signer.address())?) {
                receipts.push(self.send(id, call).await?);
            }
            let hashes = Vec::from_iter(receipts.iter().map(|receipt| receipt.tx));
            world.wiring.done.insert(setup.id.clone(), json!({ "txHashes": hashes }));
            receipts.last().map_or(Ok(()), |last| self.record(world, setup.id.clone(), "wired", last))?;
        }
        Ok(())
    }

    async fn send(&self, step: &str, call: Call) -> Result<Receipt, WorldError> {
        match self.kernel.send(&format!("world/{step}"), self.signer, &call).await? {
            Outcome::Mined(receipt) => Ok(receipt),
            Outcome::Reverted { revert, .. } => Err(WorldError::Reverted { step: format!("deploying {step}"), revert }),
        }
    }

    fn record(&self, world: &mut World, id: String, status: &str, receipt: &Receipt) -> Result<(), WorldError> {
        world.steps.push(DeployRecord { id, status: status.to_owned(), tx_hash: Some(receipt.tx), note: None });
        (world.deployer, world.bundle_hash) = (Some(receipt.from), Some(Bundle::hash()));
        (self.after_step)(world)
    }
}

enum Arguments {
    Values(Vec<Value>),
    Encoded(Bytes),
}

/// The key of a user's contract that is behind a proxy.
fn own_key(code: Code<'_>) -> String {
    format!("{OWN}{}(implementation)", code.artifact.name)
}

/// `<standard>/<Library>`, with a suffix if another implementation's library has that key.
fn library_key(world: &World, linked_by: &str, name: &str) -> String {
    let key = format!("{}/{name}", linked_by.split_once('/').map_or("8004", |(standard, _)| standard));
    if world.contracts.contains_key(&key) { format!("{key}(for {})", contract_name(linked_by)) } else { key }
}

fn constructor_arguments(code: Code<'_>, args: &[Value]) -> Result<Vec<u8>, WorldError> {
    let inputs = code.artifact.constructor();
    encode(inputs, args).ok_or_else(|| {
        let takes = inputs.iter().map(|input| input.ty.as_str()).collect::<Vec<_>>().join(", ");
        let (name, args) = (&code.artifact.name, json!(args));
        let advice = "`foga init` writes a file in which to give others";
        WorldError::Invalid(format!("the constructor of {name} takes ({takes}), but a world gives it {args}; {advice}"))
    })
}
