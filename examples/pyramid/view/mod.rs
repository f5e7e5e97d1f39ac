//! How the game looks, as a picture and as text. Nothing in here changes the game.

mod courts;
mod description;
pub mod face;
pub mod layout;
pub mod menu;
pub mod notice;
mod panel;
pub mod pointing;
mod suits;
mod table;

use set_by_step::raster::{Canvas, Point};
use set_by_step::stage::{Seed, Theme};

use super::model;
use model::game::Game;
use model::places::Place;
use model::shuffle::Options;
use notice::Notice;

const THEME: Theme = Theme::FELT;

/// Where a deal came from: what a player needs to get it again.
#[derive(Clone, Copy, Debug)]
pub enum Origin {
    Shuffle(Seed, Options),
    File,
}

/// All that there is to show.
pub struct Scene<'a> {
    pub game: &'a Game,
    pub origin: Origin,
    /// The options for the next deal.
    pub options: Options,
    pub menu_is_open: bool,
    pub notice: Notice,
    /// The card that the arrow keys are on.
    pub cursor: Option<Place>,
    pub pointer: Option<Point>,
}

impl Scene<'_> {
    pub fn draw(&self, canvas: &mut Canvas) {
        // While the menu is open, nothing under it answers to the mouse.
        let pointer = self.pointer.filter(|_| !self.menu_is_open);
        canvas.clear(THEME.table);
        table::draw(canvas, self, pointer);
        panel::draw(canvas, self, pointer);
        if self.menu_is_open {
            menu::draw(canvas, self.options, self.pointer);
        }
    }

    pub fn describe(&self) -> String {
        description::write(self)
    }
}
