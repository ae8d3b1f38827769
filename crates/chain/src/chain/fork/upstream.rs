//! The endpoint behind a fork, and all that is known of its block.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use alloy::consensus::{EMPTY_ROOT_HASH, Header};
use alloy::primitives::{Address, Bytes};
use futures::future::BoxFuture;
use serde::Deserialize;
use serde_json::{Value, json};

use super::cache::Cache;
use super::proofs::Prover;
use super::{Fact, ForkPoint, Key, Preimages, requests};
use crate::chain::complaint::Complaint;
use crate::chain::endpoint::{Failure, Request};
use crate::chain::remote::Remote;
use crate::chain::rpc::Rpc;
use crate::chain::{Block, Chain, ChainError, Pace, wire};

/// Every execution reads the account that gets the fees, so asking whether it has a proof costs no request more.
const PROBE: Key = Key::Account(Address::ZERO);
const MISFIT: &str = "its proofs do not lead to the block's state root";

pub(in crate::chain) struct Upstream {
    endpoint: Chain,
    pub point: ForkPoint,
    known: Mutex<Known>,
    cache: Option<Cache>,
    lack_of_proofs: OnceLock<String>,
    /// An endpoint that has outlasted the retries is not waited for again.
    failure: OnceLock<ChainError>,
}

#[derive(Default)]
struct Known {
    preimages: Preimages,
    /// Each with whether it is proved.
    facts: HashMap<Key, (Fact, bool)>,
}

impl Upstream {
    pub(super) async fn open(urls: &str, number: Option<u64>, cache: Option<PathBuf>) -> Result<Self, ChainError> {
        // Not `Chain::connect`, which may take a round trip more to learn whether it is a dev chain.
        let pace = Pace::public()?;
        let (remote, id) = Remote::connect(urls, pace.poll()).await?;
        Self::behind(Chain::new(Rpc::Remote(remote, urls.to_owned()), id, false, None, pace), number, cache).await
    }

    pub(super) async fn behind(
        endpoint: Chain,
        number: Option<u64>,
        cache: Option<PathBuf>,
    ) -> Result<Self, ChainError> {
        let (method, params) = number.map_or(("eth_getBlockByNumber", json!(["latest", false])), requests::header);
        let json = endpoint.0.rpc.request(method, params).await?;
        let block = wire::parse::<Option<wire::Block>>(method, json.clone())?.map(Block::from);
        let absent = || ChainError::Unavailable(format!("{} does not have the block to fork", endpoint.describe()));
        let Block { number, time, hash, .. } =
            block.filter(|block| number.is_none_or(|asked| asked == block.number)).ok_or_else(absent)?;
        let point =
            ForkPoint { chain_id: endpoint.id(), number, hash, time }.checked().map_err(ChainError::Unavailable)?;

        let (known, lack_of_proofs, failure) = Default::default();
        let mut upstream = Self { endpoint, point, known, cache: None, lack_of_proofs, failure };
        let lack = match Header::deserialize(json).ok().filter(|header| header.hash_slow() == hash) {
            None => Some("its header is not of Ethereum's form".to_owned()),
            // Anvil says so of its first block, whatever that holds.
            Some(header) if header.state_root == EMPTY_ROOT_HASH => Some("its block has no state root".to_owned()),
            Some(header) => {
                let (cache, cached) = cache.and_then(|folder| Cache::open(&folder, hash).ok()).unzip();
                let mut preimages = cached.unwrap_or_default();
                preimages.insert(alloy::rlp::encode(header).into());
                (upstream.cache, upstream.known) = (cache, Mutex::new(Known { preimages, facts: HashMap::new() }));
                upstream.probe().await?
            }
        };
        upstream.lack_of_proofs = lack.map_or_else(OnceLock::new, OnceLock::from);
        Ok(upstream)
    }

    /// Why the endpoint proves nothing, if so. One that passes here is held to its proofs from then on.
    async fn probe(&self) -> Result<Option<String>, ChainError> {
        if self.get(PROBE).is_some() {
            return Ok(None);
        }
        // An endpoint without proofs may call that an internal error, which is otherwise retried.
        let (rpc, asked) = (&self.endpoint.0.rpc, requests::for_proofs(self.point, &[PROBE]));
        let answers = asked.iter().map(|request| rpc.request_with(request.clone(), None, Complaint::is_outage));
        match futures::future::try_join_all(answers).await.and_then(|answers| self.learn(&asked, answers)) {
            Ok(()) => Ok(self.get(PROBE).is_none().then(|| MISFIT.to_owned())),
            Err(failure) if failure.complaint.is_outage() => Err(failure.into()),
            Err(failure) => Ok(Some(refused(&failure))),
        }
    }

    pub fn lack_of_proofs(&self) -> Option<&str> {
        self.lack_of_proofs.get().map(String::as_str)
    }

    /// What takes no request, with whether it is proved. A proof of one key often shows that others are absent.
    pub(in crate::chain) fn get(&self, key: Key) -> Option<(Fact, bool)> {
        let Known { preimages, facts } = &mut *self.known();
        Some(match facts.entry(key) {
            Entry::Occupied(known) => known.get().clone(),
            Entry::Vacant(new) => new.insert((Prover::new(preimages, self.point.hash).fact(key)?, true)).clone(),
        })
    }

    /// What proves these keys.
    pub(super) fn proofs(&self, keys: impl IntoIterator<Item = Key>) -> Preimages {
        let known = self.known();
        let mut prover = Prover::new(&known.preimages, self.point.hash);
        prover.header();
        keys.into_iter().for_each(|key| drop(prover.fact(key)));
        prover.used
    }

    /// After it has succeeded, [`Upstream::get`] has each of the keys.
    pub(in crate::chain) fn fetch(self: Arc<Self>, mut keys: Vec<Key>) -> BoxFuture<'static, Result<(), ChainError>> {
        Box::pin(async move {
            keys.retain(|key| self.get(*key).is_none());
            if keys.is_empty() {
                return Ok(());
            }
            self.failure.get().cloned().map_or(Ok(()), Err)?;
            // These words go into evidence, so they do not even name the host.
            let failed = |why| ChainError::Unavailable(format!("the fork's endpoint failed: {why}"));
            self.ask_for(&keys).await.map_err(|why| self.failure.get_or_init(|| failed(why)).clone())
        })
    }

    async fn ask_for(&self, keys: &[Key]) -> Result<(), String> {
        let rpc = &self.endpoint.0.rpc;
        if self.lack_of_proofs.get().is_none() {
            let asked = requests::for_proofs(self.point, keys);
            match requests::ask(rpc, &asked).await.and_then(|answers| self.learn(&asked, answers)) {
                Ok(()) if keys.iter().all(|key| self.get(*key).is_some()) => return Ok(()),
                Ok(()) => return Err(MISFIT.to_owned()),
                Err(failure) if failure.complaint.may_pass() => return Err(failure.words().to_owned()),
                // Unless it is told otherwise, reth proves only its latest block.
                Err(failure) => drop(self.lack_of_proofs.set(refused(&failure))),
            }
        }
        let facts = requests::facts(rpc, self.point, keys).await.map_err(|failure| failure.words().to_owned())?;
        let known = &mut self.known().facts;
        for (key, fact) in keys.iter().zip(facts) {
            known.entry(*key).or_insert((fact, false));
        }
        Ok(())
    }

    fn learn(&self, asked: &[Request], answers: Vec<Value>) -> Result<(), Failure> {
        let found = asked.iter().zip(answers).map(|((method, _), answer)| requests::preimages(method, answer));
        let mut found: Vec<Bytes> = found.collect::<Result<Vec<_>, _>>()?.concat();
        let known = &mut self.known().preimages;
        found.retain(|bytes| known.insert(bytes.clone()));
        self.cache.iter().for_each(|cache| cache.add(&found));
        Ok(())
    }

    fn known(&self) -> MutexGuard<'_, Known> {
        self.known.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn refused(failure: &Failure) -> String {
    format!("it answered {:?}", failure.words())
}
