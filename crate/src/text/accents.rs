//! An accented letter can be saved as one character or as two. Both look the same, so they are one name.

#[cfg(not(target_family = "wasm"))]
fn compose(text: &str) -> String {
    unicode_normalization::UnicodeNormalization::nfc(text).collect()
}

/// Unicode's tables would not fit in a figure's script, and its host has them already.
#[cfg(target_family = "wasm")]
static HOST: std::sync::OnceLock<fn(&str) -> String> = std::sync::OnceLock::new();

#[cfg(target_family = "wasm")]
fn compose(text: &str) -> String {
    HOST.get().map_or_else(|| text.into(), |compose| compose(text))
}

#[cfg(feature = "wasm")]
pub fn compose_with(_host: fn(&str) -> String) {
    #[cfg(target_family = "wasm")]
    HOST.get_or_init(|| _host);
}

/// The text in Unicode's composed form, NFC.
pub fn composed(text: String) -> String {
    // These are the accents, the parts of Hangul syllables, and the voicing marks of kana.
    let combines = |character| matches!(character, '\u{300}'..='\u{36f}' | '\u{1160}'..='\u{11ff}' | '\u{3099}' | '\u{309a}');
    if text.contains(combines) { compose(&text) } else { text }
}
