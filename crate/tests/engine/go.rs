use crate::support::*;
use proptest::prelude::*;
use rootward::Run;
use rootward::games::go::Go;
use rootward::games::{Color, Point};
use std::collections::BTreeMap;

/// Go by flood fill. `true` is white.
#[derive(Default)]
pub struct Board {
    pub stones: BTreeMap<Point, bool>,
    /// Its top, left, bottom and right, unless it is endless.
    pub area: Option<[u32; 4]>,
}

impl Board {
    pub fn around(&self, [row, column]: Point) -> Vec<Point> {
        let near = [[row - 1, column], [row + 1, column], [row, column - 1], [row, column + 1]];
        let [top, left, bottom, right] = self.area.unwrap_or([1, 1, u32::MAX, u32::MAX]);
        near.into_iter()
            .filter(|p| (top..=bottom).contains(&p[0]) && (left..=right).contains(&p[1]))
            .collect()
    }

    pub fn group(&self, start: Point) -> Vec<Point> {
        let (mut group, mut next) = (vec![start], 0);
        while let Some(&stone) = group.get(next) {
            for near in self.around(stone) {
                if self.stones.get(&near) == self.stones.get(&start) && !group.contains(&near) {
                    group.push(near);
                }
            }
            next += 1;
        }
        group
    }

    fn pseudo_liberties(&self, start: Point) -> usize {
        self.group(start)
            .iter()
            .flat_map(|&stone| self.around(stone))
            .filter(|p| !self.stones.contains_key(p))
            .count()
    }

    pub fn play(&mut self, point: Point, white: bool) -> Vec<Point> {
        self.stones.insert(point, white);
        let mut suspects = self.around(point);
        suspects.retain(|near| self.stones.get(near) == Some(&!white));
        let mut removed = Vec::new();
        for suspect in suspects.into_iter().chain([point]) {
            if self.stones.contains_key(&suspect) && self.pseudo_liberties(suspect) == 0 {
                removed.extend(self.group(suspect));
                self.stones.retain(|stone, _| !removed.contains(stone));
            }
        }
        removed.sort();
        removed
    }

    /// Checks the run's position: the same stones, and every count and size at a root equal to a recount.
    pub fn check(&self, run: &Run) {
        let snapshot = run.snapshot();
        let mut stones = BTreeMap::new();
        for &root in &snapshot.roots {
            let point = run.game().point(root);
            assert_eq!(snapshot.carried[root as usize] as usize, self.pseudo_liberties(point));
            let liberties = run.game_as::<Go>().unwrap().liberties(run.timeline.forest(), root);
            assert_eq!(
                liberties.iter().map(|liberty| liberty.times as usize).sum::<usize>(),
                self.pseudo_liberties(point)
            );
            assert_eq!(snapshot.size[root as usize] as usize, self.group(point).len());
            for node in
                (0..snapshot.parent.len() as u32).filter(|&node| root_of(&snapshot.parent, node) == root)
            {
                stones.insert(run.game().point(node), run.game().color(node) == Some(Color::White));
            }
        }
        assert_eq!(stones, self.stones);
    }
}

/// Crowded games, in the corner or far from it.
pub fn games() -> impl Strategy<Value = Vec<Point>> {
    let corner = prop_oneof![4 => Just(1), 1 => Just(i32::MAX as u32 - 3)];
    (corner, prop::collection::vec([0..4_u32, 0..4_u32], 0..120)).prop_map(|(corner, tries)| {
        let (mut board, mut moves) = (Board::default(), Vec::new());
        for point in tries.into_iter().map(|point| point.map(|place| corner + place)) {
            if !board.stones.contains_key(&point) {
                board.play(point, moves.len() % 2 == 1);
                moves.push(point);
            }
        }
        moves
    })
}

pub fn text(moves: &[Point]) -> String {
    lines(format!("1\n{}", moves.len()), moves, |[row, column]| format!("{row} {column}"))
}

proptest! {
    #![proptest_config(seeded(40))]
    #[test]
    fn agrees_with_flood_fill(moves in games()) {
        for strategy in rootward::Strategy::all() {
            let (mut run, mut board) = (load_with(&text(&moves), "infinite-go", strategy), Board::default());
            for (index, &point) in moves.iter().enumerate() {
                let removed = board.play(point, index % 2 == 1);
                run.timeline.seek(index + 1);
                board.check(&run);
                let mut captured: Vec<_> = run.captured().into_iter().flat_map(|group| group.stones).collect();
                captured.sort();
                prop_assert_eq!(captured, removed);
            }
            let white = board.stones.values().filter(|&&white| white).count();
            prop_assert_eq!(run.answer(), format!("{} {white}", board.stones.len() - white));
        }
    }
}

#[test]
fn a_captured_point_is_played_again_with_a_fresh_node() {
    assert_eq!(answer("1;9;3 1;2 2;1 2;2 1;3 2;1 3;1 1;3 3;1 1", ""), "3 4");
}

#[test]
fn capture_comes_before_suicide() {
    let mut run = load("1;6;1 1;1 2;2 2;8 8;3 1;2 1", "");
    run.timeline.seek(6);
    let captured = run.captured();
    assert_eq!((captured.len(), captured[0].color, captured[0].suicide), (1, Color::Black, false));
    let mut run = load("1;4;1 2;9 9;2 1;1 1", "");
    run.timeline.seek(4);
    assert!(run.captured()[0].suicide);
}

#[test]
fn white_moves_first_after_a_handicap() {
    let run = load("(;AB[cc][gg];W[aa];B[bb])", "");
    let go = run.game_as::<Go>().unwrap();
    assert_eq!([0, 1, 2].map(|moves| go.to_move(moves)), [Color::White, Color::Black, Color::White]);
}
