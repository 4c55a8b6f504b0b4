use crate::support::*;
use rootward::{Field, Format, Limit, Problem, Request};

const SAMPLE: &str = "3 5\n1 1 D\n1 1 R\n1 2 D\n2 1 R\n2 2 D\n";

#[test]
fn pasted_text_reads_as_clean_text_does() {
    let full_width =
        |c| if ('!'..='~').contains(&c) { char::from_u32(c as u32 + 0xfee0).unwrap() } else { c };
    let replaced = [
        ("\n", "\r\n"),
        ("\n", "\r"),
        ("\n", " "),
        ("\n", "; "),
        ("\n", "；"),
        ("\n", " \n\n"),
        ("3 5", "3\n5"),
    ]
    .into_iter()
    .chain(["\t", ", ", "，", "\u{a0}", "\u{3000}", " \u{200b}"].map(|space| (" ", space)))
    .chain([("R", "r # (B[aa]) 1 2"), ("1 1", "(1,1)"), ("1 2", "（1，2）")])
    .map(|(from, to)| SAMPLE.replace(from, to));
    let wrapped = [
        ("\u{feff}", "\u{1a}"),
        ("Sample Input #1; really\n", ""),
        ("【输入样例】\r\n", ""),
        ("# note\n", "# end"),
    ]
    .map(|(before, after)| format!("{before}{SAMPLE}{after}"));
    for text in replaced.chain(wrapped).chain([SAMPLE.chars().map(full_width).collect()]) {
        let solution = solve(&text, "").unwrap_or_else(|error| panic!("{error:?} in {text:?}"));
        assert_eq!((solution.output.as_str(), solution.warnings.len()), ("4\n", 0), "{text:?}");
    }
}

#[test]
fn detects_each_format() {
    for (text, format, expected) in [
        ("3 1\n1 1 1 2", Format::GridEndpoints, "draw"),
        ("2\n1\n5 5\n2\n1 1\n2 2", Format::InfiniteGo, "1 0/1 1"),
        ("1 2\n5 5\n4 4", Format::InfiniteGo, "1 1"),
        ("1 2 5 5 4 4", Format::InfiniteGo, "1 1"),
        ("UNION a A\nFind A # find(parent[x])\nsame(a, b)", Format::Script, "a/no"),
        ("nodes 1..3", Format::Script, ""),
        ("4\n0 1\n2 3\n1 0", Format::Pairs, "2 components"),
        ("4 3\n0 0 1\n1 0 1\n1 1 2", Format::LibraryChecker, "1/0"),
        ("4 3 0 0 1 1 0 1 1 1 2", Format::LibraryChecker, "1/0"),
        ("2 1 0", Format::Pairs, "1 components"),
        ("[4,0,1,2,3]", Format::Pairs, "2 components"),
        ("4 0 1 2 3", Format::Pairs, "2 components"),
        ("4\n2\n3 4 1.5\n1 2 -1", Format::Edges, "0.5"),
        ("3\nM 2 3\nC 1 2\nc 2 3", Format::Galaxy, "-1/0"),
        ("1000000000\n2\n1 1000000000 even\n1 1000000000 ODD", Format::Parity, "1"),
    ] {
        assert_eq!(
            (load(text, "").format(), answer(text, "").as_str()),
            (Some(format), expected),
            "{text:?}"
        );
    }
}

#[test]
fn asks_where_two_formats_fit() {
    use Format::*;
    for (text, formats) in [
        ("4 3\n2 1 2\n1 1 2\n2 1 4", vec![Luogu, FoodChain]),
        ("3 3\n1 2 5\n2 3 7\n1 3 9", vec![Edges, FoodChain]),
        ("3 2\n0 1 2\n1 2 0", vec![LibraryChecker, Edges]),
        ("100 2\n1 101 1\n2 1 2", vec![FoodChain]),
    ] {
        assert_eq!(solve(text, "").unwrap_err().problem, Problem::Ambiguous { formats });
    }
}

#[test]
fn counts_may_be_left_out_when_the_format_is_named() {
    for (text, format, expected) in [
        ("2; 1 1 D; 1 1 R; 1 2 D; 2 1 R", "grid", "4"),
        ("2 1 1 D 1 1 R 1 2 D 2 1 R", "grid", "4"),
        ("5 5; 4 5", "infinite-go", "1 1"),
        ("2; 5 5; 4 5", "infinite-go", "1 1"),
        ("1 1; 4 5", "infinite-go", "1 0"),
        ("M 1 2; C 1 2", "galaxy", "0"),
        ("3; 1 1 2; 2 1 2", "luogu", "Y"),
        ("9; 1 2 odd", "parity", "1"),
        ("1 0", "grid", "draw"),
    ] {
        let solution = solve(text, format).unwrap_or_else(|error| panic!("{error:?} in {text:?}"));
        assert_eq!((solution.output.trim_end(), solution.warnings.len()), (expected, 0), "{text:?}");
    }
}

#[test]
fn errors_give_their_line_and_column() {
    let range =
        |expected, found: &str, high| Problem::OutOfRange { expected, found: found.into(), low: 1, high };
    let limit = |limit: Limit| Problem::Limit { limit, maximum: limit.maximum() };
    for (text, format, line, column, problem) in [
        (" \n", "", 1, 1, Problem::Empty),
        ("hello there", "", 1, 1, Problem::UnknownFormat { found: "hello there".into() }),
        ("3 2\r1 1 D\r３　３　Ｒ", "", 3, 5, Problem::OffBoard { point: [3, 4], size: [3, 3] }),
        ("3 2; 1 1 D; 0 1 R", "", 1, 13, range(Field::Row, "0", 3)),
        ("3 2 1 1 D 1 9 R", "", 1, 13, range(Field::Column, "9", 3)),
        ("3 1\n4294967297 1 D", "", 2, 1, range(Field::Row, "4294967297", 3)),
        ("3 1\n1 -1 D", "", 2, 3, range(Field::Column, "-1", 3)),
        ("3 1\n1.5 1 D", "", 2, 1, Problem::Expected { expected: Field::Row, found: "1.5".into() }),
        ("3 2\n1 1 D\n1 2 X", "", 3, 5, Problem::Expected { expected: Field::Direction, found: "X".into() }),
        ("3 3\n1 1 D\n1 2\n2 2 R", "", 3, 4, Problem::CutShort { expected: Field::Direction }),
        ("3 2\n1 1 D\n1 2 R 7", "", 3, 7, Problem::Extra { found: "7".into() }),
        ("3 1\n1 1 D\n1 2 R", "", 3, 1, Problem::TooMany { expected: Field::Moves, declared: 1 }),
        ("1\n1\n1 1\n2 2", "infinite-go", 4, 1, Problem::TooMany { expected: Field::Moves, declared: 1 }),
        ("3 2\n1 1 1 2\n1 1 2 2", "", 3, 5, Problem::NotNeighbours { from: [1, 1], to: [2, 2] }),
        ("2001 1\n1 1 D", "", 1, 1, limit(Limit::Nodes)),
        ("3 5000001\n1 1 D", "", 1, 3, limit(Limit::Moves)),
        ("1\n1\n2147483648 1", "", 3, 1, limit(Limit::Coordinate)),
        ("nodes 1..4000001", "", 1, 7, limit(Limit::Nodes)),
        (
            "unoin a b\nfind a",
            "",
            1,
            1,
            Problem::Expected { expected: Field::Command, found: "unoin".into() },
        ),
        ("4 3\n2 1 2\n1 1 2\n2 1", "", 4, 4, Problem::CutShort { expected: Field::Node }),
        ("3 2\n1 1 2\n2 1 4", "luogu", 3, 5, range(Field::Node, "4", 3)),
    ] {
        let error = solve(text, format).unwrap_err();
        assert_eq!((error.line, error.column, error.problem), (line, column, problem), "{text:?}");
    }
}

#[test]
fn too_few_moves_or_cases_is_a_warning() {
    let warning = |text| solve(text, "").unwrap().warnings.remove(0).problem;
    assert_eq!(
        warning("3 4000000\n1 1 D"),
        Problem::TooFew { expected: Field::Moves, declared: 4_000_000, actual: 1 }
    );
    assert_eq!(warning("2\n1\n5 5"), Problem::TooFew { expected: Field::Cases, declared: 2, actual: 1 });
}

#[test]
fn the_moves_before_an_illegal_one_can_be_played() {
    for text in ["1\n3\n2 2\n3 3\n2 2", "3 3\n1 1 D\n1 1 R\n3 3 R", "(;SZ[9];B[aa];W[bb];B[zz];W[cc])"] {
        assert_eq!(solve(text, "").unwrap_err().at_move, Some(3));
        let run = try_load(text, Request { up_to: Some(2), ..Request::default() }, Default::default());
        assert_eq!(run.unwrap().timeline.length(), 2);
    }
}

#[test]
fn captions_are_kept_as_typed() {
    let run = load("union a b #  <b>１ (x)</b> ; find a\nfind b ＃ 根", "");
    assert_eq!(
        [1, 2, 3].map(|number| run.caption(number)),
        [Some("<b>１ (x)</b>".into()), None, Some("根".into())]
    );
}

#[test]
fn a_full_width_semicolon_ends_a_caption_only_before_a_move() {
    for (text, captions) in [
        ("union 甲 乙 # 第一步；合并\nfind 乙", [Some("第一步；合并"), None]),
        ("union a b # 先；find 根 再说；3；find b # 后；", [Some("先；find 根 再说；3"), Some("后")]),
        (
            "3 2 # 边长；步数\n1 1 D # 向下；1 条边；1 1 R # 向右；好",
            [Some("向下；1 条边"), Some("向右；好")],
        ),
        ("3 # 顶点；2；2 3 9 # 重；的；1 2 0.5 # 轻；的", [Some("轻；的"), Some("重；的")]),
    ] {
        let run = load(text, if text.contains("0.5") { "edges" } else { "" });
        assert_eq!(
            (run.timeline.length(), [1, 2].map(|number| run.caption(number))),
            (2, captions.map(|caption| caption.map(String::from))),
            "{text}"
        );
    }
}

#[test]
fn of_formats_that_fail_at_one_place_the_one_that_reads_on_is_blamed() {
    let expected = |text| match solve(text, "").unwrap_err().problem {
        Problem::Expected { expected, .. } => expected,
        other => panic!("{other:?}"),
    };
    assert_eq!(expected("4 3\n1 2 1e5x\n2 3 4\n3 4 5"), Field::Weight);
    assert_eq!(expected("4 3\n1 2 3x\n2 3 4\n1 1 2"), Field::Node);
}

#[test]
fn parity_may_have_several_cases_and_end_in_minus_one() {
    assert_eq!(answer("10\n2\n1 4 odd\n1 4 even\n-1\n", ""), "1");
    assert_eq!(answer("10\n1\n1 4 odd\n5\n2\n1 1 odd\n2 2 odd\n-1", ""), "1/2");
    assert_eq!(solve("10\n1\n1 4 odd\n-1\n1 2 odd", "").unwrap_err().line, 4);
}
