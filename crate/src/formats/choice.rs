//! The one loop that tries the readings of a text, and then reads it, asks, or refuses.

use crate::games::document::Document;
use crate::text::{Error, Field, Format, Problem, Result};
use std::cmp::Reverse;
use std::pin::Pin;

/// What a reader makes of a text.
pub enum Answer {
    /// The document may have warnings.
    Fits(Document),
    /// Of two readers that fail at one place, the one that can read more of the later lines is believed.
    Fails { error: Box<Error>, later_lines: usize },
    /// The text is not meant for this reader, so its error would only mislead.
    Abstains,
}

impl From<Result<Document>> for Answer {
    fn from(result: Result<Document>) -> Self {
        result.map_or_else(|error| Self::Fails { error, later_lines: 0 }, Self::Fits)
    }
}

impl Answer {
    /// For a reading that only a perfect fit would bear out.
    pub fn if_perfect(self) -> Self {
        match self {
            Self::Fits(document) if !document.has_warnings() => Self::Fits(document),
            _ => Self::Abstains,
        }
    }
}

/// How much a fit says, from least to most. The stricter a layout is, the less likely a text is to fit it by chance.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Strictness {
    /// Rows in any of the usual shapes.
    Rows,
    /// The same, under a header that counts them.
    CountedRows,
    /// The one layout that a judge prescribes.
    Judge,
    /// The same, with a count of its moves.
    CountedJudge,
}

/// A reading that is worth trying. Its work starts when it is awaited.
pub struct Candidate<'a> {
    format: Format,
    strictness: Strictness,
    needs_consent: bool,
    answer: Pin<Box<dyn Future<Output = Answer> + 'a>>,
}

impl<'a> Candidate<'a> {
    pub fn new(format: Format, strictness: Strictness, answer: impl Future<Output = Answer> + 'a) -> Self {
        Self { format, strictness, needs_consent: false, answer: Box::pin(answer) }
    }

    /// A reading that texts often fit by chance is offered to the user, and never chosen for them.
    pub fn only_offered(self, needs_consent: bool) -> Self {
        Self { needs_consent, ..self }
    }
}

struct Fit {
    document: Document,
    /// A fit with no warning beats one with a warning, and then the stricter one wins.
    merit: (bool, Strictness),
    needs_consent: bool,
}

impl Fit {
    /// Whether this fit makes it needless to try a candidate.
    fn rules_out(&self, candidate: &Candidate) -> bool {
        let is_better = self.merit > (true, candidate.strictness) && !self.needs_consent;
        is_better || (self.merit.0 && self.document.format == candidate.format)
    }

    /// One case under a count of several says little, since any first number could be read as that count.
    fn is_feeble(&self) -> bool {
        let is_one_of_several = |warning: &Error| {
            matches!(warning.problem, Problem::TooFew { expected: Field::Cases, actual: 1, .. })
        };
        self.document.warnings.iter().any(is_one_of_several)
    }

    fn is_plausible(&self) -> bool {
        self.document.cases.iter().all(|case| case.game.is_plausible())
    }
}

/// `Ok(None)` if every reader abstains. `start` is where the data begins.
pub async fn choose(mut candidates: Vec<Candidate<'_>>, start: usize) -> Result<Option<Document>> {
    let mut fits = Vec::<Fit>::new();
    let mut failures = Vec::new();
    while let Some(strictest) =
        (0..candidates.len()).min_by_key(|&index| Reverse(candidates[index].strictness))
    {
        let candidate = candidates.remove(strictest);
        if fits.iter().any(|fit| fit.rules_out(&candidate)) {
            continue;
        }
        let Candidate { strictness, needs_consent, answer, .. } = candidate;
        match answer.await {
            Answer::Fits(document) => {
                fits.push(Fit { merit: (!document.has_warnings(), strictness), document, needs_consent });
            }
            Answer::Fails { error, later_lines } => failures.push((error, later_lines)),
            Answer::Abstains => {}
        }
    }

    if !failures.is_empty() || !fits.iter().all(Fit::is_feeble) {
        fits.retain(|fit| !fit.is_feeble());
    }
    if fits.len() > 1 && fits.iter().any(|fit| !fit.needs_consent && fit.is_plausible()) {
        fits.retain(Fit::is_plausible);
    }
    let best = fits.iter().filter(|fit| !fit.needs_consent).map(|fit| fit.merit).max();
    fits.retain(|fit| Some(fit.merit) >= best);

    let (offered, sure): (Vec<&Fit>, _) = fits.iter().partition(|fit| fit.needs_consent);
    let mut formats: Vec<Format> = sure.iter().chain(&offered).map(|fit| fit.document.format).collect();
    formats.dedup();
    if formats.len() > 1 || !offered.is_empty() {
        return Err(Problem::Ambiguous { formats }.at(start));
    }
    let furthest =
        failures.into_iter().min_by_key(|(error, later_lines)| Reverse((error.offset, *later_lines)));
    match (fits.into_iter().next(), furthest) {
        (None, Some((error, _))) => Err(error),
        (fit, _) => Ok(fit.map(|fit| fit.document)),
    }
}
