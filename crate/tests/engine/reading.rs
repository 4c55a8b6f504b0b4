//! A text is read, or the user is asked, or it is refused. Nothing is dropped or guessed in silence.

use crate::support::*;
use rootward::{Format, NotData, Problem};

/// The name of a problem's kind.
fn kind(problem: &Problem) -> String {
    format!("{problem:?}").split(' ').next().unwrap().into()
}

/// The answer, and then the kind and the line of each warning.
fn reading(text: &str) -> String {
    let solution = solve(text, "").unwrap_or_else(|error| panic!("{error:?} in {text:?}"));
    let doubts =
        solution.warnings.iter().filter(|warning| !matches!(warning.problem, Problem::Disconnected { .. }));
    let answer = solution.output.trim_end().replace('\n', "/");
    doubts.fold(answer, |all, warning| format!("{all} {}@{}", kind(&warning.problem), warning.line))
}

fn assert_readings(cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        assert_eq!(reading(text), *expected, "{text}");
    }
}

#[test]
fn parent_arrays_are_read_as_programs_print_them() {
    assert_readings(&[
        ("self.parent = [0, 0, 1, 3]\nfind 2", "0"),
        ("vector<int> fa = {0, 0, 1};\nfind(2)", "0"),
        ("parent = {'ann': 'bo', 'bo': 'bo', 'cy': 'ann'}\nfind('cy')", "bo"),
        ("p = {\n 5: 7,\n 9: 5,\n 3: None\n}\nfind 9\nsame 3 7", "7/no"),
        ("parent = [0, 0, 1, 3]\nsize = [3, 2, 1, 1]\nfind 2", "0 UnreadArray@2"),
        ("parent 0 0 1 3\n3 2 1 1\nfind 2", "0 DoubtfulLength@2"),
        // The sizes, a cycle or a command may show that the array starts at index 1.
        ("parent = {3,3,-3,-1}\nsame 1 2", "yes"),
        ("fa: 3 3 3 1 2\nfind 4", "3 DoubtfulIndex@1"),
        ("fa: 1 1 1 3 5 5\nfind 4\nfind 6", "1/5"),
        ("fa: 1 1 1 3 5 5\nfind 4\nfind 0", "5/1"),
        ("fa: 1 1 1 3 5 5\nfind 4", "5 DoubtfulIndex@1"),
    ]);
}

#[test]
fn calls_may_be_nested_and_end_in_full_stops() {
    let nested = "union(find(0),uf.find(find(1)));same(0,1)";
    assert_eq!(load(nested, "").spelling(1).unwrap(), "union 0 1");
    assert_readings(&[
        (nested, "yes"),
        ("Union (1,2). Union (3,4). Union (2,4). Find (3).", "1"),
        ("union a b. union b c. find c.", "a"),
    ]);
}

#[test]
fn each_example_on_a_page_is_a_case() {
    let example =
        |number, edges| format!("Example {number}:\nInput: n = 3, edges = {edges}\nOutput: {number}\n\n");
    let page = format!(
        "{}\n\n{}{}Constraints:\n1 <= n",
        "Wells and pipes. ".repeat(40),
        example(2, "[[0,1]]"),
        example(1, "[]")
    );
    assert_readings(&[
        (&page, "2 components/3 components"),
        (&(example(1, "[[0,1]]") + &example(2, "[[0,7]]")), "2 components UnreadExample@6"),
        ("Input\nn =\n6\nedges =\n[[0,1],[0,2],[3,5]]\nOutput\n4\nExpected\n3", "3 components"),
    ]);
    let unmet = |case| {
        let request = rootward::Request { case: Some(case), ..Default::default() };
        try_load(&page, request, Default::default()).unwrap().facts().unmet_output
    };
    assert_eq!([unmet(1), unmet(2)], [None, Some("1".into())]);
}

#[test]
fn a_table_s_columns_go_by_their_names() {
    assert_readings(&[
        ("origin,destination\nParis,Lyon\nRome,Milan", "2 components"),
        ("name,from,to,km\nA1,Ash,Elm,4\nA2,Elm,Oak,2\nA3,Oak,Ash,7", "6"),
        ("name,source,target\ne1,Ash,Elm\ne2,Fir,Yew", "2 components"),
        (",source,target,score\n0,Ash,Elm,4\n1,Elm,Oak,2", "6"),
        ("no,left,right,score\n1,1,2,4\n2,2,3,2", "6"),
        ("New York;Boston;215\nBoston;New Haven;140", "355"),
        ("source;target;\n1;2;4\n2;3;2", "6"),
        ("cost,city1,city2\n4,1,2\n2,2,3\n7,3,1", "6"),
        ("score,left,right\n4,Ash,Elm\n2,Elm,Oak", "6"),
        ("To City,From City,Distance (km),,\nAsh,Elm,4,,\nElm,Oak,2,,", "6"),
        ("Roads of the county,,\n,,\nleft,right,km\nAsh,Elm,4\nElm,Oak,2", "6"),
        ("New York,Boston,215\nBoston,New Haven,140\nNew Haven,New York,80", "220"),
        ("from,to,km\nAsh,Elm,\"1,200.5\"\nElm,Oak,1e-02", "1200.51"),
        ("from\tto\tkm\nAsh\tElm\t1,250\nElm\tOak\t3,5", "4.750"),
        ("from\tto\tkm\nAsh\tElm\t950\nElm\tOak\t1,200", "2150 DoubtfulComma@3"),
        ("from,to,kind,year\nAsh,Elm,road,1990", "1 components UnreadColumn@1"),
        ("giver,receiver\nAnn,Bo\nBo,Cy", "2 components DoubtfulHeader@1"),
        ("Ann,Bo\nBo,Cy", "1 components"),
    ]);
}

#[test]
fn rows_that_could_be_meant_otherwise_are_warned_of() {
    assert_readings(&[
        ("hub 1\n2 3\n4 5", "2 components DoubtfulTitle@1"),
        ("Case 1\n3 1\n1 2", "2 components"),
        ("graph = [[2,3],[2,3],[0,1],[0,1]]", "2 components Foreign@1"),
        ("adj = [[1,2],[2,3],[3,0],[0,1]]", "1 components Foreign@1"),
        ("edges = [[2,3],[2,3],[0,1],[0,1]]", "2 components"),
        ("(;SZ[9];B[aa];Wbb];B[cc])", "2 0 NotRead@1"),
        ("2 0\n3 0\n1 0", "1 components"),
        ("3 2\n1 2 1e-05\n3 2 2", "2.00001"),
    ]);
}

#[test]
fn a_map_that_could_be_something_else_asks() {
    use Format::*;
    for (text, formats) in [
        ("3 3\n1 1 0\n0 0 0\n0 1 1", vec![LibraryChecker, Islands]),
        ("0 0\n1 0\n1 0", vec![Graph, Islands]),
        ("[[1,0],[0,1]]", vec![Graph, Matrix, Islands]),
    ] {
        assert_eq!(solve(text, "").unwrap_err().problem, Problem::Ambiguous { formats }, "{text}");
    }
}

#[test]
fn an_error_blames_the_row_that_is_wrong() {
    for (text, place, wanted) in [
        ("O0110\n11000\n00100", (1, 1), "Expected"),
        ("[['1','1','0'],['1','1','1'],['0','x','1']]", (1, 36), "Expected"),
        ("parent = [0, 0, 1, 3]\n[3, 2, 1, 1]\nfind 2", (2, 2), "Expected"),
        ("110\n01\n011", (2, 1), "Ragged"),
        ("110\n0101\n0111", (1, 1), "Ragged"),
        ("Ash,Elm,\nElm,Oak,2\nOak,Fir,3", (1, 8), "CutShort"),
        ("[[1,2,3],[0,2],[0,1,3],[0,2]]", (1, 3), "Foreign"),
        ("n=[1],e=[]", (1, 3), "Expected"),
        ("n = [4], edges = [[0,1],[2,3]]", (1, 5), "Expected"),
        ("n = [8, edges = [[0,1],[2,3]]", (1, 5), "Expected"),
    ] {
        let error = solve(text, "").unwrap_err();
        assert_eq!(((error.line, error.column), kind(&error.problem).as_str()), (place, wanted), "{text}");
    }
}

#[test]
fn every_line_that_is_not_data_is_accounted_for() {
    use NotData::*;
    let header = Header { columns: ["from", "to"].map(String::from).into() };
    for (text, expected) in [
        ("3 1\n1 2\n", vec![]),
        ("\nRoads\n3 1\n1 2", vec![(Title, 2, 2)]),
        ("Roads,,\n\nnote,from,to\nx,a,b", vec![(Title, 1, 1), (header, 3, 3)]),
        (
            "Wells\n\nExample:\nInput: n = 2, edges = []\nOutput: 2\nSo.\n",
            vec![(Surroundings, 1, 3), (Surroundings, 5, 6)],
        ),
        ("From the club\n(;B[aa])\nThe end", vec![(Surroundings, 1, 1), (Surroundings, 3, 3)]),
    ] {
        let skipped = load(text, "").skipped();
        assert_eq!(skipped, solve(text, "").unwrap().skipped);
        assert_eq!(
            skipped.into_iter().map(|lines| (lines.what, lines.first, lines.last)).collect::<Vec<_>>(),
            expected
        );
    }
    let mut run = load("Input:\n3 1\n1 2\nOutput:\n2", "");
    run.seek(1);
    run.play("2 3").unwrap();
    assert_eq!(run.skipped().iter().map(|lines| lines.first).collect::<Vec<_>>(), [1, 5]);
}
