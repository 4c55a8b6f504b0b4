//! The one sort in a figure's wasm. The standard one is compiled again for each type, at about a kilobyte gzipped.

/// Items with equal keys keep their order.
pub fn sort_by_key<T>(items: &mut Vec<T>, key: impl Fn(&T) -> u64) {
    let mut order: Vec<(u64, u32)> = items.iter().map(key).zip(0..).collect();
    order.sort_unstable();
    let mut unsorted: Vec<Option<T>> = items.drain(..).map(Some).collect();
    items.extend(order.into_iter().filter_map(|(_, index)| unsorted[index as usize].take()));
}

/// A key that orders by the first number, and then by the second.
pub fn key_of_pair([first, second]: [u32; 2]) -> u64 {
    u64::from(first) << 32 | u64::from(second)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equal_keys_keep_their_order() {
        let mut items = vec![([2, 0], 'a'), ([1, 9], 'b'), ([2, 0], 'c'), ([1, u32::MAX], 'd')];
        sort_by_key(&mut items, |item| key_of_pair(item.0));
        assert_eq!(items.iter().map(|item| item.1).collect::<String>(), "bdac");
    }
}
