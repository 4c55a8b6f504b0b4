//! Telling what an input is from most of its lines, so that one bad line does not change what it is taken for.

pub fn mostly<T>(items: impl IntoIterator<Item = T>, holds: impl Fn(T) -> bool) -> bool {
    items.into_iter().map(|item| if holds(item) { 1 } else { -1 }).sum::<i32>() > 0
}
