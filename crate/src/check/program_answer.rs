//! Judging a program's answer. Only a stated output or a named problem is evidence, and a detected format is not.

use super::compare::{Player, is_same_word, words};
use super::diagnose::{Trial, judge_of};
use crate::recording::Leeway;
use crate::text::{Error, Format, Problem};
use serde::Serialize;
use serde_json::Value;

/// LeetCode allows this error, and prints five places.
const TOLERANCE: f64 = 1e-5;

#[derive(Debug, Default, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct Judgement {
    pub expected: Option<String>,
    pub is_wrong: bool,
    pub differs_only_in: Option<Leeway>,
    /// The format in which Rootward's own run may stand beside the program's.
    pub reference: Option<Format>,
    /// With nothing to judge by, the formats that the input fits. The user may name one.
    pub offers: Vec<Format>,
}

/// An answer as nested lists. Plain text is a list of lines, and each line is a list of words.
fn items_of(answer: &str, is_json: bool) -> Option<Value> {
    if is_json {
        return serde_json::from_str(answer)
            .or_else(|_| serde_json::from_str(&answer.replace('\'', "\"")))
            .ok();
    }
    let lines = answer.lines().map(|line| words(line).map(|word| word.trim_matches('"')).collect::<Value>());
    Some(lines.filter(|line| line[0].is_string()).collect())
}

/// JSON's reader stops at a depth of 128, which bounds the recursion here.
fn is_equal(wanted: &Value, got: &Value) -> bool {
    let number = |value: &Value| value.as_f64().or(value.as_bool().map(f64::from));
    match (wanted, got, number(wanted).zip(number(got))) {
        (Value::Array(wanted), Value::Array(got), _) => {
            wanted.len() == got.len() && wanted.iter().zip(got).all(|(wanted, got)| is_equal(wanted, got))
        }
        (.., Some((right, found))) if wanted.is_f64() || got.is_f64() => (right - found).abs() <= TOLERANCE,
        // A judge converts what a method returns to its declared type.
        (Value::Bool(_), _, Some((right, found))) => right == found,
        _ => wanted == got,
    }
}

fn sorted(value: Value) -> Value {
    let Value::Array(items) = value else { return value };
    let mut items: Vec<Value> = items.into_iter().map(sorted).collect();
    items.sort_by_cached_key(|item| {
        item.as_f64().map_or_else(|| item.to_string(), |number| format!("{number:.4}"))
    });
    items.into()
}

/// `Ok(None)` if the answers are equal, and `Err` if no judge would take one for the other.
fn difference(stated: &str, output: &str) -> Result<Option<Leeway>, ()> {
    let [wanted, got] =
        [stated, output].map(|text| words(text).map(|word| word.trim_matches('"')).collect::<Vec<_>>());
    if wanted.len() == got.len() && wanted.iter().zip(&got).all(|(right, word)| is_same_word(right, word)) {
        return Ok(differs_in_case(stated, output).then_some(Leeway::Case));
    }
    let both = |is_json| items_of(stated, is_json).zip(items_of(output, is_json));
    match both(true).or_else(|| both(false)) {
        Some((wanted, got)) if is_equal(&wanted, &got) => Ok(None),
        Some((wanted, got)) => {
            is_equal(&sorted(wanted), &sorted(got)).then_some(Some(Leeway::Order)).ok_or(())
        }
        None => Err(()),
    }
}

fn differs_in_case(expected: &str, output: &str) -> bool {
    words(expected).zip(words(output)).any(|(right, word)| right != word && right.eq_ignore_ascii_case(word))
}

/// Rootward's answer in a format, and whether another answer agrees with it.
fn solve(input: &str, format: Format, answer: &str) -> Result<(String, bool), Error> {
    let trials = [Trial { input: input.into(), reply: answer.to_string().into() }];
    let right = judge_of(format, &trials).solve(input)?.output;
    let agrees = trials[0].agrees(format, &right);
    Ok((right, agrees))
}

fn formats_that_fit(input: &str) -> Vec<Format> {
    match Player::right(None).load(input, 1) {
        Ok(run) => run
            .format()
            .filter(|&format| run.warnings().is_empty() && format != Format::Recording)
            .into_iter()
            .collect(),
        Err(Error { problem: Problem::Ambiguous { formats }, .. }) => formats,
        Err(_) => Vec::new(),
    }
}

/// A `stated` output counts before the `named` problem's. It is an error if the input is not one of that problem.
pub fn judge_answer(
    input: &str,
    named: Option<Format>,
    stated: Option<&str>,
    output: &str,
) -> Result<Judgement, Error> {
    let known = stated.unwrap_or(output);
    let Some(format) = named else {
        let fitting = formats_that_fit(input);
        let agrees = |format: &Format| {
            !known.trim().is_empty() && solve(input, *format, known).is_ok_and(|(_, agrees)| agrees)
        };
        let reference = fitting.iter().copied().find(agrees);
        let unjudged = || Judgement { offers: fitting, ..Judgement::default() };
        return Ok(Judgement {
            reference,
            ..stated.map_or_else(unjudged, |stated| by_statement(stated, output))
        });
    };
    let (right, agrees) = solve(input, format, known)?;
    // The answers of our problems have one order, so the statement decides only where it asks another question.
    if let Some(stated) = stated.filter(|_| !agrees) {
        return Ok(Judgement { reference: named, ..by_statement(stated, output) });
    }
    let is_right = if stated.is_some() { solve(input, format, output)?.1 } else { agrees };
    let differs_only_in =
        (is_right && differs_in_case(stated.unwrap_or(&right), output)).then_some(Leeway::Case);
    // A right answer may be spelled otherwise than ours, as when it names another node of the set.
    let own = (is_right && differs_only_in.is_none()).then_some(output);
    let expected = Some(stated.or(own).map_or(right, String::from));
    Ok(Judgement { expected, is_wrong: !is_right, differs_only_in, reference: named, offers: Vec::new() })
}

fn by_statement(stated: &str, output: &str) -> Judgement {
    let difference = difference(stated, output);
    Judgement {
        expected: Some(stated.into()),
        is_wrong: difference.is_err(),
        differs_only_in: difference.ok().flatten(),
        ..Judgement::default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LOOP: &str = "2 4\n1 1 D\n1 1 R\n1 2 D\n2 1 R\n";

    #[test]
    fn only_an_equal_answer_is_as_expected() {
        let equal = Ok(None);
        let wrong = Err(());
        for (stated, output, expected) in [
            ("[6.00000, 0.50000]", "[6.0,0.5]", equal),
            ("[6.00000, 0.33333]", "[6,0.3333333]", equal),
            ("true", "true", equal),
            ("true", "1", equal),
            ("\"abc\"", "abc", equal),
            ("['a', 'b']", "[\"a\",\"b\"]", equal),
            ("N\nY", "N\r\nY\r\n", equal),
            ("1 2\n3", "1\n2\n3\n", equal),
            ("[3,2,1]", "[1,2,3]", Ok(Some(Leeway::Order))),
            ("[true,false]", "[false,true]", Ok(Some(Leeway::Order))),
            ("[[\"a\",\"b\"],[\"c\"]]", "[[\"c\"],[\"b\",\"a\"]]", Ok(Some(Leeway::Order))),
            ("3\n2\n1", "1\n2\n3\n", Ok(Some(Leeway::Order))),
            ("3 2 1", "1 2 3\n", Ok(Some(Leeway::Order))),
            ("Yes\nNo", "YES\nNO\n", Ok(Some(Leeway::Case))),
            ("\"abc\"", "\"ABC\"", Ok(Some(Leeway::Case))),
            ("[1,1,2]", "[1,2,2]", wrong),
            ("[[1,2],[3]]", "[[1],[2,3]]", wrong),
            ("1", "true", wrong),
            ("Yes", "1", wrong),
            ("9007199254740993", "9007199254740992", wrong),
            ("N\nY", "N\n", wrong),
            ("1", "", wrong),
        ] {
            assert_eq!(difference(stated, output), expected, "{stated} {output}");
        }
    }

    #[test]
    fn a_detected_format_is_offered_and_judges_nothing() {
        for (input, output, format) in
            [(LOOP, "draw", Format::Grid), ("1\n2\n1 2\n2 3\n", "YES", Format::InfiniteGo)]
        {
            let Judgement { expected, is_wrong, reference, offers, .. } =
                judge_answer(input, None, None, output).unwrap();
            assert_eq!((expected, is_wrong, reference), (None, false, None));
            assert!(offers.contains(&format));
        }
    }

    #[test]
    fn our_run_stands_beside_theirs_only_if_the_problem_is_named_or_the_answers_agree() {
        let reference = |named, stated, output| judge_answer(LOOP, named, stated, output).unwrap().reference;
        assert_eq!(reference(None, None, "4"), Some(Format::Grid));
        assert_eq!(reference(None, Some("4"), "draw"), Some(Format::Grid));
        assert_eq!(reference(Some(Format::Grid), None, "draw"), Some(Format::Grid));
        assert_eq!(reference(None, Some("7"), "7"), None);
        assert_eq!(reference(None, Some("7"), "4"), None);
    }

    #[test]
    fn a_named_problem_judges_the_order_too() {
        let judge = |stated, output| {
            judge_answer("3 3\n2 1 2\n1 1 2\n2 1 2\n", Some(Format::Luogu), stated, output).unwrap()
        };
        assert_eq!([judge(None, "N\nY\n").is_wrong, judge(None, "Y\nN\n").is_wrong], [false, true]);
        assert!(judge(Some("N\nY"), "Y\nN\n").is_wrong && judge(None, "[7]").is_wrong);
        assert_eq!(judge(None, "n\ny\n").differs_only_in, Some(Leeway::Case));
        assert_eq!(judge_answer("3 1\n9 9 D\n", Some(Format::Grid), None, "").unwrap_err().line, 2);
    }
}
