//! No text may panic or hang a reader, or anything that is then done with what it read.

use crate::inputs::*;
use crate::support::*;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use rootward::query::Room;
use rootward::{Format, Job, Options, Request};

#[rustfmt::skip]
const PIECES: &[&str] = &[
    "", "0", "1", "7", "-", ".", "..", " ", "\n", "\r", ";", "#", "(", ")", "[", "]", "\\", ":", "D", "B", "find", "nodes",
    "AE[aa:dd]", "SZ[2]", "(;", "４", "é", "围", "\u{feff}", "＃", "2147483647", "4294967295", "99999999999999999999", "\0",
    "=", ",", "\t", "\"", "'", "{", "}", "n=", "[]", "e-", "*", "```\n", "Input:", "\nOutput\n", "输入：",
];

/// Texts with the things that stand round data, which the generated inputs seldom have.
const PASTED: &[&str] = &[
    "n=[1],e=[]",
    "n = 2, edges = [[0,1]]\nn = 3, edges = [[0,2]], source = 0, target = 2",
    "Wells\nExample 1:\nInput: n = 3, edges = [[0,1]]\nOutput: 2\n**Input:** n = 1, edges = []\nOutput\n1\nExpected\n2",
    "### 输入 #1\n```\n2 1\n1 2\n```\n### 输出 #1\n1",
    "Roads,,\n,,\n,from,to,km\n0,New York,Elm,\"1,200\"\n1,Elm,Oak,1e-05",
    "self.parent = {'a': 'b', 'b': None}\nsize = [1, 2]\nunion(find('a'), c). find b.",
    "fa: 3 3 -3 -1\nrank: {1: 0}\nsame 1 2",
    "3 3\n110\n010\n001",
    "isConnected = [[1,0],[0,1]]",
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
    #![proptest_config(seeded(7500))]
    #[test]
    fn mutated_input_is_read_or_refused_with_a_place(
        (text, format) in prop_oneof![4 => any_input(), 1 => select(PASTED).prop_map(|text| (text.into(), ""))],
        edits in prop::collection::vec((any::<Index>(), prop_oneof![9 => 0..4_usize, 1 => 0..400_usize], select(PIECES)), 1..4),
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
                // A map's moves have an order of their own, so a played one replaces none.
                let is_map = matches!(run.format(), Some(Format::Islands | Format::Matrix));
                let kept = if played && !is_map { length / 2 } else { length };
                prop_assert_eq!(run.timeline.length(), kept + usize::from(played));
                let _ = (run.text(), run.line_of(1), run.warnings());
            }
            Ok(_) => {}
        }
    }

    #[test]
    fn reading_takes_work_in_proportion_to_the_text(
        text in prop_oneof![select(PASTED).prop_map(String::from), any_input().prop_map(|(text, _)| text)],
        edits in prop::collection::vec((any::<Index>(), 0..4_usize, select(PIECES)), 0..5),
    ) {
        let text = mutate(&text, &edits);
        // A case that no file has ends the job as soon as the text has been read.
        let request = Request { case: Some(usize::MAX), ..Request::default() };
        let mut job = Job::new(text.clone(), None, Options { request, ..Options::default() }).unwrap();
        // Each reader may pass over the text, and each slice is one unit of work.
        let most = 4 * text.len() + 40;
        prop_assert!((0..most).any(|_| job.advance(1).is_err()), "{:?}", text);
    }
}
