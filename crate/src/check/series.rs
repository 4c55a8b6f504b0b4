//! Which of the arrays that a program has printed may be its parents, one after another.

/// A file of more cases than this has its arrays pasted for one case at a time.
const MOST_STARTS: usize = 64;
const MOST_WIDTHS: usize = 4;

pub type Array<'a> = Vec<&'a str>;

/// About how many cells are roots, whether the program counts from 0 or from 1.
fn roots_in(array: &Array) -> usize {
    let from = |first: usize| {
        (first..).zip(array).filter(|(node, cell)| cell.starts_with('-') || cell.parse() == Ok(*node)).count()
    };
    from(0).max(from(1))
}

/// The candidates, the likeliest first. Each has arrays of one width.
pub fn series_of<'a>(arrays: &'a [Array<'a>], has_cases: bool) -> Vec<Vec<&'a Array<'a>>> {
    let mut widths: Vec<usize> = arrays.iter().map(Vec::len).collect();
    widths.sort_unstable();
    let mut counted: Vec<(usize, usize)> =
        widths.chunk_by(usize::eq).map(|same| (same.len(), same[0])).collect();
    counted.sort_unstable();
    let mut all = Vec::new();
    for &(_, width) in counted.iter().rev().take(if has_cases { MOST_WIDTHS } else { 1 }) {
        let alike: Vec<&Array> = arrays.iter().filter(|array| array.len() == width).collect();
        all.push(alike.clone());
        // The sizes or the ranks may be printed on every other line, with no name.
        all.extend([0, 1].map(|first| alike.iter().copied().skip(first).step_by(2).collect()));
        if has_cases {
            // A case starts with at most one link.
            let most = alike.iter().copied().map(roots_in).max().unwrap_or(0);
            let starts = (1..alike.len()).filter(|&index| roots_in(alike[index]) + 1 >= most);
            all.extend(starts.take(MOST_STARTS).map(|start| alike[start..].to_vec()));
        }
    }
    all.retain(|series| !series.is_empty());
    all
}
