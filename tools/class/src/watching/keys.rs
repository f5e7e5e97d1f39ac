//! The keys that a watching learner presses.

use std::io::{self, IsTerminal, Read};
use std::sync::mpsc::{self, Receiver};
use std::thread;

use console::{Key, Term};

use crate::judging::process;

/// What Ctrl-C sends down a pipe.
const CTRL_C: char = '\u{3}';

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Hint,
    List,
    Run,
    Replay,
    Next,
    Check,
    Quit,
}

impl Action {
    /// Each action, with its key and its label.
    pub const ALL: [(Action, char, &str); 7] = [
        (Action::Next, 'n', "next"),
        (Action::Hint, 'h', "hint"),
        (Action::List, 'l', "list"),
        (Action::Run, 'r', "run"),
        (Action::Replay, 'f', "fault"),
        (Action::Check, 'c', "check again"),
        (Action::Quit, 'q', "quit"),
    ];

    fn for_key(pressed: char) -> Option<Action> {
        let found = Action::ALL.iter().find(|(_, key, _)| key.eq_ignore_ascii_case(&pressed));
        found.map(|&(action, ..)| action)
    }
}

/// Starts to read keys. It stops at [`Action::Quit`], which leaves the terminal as it found it.
pub fn listen() -> Receiver<Action> {
    let (sender, actions) = mpsc::channel();
    let listen = move || {
        while let Some(key) = next_key() {
            // A learner who leaves does not wait for a check. A script's keys take their turns.
            let is_leaving = key == CTRL_C
                || (Action::for_key(key) == Some(Action::Quit) && io::stdin().is_terminal());
            if is_leaving {
                process::quit();
            }
            if let Some(action) = Action::for_key(if is_leaving { 'q' } else { key })
                && (sender.send(action).is_err() || action == Action::Quit)
            {
                break;
            }
        }
    };
    thread::spawn(listen);
    actions
}

/// A terminal gives keys without waiting for Enter. A pipe's bytes count as keys too.
fn next_key() -> Option<char> {
    if !io::stdin().is_terminal() {
        let mut byte = [0];
        return io::stdin().read_exact(&mut byte).ok().map(|()| byte[0].into());
    }
    let terminal = Some(Term::stdout()).filter(Term::is_term)?;
    Some(match terminal.read_key_raw() {
        Ok(Key::CtrlC) | Err(_) => CTRL_C,
        Ok(Key::Char(key)) => key,
        Ok(_) => ' ',
    })
}
