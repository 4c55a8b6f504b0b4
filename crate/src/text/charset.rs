//! A file's bytes as text. The host decodes Unicode and declared charsets, and chardetng guesses any other.

use super::problem::Problem;

/// Decodes bytes as the charset with this label. `None` if the label is unknown.
pub type Decoder<'a> = &'a dyn Fn(&str, &[u8]) -> Option<String>;

pub struct Decoded {
    pub text: String,
    /// The charset, if it is a guess.
    pub guess: Option<&'static str>,
}

impl Decoded {
    pub fn certain(text: String) -> Self {
        Self { text, guess: None }
    }
}

/// `None` unless the bytes begin as UTF-16 does, with or without a byte order mark.
pub fn decode_utf16(bytes: &[u8], decoder: Decoder) -> Option<String> {
    let label = match bytes {
        [0xff, 0xfe, ..] | [1..=255, 0, _, 0, ..] => "utf-16le",
        [0xfe, 0xff, ..] | [0, 1..=255, 0, ..] => "utf-16be",
        _ => return None,
    };
    decoder(label, bytes)
}

/// For bytes that name no charset.
pub fn decode_unlabelled(bytes: Vec<u8>) -> Result<Decoded, Problem> {
    String::from_utf8(bytes).map(Decoded::certain).or_else(|error| guess(error.as_bytes()))
}

#[cfg(feature = "guess-charset")]
fn guess(bytes: &[u8]) -> Result<Decoded, Problem> {
    let mut detector = chardetng::EncodingDetector::new(chardetng::Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let charset = detector.guess(None, chardetng::Utf8Detection::Deny);
    Ok(Decoded { text: charset.decode(bytes).0.into(), guess: Some(charset.name()) })
}

#[cfg(not(feature = "guess-charset"))]
fn guess(_: &[u8]) -> Result<Decoded, Problem> {
    Err(Problem::NotUnicode)
}
