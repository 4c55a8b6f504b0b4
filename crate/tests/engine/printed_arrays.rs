//! A program's parent arrays are judged however it numbers and prints them, or else not at all.

use rootward::Mistake;
use rootward::check::{self, Report, TraceRefusal, Trial};

const GAME: [(usize, usize, char); 6] =
    [(1, 1, 'R'), (2, 2, 'R'), (1, 1, 'D'), (3, 1, 'R'), (2, 2, 'D'), (1, 2, 'R')];

fn text_of(game: &[(usize, usize, char)]) -> String {
    game.iter().fold(format!("3 {}\n", game.len()), |text, (x, y, way)| text + &format!("{x} {y} {way}\n"))
}

/// The first `width` cells after each move, with the dots numbered so. `links_root` is false for the classic mistake.
fn arrays(
    game: &[(usize, usize, char)],
    number: fn(usize, usize) -> usize,
    width: usize,
    links_root: bool,
) -> Vec<String> {
    let mut parent: Vec<usize> = (0..1000).collect();
    let play = |&(x, y, way): &(usize, usize, char)| {
        let ends = [number(x, y), if way == 'D' { number(x + 1, y) } else { number(x, y + 1) }];
        let root = |node| {
            std::iter::successors(Some(node), |&x| (parent[x] != x).then_some(parent[x])).last().unwrap()
        };
        let (a, b) = (if links_root { root(ends[0]) } else { ends[0] }, root(ends[1]));
        parent[a] = b;
        parent[..width].iter().map(|cell| format!("{cell} ")).collect()
    };
    game.iter().map(play).collect()
}

/// How many arrays agree and the move that is blamed, or else the refusal.
fn verdict(input: &str, case: usize, lines: &[String]) -> Result<(usize, Option<usize>), String> {
    let report = check::check_trace(input, None, case, &lines.join("\n"))
        .map_err(|refusal: TraceRefusal| format!("{refusal:?}"))?;
    Ok((report.agreed, report.divergence.map(|divergence| divergence.number)))
}

#[test]
fn the_numbering_of_the_dots_is_worked_out_or_said_to_be_unknown() {
    let numberings: [fn(usize, usize) -> usize; 5] = [
        |x, y| x * 3 + y,
        |x, y| x * 201 + y,
        |x, y| (y - 1) * 3 + x,
        |x, y| x * 4 + y,
        |x, y| (x - 1) * 210 + y - 1,
    ];
    let input = text_of(&GAME);
    for number in numberings {
        assert_eq!(verdict(&input, 1, &arrays(&GAME, number, 1000, true)), Ok((6, None)));
        assert_eq!(verdict(&input, 1, &arrays(&GAME, number, 1000, false)), Ok((2, Some(3))));
        // Only as many cells as there are dots, and one more.
        let cut = verdict(&input, 1, &arrays(&GAME, number, 10, true));
        assert!(cut == Ok((6, None)) || cut == Err("UnknownNumbering".into()), "{cut:?}");
    }
    let scrambled = arrays(&GAME, |x, y| (x * 3 + y) * 7 % 13, 13, true);
    assert_eq!(verdict(&input, 1, &scrambled), Err("UnknownNumbering".into()));
}

#[test]
fn other_arrays_among_the_parents_blame_no_one() {
    let arrays_of = |game| arrays(game, |x, y| (x - 1) * 3 + y - 1, 9, true);
    let (input, right) = (text_of(&GAME), arrays_of(&GAME));
    for sizes in ["size: 1 2 1 1 1 1 1 1 1", "1 2 1 1 1 1 1 1 1"] {
        let mixed: Vec<String> = right.iter().flat_map(|line| [line.clone(), sizes.into()]).collect();
        assert_eq!(verdict(&input, 1, &mixed), Ok((6, None)));
    }
    assert_eq!(verdict(&input, 1, &right[5..]), Ok((1, None)));

    const OTHER: [(usize, usize, char); 3] = [(1, 1, 'R'), (3, 2, 'R'), (2, 1, 'R')];
    let (both, other) = (input + &text_of(&OTHER), arrays_of(&OTHER));
    assert_eq!(verdict(&both, 1, &other), Err("OtherCase { case: 2 }".into()));
    assert_eq!(verdict(&both, 2, &[right, other].concat()), Ok((3, None)));
}

#[test]
fn right_arrays_rule_a_mistake_out_that_the_answers_alone_would_name() {
    let input = "union 1 2\nunion 1 3\nsame 2 3";
    let named =
        |report: Report| report.suspects.iter().any(|suspect| suspect.mistake == Mistake::LinkElement);
    let alone =
        check::check_outputs(None, &[Trial { input: input.into(), reply: "no".to_string().into() }]).unwrap();
    let among = check::check_trace(input, None, 1, "2 2 3\n2 3 3\nno").unwrap().answers.unwrap();
    assert_eq!([alone, among].map(named), [true, false]);
}

#[test]
fn a_dictionary_is_read_as_the_array_that_it_stands_for() {
    let lines = |text: &str| text.split('/').map(String::from).collect::<Vec<_>>();
    let numbered = "union 1 2\nunion 1 3\nunion 4 3";
    for right in [
        "{1: 2, 2: 2, 3: 3, 4: 4}/{1: 2, 2: 3, 3: 3, 4: 4}/{1: 2, 2: 3, 3: 3, 4: 3}",
        // Its nodes are made as they come, and so in any order.
        "p = {2: 2, 1: 2}/p = {2: 3, 1: 2, 3: 3}/p = {2: 3, 1: 2, 3: 3, 4: 3}",
        "{1=2, 2=2}/{1=2, 2=3, 3=3}/{1=2, 2=3, 3=3, 4=3}",
        "defaultdict(<class 'int'>, {1: 2})/defaultdict(<class 'int'>, {1: 2, 2: 3})/{1: 2, 2: 3, 4: 3}",
    ] {
        assert_eq!(verdict(numbered, 1, &lines(right)), Ok((3, None)), "{right}");
    }
    assert_eq!(verdict(numbered, 1, &lines("{1: 2, 2: 2}/{1: 3, 2: 2, 3: 3}")), Ok((1, Some(2))));
    let named = lines("{'b': 'b', 'a': 'b'}/{'b': 'c', 'a': 'b', 'c': None}");
    assert_eq!(verdict("union a b\nunion a c", 1, &named), Ok((2, None)));
}
