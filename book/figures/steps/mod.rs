//! The figures of the opening and of the nine chapters, and the code that they quote.

mod arithmetic;
mod drafts;
mod drawing;
mod flow;
mod inking;
mod mistakes;
mod opening;
mod runs;
mod samples;
mod shuffling;

use super::Figure;

pub fn figures() -> Vec<Figure> {
    let parts = [
        arithmetic::figures(),
        drawing::figures(),
        flow::figures(),
        inking::figures(),
        mistakes::figures(),
        opening::figures(),
        runs::figures(),
        shuffling::figures(),
    ];
    parts.into_iter().flatten().collect()
}
