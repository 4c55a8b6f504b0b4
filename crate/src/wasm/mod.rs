//! The only module that knows JavaScript.

mod engine;

use crate::forest::Strategy;
use crate::job::{Job, Options};
use crate::read::charset::{self, Decoded};
use crate::read::{Format, Request};
use engine::Engine;
use serde::Serialize;
use wasm_bindgen::prelude::*;
use web_sys::{TextDecoder, TextDecoderOptions};

/// A quarter the size of the default allocator.
#[global_allocator]
static ALLOCATOR: rlsf::GlobalTlsf = rlsf::GlobalTlsf::new();

fn to_js<T: Serialize>(value: &T) -> JsValue {
    serde_wasm_bindgen::to_value(value).unwrap_or(JsValue::UNDEFINED)
}

fn decode_as(label: &str, bytes: &[u8], strict: bool) -> Option<String> {
    let options = TextDecoderOptions::new();
    options.set_fatal(strict);
    TextDecoder::new_with_label_and_options(label, &options).ok()?.decode_with_u8_array(bytes).ok()
}

/// Throws a `Diagnostic` if input of this many bytes is too large to take.
#[wasm_bindgen(js_name = checkSize)]
pub fn check_size(bytes: f64) -> Result<(), JsValue> {
    Job::check_size(bytes as u64).map_err(|diagnostic| to_js(&diagnostic))
}

/// A file's text, in whichever charset it has.
#[wasm_bindgen]
pub fn decode(bytes: Vec<u8>) -> String {
    charset::decode(bytes, &decode_as).text
}

/// Reading and playing, a slice at a time. Its methods throw `Diagnostic`s.
#[wasm_bindgen]
pub struct Task(Job);

#[wasm_bindgen]
impl Task {
    /// `is_text` when the bytes are a string's UTF-8, whatever charset that string declares.
    #[allow(clippy::too_many_arguments)]
    #[wasm_bindgen(constructor)]
    pub fn new(
        bytes: Vec<u8>,
        is_text: bool,
        history: bool,
        format: &str,
        link: &str,
        tie: &str,
        compress: &str,
        case: Option<usize>,
        up_to: Option<usize>,
    ) -> Result<Task, JsValue> {
        let Decoded { text, guess } = match is_text {
            true => Decoded { text: String::from_utf8(bytes).unwrap_or_default(), guess: None },
            false => charset::decode(bytes, &decode_as),
        };
        let request = Request { format: Format::named(format), case, up_to };
        let options =
            Options { request, strategy: Strategy::named(link, tie, compress).unwrap_or_default(), history };
        Job::new(text, guess, options).map(Task).map_err(|diagnostic| to_js(&diagnostic))
    }

    pub fn advance(&mut self, budget: usize) -> Result<bool, JsValue> {
        self.0.advance(budget).map_err(|diagnostic| to_js(&diagnostic))
    }

    pub fn progress(&self) -> f64 {
        self.0.progress()
    }

    #[wasm_bindgen(js_name = intoSolution, unchecked_return_type = "Solution")]
    pub fn into_solution(self) -> JsValue {
        to_js(&self.0.into_solution())
    }

    #[wasm_bindgen(js_name = intoEngine)]
    pub fn into_engine(self) -> Option<Engine> {
        self.0.into_run().map(Engine::from)
    }
}
