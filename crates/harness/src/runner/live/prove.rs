//! The `prove` verb: verifying keys, set roots and Groth16 proofs, by role.

use alloy::primitives::{B256, Bytes, U64, U256};
use alloy::sol_types::SolValue;
use foga_scenario::verbs::tools::prove::{self as written, Form, Holder, Prove};
use foga_zk::{self as zk, Context, Credential, KeySet, Parties, Pattern, Predicate, Proof, Record, SetUp, SigningKey};
use serde_json::{Value, json};

use super::nodes::{refused, unobserved};
use super::{Live, RequestError};

/// The keys behind one proof, owned, so that they can move to a thread that may block.
struct Cast {
    signer: SigningKey,
    set: KeySet,
    secret: B256,
}

pub async fn perform(live: &Live, step: Prove) -> Result<Value, RequestError> {
    let set_up = if live.chain.is_dev() { SetUp::Dev } else { SetUp::Fresh };
    match *step.form {
        Form::Key { key } => blocking(move || verifying_key(pattern(key), set_up)).await,
        Form::Root { root, of } => Ok(json!({ "result": B256::new(key_set(live, pattern(root), &of)?.root()) })),
        Form::Credential { credential: statement, signer, prover, of } => {
            let cast = Cast::new(live, Pattern::Credential, statement.scheme_id, signer, &prover, of)?;
            blocking(move || credential(&statement, &cast, set_up)).await
        }
        Form::Predicate { predicate: statement, records, signer, prover, of } => {
            let cast = Cast::new(live, Pattern::Predicate, statement.scheme_id, signer, &prover, of)?;
            blocking(move || predicate(&statement, &records, &cast, set_up)).await
        }
    }
}

fn pattern(name: written::Pattern) -> Pattern {
    match name {
        written::Pattern::Credential => Pattern::Credential,
        written::Pattern::Predicate => Pattern::Predicate,
    }
}

async fn blocking(work: impl FnOnce() -> Result<Value, RequestError> + Send + 'static) -> Result<Value, RequestError> {
    tokio::task::spawn_blocking(work).await.map_err(unobserved)?
}

fn verifying_key(pattern: Pattern, set_up: SetUp) -> Result<Value, RequestError> {
    let key = zk::proving_key(pattern, set_up).map_err(unobserved)?.verifying_key();
    let [beta, gamma, delta] = [key.beta, key.gamma, key.delta].map(|point| point.map(|pair| pair.map(decimal)));
    let ic: Vec<_> = key.ic.into_iter().map(|point| point.map(decimal)).collect();
    Ok(json!({ "result": { "alpha": key.alpha.map(decimal), "beta": beta, "gamma": gamma, "delta": delta, "ic": ic } }))
}

fn credential(given: &written::Credential, cast: &Cast, set_up: SetUp) -> Result<Value, RequestError> {
    let &written::Credential { subject_key, scheme_id, admission_domain, epoch, level, claim_digest, expires_at } =
        given;
    let context = context(subject_key, scheme_id, admission_domain, epoch);
    let statement =
        Credential { context, level: level.to(), claim_digest: claim_digest.0, expires_at: expires_at.to() };
    let key = zk::proving_key(Pattern::Credential, set_up).map_err(unobserved)?;
    let proof = statement.prove(&cast.parties(), key, set_up.seed("proof").0).map_err(refused)?;

    let (nullifier, root) = (B256::new(proof.nullifier), B256::new(cast.set.root()));
    let [level, expires_at, epoch] = [U256::from(level), U256::from(expires_at), U256::from(epoch)];
    Ok(yielded(proof, (subject_key, nullifier, level, claim_digest, expires_at, root, epoch).abi_encode()))
}

fn predicate(
    given: &written::Predicate,
    records: &[written::Record],
    cast: &Cast,
    set_up: SetUp,
) -> Result<Value, RequestError> {
    let &written::Predicate { subject_key, scheme_id, admission_domain, epoch, challenge, t0, t1, k } = given;
    let context = context(subject_key, scheme_id, admission_domain, epoch);
    let statement = Predicate { context, challenge: challenge.0, t0: t0.to(), t1: t1.to(), k: k.to() };
    let records: Vec<_> = records
        .iter()
        .map(|done| Record { task_ref: done.task_ref.to(), status: done.status.to(), timestamp: done.timestamp.to() })
        .collect();
    let key = zk::proving_key(Pattern::Predicate, set_up).map_err(unobserved)?;
    let proof = statement.prove(&records, &cast.parties(), key, set_up.seed("proof").0).map_err(refused)?;

    let (nullifier, root, holds) = (B256::new(proof.nullifier), B256::new(cast.set.root()), statement.holds(&records));
    let Predicate { t0, t1, k, context: Context { epoch, .. }, .. } = statement;
    let mut fields = yielded(proof, (subject_key, nullifier, challenge, t0, t1, k, root, epoch, holds).abi_encode());
    fields["count"] = json!(statement.count(&records));
    Ok(fields)
}

fn yielded(proof: Proof, public_inputs: Vec<u8>) -> Value {
    json!({
        "publicInputs": Bytes::from(public_inputs),
        "proof": Bytes::from(proof.encoded),
        "signals": proof.signals.into_iter().map(decimal).collect::<Vec<_>>(),
    })
}

impl Cast {
    fn new(
        live: &Live,
        pattern: Pattern,
        scheme_id: B256,
        signer: Holder,
        prover: &Holder,
        set: Option<Vec<Holder>>,
    ) -> Result<Self, RequestError> {
        Ok(Self {
            signer: zk::signing_key(pattern, key(live, &signer)?),
            set: key_set(live, pattern, &set.unwrap_or_else(|| vec![signer]))?,
            secret: zk::prover_secret(key(live, prover)?, scheme_id),
        })
    }

    fn parties(&self) -> Parties<'_> {
        Parties { signer: &self.signer, set: &self.set, secret: self.secret.0 }
    }
}

fn key(live: &Live, holder: &Holder) -> Result<B256, RequestError> {
    Ok(live.signer(&holder.role)?.to_bytes())
}

fn key_set(live: &Live, pattern: Pattern, members: &[Holder]) -> Result<KeySet, RequestError> {
    let keys = members.iter().map(|member| Ok(zk::signing_key(pattern, key(live, member)?).public()));
    KeySet::new(keys.collect::<Result<_, RequestError>>()?).map_err(refused)
}

fn context(subject_key: B256, scheme_id: B256, admission_domain: B256, epoch: U64) -> Context {
    Context {
        subject_key: subject_key.0,
        scheme_id: scheme_id.0,
        admission_domain: admission_domain.0,
        epoch: epoch.to(),
    }
}

fn decimal(word: [u8; 32]) -> String {
    U256::from_be_bytes(word).to_string()
}
