use crate::inputs::*;
use crate::support::*;
use proptest::prelude::*;
use proptest::sample::Index;
use rootward::{Problem, Request, Run};

fn words(format: &str, a: u32, b: u32) -> String {
    match format {
        "grid" => format!("{a} {b} D"),
        "grid-endpoints" => format!("{a} {b} {a} {}", b + 1),
        "script" => format!("union n{a} new{b}"),
        "library-checker" | "luogu" | "food-chain" => format!("1 {a} {b}"),
        "edges" => format!("{a} {b} {a}.25"),
        "galaxy" => format!("M {a} {}", 5 * b),
        "parity" => format!("{a} {b} odd"),
        _ => format!("{a} {b}"),
    }
}

/// The same input as people also write it. In SGF, several nodes become one.
fn restyled(text: &str, format: &str, style: i32) -> String {
    match (format, style) {
        ("sgf", 1 | 2) => text.replace("];A", "]A"),
        ("sgf" | "diagram", _) | (_, 0) => text.into(),
        // These have their own shapes.
        ("graph" | "edges", _)
            if text
                .contains(|character: char| !character.is_ascii_digit() && !" \n.-".contains(character)) =>
        {
            text.into()
        }
        ("script", 1) | (_, 2) => text.replace('\n', "; "),
        (_, 1) => text.replace('\n', " "),
        (_, 3) => text.replace('\n', " # 甲；乙\r\n"),
        _ => text.replace('\n', "；"),
    }
}

const CAPTIONS: [&str; 3] = ["", " # note", " ＃ 甲；乙"];

fn renumbered_inputs() -> impl Strategy<Value = (String, &'static str)> {
    let small = prop::sample::select(vec![
        ("3 2\n1 2\n2 3", "graph"),
        ("4 1\nant bee", "graph"),
        ("9 4\n2 9", "graph"),
        ("n = 4, edges = []", "graph"),
        ("ant bee 3", "edges"),
        ("4 2 1\n1 2\n2 3\n1 3", "relatives"),
        ("4 2 1\nant bee\nbee cat\nant cat", "relatives"),
        ("4 2\nunion 1 2\nsame 2 4", "script"),
        ("4 0", "script"),
        ("makeset x\nunion a b\nmakeset y\n// why\nunion y a\nmakeset z", "script"),
        ("0110\n0000\n1001\n1000", "islands"),
        ("isConnected = [[1,0,1,0],[0,1,0,0],[1,0,1,1],[0,0,1,1]]", "matrix"),
    ]);
    prop_oneof![crate::graphs::any_shape(), small.prop_map(|(text, format)| (text.into(), format))]
}

/// Plays a move after the first `from`, and says whether it was taken. The run must then equal its text loaded
/// afresh, or else be as it was.
fn play_and_compare(
    run: &mut Run,
    from: usize,
    typed: &str,
    format: &str,
    strategy: rootward::Strategy,
) -> Result<bool, TestCaseError> {
    let labels = |run: &Run| (0..run.game().nodes()).map(|node| run.game().label(node)).collect::<Vec<_>>();
    let state =
        |run: &mut Run| (run.snapshot(), run.text(), run.answer(), run.timeline.length(), labels(run));
    run.timeline.seek(from);
    let before = state(run);
    if run.play(typed).is_err() {
        prop_assert_eq!(state(run), before);
        return Ok(false);
    }
    let (mut fresh, number) = (load_with(&run.text(), format, strategy), run.timeline.at_move());
    fresh.timeline.seek(number);
    prop_assert_eq!(state(run), state(&mut fresh), "{:?} after {} of {:?}", typed, from, before.1);
    prop_assert_eq!(run.focus().totals, fresh.focus().totals);
    prop_assert_eq!((run.caption(number), run.longest_find()), (fresh.caption(number), fresh.longest_find()));
    Ok(true)
}

proptest! {
    #![proptest_config(seeded(2000))]
    #[test]
    fn a_played_run_equals_its_text_loaded_afresh(
        (text, format) in any_input(), strategy in any_strategy(), style in 0..5, plays in any::<[Index; 5]>(), points in [[1..6_u32, 1..6], [1..6, 1..6], [1..6, 1..6], [1..6, 1..6], [1..6, 1..6]]
    ) {
        // Set-up that has moved before a move may have taken that move's point.
        let loaded = try_load(&restyled(&text, format, style), request(format), strategy);
        let mut run = loaded.unwrap_or_else(|_| load_with(&text, format, strategy));
        for (from, [a, b]) in plays.iter().zip(points) {
            let from = from.index(run.timeline.length() + 1);
            let typed = words(format, a, b) + CAPTIONS[b as usize % 3];
            if play_and_compare(&mut run, from, &typed, format, strategy)? {
                prop_assert_eq!((run.timeline.at_move(), run.timeline.length()), (from + 1, from + 1));
            }
        }
    }

    #[test]
    fn so_does_one_whose_moves_change_how_it_is_numbered(
        (text, format) in renumbered_inputs(), strategy in any_strategy(), up_to in prop::option::weighted(0.2, 0..3_usize), plays in any::<[[Index; 5]; 6]>()
    ) {
        let mut run = try_load(&text, Request { up_to, ..request(format) }, strategy).unwrap();
        for [from, a, b, kind, caption] in plays {
            // Half of the moves go at the end, and the others replace some.
            let from = from.index(2 * run.timeline.length() + 1).min(run.timeline.length());
            let [a, b] = [a, b].map(|end| *end.get(&["0", "1", "2", "3", "4", "9", "ant", "?2"]));
            let typed = match format {
                "script" => format!("{} {a} {b}", kind.get(&["union", "same"])),
                "relatives" => format!("{}{a} {b}", kind.get(&["", "? "])),
                "edges" => format!("{a} {b} {}", kind.get(&["3", "40.5", "100"])),
                _ => format!("{a} {b}"),
            };
            play_and_compare(&mut run, from, &(typed + *caption.get(&CAPTIONS)), format, strategy)?;
        }
    }
}

#[test]
fn the_text_keeps_what_was_typed() {
    for (text, format, from, words, expected) in [
        ("Title\n3 2\n1 1 D # hi\n1 1 R\n2 0\n", "", 1, "2 2 R", "Title\n3 2\n1 1 D # hi\n2 2 R\n2 0\n"),
        ("3 1\r\n1 1 D\r\n", "", 1, "2 2 R", "3 2\r\n1 1 D\r\n2 2 R\r\n"),
        ("3 2\n(1,1) (1,2)\n(2,1) (2,2)", "", 1, "3 1 3 2", "3 2\n(1,1) (1,2)\n3 1 3 2"),
        ("3; 1 1 D", "grid", 1, "2 2 R # x", "3 2; 1 1 D; 2 2 R # x"),
        ("3 1 1 1 D", "", 1, "2 2 R", "3 2 1 1 D 2 2 R"),
        ("1 1", "infinite-go", 1, "2 2", "1\n2\n1 1\n2 2"),
        ("", "script", 0, "union a b", "union a b"),
        ("(;PB[x](;B[aa];W[bb])(;B[cc]))", "", 1, "3 4", "(;PB[x](;B[aa];W[dc]))"),
        ("(;PB[x](;B[aa])(;B[cc]))", "", 1, "W[]", "(;PB[x](;B[aa];W[])(;B[cc]))"),
        ("(;B[aa]SZ[5])", "", 0, "B[bb]", "(;SZ[5];B[bb])"),
        ("(;B[aa]AB[cc]C[gone]AW[dd])", "", 0, "2 1 # a]", "(;AB[cc]AW[dd];B[ab]C[a\\]])"),
        ("(;B[aa][bb]PL[W]W[cc];B[dd])", "", 1, "5 5", "(;B[aa]PL[W];W[ee])"),
    ] {
        let mut run = load(text, format);
        run.timeline.seek(from);
        run.play(words).unwrap();
        assert_eq!(run.text(), expected);
    }
}

#[test]
fn refusals_say_why() {
    let refusal = |text, format, words| {
        let mut run = load(text, format);
        run.timeline.seek(usize::MAX);
        run.play(words).unwrap_err().problem
    };
    assert_eq!(refusal("2; 1 1 D; 1 1 D", "grid", "1 1 R"), Problem::GameOver);
    assert_eq!(refusal("3 3", "infinite-go", "3 3"), Problem::Occupied { point: [3, 3] });
    assert_eq!(refusal("3 1; 1 2 5", "edges", "2 3 4"), Problem::OutOfOrder);
    assert_eq!(refusal("3 0", "grid", "1 1 D; 1 1 R"), Problem::Extra { found: "1".into() });
}

#[test]
fn a_caption_never_swallows_what_follows_it() {
    for text in ["3 1 1 1 D", "3 1 1 1 D 2 1 1 1 R"] {
        let mut run = load(text, "grid");
        run.seek(1);
        run.play("1 2 R # note").unwrap();
        run.play("2 2 D").unwrap();
        let fresh = load(&run.text(), "grid");
        assert_eq!(
            (fresh.timeline.length(), &fresh.titles, fresh.caption(2)),
            (3, &run.titles, Some("note".into()))
        );
    }
}

#[test]
fn vertices_count_from_one_again_when_the_last_zero_is_dropped() {
    let mut run = load("3 2; 1 2 1; 0 1 5", "edges");
    run.seek(1);
    run.play("2 1 3").unwrap();
    let mut fresh = load(&run.text(), "edges");
    fresh.seek(2);
    assert_eq!((run.snapshot(), run.game().label(0)), (fresh.snapshot(), "1".into()));
}
