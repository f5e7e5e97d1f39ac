//! What a click on a card, or its key, leads to.

use set_by_step::raster::Point;
use set_by_step::set::view::place_rect;
use set_by_step::stage::{Event, Key, Rules};

use super::{App, Change};
use crate::board::{Goal, Verdict};
use crate::motion::Motion;
use crate::round::News;

impl App {
    pub(super) fn pick(&mut self, event: Event) {
        let table = self.round.board.table();
        let before = self.picker.selected().to_vec();
        if let Some(places) = self.picker.update(self.in_wide_layout(event), table) {
            // A puzzle's cards stay, and the last of one set may well be the first of the next.
            let verdict = self.claim(places);
            let may_go_on =
                self.round.board.goal() == Goal::FindEverySet && verdict == Verdict::Set;
            if !may_go_on || self.rules == Rules::FIRST {
                self.double_click.expect_after(event);
            }
            return;
        }
        let after = self.picker.selected();
        match (0..table.len()).find(|place| before.contains(place) != after.contains(place)) {
            Some(_) if self.players.are_several() && self.round.call.is_none() => {
                self.picker.clear();
                self.round.tell_unless_reading(Some(News::NoCall));
            }
            Some(place) => {
                self.round.tell_unless_reading(None);
                self.change = Some(Change::Selection(place));
            }
            None if matches!(event, Event::Key(Key::Left | Key::Right | Key::Up | Key::Down)) => {
                self.change = self.picker.cursor(table.len()).map(Change::Cursor);
            }
            None => {}
        }
    }

    /// The picker knows only the wide layout, so a point on a card moves to where it has that card.
    fn in_wide_layout(&self, event: Event) -> Event {
        let (board, places) = (&self.round.board, self.round.board.table().len());
        let moved = |at: Point| {
            let place = (0..places).find(|&place| self.layout().place(board, place).contains(at));
            place.map_or(Point::default(), |place| place_rect(place, places).centre())
        };
        match event {
            Event::Click(at) => Event::Click(moved(at)),
            Event::Hover(at) => Event::Hover(moved(at)),
            _ => event,
        }
    }

    fn claim(&mut self, places: [usize; 3]) -> Verdict {
        let (before, layout) = (self.round.board.clone(), self.layout());
        let mut motion = Motion::default();
        let verdict = self.round.claim(places);
        if verdict == Verdict::Set {
            let start = |place: usize| Some((before.table()[place]?, layout.place(&before, place)));
            motion.leaving = places.into_iter().filter_map(start).collect();
            motion.celebrating = self.round.board.is_over();
        } else {
            motion.refused = places.to_vec();
        }
        self.animate(before.table(), motion);
        verdict
    }
}
