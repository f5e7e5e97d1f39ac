//! What a watching learner sees.

use console::{Term, style};
use set_by_step::stage::{Error, io};

use super::agenda::Agenda;
use super::keys::Action;
use super::terminal_layout::{self, Screen, TerminalSize};
use super::window::Window;
use crate::checking::{outcome, report};
use crate::project;
use set_by_step_referee::wrapping::indented;

/// Shows the current task, then `aside`, what the program has printed, and the keys.
pub fn show(agenda: &Agenda, aside: &str, window: Option<&Window>) -> Result<(), Error> {
    let task = agenda.current;
    let heading = style(format!("{}: {}", task.id(), outcome::heading(task))).bold();
    let unknown = agenda.project.unknown().map(|id| format!("\n\n{}", project::why_unknown(id)));
    let printed = window.iter().flat_map(|window| window.printed()).collect::<Vec<_>>().join("\n");
    let screen = Screen {
        top: format!("{}\n\n{heading}", progress(agenda)),
        standing: standing(agenda).trim_end().to_owned() + &unknown.collect::<String>(),
        printed: match printed.is_empty() {
            true => printed,
            false => format!("Your program's last lines:\n{}", indented(&printed)),
        },
        aside: aside.to_owned(),
        keys: keys(agenda),
    };
    let Some(room) = room() else { return io::print(&(screen.whole() + "\n")) };
    let more = format!("For all of this: set-by-step class check {}", task.id());
    let _ = Term::stdout().clear_screen();
    io::print(&screen.fitted(room, &style(more).dim().to_string()))
}

/// Every task, and how it stands: a line each if there is room, and else in columns.
pub fn list(agenda: &Agenda) -> String {
    /// The progress, the task's heading, the keys, the cursor, and the gaps between them.
    const ROWS_TAKEN: usize = 7;
    match room().filter(|room| agenda.tasks.len() + ROWS_TAKEN > room.rows) {
        Some(room) => {
            let cells = agenda.standings().map(|(standing, task)| outcome::cell(standing, task));
            let cells: Vec<_> = cells.chain([outcome::SIGNS.to_owned()]).collect();
            terminal_layout::in_columns(&cells, room)
        }
        None => agenda.standings().map(|(standing, task)| outcome::row(standing, task)).collect(),
    }
}

/// The terminal's size. A pipe takes any amount.
fn room() -> Option<TerminalSize> {
    let (rows, columns) = Term::stdout().size_checked()?;
    Some(TerminalSize { columns: columns.into(), rows: rows.into() })
}

fn progress(agenda: &Agenda) -> String {
    let (done, total) =
        (agenda.tasks.iter().filter(|&&task| agenda.is_done(task)).count(), agenda.tasks.len());
    format!("{} {done} of {total} done", report::bar(done, total))
}

fn standing(agenda: &Agenda) -> String {
    let Some(outcome) = agenda.outcome(agenda.current) else { return String::new() };
    if !outcome.is_pass() {
        return outcome.advice(agenda.project);
    }
    let way_on = match agenda.next() {
        Some(next) => format!("Press n for {}: {}.", next.id(), next.title()),
        None => "That is all of them.".to_owned(),
    };
    format!("{} {way_on}\n{}", style("It passes.").green(), outcome.remark())
}

fn keys(agenda: &Agenda) -> String {
    let is_offered = |action: Action| match action {
        Action::Next => agenda.next().is_some(),
        Action::Replay => {
            agenda.outcome(agenda.current).is_some_and(|one| one.verdict.script.is_some())
        }
        _ => true,
    };
    let offered = Action::ALL.into_iter().filter(|&(action, ..)| is_offered(action));
    let keys = offered.map(|(_, key, label)| format!("{} {label}", style(key).bold().cyan()));
    format!("Save to check.  {}", keys.collect::<Vec<_>>().join("  "))
}
