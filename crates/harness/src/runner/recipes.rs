//! Carrying out the recipes of a project file, while a world is deployed. Like the rest of that, it earns no row.

use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use alloy::signers::local::PrivateKeySigner;
use foga_chain::kernel::Kernel;
use foga_chain::world::{Deployment, Making, Recipes, World, WorldError};
use foga_scenario::expr::{Binding, Names};
use foga_scenario::project::{ADDRESS, ARGUMENTS, INITIAL, Project, Recipe};
use foga_scenario::value::{Value, ValueError};
use futures::future::BoxFuture;

use super::live::{self, RequestError};
use super::{Ask, Driver, Observed, interpret};
use crate::evidence::{Basis, Observation, Request, Setting, Verdict};

/// Deploys worlds that hold a project's contracts.
pub struct Maker<'a> {
    pub project: &'a Project,
    pub kernel: &'a Kernel,
    /// The keys that recipes may name. The first deploys.
    pub roles: Vec<(String, PrivateKeySigner)>,
}

/// The driver of one recipe.
struct Work<'a> {
    maker: &'a Maker<'a>,
    world: &'a World,
    names: OnceLock<Arc<Names>>,
}

impl Maker<'_> {
    /// Fills these keys, and adds the libraries of the user's contracts among `deployed`.
    pub async fn add(
        &self,
        world: &mut World,
        keys: &[&str],
        deployed: impl IntoIterator<Item = &str>,
        after_step: &(dyn Fn(&World) -> Result<(), WorldError> + Sync),
    ) -> Result<(), WorldError> {
        let (kernel, signer, bundle) = (self.kernel, &self.roles[0].1, &self.project.bundle);
        let deployment = Deployment { kernel, signer, bundle, recipes: Some(self), after_step };
        let by_recipes = Vec::from_iter(self.project.recipes.values().flat_map(|recipe| recipe.suite.deployed()));
        Deployment { bundle: &bundle.clone().in_recipe(), ..deployment }.link(world, by_recipes).await?;
        deployment.add(world, keys).await?;
        deployment.link(world, deployed).await
    }

    fn making(&self, recipe: &Recipe, names: &Names) -> Result<Making, ValueError> {
        let abis = &self.project.abis;
        let bound = |name| names.get(name).and_then(|binding: &Binding| binding.whole().ok()).map(|(value, _)| value);
        let given = |name| bound(name).unwrap_or_else(|| Value::list([]));
        let arguments = recipe.constructor.as_ref().map(|params| abis.encode(params, &given(ARGUMENTS)));
        let initializer = recipe.initializer.as_ref().map(|function| abis.calldata(function, &given(INITIAL)));
        let is_by_fragment = names.contains_key(ADDRESS);
        Ok(Making {
            address: is_by_fragment.then(|| given(ADDRESS).field(ADDRESS)?.address()).transpose()?,
            arguments: arguments.transpose()?.map(Into::into),
            initializer: initializer.transpose()?.map(Into::into),
            is_proxied: recipe.is_proxied,
        })
    }
}

impl Recipes for Maker<'_> {
    fn needs(&self, contract: &str) -> Vec<String> {
        self.project.recipes[contract].suite.world_names().into_iter().map(Into::into).collect()
    }

    fn make<'a>(&'a self, contract: &'a str, world: &'a World) -> BoxFuture<'a, Result<Making, WorldError>> {
        Box::pin(async move {
            let (recipe, chain) = (&self.project.recipes[contract], self.kernel.chain());
            let roles = self.roles.iter().map(|(name, key)| (name.clone(), key.address())).collect();
            let setting = Setting::of_deployment(world.clone(), roles, chain.is_dev(), chain.head().await?.number);
            let work = Work { maker: self, world, names: OnceLock::new() };
            let rows = interpret(&recipe.suite, &setting, &self.project.abis, &work, Basis::Chain).await;
            let invalid = |why| WorldError::Invalid(format!("{contract} could not be deployed: {why}"));
            if let Some(row) = rows.iter().find(|row| matches!(row.verdict, Verdict::Fail | Verdict::Unknown)) {
                let place = row.finding.as_ref().map(|finding| format!("{}: ", finding.place)).unwrap_or_default();
                return Err(invalid(format!("{place}{}", row.detail)));
            }
            self.making(recipe, work.names.get_or_init(Arc::default)).map_err(|why| invalid(why.0))
        })
    }
}

impl Work<'_> {
    async fn carry_out(&self, Ask { path, request, .. }: &Ask<'_>) -> Result<Observation, RequestError> {
        let Maker { project, kernel, roles } = self.maker;
        let (message, call) = match request {
            Request::Send { to, message } => (message, message.call(Some(*to))),
            Request::Deploy { contract, message } => {
                (message, live::creation(self.world, &project.bundle.clone().in_recipe(), contract, message)?)
            }
            read => return live::read(kernel.chain(), read).await,
        };
        let key = roles.iter().map(|(_, key)| key).find(|key| key.address() == message.from.address);
        live::send(
            kernel,
            key.ok_or_else(|| RequestError::Refused("there is no key for that role".into()))?,
            path,
            call,
        )
        .await
    }
}

impl Driver for Work<'_> {
    fn observe<'a>(&'a self, ask: &'a Ask<'a>) -> BoxFuture<'a, Observed> {
        Box::pin(async move {
            let failed = |error: RequestError| Observation::Refused(error.into_reason());
            Observed {
                observation: self.carry_out(ask).await.unwrap_or_else(failed),
                basis: Basis::Chain,
                doubt: None,
                trace: None,
            }
        })
    }

    fn finished(&self, _: &str, names: &Arc<Names>) {
        self.names.get_or_init(|| names.clone());
    }

    fn again(&self, _: u32, _: Instant, _: Duration) -> BoxFuture<'_, bool> {
        Box::pin(async { false })
    }
}
