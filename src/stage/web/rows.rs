//! Lists on their way to the page: a row to a line, with tabs between its fields.

use crate::raster::Size;
use crate::stage::program::Launcher;
use crate::stage::setup::Takes;
use crate::stage::speech::Part;
use crate::stage::{Session, Speech};

/// What changes only with the inspector: its title, its sizes and its controls.
pub(super) fn about(launcher: &Launcher, session: &mut Session) -> String {
    let size = |name: &str, Size { width, height }: Size| {
        row(&[name, &width.to_string(), &height.to_string()])
    };
    let mut rows = row(&["title", launcher.title]) + &size("wide", session.wide_size());
    rows.extend(session.upright_size().map(|upright| size("upright", upright)));
    let is_inspected = session.inspector().is_some();
    rows.extend(is_inspected.then(|| row(&["inspected"])));
    rows.extend((is_inspected || launcher.start.takes_input()).then(|| row(&["takes input"])));
    rows.extend(launcher.keys.iter().map(|(key, action)| row(&["key", key, action])));
    rows.extend(launcher.buttons.iter().map(|b| row(&["button", &b.key.cap(), b.label])));
    rows.extend(launcher.flags.iter().map(|flag| {
        let takes = match flag.takes {
            Takes::Nothing => "nothing",
            Takes::Value(_) => "value",
            Takes::File => "file",
        };
        row(&["flag", flag.name, takes, flag.help])
    }));
    rows
}

/// The news, and then each part.
pub(super) fn speech(speech: &Speech) -> String {
    let parts = speech.parts.iter().map(|part| match part {
        Part::Card { key, words, is_selected } => {
            row(&["card", words, &key.cap(), if *is_selected { "selected" } else { "" }])
        }
        Part::Button { key, label, rect } => {
            let sides = rect.map(|r| format!("{} {} {} {}", r.x, r.y, r.width, r.height));
            row(&["button", label, &key.cap(), &sides.unwrap_or_default()])
        }
        Part::Fact(words) => row(&["fact", words]),
    });
    row(&["news", &speech.news]) + &parts.collect::<String>()
}

fn row(fields: &[&str]) -> String {
    let fields: Vec<String> = fields.iter().map(|field| field.replace(['\t', '\n'], " ")).collect();
    fields.join("\t") + "\n"
}
