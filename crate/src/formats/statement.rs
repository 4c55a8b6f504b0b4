//! The examples within what was copied from a problem's page, or from a judge's result.

use crate::text::{contains_either, head, is_line_break};
use std::ops::Range;

/// A heading of several words has the topic that comes last here, as `Sample Input` and `Expected Output` do.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Topic {
    Example,
    Other,
    Input,
    Output,
    /// The right output, where `Output` is what the user's program printed.
    Expected,
}

#[rustfmt::skip]
const VOCABULARY: &[(Topic, &[&str])] = &[
    (Topic::Example, &["sample", "example", "样例", "示例"]),
    (Topic::Other, &["stdout", "explanation", "constraints", "your", "解释", "提示", "标准"]),
    // These are buttons, whose words are copied with a page.
    (Topic::Other, &["copy", "use testcase", "复制", "添加到测试用例"]),
    (Topic::Input, &["input", "stdin", "输入"]),
    (Topic::Output, &["output", "输出"]),
    (Topic::Expected, &["expected", "预期结果"]),
];
/// No heading has more words, so a line of many is not searched to its start.
const MOST_WORDS: usize = 4;
/// In bytes, so that it is fewer characters in Chinese.
const SHORTEST_SENTENCE: usize = 24;

struct Heading {
    topic: Topic,
    bytes: Range<usize>,
}

pub struct Example {
    pub input: Range<usize>,
    /// The output that the text gives for it.
    pub output: Option<Range<usize>>,
}

impl Example {
    pub fn first_output_line(&self, text: &str) -> Option<String> {
        let mut lines = text[self.output.clone()?].lines().map(|line| line.trim_matches([' ', '*', '`']));
        lines.find(|line| !line.is_empty()).map(Into::into)
    }
}

fn is_decoration(character: char) -> bool {
    character.is_whitespace() || character.is_ascii_digit() || "*#[]【】\u{feff}".contains(character)
}

/// The heading that `text` ends in, and the text before it.
fn heading_at_end(text: &str) -> Option<(Topic, &str)> {
    let mut topics = Vec::new();
    let mut before = text;
    for _ in 0..MOST_WORDS {
        let rest = before.trim_end_matches(is_decoration);
        let strip = |word: &&str| {
            let (start, end) = rest.split_at_checked(rest.len().checked_sub(word.len())?)?;
            let is_whole = !(word.is_ascii() && start.ends_with(|letter: char| letter.is_ascii_alphabetic()));
            (is_whole && end.eq_ignore_ascii_case(word)).then_some(start)
        };
        let found = VOCABULARY.iter().find_map(|(topic, words)| Some((topic, words.iter().find_map(strip)?)));
        let Some((topic, start)) = found else { break };
        topics.push(*topic);
        before = start;
    }
    let is_about_both = topics.contains(&Topic::Input) && topics.contains(&Topic::Output);
    Some((if is_about_both { Topic::Other } else { topics.into_iter().max()? }, before.trim_end_matches('*')))
}

/// The heading that is all of a line.
fn heading_alone(line: &str) -> Option<Topic> {
    let (topic, before) = heading_at_end(line)?;
    // One `#` starts a caption, and several are Markdown.
    let is_caption = before.matches('#').count() == 1;
    let words: Vec<&str> = line.split_whitespace().take(3).collect();
    let may_be_edge =
        line.is_ascii() && words.len() == 2 && words.iter().any(|word| word.parse::<u32>().is_ok());
    (before.chars().all(is_decoration) && !is_caption && !may_be_edge).then_some(topic)
}

/// A heading has its line to itself, or else it stands before a colon.
fn headings(text: &str) -> Vec<Heading> {
    let mut headings = Vec::new();
    let mut start = 0;
    for line in text.split_inclusive(is_line_break) {
        headings.extend(heading_alone(line).map(|topic| Heading { topic, bytes: start..start + line.len() }));
        let mut from = start;
        for piece in line.split_inclusive([':', '：']) {
            let heading = piece.strip_suffix([':', '：']).and_then(heading_at_end);
            if let Some((topic, before)) = heading.filter(|(_, before)| !ends_in_caption(before)) {
                let before = if before.chars().all(|mark| "# ".contains(mark)) { "" } else { before };
                headings.push(Heading { topic, bytes: from + before.len()..from + piece.len() });
            } else if ends_in_caption(piece) {
                break;
            }
            from += piece.len();
        }
        start += line.len();
    }
    headings
}

fn ends_in_caption(text: &str) -> bool {
    let last = text.rsplit(';').next().unwrap_or(text);
    last.contains(['#', '＃']) && !last.trim_start().starts_with("##")
}

/// These bytes, without the marks of Markdown that stand round them.
fn without_markdown(text: &str, bytes: Range<usize>) -> Range<usize> {
    let section = text[bytes.clone()].trim_start_matches('*');
    let fenced = section.trim_start().strip_prefix("```").and_then(|rest| rest.split_once('\n'));
    let inside = fenced.map_or(section, |(_, inside)| inside);
    let start = bytes.end - inside.len();
    start..start + inside.trim_end().strip_suffix("```").unwrap_or(inside).len()
}

/// Whether a section describes the input, and is not one.
fn is_prose(section: &str) -> bool {
    let data = head(section, 0).lines().filter_map(|line| line.split(['#', '＃', '/']).next());
    data.flat_map(|line| line.split(|character: char| !character.is_alphabetic() && character != ' '))
        .any(|words| words.trim().len() >= SHORTEST_SENTENCE)
}

/// Each input that follows a heading, or else all the text before any output. There is at least one.
pub fn examples(text: &str) -> Vec<Example> {
    // Most large files have no heading, and a search for one character is many times faster than reading their lines.
    let is_plain = headings(head(text, 0)).is_empty() && !contains_either(text, ':', '：');
    let mut headings = if is_plain { Vec::new() } else { headings(text) };
    // A page puts a button such as `Copy` between a heading and its text.
    headings.dedup_by(|next, last| {
        let is_button =
            next.topic == Topic::Other && text[last.bytes.end..next.bytes.start].trim().is_empty();
        last.bytes.end = if is_button { next.bytes.end } else { last.bytes.end };
        is_button
    });
    if headings.iter().all(|heading| heading.topic != Topic::Input) {
        headings
            .iter_mut()
            .filter(|heading| heading.topic == Topic::Example)
            .for_each(|heading| heading.topic = Topic::Input);
    }
    let first = headings.iter().position(|heading| heading.topic >= Topic::Input).unwrap_or(headings.len());
    if headings.get(first).is_none_or(|heading| heading.topic != Topic::Input) {
        headings.splice(..first, [Heading { topic: Topic::Input, bytes: 0..0 }]);
    }

    let mut examples: Vec<Example> = Vec::new();
    for (index, Heading { topic, bytes }) in headings.iter().enumerate() {
        let end = headings.get(index + 1).map_or(text.len(), |next| next.bytes.start);
        let section = without_markdown(text, bytes.end..end);
        match (topic, examples.last_mut()) {
            (Topic::Input, _) => examples.push(Example { input: section, output: None }),
            (Topic::Output | Topic::Expected, Some(example)) => example.output = Some(section),
            _ => {}
        }
    }
    let is_data = |example: &Example| {
        let input = &text[example.input.clone()];
        !input.trim().is_empty() && !is_prose(input)
    };
    if examples.len() > 1 && examples.iter().any(is_data) {
        examples.retain(is_data);
    }
    examples
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each example as `input > output`.
    fn found(text: &str) -> Vec<String> {
        let spell = |example: Example| {
            let output = example.first_output_line(text).unwrap_or_default();
            format!("{} > {output}", text[example.input].trim())
        };
        examples(text).into_iter().map(spell).collect()
    }

    #[test]
    fn finds_the_examples_on_a_page() {
        for (page, expected) in [
            ("1 2\n2 3", &["1 2\n2 3 > "][..]),
            ("1 2\nSample Output\n7", &["1 2 > 7"]),
            ("Example 1:\nn = 1\nExample 2:\nn = 2", &["n = 1 > ", "n = 2 > "]),
            ("Example 1: Input: n = 1 Output: 1\nExample 2:\n**Input:** n = 2\n", &["n = 1 > 1", "n = 2 > "]),
            ("Wrong Answer\nInput\nn =\n6\nStdout\n1 1\nOutput\n4\nExpected\n3", &["n =\n6 > 3"]),
            (
                "Input\nThe first line holds the two counts.\nOutput\nOne line.\nExamples\nInput\nCopy\n2 0\nOutput\nCopy\n2",
                &["2 0 > 2"],
            ),
            (
                "## 输入格式\n两个数。\n## 输入输出样例 #1\n### 输入 #1\n```\n2 0\n```\n### 输出 #1\n```\n2\n```\n## 说明",
                &["2 0 > 2"],
            ),
            (
                "【输入】\n第一行有两个整数和一些别的东西\n【输出】\n一行\n【输入样例】\n2 0\n【输出样例】\n2",
                &["2 0 > 2"],
            ),
        ] {
            assert_eq!(found(page), expected, "{page}");
        }
    }

    #[test]
    fn data_that_mentions_input_or_output_is_no_heading() {
        for text in
            ["find a # output: a", "find a\n# output\nfind b", "input 1\n1 2\n2 output", "input;output\na;b"]
        {
            assert_eq!(found(text), [format!("{text} > ")]);
        }
    }
}
