//! Reading and playing an input in one call.

use crate::games::document::Request;
use crate::run::job::{Job, Options, Solution};
use crate::run::played::Run;
use crate::text::Error;
use crate::union_find::{Algorithm, Strategy};

const SLICE: usize = 1 << 20;

/// Detects the format of an input and plays its first case. The run stands at the start.
pub fn load(text: &str) -> Result<Run, Error> {
    load_with(text, Request::default(), Strategy::default())
}

/// The same, with a choice of format, case and strategy.
///
/// ```
/// use rootward::{Compress, Format, Request, Strategy};
///
/// let request = Request { format: Some(Format::Luogu), ..Request::default() };
/// let strategy = Strategy { compress: Compress::Halving, ..Strategy::default() };
/// assert_eq!(rootward::load_with("3 2; 1 1 2; 2 1 2", request, strategy)?.answer(), "Y");
/// # Ok::<(), rootward::Error>(())
/// ```
pub fn load_with(text: &str, request: Request, algorithm: impl Algorithm + 'static) -> Result<Run, Error> {
    let options = Options { request, history: true, ..Options::default() };
    let job = finish(Job::new(text.into(), None, options)?.with_algorithm(algorithm))?;
    Ok(job.into_run().expect("a job with history gives a run once it is done"))
}

/// The judge's answer to every case of an input. It keeps no history.
///
/// ```
/// assert_eq!(rootward::solve("4; 0 1; 1 2")?.output, "2 components\n");
/// # Ok::<(), rootward::Error>(())
/// ```
pub fn solve(text: &str) -> Result<Solution, Error> {
    Ok(finish(Job::new(text.into(), None, Options::default())?)?.into_solution())
}

pub(crate) fn finish(mut job: Job) -> Result<Job, Error> {
    while !job.advance(SLICE)? {}
    Ok(job)
}
