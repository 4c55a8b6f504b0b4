//! The checker and the generators. What refuses throws a plain object.

use super::host::to_js;
use crate::check::{self, Ending, Reply, Settings, Stage, Trial};
use crate::text::Format;
use js_sys::Promise;
use serde::Serialize;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen(typescript_custom_section)]
const PROGRAM: &str = "
export interface Program {
  /** It must not reject. */
  run(input: string, stage: Types.Stage): Promise<Types.Reply>;
}";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Program")]
    pub type Program;
    #[wasm_bindgen(method)]
    fn run(this: &Program, input: &str, stage: JsValue) -> Promise;
}

fn named(format: Option<String>) -> Option<Format> {
    format.and_then(|name| Format::named(&name))
}

fn returned(result: Result<impl Serialize, impl Serialize>) -> Result<JsValue, JsValue> {
    result.map(|value| to_js(&value)).map_err(|refusal| to_js(&refusal))
}

async fn reply_of(program: &Program, input: String, stage: Stage) -> Reply {
    let reply = JsFuture::from(program.run(&input, to_js(&stage))).await.ok();
    let reply = reply.and_then(|reply| serde_wasm_bindgen::from_value(reply).ok());
    reply.unwrap_or(Reply { ending: Ending::Crashed, ..Reply::default() })
}

/// Throws a `Refusal`.
#[wasm_bindgen(js_name = checkProgram, unchecked_return_type = "Types.Report")]
pub async fn check_program(
    program: Program,
    format: Option<String>,
    file: Option<String>,
    runs: usize,
    seed: u32,
    most_nodes: Option<u32>,
) -> Result<JsValue, JsValue> {
    let settings = Settings { format: named(format), file, runs, seed: seed.into() };
    let run = async |input, stage| reply_of(&program, input, stage).await;
    returned(check::check_within(settings, most_nodes, run).await)
}

#[wasm_bindgen(js_name = confirmMistakes, unchecked_return_type = "Types.Suspect[]")]
pub async fn confirm_mistakes(program: Program, format: String, input: String, reply: JsValue) -> JsValue {
    let failing = Trial { input, reply: serde_wasm_bindgen::from_value(reply).unwrap_or_default() };
    let run = async |input, stage| reply_of(&program, input, stage).await;
    match Format::named(&format) {
        Some(format) => to_js(&check::confirmed_suspects(format, &failing, run).await),
        None => to_js(&[(); 0]),
    }
}

/// Throws an `InputError`.
#[wasm_bindgen(js_name = checkOutputs, unchecked_return_type = "Types.Report")]
pub fn check_outputs(
    format: Option<String>,
    inputs: Vec<String>,
    outputs: Vec<String>,
) -> Result<JsValue, JsValue> {
    let trials: Vec<Trial> = inputs
        .into_iter()
        .zip(outputs)
        .map(|(input, output)| Trial { input, reply: output.into() })
        .collect();
    returned(check::check_outputs(named(format), &trials))
}

/// Throws a `TraceRefusal`.
#[wasm_bindgen(js_name = checkTrace, unchecked_return_type = "Types.TraceReport")]
pub fn check_trace(
    input: &str,
    format: Option<String>,
    case: usize,
    printed: &str,
) -> Result<JsValue, JsValue> {
    returned(check::check_trace(input, named(format), case, printed))
}

#[wasm_bindgen(js_name = programExamples, unchecked_return_type = "Types.ProgramExample[]")]
pub fn program_examples(text: &str) -> JsValue {
    to_js(&check::program_examples(text))
}

/// Throws an `InputError`.
#[wasm_bindgen(js_name = judgeAnswer, unchecked_return_type = "Types.Judgement")]
pub fn judge_answer(
    input: &str,
    format: Option<String>,
    stated: Option<String>,
    output: &str,
) -> Result<JsValue, JsValue> {
    returned(check::judge_answer(input, named(format), stated.as_deref(), output))
}

/// A game of the family that this format belongs to.
#[wasm_bindgen(js_name = randomGame, unchecked_return_type = "Types.Generated")]
pub fn random_game(format: &str, size: u32, seed: u32) -> JsValue {
    to_js(&Format::named(format).and_then(|format| check::random_game(format.family(), size, seed.into())))
}

#[wasm_bindgen]
pub fn exercise(nodes: u32, first: u32, seed: u32) -> String {
    check::exercise(nodes, first, seed.into())
}
