//! An SGF file may name its charset in `CA`.

use super::tokens;
use crate::text::Problem;
use crate::text::charset::{Decoded, Decoder, decode_unlabelled};

/// Names that SGF editors write, and the label that decoders know each by.
const ALIASES: [(&str, &str); 9] = [
    ("cp932", "shift_jis"),
    ("shiftjis", "shift_jis"),
    ("cp936", "gbk"),
    ("ms936", "gbk"),
    ("cp949", "euc-kr"),
    ("ms949", "euc-kr"),
    ("uhc", "euc-kr"),
    ("euckr", "euc-kr"),
    ("cp950", "big5"),
];

/// A text with no game in it names no charset.
pub fn decode(bytes: Vec<u8>, decoder: Decoder) -> Result<Decoded, Problem> {
    let Some(first_game) = bytes.contains(&b'[').then(|| tokens::find_game(&bytes, 0)).flatten() else {
        return decode_unlabelled(bytes);
    };
    let stretches = stretches(&bytes, first_game);
    let ends = stretches.iter().skip(1).map(|&(start, _)| start).chain([bytes.len()]);
    let mut whole = Decoded::certain(String::new());
    for ((start, label), end) in stretches.iter().zip(ends) {
        let Decoded { text, guess } = decode_stretch(&bytes[*start..end], label.as_deref(), decoder)?;
        whole.text += &text;
        whole.guess = whole.guess.or(guess);
    }
    Ok(whole)
}

/// Where each charset begins, with its label. One that a game declares holds until another game declares its own.
/// A `(` is never part of a longer character in these charsets, so the bytes can be cut before it.
fn stretches(bytes: &[u8], first_game: usize) -> Vec<(usize, Option<String>)> {
    let mut stretches: Vec<(usize, Option<String>)> = vec![(0, None)];
    let mut tree = first_game;
    while tree < bytes.len() {
        let next = tokens::find_game(bytes, tree + 1).unwrap_or(bytes.len());
        match declared_label(&bytes[tree..next]) {
            Some(label) if tree == first_game => stretches[0].1 = Some(label),
            Some(label) if stretches.last().is_some_and(|last| last.1.as_ref() != Some(&label)) => {
                stretches.push((tree, Some(label)))
            }
            _ => {}
        }
        tree = next;
    }
    stretches
}

fn decode_stretch(bytes: &[u8], declared: Option<&str>, decoder: Decoder) -> Result<Decoded, Problem> {
    // Editors save as UTF-8 and leave `CA` alone. Valid three-byte sequences are no accident.
    let is_resaved = std::str::from_utf8(bytes).is_ok() && bytes.iter().any(|&byte| byte >= 0xe0);
    let legacy = declared.filter(|label| !matches!(*label, "utf-8" | "utf8") && !is_resaved);
    match legacy.and_then(|label| decoder(label, bytes)) {
        Some(text) => Ok(Decoded::certain(text)),
        None => {
            let decoded = decode_unlabelled(bytes.to_vec())?;
            if hides_a_bracket(bytes, &decoded.text) { Err(Problem::NotUnicode) } else { Ok(decoded) }
        }
    }
}

/// A Chinese or Japanese character can end in the byte of `\`. If a guess reads it as two characters, that escapes the
/// `]` after it, and the next move becomes part of a comment.
fn hides_a_bracket(bytes: &[u8], text: &str) -> bool {
    text.chars().count() == bytes.len()
        && bytes.windows(3).any(|three| matches!(three, [0x80..=0xff, b'\\', b']']))
}

/// The first `CA` value. It was found as ASCII, so a label that says UTF-16 is wrong.
fn declared_label(bytes: &[u8]) -> Option<String> {
    let is_name = |at: usize| bytes[at..].starts_with(b"CA[") && !bytes[at - 1].is_ascii_uppercase();
    let start = (1..bytes.len().min(1 << 16)).find(|&at| is_name(at))? + 3;
    let letters = bytes[start..].iter().take(32).take_while(|&&byte| byte != b']');
    let label: String =
        letters.filter(|byte| byte.is_ascii_graphic()).map(|b| char::from(b.to_ascii_lowercase())).collect();
    let label = ALIASES.iter().find(|(alias, _)| *alias == label).map_or(label, |&(_, known)| known.into());
    (!label.starts_with("utf-16") && !label.starts_with("unicode")).then_some(label)
}
