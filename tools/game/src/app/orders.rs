//! What each button does.

use super::{App, Change};
use crate::controls::{Order, Screen};
use crate::motion::Motion;
use crate::options::{FAMILIES, THEMES, other_than};
use crate::round::News;

impl App {
    pub(super) fn obey(&mut self, order: Order) {
        let (look, screen) = (self.look, self.screen());
        let toggled = |cover: Screen| (screen != cover).then_some(cover);
        match order {
            Order::SwitchFamily => self.look.family = other_than(look.family, FAMILIES),
            Order::SwitchTheme => self.look.theme = other_than(look.theme, THEMES),
            Order::SwitchMarks => self.look.marks = !look.marks,
            Order::SwitchPlayers => {
                self.players = self.players.next();
                (self.round.call, self.round.news) = (None, Some(News::PlayersChanged));
                self.picker.clear();
            }
            Order::Pause => self.cover = (screen == Screen::Table).then_some(Screen::Pause),
            Order::Help => self.cover = toggled(Screen::Help),
            Order::Menu => self.cover = toggled(Screen::Menu),
            Order::Call(player) => self.round.hear_call(player),
            Order::Hint => {
                self.cover = None;
                self.round.give_hint();
            }
            Order::Undo => self.rearrange(|app| app.round.undo()),
            Order::NewGame => {
                self.rearrange(|app| app.dealer.deal_next(&mut app.round));
                self.change = Some(Change::Deal);
            }
            Order::Play(mode)
                if mode == self.round.mode && !self.dealer.is_out_of_date(&self.round) =>
            {
                self.cover = None;
            }
            Order::Play(mode) => {
                self.rearrange(|app| app.dealer.switch(&mut app.round, mode));
                self.change = Some(Change::Mode);
            }
        }
        if self.look != look {
            self.change = Some(Change::Look);
        }
    }

    /// Makes a change to the table, and turns up the cards that it brings.
    fn rearrange(&mut self, change: impl FnOnce(&mut App)) {
        let before = self.round.board.table().to_vec();
        change(self);
        self.picker.clear();
        self.cover = None;
        self.animate(&before, Motion::default());
    }
}
