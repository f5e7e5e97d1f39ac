//! Safe deals, each made once. The solver takes a while over them, and several tests want them.

use std::sync::OnceLock;

use set_by_step::stage::Seed;

use super::example::model::deal::Deal;
use super::example::model::rules::Passes;
use super::example::model::shuffle::Options;

const SEEDS: usize = 1_000;

/// What the usual shuffle deals from one of the first thousand seeds, for one to three passes.
pub fn safe_deal(seed: Seed, passes: Passes) -> Deal {
    static DEALS: [[OnceLock<Deal>; SEEDS]; 3] = [const { [const { OnceLock::new() }; SEEDS] }; 3];
    let known = &DEALS[usize::from(passes.0) - 1][seed.0 as usize];
    known.get_or_init(|| Options { passes, ..Options::USUAL }.deal(seed)).clone()
}
