//! Runs wasm-bindgen at the version that `Cargo.lock` pins, and describes the values that cross to JavaScript.

use rootward::games::{go, grid};
use rootward::{Error, Format, Link, Mistake, Moment, Solution, Strategy, check, query, recording};
use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use std::path::Path;
use wasm_bindgen_cli_support::Bindgen;

/// Whatever the bindings return as a plain object. The types within these follow.
#[derive(JsonSchema)]
#[expect(dead_code, reason = "only the schema is wanted")]
enum Value {
    Bucket(query::Bucket),
    ListedMove(query::ListedMove),
    Captured(go::Captured),
    Divergence(query::Divergence),
    Error(Error),
    Frame(recording::Frame),
    Overview(Box<recording::Overview<'static>>),
    ProgramExample(check::ProgramExample),
    Judgement(check::Judgement),
    Generated(check::Generated),
    Refusal(check::Refusal),
    Reply(check::Reply),
    Report(Box<check::Report>),
    Stage(check::Stage),
    TraceRefusal(check::TraceRefusal),
    TraceReport(Box<check::TraceReport>),
    Facts(query::Facts),
    Findings(query::Findings),
    Focus(Box<query::Focus>),
    Item(query::Item),
    Liberty(go::Liberty),
    Members(query::Members),
    Moment(Moment),
    MoveInfo(query::MoveInfo),
    NodeInfo(query::NodeInfo),
    Origin(query::Origin),
    Position(query::Position),
    Question(query::Question),
    Solution(Solution),
    Stalk(go::Stalk),
    Strokes(grid::Strokes),
    Taken(go::Taken),
}

/// Where each mistake can be made, and the smallest input of each format that shows it. A figure offers those
/// without having the checker.
fn mistakes() -> serde_json::Value {
    let about = |mistake: Mistake| {
        let formats: Vec<Format> = Format::all().filter(|&format| mistake.applies_to(format)).collect();
        let smallest = formats.iter().filter_map(|&format| {
            let text = check::smallest_exposing(format, mistake, Strategy::default())?;
            Some((format.name().to_string(), text.trim_end().into()))
        });
        let mut changes = serde_json::Map::new();
        for strategy in Strategy::all().chain([Strategy { link: Link::QuickFind, ..Strategy::default() }]) {
            let [wanted, fitted] = [strategy, mistake.fit(strategy)].map(|each| serde_json::json!(each));
            for part in ["link", "compress"].into_iter().filter(|&part| wanted[part] != fitted[part]) {
                changes.insert(wanted[part].as_str().unwrap_or_default().into(), fitted[part].clone());
            }
        }
        let about = serde_json::json!({
            "smallest": smallest.collect::<serde_json::Map<_, _>>(),
            "formats": formats,
            "changes": changes,
            "onlyCostsTime": mistake.only_costs_time(),
        });
        (mistake.name().to_string(), about)
    };
    Mistake::all().map(about).collect::<serde_json::Map<_, _>>().into()
}

/// What the playground says of each format before any check is run.
fn advice() -> serde_json::Value {
    let about = |format: Format| {
        let about = serde_json::json!({ "comparesArrays": check::compares_arrays(format), "mostNodes": check::most_nodes(format) });
        (format.name().to_string(), about)
    };
    Format::all().map(about).collect::<serde_json::Map<_, _>>().into()
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [figure, full, folder] = &arguments[..] else {
        return Err("usage: rootward-bindgen FIGURE.wasm FULL.wasm FOLDER".into());
    };
    for wasm in [figure, full] {
        Bindgen::new()
            .input_path(wasm)
            .web(true)?
            .typescript(true)
            .omit_default_module_path(true)
            .generate(folder)?;
    }
    let schema = SchemaSettings::draft07().for_serialize().into_generator().into_root_schema_for::<Value>();
    std::fs::write(Path::new(folder).join("schema.json"), serde_json::to_string(&schema)?)?;
    std::fs::write(Path::new(folder).join("advice.json"), advice().to_string())?;
    Ok(std::fs::write(Path::new(folder).join("mistakes.json"), mistakes().to_string())?)
}
