//! Whether a user's program has given the answer that is expected of it. When that is in doubt, it has.

use super::compare::{Player, Report, first_wrong_word, words};
use super::diagnose::{Trial, check_outputs};
use crate::text::{Error, Format, Problem};
use serde::Serialize;
use serde_json::Value;

/// Only their own judges lay an input out like this. A graph could be the input of any problem.
const UNMISTAKABLE: [Format; 7] = [
    Format::Grid,
    Format::GridEndpoints,
    Format::InfiniteGo,
    Format::Luogu,
    Format::LibraryChecker,
    Format::Galaxy,
    Format::Parity,
];

#[derive(Debug, Default, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct Judgement {
    /// The one that Rootward can play the input in.
    pub format: Option<Format>,
    pub expected: Option<String>,
    pub is_wrong: bool,
}

/// With each list sorted, since many problems take any order, and with numbers to the five places that they ask for.
fn canonical(value: &Value) -> String {
    match value {
        Value::Array(items) => {
            let mut items: Vec<String> = items.iter().map(canonical).collect();
            if value[0].is_array() || value[0].is_string() || value[0].is_number() {
                items.sort_unstable();
            }
            format!("[{}]", items.join(","))
        }
        Value::Number(number) if number.is_f64() => format!("{:.5}", number.as_f64().unwrap_or_default())
            .trim_end_matches('0')
            .trim_end_matches('.')
            .into(),
        Value::Bool(truth) => u8::from(*truth).to_string(),
        _ => value.to_string(),
    }
}

fn is_as_stated(stated: &str, output: &str) -> bool {
    let [wanted, got] = [stated, output].map(|text| serde_json::from_str(&text.replace('\'', "\"")).ok());
    wanted.zip(got).is_some_and(|(wanted, got)| canonical(&wanted) == canonical(&got))
        || first_wrong_word(stated, output.trim().trim_matches('"'), |_, _| false).is_none()
}

fn report_on(input: &str, format: Format, output: &str) -> Option<Report> {
    check_outputs(Some(format), &[Trial { input: input.into(), reply: output.to_string().into() }]).ok()
}

/// Whether an output shows that the program solves this format's problem, when nobody has said so.
fn is_meant_for(format: Format, report: &Report) -> bool {
    // Many problems lay their input out as Luogu's does.
    let has_its_words = format != Format::Luogu || words(&report.got).all(|word| word == "Y" || word == "N");
    UNMISTAKABLE.contains(&format) && !report.is_other_question && has_its_words
}

/// Where an input fits several formats, the program's output may tell which it is.
fn format_of(input: &str, output: &str) -> Option<Format> {
    match Player::right(None).load(input, 1) {
        Ok(run) => run.format().filter(|&format| run.warnings().is_empty() && format != Format::Recording),
        Err(Error { problem: Problem::Ambiguous { formats }, .. }) => {
            let reports =
                formats.into_iter().filter_map(|format| Some((format, report_on(input, format, output)?)));
            let fitting = reports.filter(|(format, report)| report.ok || is_meant_for(*format, report));
            fitting.min_by_key(|(_, report)| !report.ok).map(|(format, _)| format)
        }
        Err(_) => None,
    }
}

/// An output that the text states counts first. Otherwise the engine's does, if the problem is known to be the format's.
pub fn judge_answer(input: &str, named: Option<Format>, stated: Option<&str>, output: &str) -> Judgement {
    let format = named.or_else(|| format_of(input, output));
    if let Some(stated) = stated {
        return Judgement { format, expected: Some(stated.into()), is_wrong: !is_as_stated(stated, output) };
    }
    let judged = format.filter(|format| named.is_some() || UNMISTAKABLE.contains(format));
    let report = judged.and_then(|format| {
        report_on(input, format, output).filter(|report| named.is_some() || is_meant_for(format, report))
    });
    match report {
        Some(report) if report.ok => Judgement { format, expected: Some(output.into()), is_wrong: false },
        Some(report) => Judgement { format, expected: Some(report.expected), is_wrong: true },
        None => Judgement { format, ..Judgement::default() },
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_is_wrong_only_if_no_judge_could_take_it() {
        for (stated, output, is_wrong) in [
            ("[6.00000, 0.50000]", "[6.0,0.5]", false),
            ("[[\"a\",\"b\"],[\"c\"]]", "[[\"c\"],[\"b\",\"a\"]]", false),
            ("[6.00000, 0.50000]", "[6,0.5]", false),
            ("true", "true", false),
            ("\"abc\"", "\"abc\"", false),
            ("N\nY", "N\r\nY\r\n", false),
            ("[true,false]", "[false,true]", true),
            ("1", "2", true),
            ("N\nY", "N\n", true),
        ] {
            assert_eq!(judge_answer("", None, Some(stated), output).is_wrong, is_wrong, "{stated} {output}");
        }
    }

    #[test]
    fn the_output_settles_an_input_that_fits_two_formats() {
        let judge = |output| judge_answer("3 3\n2 1 2\n1 1 2\n2 1 2\n", None, None, output);
        assert_eq!((judge("N\nN\n").format, judge("N\nN\n").is_wrong), (Some(Format::Luogu), true));
        assert_eq!((judge("77").format, judge("77").is_wrong), (None, false));
    }

    #[test]
    fn a_graph_is_judged_only_when_its_format_is_named() {
        let graph = "5 3\n1 2\n2 3\n4 5\n";
        assert!(!judge_answer(graph, None, None, "1").is_wrong);
        assert!(judge_answer(graph, Some(Format::Graph), None, "1").is_wrong);
        assert!(judge_answer("2 4\n1 1 D\n1 1 R\n1 2 D\n2 1 R\n", None, None, "draw").is_wrong);
    }
}
