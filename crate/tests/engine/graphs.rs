//! One graph, written in every shape that people write graphs in.

use crate::support::*;
use proptest::prelude::*;
use proptest::sample::Index;
use rootward::{Format, Problem, Request};

/// Vertices from 0, each of which is in some edge, and a weight for each edge.
#[derive(Clone, Debug)]
pub struct Graph {
    vertices: u32,
    edges: Vec<[u32; 3]>,
}

pub fn graphs() -> impl Strategy<Value = Graph> {
    prop::collection::vec([0..9_u32, 0..9, 10..99], 4..14).prop_filter_map("too few edges", |all| {
        let (mut edges, mut seen) = (Vec::<[u32; 3]>::new(), Vec::new());
        for [a, b, weight] in all {
            let is_known = edges
                .iter()
                .any(|edge| [[a, b], [b, a]].contains(&[seen[edge[0] as usize], seen[edge[1] as usize]]));
            if a == b || is_known {
                continue;
            }
            // Numbered in order of first mention, as names are.
            let [a, b] = [a, b].map(|end| {
                seen.extend((!seen.contains(&end)).then_some(end));
                seen.iter().position(|&each| each == end).unwrap() as u32
            });
            edges.push([a, b, weight]);
        }
        (edges.len() > 3).then_some(Graph { vertices: seen.len() as u32, edges })
    })
}

impl Graph {
    fn components(&self) -> usize {
        let mut labels: Vec<u32> = (0..self.vertices).collect();
        for &[a, b, _] in &self.edges {
            let (from, to) = (labels[a as usize], labels[b as usize]);
            labels.iter_mut().filter(|label| **label == from).for_each(|label| *label = to);
        }
        (0..self.vertices).filter(|&vertex| labels[vertex as usize] == vertex).count()
    }

    /// In a pattern, `a` and `b` count from 0, `A` and `B` from 1, `x` and `y` are names, and `w` is the weight with what precedes it.
    fn rows(&self, pattern: &str, before_weight: Option<&str>, separator: &str) -> String {
        let name = |vertex: u32| {
            ["ant", "bee", "cat", "dog", "elk", "fox", "gnu", "hen", "狼"][vertex as usize].to_string()
        };
        let row = |&[a, b, weight]: &[u32; 3]| -> String {
            let spell = |character| match character {
                'a' => a.to_string(),
                'b' => b.to_string(),
                'A' => (a + 1).to_string(),
                'B' => (b + 1).to_string(),
                'x' => name(a),
                'y' => name(b),
                'w' => before_weight.map_or(String::new(), |before| format!("{before}{weight}")),
                other => other.to_string(),
            };
            pattern.chars().map(spell).collect()
        };
        self.edges.iter().map(row).collect::<Vec<_>>().join(separator)
    }

    /// Each text, and whether it gives the counts of both vertices and edges.
    fn shapes(&self, is_weighted: bool) -> Vec<(String, bool)> {
        let (n, m) = (self.vertices, self.edges.len());
        let rows = |pattern, before, separator| self.rows(pattern, is_weighted.then_some(before), separator);
        let column = |delimiter: &str| if is_weighted { format!("{delimiter}km") } else { String::new() };
        let counted = [
            format!("{n} {m}\n{}\n", rows("A Bw", " ", "\n")),
            format!("{n}\r\n{m}\r\n{}", rows("a bw", " ", "\r\n")),
            format!("{n} {m}\n{}\n0 0\n", rows("A Bw", " ", "\n")),
            format!("{n} {m}; {}; 0", rows("A Bw", " ", "; ")),
            format!("{n} {m}\n[{}]", rows("[A,Bw]", ",", ",")),
        ];
        let others = [
            format!("{n} {m}\n{}", rows("x yw", " ", "\n")),
            format!("{n}\n[{}]", rows("[a,bw]", ",", ",")),
            format!("{n} [{}]", rows("[A, Bw]", ", ", ", ")),
            format!("[{}]", rows("[A,Bw]", ",", ",")),
            format!("[\n{}\n]\n", rows("  [\n    a,\n    bw\n  ]", ",\n    ", ",\n")),
            format!("{{{}}};", rows("{a, bw}", ", ", ", ")),
            format!("[{}]", rows("(A, Bw)", ", ", ", ")),
            rows("(A,Bw)", ",", " "),
            rows("a bw", " ", "\n"),
            rows("x yw # 甲；乙", " ", "\n"),
            rows("a-bw", " ", ", "),
            rows("x–yw", " ", "，"),
            format!("[{}]", rows("[\"x\",\"y\"w]", ",", ",")),
            format!("[{}]", rows("('x', 'y'w)", ", ", ", ")),
            format!("n = {n}\nedges = [{}]", rows("[a,bw]", ",", ",")),
            format!("edges=[{}], n={n}", rows("[A,Bw]", ",", ",")),
            format!(
                "Example 1:\nInput: n = {n}, roads = [{}]\nOutput: 7\nExplanation: [[9,9]] 3 4",
                rows("[a,bw]", ",", ",")
            ),
            format!("输入：n = {n}, connections = [{}]\n输出：1\n解释：略", rows("[A,Bw]", ",", ",")),
            format!("{{\"n\": {n}, \"edges\": [{}]}}", rows("[a, bw]", ", ", ", ")),
            format!("from,to{}\r\n{}\r\n", column(","), rows("\"x, Jr\",\"y, Jr\"w", ",", "\r\n")),
            format!("\u{feff}source;target{}\n{}\n", column(";"), rows("x Sq;y Sqw", ";", "\n")),
            format!("u\tv{}\n{}\n", column("\t"), rows("A\tBw", "\t", "\n")),
            format!("left,right{}\n{}\n", column(","), rows("A,Bw", ",", "\n")),
        ];
        counted.map(|text| (text, true)).into_iter().chain(others.map(|text| (text, false))).collect()
    }
}

pub fn any_shape() -> impl Strategy<Value = (String, &'static str)> {
    (graphs(), any::<bool>(), any::<Index>()).prop_map(|(graph, is_weighted, shape)| {
        (shape.get(&graph.shapes(is_weighted)).0.clone(), if is_weighted { "edges" } else { "graph" })
    })
}

/// The parents at the end, with the answer. An error if it asks or refuses, and `None` if it warns of the text.
fn forest_of(text: &str, format: &str) -> Result<Option<(Vec<u32>, String)>, Problem> {
    let mut run = try_load(text, request(format), Default::default()).map_err(|error| error.problem)?;
    run.seek(usize::MAX);
    let has_warned =
        run.warnings().iter().any(|warning| !matches!(warning.problem, Problem::Disconnected { .. }));
    Ok((!has_warned).then(|| (run.snapshot().parent, run.answer())))
}

proptest! {
    #![proptest_config(seeded(150))]
    #[test]
    fn every_shape_gives_the_same_forest(graph in graphs(), is_weighted: bool) {
        let (shapes, format) = (graph.shapes(is_weighted), if is_weighted { "edges" } else { "graph" });
        let expected = forest_of(&shapes[0].0, format).unwrap();
        if !is_weighted {
            prop_assert_eq!(&expected.as_ref().unwrap().1, &format!("{} components", graph.components()));
        }
        for (text, has_counts) in &shapes {
            prop_assert_eq!(forest_of(text, format), Ok(expected.clone()), "{}", text);
            match forest_of(text, "") {
                // `N M` and triples are also a judge's operations.
                Err(Problem::Ambiguous { formats }) if is_weighted && *has_counts => prop_assert!(formats.contains(&Format::Edges), "{text}"),
                detected => prop_assert_eq!(detected, Ok(expected.clone()), "{}", text),
            }
        }
    }

    #[test]
    fn a_slip_never_gives_another_answer_in_silence(graph in graphs(), is_weighted: bool, places: [Index; 4]) {
        let shapes = graph.shapes(is_weighted);
        let expected = forest_of(&shapes[0].0, if is_weighted { "edges" } else { "graph" }).unwrap();
        for ((text, has_counts), place) in shapes.iter().flat_map(|shape| places.iter().map(move |place| (shape, place))) {
            for mutant in mutants(text, *has_counts, place) {
                let read = forest_of(&mutant, "");
                prop_assert!(matches!(read, Err(_) | Ok(None)) || read == Ok(expected.clone()), "{mutant}\n{read:?}");
            }
        }
    }
}

/// Slips after which no rightly written graph is left.
fn mutants(text: &str, has_counts: bool, place: &Index) -> Vec<String> {
    let spliced =
        |at: usize, removed: usize, added: &str| [&text[..at], added, &text[at + removed..]].concat();
    let body = text.find(['\n', '[', '(', ';']).map_or(1, |first| first + 1);
    let end = text.find("Output").or(text.find("输出")).or(text.rfind(", n=")).unwrap_or(text.len());
    let is_digit = |at: usize| text.as_bytes().get(at).is_some_and(u8::is_ascii_digit);
    let places = |holds: &dyn Fn(usize) -> bool| (body..end).filter(|&at| holds(at)).collect::<Vec<_>>();
    let mut mutants = Vec::new();
    let vertices = places(&|at| {
        is_digit(at)
            && !is_digit(at - 1)
            && !is_digit(at + 1)
            && !text[..at].ends_with("= ")
            && !text[..at].ends_with(": ")
            && !text[at..].starts_with('0')
    });
    if vertices.len() > 3 && !text.contains("ant") {
        let at = *place.get(&vertices[2..]);
        mutants.extend([
            spliced(at, 1, ""),
            spliced(at, 1, "l"),
            spliced(at, 1, "1.5"),
            spliced(at, 1, "2x"),
            spliced(at, 0, "3 "),
        ]);
        if has_counts {
            mutants.push(spliced(at, 1, "77"));
        }
    }
    if text[..end].contains("]]") {
        let at = *place.get(&places(&|at| matches!(text.as_bytes()[at], b'[' | b']')));
        mutants.extend([spliced(at, 1, ""), text[..=at].trim_end_matches(']').into()]);
    }
    let breaks = places(&|at| text.as_bytes()[at] == b'\n' && text[at..].trim().len() > 4);
    // With a line missing, a last `0 0` is a rightly written self-loop.
    if has_counts && breaks.len() > 2 && !text.ends_with("0 0\n") {
        let line = place.get(&breaks[1..]);
        let next = text[line + 1..].find('\n').map_or(text.len(), |length| line + 1 + length);
        mutants.extend([spliced(*line, next - line, ""), spliced(*line, 0, &text[*line..next])]);
    }
    mutants
}

#[test]
fn reads_what_problems_add_to_a_graph() {
    for (text, expected) in [
        ("5\n[[0,1],[1,2],[3,4]]\n2\n4", "2 components/no"),
        ("n = 3, edges = [[0,1],[1,2]], source = 0, destination = 2", "1 components/yes"),
        ("3\n[[0,1]]\n0\n0\n4\n[[1,2],[3,4]]\n1\n3", "2 components/yes/2 components/no"),
        ("n = 1, edges = [], source = 0, destination = 0", "1 components/yes"),
        ("[[\"a\",\"b\"],[\"c\",\"d\"]]\n\"a\"\n\"d\"", "2 components/no"),
        ("4 2\n1 3\n4 3\n3 3\n1 2\n1 3\n2 3\n999 0\n0", "2 components/1 components/999 components"),
        ("2\n5 3\n1 2\n2 3\n4 5\n\n5 1\n2 5", "2 components/4 components"),
        ("3\n1 2 1\n1 3 20\n2 3 4\n2\n1 2 9\n0", "5/9"),
        ("6 3 1 2 2 6 4 5", "3 components"),
        ("4\n[0,1],[1,2],[2,0]", "2 components"),
        ("Roads, 2026\n\nfrom,to,km\nElm Cross,Oak,4\nElm\u{a0}Cross,Oak,3", "3"),
        ("```csv\nfrom,to\na,b\n```\n", "1 components"),
        ("0->1\n1->2", "1 components"),
        ("0 - 1\n1 - 2", "1 components"),
        ("3 1\n1 2\n2 3\n1 3", "1 components"),
        ("city1,city2\nA,B\nB,C", "1 components"),
        ("m = 2, n = 3, grid = [[1,1,0],[0,0,1]]", "2"),
        ("[[\"1\"]]", "1"),
        ("4 1\nA B", "3 components"),
        ("A B\nM N\nP Q", "3 components"),
        ("4 3\n3 8\n6 5\n9 4", "2 components"),
        ("[[10,2000000000],[7,10]]", "1 components"),
        ("id,to,from,note,cost\n1,B,A,,2.5\n2,C,B,\"said \"\"no\"\"\",1", "3.5"),
        ("von;nach;km\nA;B;3,5\nB;C;1", "4.5"),
        ("from,to; a,b; c,d", "2 components"),
        ("5 3 2\n1 2\n2 4\n3 5\n4 1\n5 2", "Yes/No"),
        ("6 2\n1 6\n2 3\n2\n1 2\n6 1", "No/Yes"),
        ("isConnected = [[1,1,0],[1,1,0],[0,0,1]]", "2 components"),
        ("isConnected =\n[[1]]", "1 components"),
        ("Input:\n3 4\n1 1 D\n1 1 R\n1 2 D\n2 1 R\nOutput:\n4", "4"),
    ] {
        assert_eq!(answer(text, ""), expected, "{text}");
    }
}

#[test]
fn vertices_start_where_the_text_shows() {
    for (text, labels) in [
        ("n = 3, edges = [[1,2]]", "0 1 2"),
        ("n = 3, edges = [[1,3]]", "1 2 3"),
        ("3\n[[1,2]]", "1 2 3"),
        ("3 1\n0 2", "0 1 2"),
        ("[[9,4],[4,20]]", "4 9 20"),
    ] {
        let run = load(text, "");
        let named: Vec<_> = (0..run.game().nodes()).map(|node| run.game().label(node)).collect();
        assert_eq!(named.join(" "), labels, "{text}");
    }
}

#[test]
fn asks_between_readings_that_both_fit() {
    use Format::*;
    for (text, formats) in [
        ("3\n1 2\n2 2\n3 2", vec![Graph, Percolation]),
        ("[[1,0,1],[0,1,0],[1,0,1]]", vec![Matrix, Islands]),
        ("3\n1 0 1\n0 1 0\n1 0 1", vec![Matrix, Islands]),
        ("1 2\n1 3\n2 3", vec![InfiniteGo, Graph]),
        ("0 1\n1 1\n0 0", vec![Graph, Islands]),
        ("1 1 2\n2 1 2\n1 2 3", vec![Edges]),
    ] {
        assert_eq!(solve(text, "").unwrap_err().problem, Problem::Ambiguous { formats }, "{text}");
    }
}

#[test]
fn refusals_say_what_the_text_is() {
    for (text, format, place, wanted) in [
        ("#include <cstdio>\nint main() {\n  for (;;) { fa[0]; }\n}", "", (1, 1), "Program"),
        ("class Solution:\n    def find(self, x):\n        return x", "", (1, 1), "Program"),
        ("c a comment\np sp 3 1\na 1 2 8", "", (2, 1), "Dimacs"),
        ("3 3\n0 0 1 4\n0 1 2 6\n1 0 2", "", (1, 1), "RowsOf"),
        ("[[0,1,2],[1,2,4],[2,3,1]]", "pairs", (1, 3), "RowsOf"),
        ("1 2 3 4\n5 6 7 8", "", (1, 1), "RowsOf"),
        ("points = [[0,0],[2,2],[3,10]]", "", (1, 1), "UnknownName"),
        ("n = 3, edges = [[0,1],[1,2]], k = 2", "", (1, 31), "UnknownName"),
        ("[[0,1],[1,2]]\n[[0,2],[2,1]]", "", (2, 2), "SecondList"),
        ("[[0,1],[1,2],[2,", "", (1, 1), "UnclosedValue"),
        ("6 3\n1 2\n2 7\n4 5", "", (3, 3), "OutOfRange"),
        ("6\n3\n1 2\n2 7\n4 5", "", (4, 3), "OutOfRange"),
        ("6 2\n1 2\n2 6\n4 5", "", (4, 1), "TooMany"),
        ("2 2\na b\nb c", "", (3, 3), "TooManyNames"),
        ("from,to,km\na,b,4\nb,c,far\nc,d,1", "", (3, 5), "Weight"),
        ("11000\n0101\n00010", "", (2, 1), "Ragged"),
        ("11000\n01021\n00010", "", (2, 4), "Bit"),
        ("1 1 0\n0 1 0", "matrix", (1, 1), "WrongSize"),
    ] {
        let error = solve(text, format).unwrap_err();
        assert!(
            (error.line, error.column) == place && format!("{:?}", error.problem).contains(wanted),
            "{text}: {error:?}"
        );
    }
}

#[test]
fn the_edges_before_a_bad_one_can_be_played_and_added_to() {
    let text = "n = 4, edges = [[0,1],[1,2],[2,9],[0,3]]";
    assert_eq!(solve(text, "").unwrap_err().at_move, Some(3));
    let mut run =
        try_load(text, Request { up_to: Some(2), ..Request::default() }, Default::default()).unwrap();
    run.seek(2);
    run.play("2 3").unwrap();
    assert_eq!(run.text(), "n = 4, edges = [[0,1], [1,2], [2,3]]");
}

#[test]
fn a_played_edge_is_written_as_the_others_are() {
    for (text, from, words, expected) in [
        ("4 2\n1 2 # one\n3 4\n0\n", 1, "2 4", "4 2\n1 2 # one\n2 4\n0\n"),
        ("Input: n = 3, edges = []\nOutput: 3", 0, "0 2", "Input: n = 3, edges = [[0,2]]\nOutput: 3"),
        ("3\n[[0,1]]\n0\n2", 1, "1 2", "3\n[[0,1], [1,2]]"),
        ("0-3, 1-2", 2, "3 1", "0-3, 1-2, 3-1"),
        ("from,to,km\na,b,4\n", 1, "b \"New York\" 5", "from,to,km\na,b,4\nb,\"New York\",5\n"),
        ("3 1 1\n1 2\n1 3", 2, "? 2 1", "3 1 2\n1 2\n1 3\n2 1\n"),
        ("[[0,1],\n[1,2]]", 1, "0 2 # why", "[[0,1],\n[0,2] # why\n]"),
        ("[[0,1], # why\n[1,2]]", 1, "0 2", "[[0,1], # why\n[0,2]\n]"),
        ("isConnected = [[1,0],[0,1]]", 0, "1 0", "isConnected = [[1,1],[1,1]]"),
    ] {
        let mut run = load(text, "");
        run.seek(from);
        run.play(words).unwrap();
        assert_eq!(run.text(), expected);
    }
}

#[test]
fn a_text_that_its_own_style_would_misread_is_written_as_a_list() {
    for (text, plays, expected) in [
        ("[[7,8]]", &["3 1", "1 2"][..], "[[3,1], [1,2]]"),
        ("7 8\n8 9\n9 70", &["3 1", "1 2"], "[\n[3, 1],\n[1, 2]\n]\n"),
        ("a b\nb c", &["a 1", "2 3", "3 4"], "[\n[\"a\", 1],\n[2, 3],\n[3, 4]\n]\n"),
    ] {
        let mut run = load(text, "graph");
        plays.iter().for_each(|words| run.play(words).unwrap());
        assert_eq!(run.text(), expected);
    }
}

#[test]
fn findings_give_the_sets_the_largest_and_the_cycles() {
    let findings = load("7 6\n1 2\n2 3\n3 1\n4 5\n3 7\n7 1", "").findings(9);
    assert_eq!((findings.sets, findings.sets_at, findings.largest, findings.largest_at), (3, 5, 4, 5));
    assert_eq!(findings.closing.iter().map(|edge| edge.number).collect::<Vec<_>>(), [3, 6]);
}
