//! What the engine needs from its host: values, Unicode's tables, and somewhere to send a panic.

use crate::text::accents;
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const IMPORTS: &str = r#"import type * as Types from "./types.js";"#;

#[wasm_bindgen(start)]
fn start() {
    // Without this, a panic would reach JavaScript as a bare "unreachable".
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&format!("Rootward's engine {panic}"))));
    accents::compose_with(|text| js_sys::JsString::from(text).normalize("NFC").into());
}

pub fn to_js(value: &impl Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(value).unwrap_or_else(JsValue::from)
}

pub fn decode_as(label: &str, bytes: &[u8]) -> Option<String> {
    web_sys::TextDecoder::new_with_label(label).ok()?.decode_with_u8_array(bytes).ok()
}
