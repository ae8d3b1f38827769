//! The genesis and Loop D as on a public chain, behind a proxy that misbehaves.

use serde_json::Value;

use super::verdicts;
use crate::world::proxy::Fault;
use crate::world::public_run::{nonces, public_world, user_of};
use crate::world::rehearsal::{Network, SECRET, TESTNET, User};
use crate::world::{exits, read};

fn report(user: &User<'_>) -> Value {
    read(&user.path("foga-out/report.json"))
}

/// Three users with keys of their own run a suite on one world: on a sound endpoint, a faulty one, and one that is cut.
fn rehearse(suite: &str, cut_after: u32) -> Network {
    let network = Network::start(TESTNET);
    let world = public_world(&network);
    let run = format!("run {suite} --chain rpc --world world.json --yes");

    let clean = user_of(&network, &world);
    exits(0, &mut clean.foga(&run));

    let faulty = user_of(&network, &world);
    network.proxy().misbehave(Some(7));
    exits(0, &mut faulty.foga(&run));
    network.proxy().misbehave(None);
    assert_eq!(verdicts(&report(&faulty)), verdicts(&report(&clean)));
    assert_eq!(nonces(&faulty), nonces(&clean));

    let cut = user_of(&network, &world);
    network.proxy().cut_after = Some(cut_after);
    assert!(!exits(4, &mut cut.foga(&run)).contains(SECRET));
    let summary: Value = report(&cut)["summary"].take();
    assert!(summary["Fail"] == 0 && summary["Unknown"] != 0 && summary["NotTested"] != 0, "{summary}");
    cut.assert_no_file_holds_the_secret();
    network.proxy().cut_after = None;
    exits(0, &mut cut.foga(&format!("{run} --resume")));
    assert_eq!(verdicts(&report(&cut)), verdicts(&report(&clean)));
    assert_eq!(nonces(&cut), nonces(&clean));

    for user in [clean, faulty, cut] {
        user.assert_no_file_holds_the_secret();
    }
    network
}

#[test]
#[ignore = "slow"]
fn the_genesis_survives_every_fault_and_an_outage() {
    let network = rehearse("genesis", 60);
    let injected = network.proxy().injected.clone();
    let missed: Vec<_> = Fault::ALL.iter().filter(|fault| !injected.contains(fault)).collect();
    assert!(missed.is_empty(), "never injected: {missed:?}");
}

#[test]
#[ignore = "slow"]
fn loop_d_survives_a_faulty_endpoint_and_an_outage() {
    rehearse("loop-d", 20);
}
