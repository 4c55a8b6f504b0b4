//! Operations as books and code write them, and forests to start from.

use crate::support::*;
use proptest::prelude::*;
use proptest::sample::Index;
use rootward::{Format, Problem};

#[test]
fn reads_the_usual_ways_of_writing_operations() {
    for (text, expected) in [
        ("5 4\nunion 2 5\nget 5 2\nunion 1 3\nget 3 5", "yes/no"),
        ("5\nunite 0 4\nconnected 4 0", "yes"),
        ("4 3\nM 1 2\nQ 2 1\nQ 3 4", "yes/no"),
        ("3\nM 1 2\nQ 1 2\nQ 2 3", "yes/no"),
        ("union,a,1\nfind,1", "a"),
        ("3 2\n= 1 2\n? 1 3", "no"),
        ("3 2\nmerge a b\n? a b", "yes"),
        ("uf.union(1, 2);\nuf->join(2, 3); dsu::find(3);", "1"),
        ("connect(2, 3), connect(3, 5), isConnected(2, 5), isConnected(1, 2)", "yes/no"),
        ("MAKE-SET(x)\nMAKE-SET(y)\nUNION(y, x)\nMAKE-SET(z)\nFIND-SET(x)\nFIND-SET(z)", "y/z"),
        ("union_sets(1, 2) // first\nfind_set(2); // 1", "1"),
        ("UnionFind uf = new UnionFind(4);\nuf.union(0, 3);\nuf.connected(3, 1);", "no"),
        ("uf = DSU(6)\nuf.union(0, 1)\nprint(uf.find(1))", "0"),
        ("System.out.println(uf.connected(0, 2));\nuf.union(0, 2);\nconsole.log(uf.find(2))", "no/0"),
        ("parent = [0, 0, 1, 2, 4]\nfind 3\nsame 3 4", "0/no"),
        ("parent -3 0 0 -1\nsame 1 2\nfind 3", "yes/3"),
        ("int fa[4] = {2, 2, 4, 4};\nfind(3)", "4"),
        ("id[] = 1 1 1\nfind 0", "1"),
        ("p=[\n 0, 0,\n 1\n]\nfind 2", "0"),
        ("nodes A..D\nparent: B B -1 C\nfind D", "C"),
        ("nodes 1..3\nfa 1 1 2\nfind 3", "1"),
    ] {
        assert_eq!(
            (load(text, "").format(), answer(text, "").as_str()),
            (Some(Format::Script), expected),
            "{text}"
        );
    }
    assert_eq!(load("2\nM 1 2\nM 2 3", "").format(), Some(Format::Galaxy));
    assert_eq!(load("Join the dots\n3 1\n1 1 D", "").format(), Some(Format::Grid));
}

#[test]
fn each_call_on_a_line_is_a_move_of_its_own() {
    let run = load("MAKE-SET(a), find(a), union(a, b) # both", "");
    assert_eq!([1, 2].map(|number| run.spelling(number).unwrap()), ["find a", "union a b"]);
    assert_eq!([1, 2].map(|number| run.caption(number)), [None, Some("both".into())]);
}

#[test]
fn a_letter_for_a_digit_is_warned_of() {
    let warnings =
        |text| load(text, "").warnings().into_iter().map(|warning| warning.problem).collect::<Vec<_>>();
    assert_eq!(warnings("union(1,2)\nunion(2,3O)\nunion(3O,4)"), [Problem::OddName { found: "3O".into() }]);
    assert_eq!(warnings("union 1 2; union k l; union l o"), []);
}

#[test]
fn a_stated_output_is_compared_with_the_answer() {
    let unmet = |text| load(text, "").facts().unmet_output;
    assert_eq!(unmet("Input: grid = [[1,1,0],[1,1,0],[0,0,1]]\nOutput: 4").as_deref(), Some("4"));
    assert_eq!(unmet("Input: grid = [[1,1,0],[1,1,0],[0,0,1]]\nOutput: 2\nExplanation: 3"), None);
    assert_eq!(unmet("Input: n = 3, edges = [[0,1]], source = 0, destination = 2\nOutput: false"), None);
    assert_eq!(answer("name,friend\nAlice Smith,Bob\nBob,Carol\nDan,Eve", ""), "2 components");
}

#[test]
fn a_bad_script_is_refused_at_its_place() {
    for (text, place, wanted) in [
        ("3 2\nunion 1 2\nunion 2 4", (3, 9), "OutOfRange"),
        ("3 1\nunion 1 2\nfind 2", (3, 1), "TooMany"),
        ("uf.union(0, 1)\nprint(uf.find(1))\nuf.unoin(1, 2)", (3, 1), "Command"),
        ("[0, 0, 1, 2, 4, 4]", (1, 2), "List"),
        ("parent 0 0 7\nfind 1", (1, 12), "OutOfRange"),
        ("parent 0 0 1\nfind 3", (2, 6), "OutOfRange"),
        ("nodes a b\nparent a a a", (2, 12), "Extra"),
    ] {
        let error = solve(text, "").unwrap_err();
        assert!(
            (error.line, error.column) == place && format!("{:?}", error.problem).contains(wanted),
            "{text}: {error:?}"
        );
    }
    let cycle = Problem::ParentCycle { nodes: ["1", "3", "2"].map(String::from).into(), length: 3 };
    assert_eq!(solve("parent 1 3 1 2 4 0", "").unwrap_err().problem, cycle);
}

proptest! {
    #![proptest_config(seeded(300))]
    #[test]
    fn a_given_forest_has_true_sizes_and_heights(choices in prop::collection::vec(any::<Index>(), 1..30), turn: Index) {
        // Each node's parent is itself or an earlier one, and then all are renumbered.
        let (length, turn) = (choices.len(), turn.index(choices.len()));
        let mut parents = vec![0; length];
        for (node, choice) in choices.iter().enumerate() {
            parents[(node + turn) % length] = ((choice.index(node + 1) + turn) % length) as u32;
        }
        let mut run = load(&format!("parent = {parents:?}\nfind 0"), "");
        run.seek(1);
        run.seek(0);
        let (snapshot, mut heights, mut sizes) = (run.snapshot(), vec![0; length], vec![0; length]);
        for start in 0..length as u32 {
            let path = std::iter::successors(Some(start), |&node| Some(parents[node as usize]).filter(|&parent| parent != node));
            for (depth, node) in (0..).zip(path) {
                heights[node as usize] = depth.max(heights[node as usize]);
                sizes[node as usize] += 1;
            }
        }
        prop_assert_eq!((snapshot.parent, snapshot.rank, snapshot.size), (parents, heights, sizes));
    }
}
