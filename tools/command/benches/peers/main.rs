//! Our code beside its peers, on the same work, in one run and on one thread:
//! `cargo bench --features peers`. A word after `--` runs only the group of that name.

mod raster;
mod simulate;

use test_support::race::{self, Ratio};

type Group = (&'static str, fn() -> Vec<Ratio>);

const GROUPS: &[Group] = &[("raster", raster::races), ("simulate", simulate::races)];

fn main() {
    let only = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    let chosen = GROUPS.iter().filter(|(name, _)| only.as_deref().is_none_or(|only| only == *name));
    let ratios: Vec<Ratio> = chosen.flat_map(|(_, run)| run()).collect();
    race::print(&ratios);
}
