//! A right program is never blamed, and a wrong one is not cleared. The programs here are written apart from the engine.

use crate::support::solve;
use rootward::Format;
use rootward::check::{self, Ending, Reply, Report, Settings, Trial, finish_now};
use std::collections::{BTreeSet, HashMap};

fn checked_within(
    format: Option<Format>,
    file: Option<&str>,
    most_nodes: Option<u32>,
    mut program: impl FnMut(&str) -> Reply,
) -> Report {
    let settings = Settings { format, file: file.map(Into::into), runs: 60, seed: 1 };
    finish_now(check::check_within(settings, most_nodes, async |input: String, _| program(&input))).unwrap()
}

fn checked(file: &str, mut program: impl FnMut(&str) -> String) -> Report {
    checked_within(None, Some(file), None, |input| program(input).into())
}

fn numbers(text: &str) -> std::vec::IntoIter<usize> {
    text.split(|character: char| !character.is_ascii_digit())
        .flat_map(str::parse)
        .collect::<Vec<_>>()
        .into_iter()
}

/// Each node's set, kept by relabelling.
struct Labels(Vec<usize>);

impl Labels {
    fn new(nodes: usize) -> Self {
        Self((0..=nodes).collect())
    }

    fn join(&mut self, a: usize, b: usize) -> bool {
        let (old, new) = (self.0[a], self.0[b]);
        self.0.iter_mut().filter(|label| **label == old).for_each(|label| *label = new);
        old != new
    }

    fn reply(&self, a: usize, b: usize) -> &'static str {
        if self.0[a] == self.0[b] { "Yes\n" } else { "No\n" }
    }
}

fn components(nodes: usize, words: &mut impl Iterator<Item = usize>) -> usize {
    let (mut labels, edges) = (Labels::new(nodes), words.next().unwrap());
    nodes - (0..edges).filter(|_| labels.join(words.next().unwrap(), words.next().unwrap())).count()
}

/// Cases until a closing 0, each answered by its components less `fewer`.
fn until_zero(input: &str, fewer: usize) -> String {
    let (mut words, mut output) = (numbers(input), String::new());
    while let nodes @ 1.. = words.next().unwrap() {
        assert!(nodes <= 1000);
        output += &format!("{}\n", components(nodes, &mut words) - fewer);
    }
    output
}

fn islands(input: &str) -> String {
    let mut words = input.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let (rows, columns) = (words.next().unwrap(), words.next().unwrap());
    let cells: Vec<usize> = words.collect();
    assert_eq!(cells.len(), rows * columns);
    let mut labels = Labels::new(cells.len());
    let pairs = (0..cells.len()).flat_map(|cell| [[cell, cell + 1], [cell, cell + columns]]);
    let touch = |&[a, b]: &[usize; 2]| {
        b < cells.len() && (b % columns > 0 || b == a + columns) && cells[a] + cells[b] == 2
    };
    let links = pairs.filter(touch).filter(|&[a, b]| labels.join(a, b)).count();
    (cells.iter().sum::<usize>() - links).to_string()
}

#[test]
fn inputs_keep_the_layout_of_the_file() {
    let counted = |input: &str| {
        let mut words = numbers(input);
        let cases = words.next().unwrap();
        (0..cases).map(|_| format!("{}\n", components(words.next().unwrap(), &mut words))).collect()
    };
    let later_queries = |input: &str| {
        let mut words = numbers(input);
        let mut next = || words.next().unwrap();
        let mut labels = Labels::new(next());
        (0..next()).for_each(|_| _ = labels.join(next(), next()));
        (0..next()).map(|_| labels.reply(next(), next())).collect()
    };
    let letters = |input: &str| {
        let mut labels = Labels::new(numbers(input).next().unwrap());
        let line = |line: &str| match (line.split(' ').next(), &numbers(line).collect::<Vec<_>>()[..]) {
            (Some("M"), &[a, b]) => {
                labels.join(a, b);
                ""
            }
            (Some("Q"), &[a, b]) => labels.reply(a, b),
            _ => panic!("{line}"),
        };
        input.lines().skip(1).map(line).collect()
    };
    for report in [
        checked("2\n5 3\n1 2\n2 3\n4 5\n\n5 1\n2 5\n", counted),
        checked("4 2\n1 3\n4 3\n3 3\n1 2\n1 3\n2 3\n999 0\n0\n", |input| until_zero(input, 0)),
        checked("6 3\n2 4\n5 6\n1 3\n2\n3 4\n5 6\n", later_queries),
        checked("4 5\nM 1 2\nM 3 4\nQ 1 2\nQ 1 3\nQ 3 4\n", letters),
        checked("4 5\n1 1 0 0 0\n1 1 0 0 0\n0 0 1 0 0\n0 0 0 1 1\n", islands),
    ] {
        assert!(report.ok && report.runs > 30 && !report.is_file_only, "{report:?}");
    }
}

#[test]
fn inputs_keep_the_scale_of_the_file_unless_more_is_asked_for() {
    let largest = |most_nodes| {
        let mut largest = 0;
        checked_within(None, Some("20 2\n1 2\n3 4\n0\n"), most_nodes, |input| {
            largest = largest.max(numbers(input).next().unwrap());
            until_zero(input, 0).into()
        });
        largest
    };
    assert_eq!([None, Some(5), Some(300)].map(largest), [20, 20, 300]);
}

#[test]
fn a_file_whose_layout_is_not_known_is_the_only_input() {
    let report = checked("union ann bob\nsame bob ann\n", |_| "yes".into());
    assert_eq!((report.ok, report.runs, report.is_file_only), (true, 1, true));
}

#[test]
fn a_program_for_another_question_is_not_blamed() {
    let path = "n = 3, edges = [[0,1],[1,2]], source = 0, destination = 2";
    for report in [
        checked("4 2\n1 3\n4 3\n0\n", |input| until_zero(input, 1)),
        checked("[[1,2],[1,3],[2,3]]", |_| "[2,3]".into()),
        checked(path, |_| "true".into()),
    ] {
        assert!(report.is_other_question, "{report:?}");
    }
    let miscounts = checked("4 2\n1 3\n4 3\n0\n", |input| until_zero(input, 0).replace('1', "0"));
    assert!(!miscounts.ok && !miscounts.is_other_question, "{miscounts:?}");
    let judged = |input: &str, output: &str| {
        let report =
            check::check_outputs(None, &[Trial { input: input.into(), reply: output.to_string().into() }]);
        report.map(|report| (report.ok, report.is_other_question)).unwrap()
    };
    let statement = "Input: n = 4, connections = [[0,1],[0,2],[1,2]]\nOutput: 1";
    assert_eq!([judged(statement, "1"), judged(statement, "3")], [(false, true), (false, false)]);
    let weights = ["10.0", "1e1", "10.5"].map(|output| judged("[[1,2,4],[2,3,6]]", output).0);
    assert_eq!(weights, [true, true, false]);
}

/// Kruskal by relabelling. `has_tree` is how it tells whether the graph is connected, from its nodes, edges and links.
fn spanning(input: &str, has_tree: fn(usize, usize, usize) -> bool) -> Reply {
    let words: Vec<usize> = numbers(input).collect();
    let (mut labels, mut edges) = (Labels::new(words[0]), words[2..].chunks(3).collect::<Vec<_>>());
    edges.sort_by_key(|edge| edge[2]);
    edges.retain(|edge| labels.join(edge[0], edge[1]));
    let weight: usize = edges.iter().map(|edge| edge[2]).sum();
    if has_tree(words[0], words[1], edges.len()) { format!("{weight}.0") } else { "orz".into() }.into()
}

#[test]
fn graphs_with_no_tree_go_to_a_program_that_has_a_word_for_them() {
    let report =
        |has_tree| checked_within(Some(Format::Edges), None, Some(60), |input| spanning(input, has_tree));
    let [right, silent, hasty] = [
        report(|nodes, _, links| links + 1 == nodes),
        report(|_, _, _| true),
        report(|nodes, edges, _| edges + 1 >= nodes),
    ];
    assert_eq!(
        [&right, &silent].map(|report| (report.ok, report.is_connected_only)),
        [(true, false), (true, true)]
    );
    assert_eq!((hasty.ok, hasty.expected.as_str()), (false, "orz\n"), "{hasty:?}");
}

#[test]
fn inputs_reach_the_edges_of_their_judges() {
    let reaches = |format: Format, runs, is_edge: fn(&str) -> bool| {
        let settings = Settings { format: Some(format), file: None, runs, seed: 1 };
        let mut has_reached = false;
        let program = async |input: String, _| {
            has_reached |= is_edge(&input);
            solve(&input, format.name()).unwrap().output.into()
        };
        finish_now(check::check_within(settings, None, program)).unwrap();
        assert!(has_reached, "{format:?}");
    };
    reaches(Format::Galaxy, 20, |input| input.len() < 200 && input.contains(" 30000"));
    reaches(Format::FoodChain, 20, |input| {
        let words: Vec<usize> = numbers(input).collect();
        words[2..].chunks(3).any(|claim| claim[1] > words[0] + 1)
    });
    reaches(Format::Parity, 24, |input| numbers(input).collect::<BTreeSet<_>>().len() > 9_900);
}

#[test]
fn a_crash_on_a_long_chain_alone_is_put_down_to_recursion() {
    let recursive = |input: &str, deepest: usize, most_nodes: usize| {
        let words: Vec<usize> = numbers(input).collect();
        let (mut parent, mut output): (Vec<usize>, _) = ((0..=words[0]).collect(), String::new());
        for command in words[2..].chunks(3) {
            let mut roots = [0; 2];
            for (root, &node) in roots.iter_mut().zip(&command[1..]) {
                let path: Vec<_> =
                    std::iter::successors(Some(node), |&x| (parent[x] != x).then_some(parent[x])).collect();
                if path.len() > deepest || node > most_nodes {
                    return Reply { ending: Ending::Crashed, seconds: 0.2, ..Reply::default() };
                }
                *root = path[path.len() - 1];
                path.iter().for_each(|&passed| parent[passed] = *root);
            }
            match command[0] {
                1 => parent[roots[0]] = roots[1],
                _ => output += if roots[0] == roots[1] { "Y\n" } else { "N\n" },
            }
        }
        Reply { seconds: 0.2, ..output.into() }
    };
    let is_too_deep = |[deepest, most_nodes]: [usize; 2]| {
        let report = checked_within(Some(Format::Luogu), None, Some(3000), |input| {
            recursive(input, deepest, most_nodes)
        });
        assert_eq!(report.ending, Ending::Crashed);
        report.is_too_deep
    };
    assert_eq!([[1000, 9999], [9999, 1000]].map(is_too_deep), [true, false]);
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Go {
    Right,
    NeverCaptures,
    NoWalls,
    NoSuicide,
    LoneStonesOnly,
}

/// Keeps a map of the stones, floods each group, and counts the map at the end.
fn go(input: &str, kind: Go) -> String {
    let mut board: HashMap<[usize; 2], usize> = HashMap::new();
    let beside = |[row, column]: [usize; 2]| {
        [[row - 1, column], [row + 1, column], [row, column - 1], [row, column + 1]]
    };
    for (turn, point) in numbers(input).skip(2).collect::<Vec<_>>().chunks(2).enumerate() {
        let point = [point[0], point[1]];
        board.insert(point, turn % 2);
        let own = (kind != Go::NoSuicide).then_some((point, turn % 2));
        for (start, color) in beside(point).map(|next| (next, 1 - turn % 2)).into_iter().chain(own) {
            let (mut group, mut index, mut is_alive) = (vec![start], 0, board.get(&start) != Some(&color));
            while !is_alive && index < group.len() {
                for next in beside(group[index]) {
                    match board.get(&next) {
                        None => is_alive |= kind == Go::NoWalls || !next.contains(&0),
                        Some(&other) if other == color && !group.contains(&next) => group.push(next),
                        _ => {}
                    }
                }
                index += 1;
            }
            if !is_alive && kind != Go::NeverCaptures && (kind != Go::LoneStonesOnly || group.len() == 1) {
                board.retain(|point, _| !group.contains(point));
            }
        }
    }
    let white: usize = board.values().sum();
    format!("{} {white}", board.len() - white)
}

#[test]
fn the_search_clears_only_a_right_go_program_and_names_no_other_mistake() {
    for kind in [Go::Right, Go::NeverCaptures, Go::NoWalls, Go::NoSuicide, Go::LoneStonesOnly] {
        let report = checked_within(Some(Format::InfiniteGo), None, Some(100), |input| {
            let mut words = numbers(input).skip(1);
            let answer = |_| {
                let moves = words.next().unwrap();
                let points: Vec<_> = words.by_ref().take(2 * moves).collect();
                go(&format!("1 {moves} {points:?}"), kind) + "\n"
            };
            (0..numbers(input).next().unwrap()).map(answer).collect::<String>().into()
        });
        assert_eq!((report.ok, report.suspects), (kind == Go::Right, vec![]), "{kind:?}");
    }
}
