//! The 24 ways to link and compress.

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Link {
    #[default]
    Rank,
    Size,
    Naive,
}

/// Whose root stays root when rank or size is equal, and always under `Link::Naive`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tie {
    #[default]
    First,
    Second,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Compress {
    #[default]
    Full,
    Halving,
    Splitting,
    None,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Strategy {
    pub link: Link,
    pub tie: Tie,
    pub compress: Compress,
}

const LINKS: [(&str, Link); 3] = [("rank", Link::Rank), ("size", Link::Size), ("naive", Link::Naive)];
const TIES: [(&str, Tie); 2] = [("first", Tie::First), ("second", Tie::Second)];
const COMPRESSIONS: [(&str, Compress); 4] = [
    ("full", Compress::Full),
    ("halving", Compress::Halving),
    ("splitting", Compress::Splitting),
    ("none", Compress::None),
];

fn named<T: Copy>(choices: &[(&str, T)], name: &str) -> Option<T> {
    choices.iter().find(|choice| choice.0 == name).map(|choice| choice.1)
}

impl Strategy {
    pub fn named(link: &str, tie: &str, compress: &str) -> Option<Self> {
        Some(Self {
            link: named(&LINKS, link)?,
            tie: named(&TIES, tie)?,
            compress: named(&COMPRESSIONS, compress)?,
        })
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..24).map(|i| Self {
            link: LINKS[i / 8].1,
            tie: TIES[i / 4 % 2].1,
            compress: COMPRESSIONS[i % 4].1,
        })
    }
}
