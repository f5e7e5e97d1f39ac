//! Plays scripts and recordings.

use super::Session;
use crate::stage::script::{self, Action};
use crate::stage::{Error, Escape, Event, Rules};

impl Session {
    // ANCHOR: play
    /// Plays a script. If any line cannot be read, none is played.
    pub fn play(&mut self, script: &str) -> Result<(), Error> {
        for (line, action) in script::read(script)? {
            if self.perform(action).map_err(|error| error.at(line))? == Escape::Unused {
                self.closed = true;
                break;
            }
        }
        Ok(())
    }

    /// Does one action. Only Esc can go unused.
    pub(in crate::stage) fn perform(&mut self, action: Action) -> Result<Escape, Error> {
        match action {
            Action::Send(event) => self.send(event),
            Action::Pick(name) => self.send(Event::Click(self.locate(name)?)),
            Action::SetDevice(device) => self.set_device(device),
            Action::SetDay(today) => self.set_day(today),
            Action::SetRules(rules) => self.set_rules(rules)?,
            Action::OfferEscape => _ = self.escape(),
            Action::Escape => return Ok(self.escape()),
        }
        Ok(Escape::Used)
    }
    // ANCHOR_END: play

    /// Plays a recording by the rules that it was made with. Play then goes on by the latest.
    pub(in crate::stage) fn replay(&mut self, recording: &str) -> Result<(), Error> {
        if !matches!(script::read(recording)?.next(), Some((_, Action::SetRules(_)))) {
            self.set_rules(Rules::FIRST)?;
        }
        self.play(recording)?;
        self.set_rules(self.latest_rules)
    }

    fn set_rules(&mut self, rules: Rules) -> Result<(), Error> {
        if rules > self.latest_rules {
            return Err(Error::failed("this was recorded by another program, or a later release."));
        }
        if rules != std::mem::replace(&mut self.rules, rules) {
            self.note(Action::SetRules(rules));
            self.program.play_by(rules);
        }
        Ok(())
    }
}
