//! Long work in slices. The work is an `async` function that spends a budget, and it pauses when the budget runs out.

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

/// The units of work that are left in this slice. A unit is about one move read or played, or one hop.
#[derive(Default)]
pub struct Budget {
    left: Cell<usize>,
    progress: Cell<f64>,
}

impl Budget {
    /// Pauses until the next slice if these units use this one up.
    pub fn spend(&self, units: usize) -> impl Future<Output = ()> {
        self.left.set(self.left.get().saturating_sub(units));
        poll_fn(|_| if self.left.get() > 0 { Poll::Ready(()) } else { Poll::Pending })
    }

    pub fn is_spent_by(&self, units: usize) -> bool {
        units >= self.left.get()
    }

    /// Calls `work` once a slice, with the units that it may use, until it returns true.
    pub async fn repeat<E>(&self, mut work: impl FnMut(usize) -> Result<bool, E>) -> Result<(), E> {
        while !work(self.left.get())? {
            self.spend(usize::MAX).await;
        }
        Ok(())
    }

    /// Records how far the work has come, from 0 to 1. Progress never goes back.
    pub fn reach(&self, progress: f64) {
        self.progress.set(self.progress.get().max(progress));
    }
}

/// Work that has been started, and that goes on only while it is advanced.
pub struct Sliced<'a, T> {
    budget: Rc<Budget>,
    work: Pin<Box<dyn Future<Output = T> + 'a>>,
}

impl<'a, T> Sliced<'a, T> {
    pub fn new(work: impl AsyncFnOnce(&Budget) -> T + 'a) -> Self {
        let budget = Rc::<Budget>::default();
        Self { budget: budget.clone(), work: Box::pin(async move { work(&budget).await }) }
    }

    /// Does about so many units. It must not be called again once it has returned the result.
    pub fn advance(&mut self, units: usize) -> Option<T> {
        self.budget.left.set(units.max(1));
        match self.work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(result) => Some(result),
            Poll::Pending => None,
        }
    }

    pub fn progress(&self) -> f64 {
        self.budget.progress.get()
    }

    /// Does all the work at once.
    pub fn finish(mut self) -> T {
        loop {
            if let Some(result) = self.advance(usize::MAX) {
                return result;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn work_pauses_when_its_slice_is_spent() {
        let mut counting = Sliced::new(async |budget| {
            for done in 1..=10 {
                budget.reach(f64::from(done) / 10.0);
                budget.spend(1).await;
            }
            "done"
        });
        assert_eq!((counting.advance(4), counting.progress()), (None, 0.4));
        assert_eq!((counting.advance(4), counting.progress()), (None, 0.8));
        assert_eq!(counting.advance(4), Some("done"));
    }
}
