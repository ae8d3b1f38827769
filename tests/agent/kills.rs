//! The agent dies again and again, and still does each thing once.

use std::process::Stdio;
use std::time::Duration;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{Quickstart, each, finish};

#[test]
fn killed_at_seeded_points_it_has_each_tender_submitted_and_paid_once() {
    for (seed, via) in [(1, "http"), (2, "mcp")] {
        let (node, mut random) = (Quickstart::start(), ChaCha8Rng::seed_from_u64(seed));
        let mut crashes = 0;
        for _ in 0..12 {
            let mut agent = node.agent(&node.url);
            agent.args(["--via", via]).stdout(Stdio::null()).stderr(Stdio::null());
            // The first two requests are reads, and the answer to the last is lost.
            let lost = random.random_range(3..=4).to_string();
            let mut process = agent.args(["--crash-after", &lost]).spawn().unwrap();
            if random.random() {
                std::thread::sleep(Duration::from_millis(random.random_range(0..300)));
                process.kill().unwrap();
            }
            let code = process.wait().unwrap().code();
            assert!(matches!(code, None | Some(0 | 75)), "seed {seed}: {code:?}");
            crashes += usize::from(code != Some(0));
        }
        assert!(crashes >= 4, "seed {seed}");

        let (code, report) = finish(node.agent(&node.url).args(["--via", via]));
        assert_eq!((code, each(&report["tenders"], "status")), (0, vec!["settled".into(); 2]), "{report}");
        node.assert_each_paid_once();
        let stored = node.path("checkpoint").join(format!("{}.errand", node.tenders[0].as_str().unwrap()));
        assert!(!std::fs::read_to_string(stored).unwrap().contains("tokenId"));
    }
}
