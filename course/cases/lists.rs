//! Lists of every length up to one that no table of answers would reach.

use crate::spell::{Case, case, list, peano, truth};

const LONGEST: usize = 32;

fn slots(numbers: impl Iterator<Item = usize>) -> String {
    list(numbers.map(|number| format!("Slot<{number}>")))
}

pub fn lengths() -> Vec<Case> {
    (0..=LONGEST).map(|length| case(&[slots(0..length)], peano(length))).collect()
}

pub fn parities() -> Vec<Case> {
    (0..=LONGEST).map(|length| case(&[slots(0..length)], truth(length % 2 == 0))).collect()
}

pub fn reversals() -> Vec<Case> {
    let reversal = |length| {
        let done = length..length + length % 3;
        case(&[slots(0..length), slots(done.clone())], slots((0..length).rev().chain(done)))
    };
    (0..=LONGEST).map(reversal).collect()
}
