//! `foga agent review`. The suite in `review/` says what is proved.

use crate::skill::own::{author, echoing, passes};

#[test]
fn a_reviewer_rules_alone_and_on_councils() {
    let folder = echoing();
    author(&folder, "loops", "x-foga-wasi-v1", "(loop (br 0))");
    passes(&folder, "agent/review", &[]);
}
