use ark_ff::Field;

use super::{context, parties, satisfied, size};
use crate::field::F;
use crate::predicate::{Circuit, SLOTS};
use crate::{Error, Pattern, Predicate, Record};

fn at_least(k: u16) -> Predicate {
    Predicate { context: context(), challenge: [0xf5; 32], t0: 100, t1: 200, k }
}

fn done(task_ref: u128, timestamp: u64) -> Record {
    Record { task_ref, status: 1, timestamp }
}

/// The circuit without its unused slots, each of which costs as much as a used one.
fn built(k: u16, records: &[Record]) -> Result<Circuit, Error> {
    let mut circuit = parties(2, &[1, 2], |parties| at_least(k).circuit(records, parties))?;
    circuit.slots.truncate(records.len().max(1));
    Ok(circuit)
}

/// The results that the constraints accept.
fn provable(circuit: &Circuit) -> Vec<bool> {
    [false, true].into_iter().filter(|result| satisfied(Circuit { result: *result, ..circuit.clone() })).collect()
}

#[test]
fn the_result_is_whether_the_count_reaches_k() {
    let records = [done(u128::MAX, 100), done(0, 200)];
    assert_eq!(provable(&built(2, &records).unwrap()), [true]);
    assert_eq!(provable(&built(3, &records).unwrap()), [false]);
    assert_eq!(provable(&built(1, &[]).unwrap()), [false]);
}

#[test]
fn a_record_outside_the_window_or_not_completed_leaves_the_count_short() {
    let records = [done(1, 99), done(2, 201), Record { status: 2, ..done(3, 150) }];
    assert_eq!(at_least(1).count(&records), 0);
    assert_eq!(provable(&built(1, &records).unwrap()), [false]);
}

#[test]
fn a_repeated_record_is_unsatisfiable() {
    let honest = built(2, &[done(1, 150), done(2, 150)]).unwrap();
    let (first, second) = (honest.slots[0], honest.slots[1]);
    for slots in [vec![first, first], vec![first, None, first], vec![first, second, first]] {
        assert!(!satisfied(Circuit { slots, ..honest.clone() }));
    }
    assert!(matches!(built(2, &[done(7, 150), done(8, 150), done(7, 160)]), Err(Error::RepeatedRecord(7))));
}

#[test]
fn a_forged_record_is_unsatisfiable() {
    let honest = built(1, &[done(1, 150)]).unwrap();
    assert!(satisfied(honest.clone()));
    let edits: [fn(&mut Circuit); 5] = [
        |circuit| circuit.slots[0].as_mut().unwrap().1.s += F::ONE,
        |circuit| circuit.slots[0].as_mut().unwrap().0.timestamp += 1,
        |circuit| circuit.slots[0].as_mut().unwrap().0.task_ref += 1,
        |circuit| circuit.slots.push(Some((done(3, 150), Default::default()))),
        |circuit| circuit.statement.context.subject_key[0] ^= 1,
    ];
    for edit in edits {
        let mut circuit = honest.clone();
        edit(&mut circuit);
        assert!(!satisfied(circuit));
    }
    let mut failed = built(1, &[Record { status: 2, ..done(1, 150) }]).unwrap();
    (failed.slots[0].as_mut().unwrap().0.status, failed.result) = (1, true);
    assert!(!satisfied(failed));
}

#[test]
fn a_source_outside_the_set_is_unsatisfiable() {
    let mut circuit = parties(3, &[3], |parties| at_least(1).circuit(&[done(1, 150)], parties)).unwrap();
    circuit.slots.truncate(1);
    circuit.source.root = built(1, &[]).unwrap().source.root;
    assert!(!satisfied(circuit));
}

#[test]
fn a_threshold_of_zero_is_unsatisfiable() {
    let mut circuit = built(1, &[done(1, 150)]).unwrap();
    circuit.statement.k = 0;
    assert!(provable(&circuit).is_empty());
    assert!(matches!(built(0, &[]), Err(Error::ZeroThreshold)));
}

#[test]
fn the_nullifier_is_that_of_the_challenge() {
    let mut circuit = built(1, &[done(1, 150)]).unwrap();
    circuit.statement.challenge[0] ^= 1;
    assert!(!satisfied(circuit));
}

#[test]
fn there_are_no_more_records_than_slots() {
    let records: Vec<_> = (0..=SLOTS as u128).map(|task_ref| done(task_ref, 150)).collect();
    assert!(matches!(built(1, &records), Err(Error::TooManyRecords { .. })));
}

#[test]
fn a_changed_circuit_needs_a_new_revision_as_keys_are_cached_by_it() {
    assert_eq!((Pattern::Predicate.revision(), size(Circuit::blank())), ("predicate-2", (32_138, 32_085)));
}
