//! The figures that move, each as it starts, for paper and for a page that cannot play them.

#[path = "../interactive/figures/mod.rs"]
pub mod program;

use set_by_step::stage::{Device, Seed, Session, Setup};

use super::Figure;
use program::{FIGURE, FIGURES, Frame};

pub fn figures() -> Vec<Figure> {
    let still = |name: &'static str| {
        Figure::picture(&format!("moving-{name}"), move || {
            let mut session = start(name);
            session.set_device(Device { is_upright: false, has_keyboard: false });
            session.picture(2.0)
        })
    };
    FIGURES.iter().map(|&(name, _)| still(name)).collect()
}

/// The figure that has this name, ready to be driven.
pub fn start(name: &str) -> Session {
    Session::start::<Frame>(&Setup::new(Seed(1)).with(FIGURE, name)).unwrap()
}
