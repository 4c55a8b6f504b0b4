//! The steps between the compiled engine and the bundles.

mod snip;

use lzma_rust2::{LzmaOptions, LzmaWriter};
use std::io::Write;
use wasm_bindgen_cli_support::Bindgen;

type Outcome = Result<(), Box<dyn std::error::Error>>;

fn bind(wasm: &str, folder: &str) -> Outcome {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm).web(true)?.typescript(true).omit_default_module_path(true);
    let mut output = bindgen.generate_output()?;
    snip::panics(output.wasm_mut());
    Ok(output.emit(folder)?)
}

/// A bare LZMA stream, with the parameters that `www/engine/lzma.ts` is written for.
fn pack(wasm: &str, packed: &str) -> Outcome {
    let mut options = LzmaOptions::with_preset(6);
    (options.lc, options.lp, options.pb, options.nice_len) = (4, 0, 0, 273);
    let mut writer = LzmaWriter::new_no_header(Vec::new(), &options, false)?;
    writer.write_all(&std::fs::read(wasm)?)?;
    Ok(std::fs::write(packed, writer.finish()?)?)
}

fn main() -> Outcome {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["bind", wasm, folder] => bind(wasm, folder),
        ["pack", wasm, packed] => pack(wasm, packed),
        _ => Err("usage: rootward-bindgen bind WASM FOLDER | pack WASM PACKED".into()),
    }
}
