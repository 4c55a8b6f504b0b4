use crate::support::*;
use proptest::prelude::*;

const IDS: usize = 12;
type Claim = (bool, usize, usize);

pub fn claims() -> impl Strategy<Value = Vec<Claim>> {
    prop::collection::vec((any::<bool>(), 1..=IDS, 1..=IDS), 0..40)
}

/// One id is left out, so that some claims are about strangers.
pub fn food_chain(claims: &[Claim]) -> String {
    lines(format!("{} {}", IDS - 1, claims.len()), claims, |&(eats, a, b)| {
        format!("{} {a} {b}", 1 + u8::from(eats))
    })
}

pub fn parity(claims: &[Claim]) -> String {
    lines(format!("{IDS}\n{}", claims.len()), claims, |&(odd, a, b)| {
        format!("{} {} {}", a.min(b), a.max(b), if odd { "odd" } else { "even" })
    })
}

pub fn galaxy(claims: &[Claim]) -> String {
    lines(claims.len().to_string(), claims, |&(joins, a, b)| {
        format!("{} {a} {b}", if joins { 'M' } else { 'C' })
    })
}

/// Which claims hold, by giving every member of a set its value outright.
fn truths(claims: impl Iterator<Item = Claim>, modulus: i32) -> Vec<bool> {
    let mut known: Vec<(usize, i32)> = (0..=IDS).map(|id| (id, 0)).collect();
    claims
        .map(|(differs, a, b)| {
            let ((old, first), (new, second)) = (known[a], known[b]);
            let shift = (second + i32::from(differs) - first).rem_euclid(modulus);
            for member in known.iter_mut().filter(|member| member.0 == old && old != new) {
                *member = (new, member.1 + shift);
            }
            old != new || shift == 0
        })
        .collect()
}

proptest! {
    #![proptest_config(seeded(100))]
    #[test]
    fn the_food_chain_agrees_with_relabelling(claims in claims()) {
        let held = truths(claims.iter().copied().filter(|claim| claim.1.max(claim.2) < IDS), 3);
        let lies = claims.len() - held.iter().filter(|&&holds| holds).count();
        for strategy in rootward::Strategy::all() {
            prop_assert_eq!(load_with(&food_chain(&claims), "food-chain", strategy).answer(), lies.to_string());
        }
    }

    #[test]
    fn parity_agrees_with_relabelling(claims in claims()) {
        let held = truths(claims.iter().map(|&(odd, a, b)| (odd, a.min(b) - 1, a.max(b))), 2);
        let before_a_lie = held.iter().take_while(|&&holds| holds).count();
        for strategy in rootward::Strategy::all() {
            prop_assert_eq!(load_with(&parity(&claims), "parity", strategy).answer(), before_a_lie.to_string());
        }
    }

    #[test]
    fn the_galaxy_agrees_with_plain_lists(orders in claims()) {
        let mut columns: Vec<Vec<usize>> = (0..=IDS).map(|ship| vec![ship]).collect();
        let place = |columns: &[Vec<usize>], ship| {
            let found = |(index, column): (usize, &Vec<usize>)| Some((index, column.iter().position(|&s| s == ship)?));
            columns.iter().enumerate().find_map(found).unwrap()
        };
        let mut replies = Vec::new();
        for &(joins, a, b) in &orders {
            let (first, second) = (place(&columns, a), place(&columns, b));
            if joins {
                let moved = std::mem::take(&mut columns[first.0]);
                columns[second.0].extend(moved);
            } else if first.0 == second.0 {
                replies.push(first.1.abs_diff(second.1).saturating_sub(1).to_string());
            } else {
                replies.push("-1".into());
            }
        }
        for strategy in rootward::Strategy::all() {
            let mut run = load_with(&galaxy(&orders), "galaxy", strategy);
            prop_assert_eq!(run.answer(), replies.join("\n"));
            run.timeline.seek(usize::MAX);
            let snapshot = run.snapshot();
            for &root in &snapshot.roots {
                let members = run.members(root);
                for (node, value) in members.nodes.into_iter().zip(members.values) {
                    let expected = place(&columns, node as usize + 1).1 as i32;
                    prop_assert_eq!(value + snapshot.carried[root as usize], expected);
                }
            }
        }
    }
}
