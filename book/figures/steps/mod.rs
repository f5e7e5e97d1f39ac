//! The figures of the opening and of the nine chapters, and the drafts that those chapters quote.

mod arithmetic;
mod drafts;
mod drawing;
mod examples;
mod flow;
mod opening;
mod runs;
mod shuffling;

use super::Figure;

pub fn figures() -> Vec<Figure> {
    let parts = [
        arithmetic::figures(),
        drawing::figures(),
        flow::figures(),
        opening::figures(),
        runs::figures(),
        shuffling::figures(),
    ];
    parts.into_iter().flatten().collect()
}
