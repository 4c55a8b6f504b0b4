//! Chooses the charset of a file's bytes. The decoding itself is the host's.

use super::sgf::{self, Token};

/// Decodes bytes as the charset with this label. `None` if the label is unknown or, when `strict`, the bytes are not in it.
pub type Decoder<'a> = &'a dyn Fn(&str, &[u8], bool) -> Option<String>;

pub struct Decoded {
    pub text: String,
    /// The charset, where it is a guess that could change a game's moves.
    pub guess: Option<&'static str>,
}

pub fn decode(bytes: Vec<u8>, decoder: Decoder) -> Decoded {
    let sure = |text| Decoded { text, guess: None };
    if let Some(text) = utf16_label(&bytes).and_then(|label| decoder(label, &bytes, false)) {
        return sure(text);
    }
    let game = if bytes.contains(&b'[') { sgf::find_game(&bytes, 0) } else { None };
    let declared = game.and_then(|start| declared_label(&bytes[start..]));
    let declares_utf8 = declared.as_deref().is_some_and(|label| label == "utf-8" || label == "utf8");
    // Editors save as UTF-8 and leave `CA` alone. Valid three-byte sequences are no accident.
    let is_resaved = || bytes.iter().any(|&byte| byte >= 0xe0) && std::str::from_utf8(&bytes).is_ok();
    if let Some(label) = declared.filter(|_| !declares_utf8 && !is_resaved())
        && let Some(text) = decoder(&label, &bytes, false)
    {
        return sure(text);
    }
    let bytes = match String::from_utf8(bytes) {
        Ok(text) => return sure(text),
        Err(error) => error.into_bytes(),
    };
    if game.is_none() {
        return sure(
            decoder("gb18030", &bytes, true).or_else(|| decoder("latin1", &bytes, false)).unwrap_or_default(),
        );
    }
    let candidates =
        [("UTF-8", "utf-8"), ("GBK", "gb18030"), ("Shift_JIS", "shift_jis"), ("Latin-1", "latin1")];
    let (mut best, mut best_score) = (sure(String::new()), None);
    for (name, label) in &candidates[usize::from(!declares_utf8)..] {
        let Some(text) = decoder(label, &bytes, false) else { continue };
        let score = Some((well_formed_properties(&text), plausibility(&text)));
        if score > best_score {
            (best, best_score) = (Decoded { text, guess: Some(name) }, score);
        }
    }
    best
}

fn utf16_label(bytes: &[u8]) -> Option<&'static str> {
    match bytes {
        [0xff, 0xfe, ..] | [1..=255, 0, _, 0, ..] => Some("utf-16le"),
        [0xfe, 0xff, ..] | [0, 1..=255, 0, ..] => Some("utf-16be"),
        _ => None,
    }
}

/// The first `CA` value. It was found as ASCII, so a label that says UTF-16 is wrong.
fn declared_label(bytes: &[u8]) -> Option<String> {
    let is_name = |at: usize| bytes[at..].starts_with(b"CA[") && !bytes[at - 1].is_ascii_uppercase();
    let start = (1..bytes.len().min(1 << 16)).find(|&at| is_name(at))? + 3;
    let letters = bytes[start..].iter().take(32).take_while(|&&byte| byte != b']');
    let label: String =
        letters.filter(|byte| byte.is_ascii_graphic()).map(|b| char::from(b.to_ascii_lowercase())).collect();
    (!label.starts_with("utf-16") && !label.starts_with("unicode")).then_some(label)
}

fn well_formed_properties(text: &str) -> usize {
    let (bytes, mut at, mut count) = (text.as_bytes(), 0, 0);
    while let Ok(token) = sgf::next_token(bytes, &mut at) {
        match token {
            Token::End => break,
            Token::Value(_) if sgf::continues_well(bytes, at) => count += 1,
            _ => {}
        }
    }
    count
}

/// Breaks ties by how the words look. Kana are Japanese; the penalised ranges are what wrong guesses produce.
fn plausibility(text: &str) -> i64 {
    let weight = |character| match character {
        '\u{fffd}' | '\u{e000}'..='\u{f8ff}' | '\u{ff61}'..='\u{ff9f}' | '\u{80}'..='\u{9f}' => -2,
        '\u{3041}'..='\u{30ff}' => 2,
        '\u{4e00}'..='\u{9fff}' => 1,
        _ => 0,
    };
    text.chars().map(weight).sum()
}
