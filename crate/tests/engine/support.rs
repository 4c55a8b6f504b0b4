use proptest::test_runner::{Config, RngSeed};
use rootward::{Error, Format, Job, Options, Request, Run, Solution, Step, Strategy};

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(4775), failure_persistence: None, ..Config::default() }
}

/// A small budget, so that every test also crosses the borders between slices.
pub fn finish(text: &str, options: Options) -> Result<Job, Error> {
    let mut job = Job::new(text.into(), None, options)?;
    while !job.advance(7)? {}
    Ok(job)
}

/// An empty name asks for detection.
pub fn request(format: &str) -> Request {
    assert!(format.is_empty() || Format::named(format).is_some());
    Request { format: Format::named(format), ..Request::default() }
}

pub fn try_load(text: &str, request: Request, strategy: Strategy) -> Result<Run, Error> {
    Ok(finish(text, Options { request, strategy, history: true })?.into_run().unwrap())
}

pub fn load_with(text: &str, format: &str, strategy: Strategy) -> Run {
    try_load(text, request(format), strategy).unwrap_or_else(|error| panic!("{error:?} in {text:?}"))
}

pub fn load(text: &str, format: &str) -> Run {
    load_with(text, format, Strategy::default())
}

pub fn solve(text: &str, format: &str) -> Result<Solution, Error> {
    Ok(finish(text, Options { request: request(format), ..Options::default() })?.into_solution())
}

/// The output with `/` for each line break but the last.
pub fn answer(text: &str, format: &str) -> String {
    let solution = solve(text, format).unwrap_or_else(|error| panic!("{error:?} in {text:?}"));
    solution.output.trim_end().replace('\n', "/")
}

pub fn strategy(names: &str) -> Strategy {
    let names: Vec<_> = names.split(' ').collect();
    Strategy::named(names[0], names[1], names[2]).unwrap()
}

pub fn steps(run: &mut Run, number: usize) -> Vec<Step> {
    (0..run.step_count(number)).map(|index| run.step_at(number, index).unwrap()).collect()
}

pub fn positions(run: &mut Run) -> Vec<(usize, usize)> {
    let moves = 1..=run.timeline.length();
    moves.flat_map(|number| (1..=run.step_count(number)).map(move |step| (number, step))).collect()
}

pub fn root_of(parent: &[u32], mut node: u32) -> u32 {
    while parent[node as usize] != node {
        node = parent[node as usize];
    }
    node
}

pub fn lines<T>(header: String, moves: &[T], spell: impl Fn(&T) -> String) -> String {
    moves.iter().fold(header, |text, played| text + "\n" + &spell(played)) + "\n"
}
