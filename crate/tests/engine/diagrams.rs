use crate::go::Board;
use crate::support::*;
use proptest::prelude::*;
use rootward::{Field, Problem, Request};

const SIDE: usize = 4;

/// A diagram with any walls, and its answer by flood fill on a larger board.
pub fn diagrams() -> impl Strategy<Value = (String, String)> {
    let symbols = prop::collection::vec(prop::sample::select(vec!['X', 'O', 'X', 'O', '.']), SIDE * SIDE);
    let order = Just((0..SIDE * SIDE).collect::<Vec<_>>()).prop_shuffle();
    (symbols, order, 0..=10_usize, any::<[bool; 5]>()).prop_map(|(mut symbols, order, moves, flags)| {
        let [top, left, bottom, right, white_begins] = flags;
        for (number, &cell) in (1..=moves).zip(&order) {
            symbols[cell] = char::from(b'0' + number as u8 % 10);
        }
        let point = |cell: usize| [cell / SIDE + 2, cell % SIDE + 2].map(|place| place as u32);
        let [first_row, first_column] = [top, left].map(|has_wall| 1 + u32::from(has_wall));
        let [last_row, last_column] = [bottom, right].map(|has_wall| SIDE as u32 + 2 - u32::from(has_wall));
        let mut board =
            Board { area: Some([first_row, first_column, last_row, last_column]), ..Board::default() };
        for (cell, symbol) in symbols.iter().enumerate().filter(|(_, symbol)| symbol.is_alphabetic()) {
            board.stones.insert(point(cell), *symbol == 'O');
        }
        for (index, &cell) in order[..moves].iter().enumerate() {
            board.play(point(cell), (index % 2 == 1) != white_begins);
        }
        let when = |is: bool, text: &'static str| if is { text } else { "" };
        let row = |row: &[char]| {
            let spaced: String = row.iter().flat_map(|&symbol| [' ', symbol]).collect();
            format!("$${}{spaced}{}\n", when(left, " |"), when(right, " |"))
        };
        let rows: String = symbols.chunks(SIDE).map(row).collect();
        let wall = "$$ ---------\n";
        let text = format!(
            "$${}\n{}{rows}{}",
            if white_begins { 'W' } else { 'B' },
            when(top, wall),
            when(bottom, wall)
        );
        let white = board.stones.values().filter(|&&is_white| is_white).count();
        (text, format!("{} {white}", board.stones.len() - white))
    })
}

proptest! {
    #![proptest_config(seeded(300))]
    #[test]
    fn any_walls_agree_with_flood_fill((text, expected) in diagrams()) {
        prop_assert_eq!(answer(&text, ""), expected);
    }
}

#[test]
fn reads_diagrams_as_they_are_written() {
    for (text, expected) in [
        ("$$B\n$$ +---\n$$ | O 1\n$$ | X .", "2 0"),
        ("$$W\n$$ +---\n$$ | O 1\n$$ | X .", "1 2"),
        ("$$ +---\n$$ | O 1\n$$ | X .", "2 0"),
        ("$$B; $$ +---; $$ | O 1; $$ | X .", "2 0"),
        ("\u{feff}$$B\r\n$$ +---\r\n$$ | O 1\r\n$$ | X .\r\n\u{1a}", "2 0"),
        ("$$B\n\n$$ +---\n\n$$ | O 1\n\n$$ | X .\n", "2 0"),
        ("  $$B\n  $$ +---\n  $$ |O1\n  $$ |X.", "2 0"),
        ("$$B\n$$ ＋－－\n$$ ｜\u{3000}Ｏ\u{a0}１\n$$ ｜ Ｘ ．", "2 0"),
        ("[go]$$Bc19m41 Black takes; O dies\n$$ +---\n$$ | O 1\n$$ | X .[/go]", "2 0"),
        ("$$ Dia. 1\n$$ +---\n$$ | O 1\n$$ | X .\n$$ [a|Atari]\n$$ {AR A19 B18}", "2 0"),
        ("$$\n$$ B # Y Z X ,\n$$ W @ Q P a C\n$$ S T M x o _", "5 4"),
        ("$$B\n$$   A B C\n$$ +------\n$$ | O 1 .\n$$ | X . .", "2 0"),
        ("$$B\n$$ 1 . 3", "2 0"),
        ("$$B\n$$ 1 2 3 4 5\n$$ 6 7 8 9 0", "5 5"),
        ("See:\n```\n$$B\n$$ X .\n```\nand\n$$W\n$$ 1 .\n$$W\n$$ 1 O\n\n$$ X X", "1 0/0 1/0 2/2 0"),
        ("$$ ---\n$$ |X.|\n$$ ---\n$$ ---\n$$ |O.|", "1 0/0 1"),
        ("(;B[aa]C[As in\n$$ X X .])", "1 0"),
        ("$$\nn \\le 5\n$$\n$$ O(n) $$\nInput\n2 1\n1 1 D", "draw"),
    ] {
        assert_eq!(answer(text, ""), expected, "{text}");
    }
}

#[test]
fn a_fault_is_named_at_its_place() {
    let symbol = |found: &str| Problem::Expected { expected: Field::Symbol, found: found.into() };
    for (text, problem, line, column) in [
        ("$$B\n$$ . X .\n$$ X O\n$$ . . .", Problem::Ragged { expected: 3, actual: 2 }, 3, 1),
        ("$$B\n$$ . X\n$$ X O .\n$$ . . .", Problem::Ragged { expected: 3, actual: 2 }, 2, 1),
        ("$$B\n$$ . X\n$$ X O .", Problem::Ragged { expected: 2, actual: 3 }, 3, 1),
        ("$$B\n$$ . X\n$$ % O", symbol("%"), 3, 4),
        ("$$B\n$$ . | X", symbol("|"), 2, 6),
        ("$$B\n$$ 1 X 1", Problem::RepeatedNumber { number: 1 }, 2, 8),
    ] {
        let error = solve(text, "").unwrap_err();
        assert_eq!((error.problem, error.line, error.column), (problem, line, column), "{text}");
    }
    assert_eq!(solve("3 1; 1 1 D", "diagram").unwrap_err().problem, Problem::NoDiagram);
    let wide = format!("$$ {}", ".".repeat(200_001));
    assert!(matches!(solve(&wide, "").unwrap_err().problem, Problem::Limit { .. }));
}

#[test]
fn moves_keep_their_numbers_and_other_stones_have_letters() {
    let run = load(&format!("$$B A title\n$$ {} 3 1", "X ".repeat(28)), "");
    let labels = [0, 25, 26, 27, 28, 29].map(|node| run.game().label(node));
    assert_eq!(labels, ["A", "Z", "AA", "AB", "1", "3"]);
    assert_eq!(load("$$Wc19m41\n$$ X 1 2", "").game().label(2), "42");
    assert_eq!((run.caption(3).as_deref(), run.spelling(3).as_deref()), (Some("A title"), Some("1 29")));
}

#[test]
fn a_played_move_is_written_into_the_diagram() {
    let text = "$$W\n$$ 1 2 3\n$$ X a ．";
    let cut = try_load(text, Request { up_to: Some(1), ..Request::default() }, Default::default()).unwrap();
    for mut run in [load(text, ""), cut] {
        run.seek(1);
        assert_eq!(run.play("2 1").unwrap_err().problem, Problem::DiagramFull);
        run.play("2 3").unwrap();
        run.play("1 2").unwrap();
        assert_eq!((run.text().as_str(), run.answer().as_str()), ("$$W\n$$ 1 3 .\n$$ X a 2", "2 2"));
    }
    let mut full = load("$$ 1 2 3 4 5 6 7 8 9 0 .", "");
    full.seek(10);
    assert_eq!(full.play("1 11").unwrap_err().problem, Problem::DiagramFull);
}

#[test]
fn a_page_is_not_taken_for_the_inputs_in_it() {
    for page in [
        "<!DOCTYPE html>\n<script>for(;i<n;)a[i]</script>",
        "A post.\n\n<union-find input=\"union a b\"></union-find>",
        "[A union-find](#g:end): <union-find id=g input=\"(;B[aa])\"></union-find>",
        "# Go\n\n```union-find\n$$ X O .\n```",
    ] {
        assert_eq!(format!("{:?}", solve(page, "").unwrap_err().problem), "Foreign { kind: Page }");
    }
    assert_eq!(answer("<html><pre>(;SZ[9];B[aa])</pre>", ""), "1 0");
    assert_eq!(answer("union a b # <union-find>\nfind b", ""), "a");
}
