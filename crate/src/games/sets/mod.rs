//! Plain union, find and same. All of its steps are the forest's.

mod generator;
mod given;
mod notation;
mod planting;
mod rules;
mod script;

pub(crate) use generator::{
    GRAPH_JUDGE, LIBRARY_CHECKER_JUDGE, LUOGU_JUDGE, MATRIX_JUDGE, PAIRS_JUDGE, RELATIVES_JUDGE, SCRIPT_JUDGE,
};
pub(crate) use given::is_parent_line;
pub(crate) use notation::{LIBRARY_CHECKER, LUOGU, PAIRS, graph, matrix};
pub(crate) use planting::leaves_first;
pub(crate) use rules::{Command, NO, Sets, YES};
pub(crate) use script::{COUNTED_SCRIPT, SCRIPT, is_script_line};
