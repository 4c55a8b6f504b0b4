//! In the browser a panic is a trap, and its message goes nowhere. Stable Rust ships the code that
//! formats it all the same, with a source location for each check. This takes both out; the checks stay.

use walrus::ir::Value;
use walrus::{ConstExpr, DataKind, FunctionKind, Module};

/// Functions that never return, those that only their messages call (see `text.rs` in the engine),
/// and shims for closures, of which the engine passes none.
const PANICS: [&str; 17] = [
    "core::fmt::Display",
    "core::fmt::Write",
    "core::fmt::write",
    "wasm_bindgen::convert::closures",
    "core::fmt::Debug",
    "core::fmt::builders::",
    "std::panicking::panic_handler",
    "core::panicking::",
    "std::panicking::begin_panic",
    "core::cell::panic_already",
    "::slice_error_fail",
    "::slice_index_fail",
    "::len_mismatch_fail",
    "::unwrap_failed",
    "::expect_failed",
    "::assert_failed",
    "alloc::raw_vec::handle_error",
];

pub fn panics(module: &mut Module) {
    for function in module.funcs.iter_mut() {
        let name = without_crate_hashes(function.name.as_deref().unwrap_or_default());
        if let FunctionKind::Local(local) = &mut function.kind
            && PANICS.iter().any(|panic| name.contains(panic))
        {
            let mut body = local.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
    let segments: Vec<_> = module.data.iter().map(|data| data.id()).collect();
    for segment in segments {
        let data = module.data.get_mut(segment);
        if let DataKind::Active { offset: ConstExpr::Value(Value::I32(base)), .. } = data.kind {
            blank_locations(&mut data.value, base as usize);
        }
    }
}

/// `core[c5930c85a12de822]::panicking` is `core::panicking`.
fn without_crate_hashes(name: &str) -> String {
    name.split(['[', ']']).step_by(2).collect()
}

/// A location is four words: the address and length of a path that ends in `.rs\0`, a line and a column.
fn blank_locations(bytes: &mut [u8], base: usize) {
    let mut blanks = Vec::new();
    for (index, words) in bytes.windows(16).enumerate().step_by(4) {
        let word =
            |at: usize| u32::from_le_bytes([words[at], words[at + 1], words[at + 2], words[at + 3]]) as usize;
        let Some(path) = word(0).checked_sub(base).map(|start| start..start + word(4) + 1) else { continue };
        let is_path = |path: &[u8]| path.strip_suffix(b".rs\0").is_some_and(|stem| !stem.contains(&0));
        if bytes.get(path.clone()).is_some_and(is_path) {
            blanks.extend([path, index..index + 16]);
        }
    }
    for blank in blanks {
        bytes[blank].fill(0);
    }
}
