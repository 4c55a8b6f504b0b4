use crate::go::Board;
use crate::support::*;
use proptest::prelude::*;
use rootward::{Limit, Problem, Request, decode};
use std::collections::BTreeMap;

/// A game on 4×4 with set-up and erasing between its moves, and the stones that it leaves.
pub fn games() -> impl Strategy<Value = (String, BTreeMap<[u32; 2], bool>)> {
    let names = prop::sample::select(vec!["B", "W", "B", "W", "B", "W", "AB", "AW", "AE"]);
    prop::collection::vec((names, [1..5_u32, 1..5_u32]), 0..70).prop_map(|nodes| {
        let (mut text, mut board) =
            (String::from("(;SZ[4]"), Board { area: Some([1, 1, 4, 4]), ..Board::default() });
        for (name, point) in nodes {
            match name {
                "AE" => drop(board.stones.remove(&point)),
                "AB" | "AW" => drop(board.stones.insert(point, name == "AW")),
                _ if board.stones.contains_key(&point) => continue,
                _ => drop(board.play(point, name == "W")),
            }
            let [row, column] = point.map(|place| char::from(b'a' + place as u8 - 1));
            text += &format!(";{name}[{column}{row}]");
        }
        (text + ")", board.stones)
    })
}

proptest! {
    #![proptest_config(seeded(60))]
    #[test]
    fn set_up_and_erasing_agree_with_flood_fill((text, stones) in games()) {
        let board = Board { stones, area: Some([1, 1, 4, 4]) };
        for strategy in rootward::Strategy::all() {
            let mut run = load_with(&text, "", strategy);
            run.timeline.seek(usize::MAX);
            board.check(&run);
        }
    }
}

#[test]
fn reads_sgf_as_it_is_written() {
    for (text, expected) in [
        ("(;SZ[9]AB[bb:cd])", "6 0"),
        ("(;SZ[9]AB[cd:bb][bb]AW[bb])", "5 1"),
        ("(;B[tt];W[dd];B[];W[ ];B[pass])", "0 1"),
        ("(;SZ[21];B[tt])", "1 0"),
        ("(;SZ[5:8];B[bh])", "1 0"),
        ("(;SZ[52];B[ZZ])", "1 0"),
        ("(;B[aa]SZ[1])", "0 0"),
        ("(;B[aa](;W[bb](;B[cc])(;B[dd];W[ee]))(;W[ff]))", "2 1"),
        ("(;B[aa]) between (;W[aa];W[cc])", "1 0/0 2"),
        ("From: a friend (hello)\n2020 game\n(GaMe[1]SiZe[9];Black[aa];White[cc]AddBlack[ee])", "2 1"),
        ("Find it attached\n(;B[aa])", "1 0"),
        ("(;B[aa]W[cc]B[ee])", "2 1"),
        ("(;C[see [1] (not this) ok];B[aa];C[\\];W[cc\\]])", "1 0"),
        ("(;SZ[9];B[aa]C[see [1\\]]\u{b};W[bb])", "1 1"),
        ("(;C[[]\u{b};B[aa])", "1 0"),
        ("(;PB[someone[2k]];B[cc])", "1 0"),
        ("(;SZ[5]AB[aa][ba][ca];AE[ba];W[ab];B[ee];W[ba])", "2 2"),
    ] {
        assert_eq!(answer(text, ""), expected, "{text}");
    }
}

#[test]
fn any_depth_of_nesting_is_safe() {
    let text = format!("(;SZ[9]{}{}", "(;B[]".repeat(200_000), ")".repeat(200_001));
    assert_eq!(load(&text, "").timeline.length(), 200_000);
}

#[test]
fn set_up_that_would_run_for_minutes_is_refused() {
    for nodes in [";AE[aa:ZZ]", "AE[aa:ZZ]", ";AE[aa];AB[aa]"] {
        let error = solve(&format!("(;SZ[52]AB[aa:ZZ]{})", nodes.repeat(100)), "").unwrap_err();
        assert!(matches!(error.problem, Problem::Limit { limit: Limit::SetUp, .. }), "{nodes}");
    }
}

#[test]
fn comments_are_captions_and_players_are_the_title() {
    let run = load("(;PB[Ann]PW[Bo]C[start];B[aa]C[a \\] soft\\\nbreak];C[more];W[bb])", "");
    assert_eq!(
        [0, 1, 2].map(|n| run.caption(n)),
        [Some("start".into()), Some("a ] softbreak\nmore".into()), None]
    );
    assert_eq!(run.titles, ["Ann – Bo"]);
}

#[test]
fn set_up_is_not_counted_as_a_move() {
    let error = solve("(;SZ[5]AB[ba][ab][bc]AW[ca][bb][db][cc];B[cb];W[bb];B[bb])", "").unwrap_err();
    assert_eq!((error.problem, error.at_move), (Problem::Occupied { point: [2, 2] }, Some(3)));
}

#[test]
fn a_bad_game_does_not_spoil_its_neighbours() {
    let text = "(;GM[4];B[aa])(;B[aa])";
    assert!(matches!(solve(text, "").unwrap_err().problem, Problem::NotGo { .. }));
    let second = try_load(text, Request { case: Some(2), ..Request::default() }, Default::default());
    assert_eq!(second.unwrap().answer(), "1 0");
}

#[test]
fn doubtful_files_earn_a_warning() {
    assert!(matches!(solve("(;SZ[9];W[jj])", "").unwrap().warnings[0].problem, Problem::PassOffBoard { .. }));
    assert_eq!(solve("(;B[aa]", "").unwrap().warnings[0].problem, Problem::UnclosedGame);
    assert_eq!(solve("(;B[aa];W[b", "").unwrap_err().problem, Problem::UnclosedValue);
}

#[test]
fn a_declared_charset_wins_unless_the_file_was_saved_again_as_utf8() {
    let label_of = |bytes: &[u8]| {
        decode(bytes.to_vec(), &|label, _| (label != "odd").then(|| label.into())).unwrap().text
    };
    assert_eq!(label_of(b"(;CA[Big5]C[\xb3\xf2])"), "big5");
    assert_eq!(label_of("(;CA[GBK]C[围棋])".as_bytes()), "(;CA[GBK]C[围棋])");
    assert_eq!(label_of(b"(;CA[odd])"), "(;CA[odd])");
    assert_eq!(label_of(b"3\0 \0R\0"), "utf-16le");
}

#[test]
fn pl_says_whose_turn_it_is() {
    for (text, from, expected) in
        [("(;PL[W])", 0, "0 1"), ("(;AB[cc]PL[B];B[dd])", 0, "2 0"), ("(;B[dd];PL[B])", 1, "2 0")]
    {
        let mut run = load(text, "");
        run.seek(from);
        run.play("1 1").unwrap();
        assert_eq!(run.answer(), expected, "{text}");
    }
}

#[test]
fn every_kind_of_line_break_in_a_comment_is_one_line_break() {
    assert_eq!(load("(;C[a\rb\r\nc\n\rd\\\re])", "").caption(0).unwrap(), "a\nb\nc\nde");
}
