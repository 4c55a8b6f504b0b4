use crate::inputs::*;
use crate::support::*;
use proptest::prelude::*;
use proptest::sample::Index;
use rootward::Run;
use rootward::query::{Item, ItemKind, Room};

fn check_heights_and_sets(run: &mut Run) {
    let (snapshot, focus) = (run.snapshot(), run.focus());
    let table = run.describe(&(0..focus.created).collect::<Vec<_>>());
    let rows: Vec<_> = table.iter().filter(|row| row.root.is_some()).collect();
    let settled = |node: u32| table[node as usize].settled_parent;
    let mut heights = vec![0; focus.created as usize];
    for row in &rows {
        assert_eq!(row.root, Some(root_of(&snapshot.parent, row.node)));
        let path = std::iter::successors(Some(row.node), |&node| {
            Some(settled(node)).filter(|&parent| parent != node)
        });
        for (depth, node) in (0..).zip(path) {
            heights[node as usize] = depth.max(heights[node as usize]);
        }
    }
    assert!(rows.iter().all(|row| row.height == heights[row.node as usize]));
    assert_eq!(focus.sets as usize, snapshot.roots.len());
    assert_eq!(
        focus.lone as usize,
        snapshot.roots.iter().filter(|&&root| snapshot.size[root as usize] == 1).count()
    );
    let is_lone = |root: &&u32| snapshot.size[**root as usize] == 1;
    assert_eq!(run.lone_nodes(999), snapshot.roots.iter().filter(is_lone).copied().collect::<Vec<_>>());
}

fn leaves(items: &[Item]) -> usize {
    (0..items.len()).filter(|&index| !items.iter().any(|item| item.above == Some(index))).count()
}

proptest! {
    #![proptest_config(seeded(300))]
    #[test]
    fn the_patched_shape_equals_a_recount((text, format) in any_input(), strategy in any_strategy(), jumps: [Index; 8]) {
        let mut run = load_with(&text, format, strategy);
        let stops = [vec![(0, 0)], positions(&mut run)].concat();
        for &(number, step) in stops.iter().chain(stops.iter().rev()).chain(jumps.iter().map(|jump| jump.get(&stops))) {
            run.seek_step(number, step);
            let before = run.snapshot();
            // A rebuild may be left half done.
            run.prepare_pictures(step as u32 * 3);
            check_heights_and_sets(&mut run);
            prop_assert_eq!(run.snapshot(), before, "looking changes nothing");
        }
    }

    #[test]
    fn folding_shows_the_pins_and_accounts_for_every_node(
        (text, format) in any_input(), strategy in any_strategy(), columns in 2..20_u32, rows in 3..9_u32
    ) {
        let mut run = load_with(&text, format, strategy);
        for number in 0..=run.timeline.length() {
            run.timeline.seek(number);
            let (snapshot, pins) = (run.snapshot(), run.focus().touched);
            let items = run.fold(&pins, Room { columns, rows, shows_lone: false });
            for pin in pins.iter().filter(|&&pin| snapshot.roots.contains(&root_of(&snapshot.parent, pin))) {
                prop_assert!(items.iter().any(|item| item.kind == ItemKind::Node && item.node == *pin));
            }
            if items.iter().all(|item| item.kind != ItemKind::Chain) {
                let in_trees: i32 = items.iter().filter(|i| i.above.is_none()).map(|i| snapshot.size[i.node as usize]).sum();
                prop_assert_eq!(items.iter().map(|item| item.count).sum::<u32>(), in_trees as u32);
            }
            let unpinned = run.fold(&[], Room { columns, rows, shows_lone: true });
            prop_assert!(leaves(&unpinned) <= columns as usize);
        }
    }
}

#[test]
fn a_long_chain_folds_around_the_marker_and_a_wide_fan_into_a_count() {
    let links: Vec<_> = (1..5000).collect();
    let text = lines("nodes 1..5000".into(), &links, |node| format!("union {node} {}", node + 1)) + "find 1";
    let mut run = load_with(&text, "", strategy("naive second full"));
    let room = Room { columns: 12, rows: 8, shows_lone: false };
    run.seek_step(5000, 2500);
    let marker = run.focus().markers[0].at;
    let items = run.fold(&[marker, 0], room);
    assert_eq!((items.len(), items.iter().map(|item| item.count).sum::<u32>()), (8, 5000));
    run.timeline.seek(5000);
    let items = run.fold(&[0], room);
    assert_eq!(items.iter().map(|item| (item.kind, item.count)).next_back(), Some((ItemKind::Fan, 4998)));
}

#[test]
fn a_rebuild_in_slices_equals_a_recount_even_when_it_is_interrupted() {
    let links: Vec<_> = (1..600).collect();
    let text = lines("600".into(), &links, |node| format!("{node} {}", node * 7 % 600));
    let mut run = load(&text, "pairs");
    for (abandoned, number) in [(599, 300), (10, 599), (0, 450)] {
        run.seek(abandoned);
        assert!(!run.prepare_pictures(700));
        run.seek(number);
        assert_eq!(std::iter::repeat_with(|| run.prepare_pictures(100)).position(|done| done), Some(11));
        check_heights_and_sets(&mut run);
    }
}

fn spellings(run: &Run) -> Vec<String> {
    run.listed_moves(0..99).into_iter().map(|listed| listed.text).collect()
}

#[test]
fn moves_are_listed_as_the_input_has_them() {
    for (text, format, expected) in [
        ("nodes a b c; union a b # two; find c", "script", ["union a b", "find c"]),
        ("3 2 1 2 9 2 3 4", "edges", ["2 3 4", "1 2 9"]),
        ("3 2 1 1 D (2, 2) R", "grid", ["1 1 D", "2 2 R"]),
        ("(;SZ[9]; B [cc]C[a];W[])", "sgf", ["B[cc]", "W[]"]),
    ] {
        assert_eq!(spellings(&load(text, format)), expected);
    }
    let mut run = load("(;B[aa];W[bb];B[cc])", "sgf");
    run.seek(1);
    run.play("4 4").unwrap();
    assert_eq!(spellings(&run), ["B[aa]", "W[dd]"]);
}

#[test]
fn the_raster_tells_go_groups_apart_and_keeps_their_sides() {
    let mut run = load("1; 7; 1 1; 3 1; 1 2; 3 2; 1 4; 3 5; 1 5", "infinite-go");
    run.seek(7);
    let palette = rootward::query::Palette { lone: 1, black: 0, white: 200, tints: &[20, 40, 60] };
    assert_eq!(run.raster([1, 1, 1, 5], 1, &palette).pixels, [10, 10, 0, 30, 30]);
    assert_eq!(run.raster([3, 1, 3, 5], 1, &palette).pixels, [120, 120, 0, 0, 200]);
}
