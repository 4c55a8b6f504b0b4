//! Loading, a slice at a time. These functions throw an `InputError` when they refuse.

use super::engine::Engine;
use super::host::{decode_as, to_js};
use crate::formats;
use crate::games::document::Request;
use crate::mistakes::Mistake;
use crate::run::job::{Job, Options};
use crate::text::charset::Decoded;
use crate::text::{Format, Limit, Problem};
use crate::union_find::Strategy;
use js_sys::{ArrayBuffer, WebAssembly};
use std::hint::black_box;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TASK_OPTIONS: &str = "
export interface TaskOptions {
  /** The bytes are a string's UTF-8, whatever charset that string declares. */
  isText: boolean;
  history: boolean;
  link: string;
  tie: string;
  compress: string;
  format?: Types.Format;
  mistake?: Types.Mistake;
  case?: number;
  upTo?: number;
}";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "TaskOptions")]
    pub type TaskOptions;
    #[wasm_bindgen(method, getter, js_name = isText)]
    fn is_text(this: &TaskOptions) -> bool;
    #[wasm_bindgen(method, getter)]
    fn history(this: &TaskOptions) -> bool;
    #[wasm_bindgen(method, getter)]
    fn link(this: &TaskOptions) -> String;
    #[wasm_bindgen(method, getter)]
    fn tie(this: &TaskOptions) -> String;
    #[wasm_bindgen(method, getter)]
    fn compress(this: &TaskOptions) -> String;
    #[wasm_bindgen(method, getter)]
    fn format(this: &TaskOptions) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn mistake(this: &TaskOptions) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn case(this: &TaskOptions) -> Option<usize>;
    #[wasm_bindgen(method, getter, js_name = upTo)]
    fn up_to(this: &TaskOptions) -> Option<usize>;
}

/// Throws if input of this many bytes is too large to take.
#[wasm_bindgen(js_name = checkSize)]
pub fn check_size(bytes: f64) -> Result<(), JsValue> {
    Job::check_size(bytes as u64).map_err(|error| to_js(&error))?;
    check_memory()
}

/// A file's text, and then its charset if that is a guess.
#[wasm_bindgen]
pub fn decode(bytes: Vec<u8>) -> Result<Vec<String>, JsValue> {
    let Decoded { text, guess } = formats::decode(bytes, &decode_as).map_err(|error| to_js(&error))?;
    Ok([text].into_iter().chain(guess.map(String::from)).collect())
}

/// Running out of memory would trap the instance that every run shares, so work is refused while there is still room.
fn check_memory() -> Result<(), JsValue> {
    const PLENTY_BELOW: u32 = 3 << 30;
    const ROOM: usize = 512 << 20;
    let buffer = wasm_bindgen::memory().unchecked_into::<WebAssembly::Memory>().buffer();
    // Asking for room makes the memory grow, so that is left until it is nearly all there anyway.
    if buffer.unchecked_into::<ArrayBuffer>().byte_length() < PLENTY_BELOW
        || black_box(&mut Vec::<u8>::new()).try_reserve(ROOM).is_ok()
    {
        return Ok(());
    }
    Err(to_js(&Problem::Limit { limit: Limit::Memory, maximum: Limit::Memory.maximum() }.at(0)))
}

#[wasm_bindgen]
pub struct Task(Job);

#[wasm_bindgen]
impl Task {
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: Vec<u8>, options: &TaskOptions) -> Result<Task, JsValue> {
        let Decoded { text, guess } = if options.is_text() {
            Decoded::certain(String::from_utf8(bytes).unwrap_or_default())
        } else {
            formats::decode(bytes, &decode_as).map_err(|error| to_js(&error))?
        };
        let format = options.format().and_then(|name| Format::named(&name));
        let mistake = options.mistake().and_then(|name| Mistake::named(&name));
        let options = Options {
            request: Request { format, case: options.case(), up_to: options.up_to() },
            strategy: Strategy::named(&options.link(), &options.tie(), &options.compress())
                .unwrap_or_default(),
            history: options.history(),
        };
        let job = Job::new(text, guess, options).map_err(|error| to_js(&error))?;
        Ok(Task(job.with_mistake(mistake)))
    }

    pub fn advance(&mut self, budget: usize) -> Result<bool, JsValue> {
        check_memory()?;
        self.0.advance(budget).map_err(|error| to_js(&error))
    }

    pub fn progress(&self) -> f64 {
        self.0.progress()
    }

    #[wasm_bindgen(js_name = intoSolution, unchecked_return_type = "Types.Solution")]
    pub fn into_solution(self) -> JsValue {
        to_js(&self.0.into_solution())
    }

    #[wasm_bindgen(js_name = intoEngine)]
    pub fn into_engine(self) -> Option<Engine> {
        self.0.into_run().map(|run| Engine { run })
    }
}

#[cfg(feature = "wasm-full")]
#[wasm_bindgen]
impl Task {
    /// The same task, which also works out the review of a recording that has just been made.
    #[wasm_bindgen(js_name = withReview)]
    pub fn with_review(self) -> Task {
        Task(self.0.with_review())
    }
}
