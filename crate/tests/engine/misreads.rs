//! Texts that could be taken for something else. Each is read rightly, or else Rootward asks, warns or refuses.

use crate::support::{answer, solve};
use rootward::Problem;

fn refusal(text: &str) -> String {
    format!("{:?}", solve(text, "").map(|solution| solution.output).unwrap_err().problem)
}

fn warnings(text: &str) -> Vec<Problem> {
    solve(text, "").unwrap().warnings.into_iter().map(|warning| warning.problem).collect()
}

#[test]
fn a_table_has_one_decimal_mark() {
    let table = |delimiter: &str, weights: [&str; 3]| {
        let rows =
            [["from", "to", "km"], ["A", "B", weights[0]], ["B", "C", weights[1]], ["C", "D", weights[2]]];
        rows.map(|row| row.join(delimiter)).join("\n")
    };
    for (weights, sum) in [
        (["1.200", "3,5", "900"], "2103.5"),
        (["1.200,5", "3", "900"], "2103.5"),
        (["1.200.000", "1.500", "1"], "1201501"),
        (["1,200.5", "3", "1,000"], "2203.5"),
        (["1.200", "3.5", "900"], "904.700"),
        (["0.125", "1.250", "1"], "2.375"),
    ] {
        for delimiter in [";", "\t"] {
            let text = table(delimiter, weights);
            assert_eq!((answer(&text, ""), warnings(&text)), (sum.into(), vec![]), "{text}");
        }
    }
    let is_doubted = |text: &str| matches!(warnings(text)[..], [Problem::DoubtfulComma { .. }]);
    assert!(is_doubted(&table(";", ["1.200", "3", "900"])));
    let whole_numbers: String = (0..40).map(|index| format!("n{index}\tn{}\t7\n", index + 1)).collect();
    assert!(is_doubted(&format!("from\tto\tkm\nn0\ta\t1.200\n{whole_numbers}a\tb\t3,5\n")));
}

#[test]
fn names_that_look_the_same_are_one_node_and_names_that_differ_in_case_are_doubted() {
    assert_eq!(answer("union Caf\u{e9} b\nsame Cafe\u{301} b", ""), "yes");
    assert_eq!(answer("from,to,km\n\u{304c},b,4\n\u{304b}\u{3099},c,5\nb,c,20", ""), "9");
    for text in
        ["union Ash Elm\nsame ash Elm", "ASH Elm\nAsh Oak\nOak Elm", "from,to,km\nAsh,Elm,4\nash,Oak,5"]
    {
        assert!(matches!(warnings(text)[..], [Problem::TwinNames { .. }]), "{text}");
    }
    assert_eq!(warnings("union Ash Elm\nsame Ash oak"), []);
}

#[test]
fn a_map_on_one_line_is_asked_about() {
    for text in ["11000 01011 00010", "11000 11011 10010", "110 011"] {
        assert!(refusal(text).starts_with("Ambiguous") && refusal(text).contains("Islands"), "{text}");
    }
    assert_eq!(answer("11000 01011 00010", "islands"), "2");
}

#[test]
fn a_text_of_another_kind_is_refused_as_what_it_is() {
    for (kind, texts) in [
        (
            "Drawing",
            &[
                "graph G { a -- b; b -- c }",
                "strict graph { a -- b }",
                "digraph {\n1 -> 2\n}",
                "graph TD\na --> b",
            ][..],
        ),
        ("Operations", &["6\n4\nE 2 5\nF 1 3\nF 5 6\nE 2 4", "5 3\nU 1 2\nC 1 2\nU 3 4", "4 2\nD 1\nD 2"]),
        (
            "List",
            &[
                "[0, 0, 1, 3]\nfind 2",
                "0 0 1 3\nunion 2 3",
                "arr = [-1,0,0,-1]\nfind 2",
                "{0: 0, 1: 0, 2: 1}",
            ],
        ),
        ("ArrayTable", &["i 0 1 2 3 4\nid[i] 0 0 1 3 3", "id[i] 0 0 1 3\nfind 2", "0 1 2 3 4\n0 0 1 3 3"]),
    ] {
        for text in texts {
            assert_eq!(refusal(text), format!("Foreign {{ kind: {kind} }}"), "{text}");
        }
    }
    assert_eq!(answer("A 1 5\nB 1 2", "edges"), "7");
    assert_eq!(answer("graph = [[1,1],[1,1]]", "matrix"), "1 components");
}

#[test]
fn a_space_may_stand_before_a_diagrams_colour() {
    let rows = "\n$$ +-----\n$$ | O 1 .\n$$ | X . .";
    for (first_line, stones) in
        [("$$ W", "1 2"), ("$$ B", "2 0"), ("$$ Wm41 White to play", "1 2"), ("$$ Black to play", "2 0")]
    {
        assert_eq!(answer(&format!("{first_line}{rows}"), ""), stones, "{first_line}");
    }
    assert_eq!(answer("$$ W . .\n$$ . 1 .", ""), "1 1");
}
