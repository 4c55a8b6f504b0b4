//! No text may panic or hang a reader, or anything that is then done with what it read.

use crate::inputs::*;
use crate::support::*;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use rootward::read::Request;
use rootward::view::Room;

const PIECES: [&str; 34] = [
    "",
    "0",
    "1",
    "7",
    "-",
    ".",
    "..",
    " ",
    "\n",
    "\r",
    ";",
    "#",
    "(",
    ")",
    "[",
    "]",
    "\\",
    ":",
    "D",
    "B",
    "find",
    "nodes",
    "AE[aa:dd]",
    "SZ[2]",
    "(;",
    "４",
    "é",
    "围",
    "\u{feff}",
    "＃",
    "2147483647",
    "4294967295",
    "99999999999999999999",
    "\0",
];

fn mutate(text: &str, edits: &[(Index, usize, &str)]) -> String {
    let mut characters: Vec<char> = text.chars().collect();
    for (at, removed, piece) in edits {
        let at = at.index(characters.len() + 1);
        characters.splice(at..characters.len().min(at + removed), piece.chars());
    }
    characters.into_iter().collect()
}

proptest! {
    #![proptest_config(seeded(6000))]
    #[test]
    fn mutated_input_is_read_or_refused_with_a_place(
        (text, format) in any_input(),
        edits in prop::collection::vec((any::<Index>(), prop_oneof![9 => 0..4_usize, 1 => 0..400_usize], select(&PIECES[..])), 1..4),
        named: bool,
        up_to in prop::option::of(0..6_usize),
    ) {
        let text = mutate(&text, &edits);
        match try_load(&text, Request { up_to, ..request(if named { format } else { "" }) }, Default::default()) {
            Err(error) => {
                prop_assert!(error.line as usize <= text.split(['\n', '\r']).count());
                prop_assert!(error.column as usize <= text.chars().count() + 1);
            }
            Ok(mut run) if run.game().nodes() < 10_000 => {
                let length = run.timeline.length();
                for number in [0, length / 2, length] {
                    run.timeline.seek(number);
                    let pins = run.focus().touched;
                    run.fold(&pins, Room { columns: 8, rows: 6, shows_lone: true });
                    let _ = (run.describe(&pins), run.cycle(number), run.line_of(number), run.warnings(), run.question());
                }
                run.timeline.seek(length / 2);
                let played = text.lines().last().is_some_and(|line| run.play(line).is_ok()) || run.play("2 2").is_ok();
                prop_assert_eq!(run.timeline.length(), if played { length / 2 + 1 } else { length });
                let _ = (run.text(), run.line_of(1), run.warnings());
            }
            Ok(_) => {}
        }
    }
}
