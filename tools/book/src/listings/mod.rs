//! Cuts the book's listings from the growing programs.
//!
//! | A page writes | and gets |
//! |---|---|
//! | `{{#listing 6d picker Picker toggle}}` | what checkpoint 6d changes in those items of `picker.rs` |
//! | `{{#listing 6d picker}}` | what it changes there that has not been shown |
//! | `{{#copied pixel6a}}` | links to the files that come over unchanged from step 9 |
//! | `{{#excerpt 6 picker toggle}}` | items as they stand, which nobody types in |
//! | `{{#whole-step 6}}` | links to the step's whole program, and its whole difference |
//! | `{{#whole-steps}}` | a table of those pages, which also go below this one in the contents |

mod cutter;
mod diff;
mod edit;
mod html;
mod hunk;
mod items;
mod pages;
mod request;
#[cfg(test)]
mod tests;

use std::path::Path;

use anyhow::Result;
use mdbook_preprocessor::book::Book;
use set_by_step_class::course::GrowingProgram;
use set_by_step_class::course::program::{Checkpoint, Files};

use crate::directives::{self, argument};
use cutter::Cutter;
use request::Request;

/// Fills in every listing. It fails if the chapters leave out any change to either program.
pub fn expand(book: &mut Book, course: &Path) -> Result<()> {
    let histories = GrowingProgram::ALL.iter().map(|program| program.history(course));
    let histories: Vec<Vec<Checkpoint>> = histories.collect::<Result<_, _>>()?;
    let step9 = &histories[0].last().expect("there are nine steps").files;

    for (program, history) in GrowingProgram::ALL.into_iter().zip(&histories) {
        let mut cutter = Cutter::new(history);
        directives::replace_lines(book, |line| change(line, program, &mut cutter, step9))?;
        cutter.finish()?;
        directives::replace_lines(book, |line| {
            let asked = asked_of(program, line, "excerpt")?;
            Some(Request::parse(asked).and_then(|request| pages::excerpt(&request, history)))
        })?;
    }
    directives::replace(book, "whole-step", |step| Ok(pages::links(step)))?;

    directives::each_chapter(book, |chapter| {
        if chapter.content.lines().any(|line| argument(line, "whole-steps").is_some()) {
            for page in histories.iter().flat_map(|history| pages::whole_steps(history)) {
                directives::add_below(chapter, &page.title, &page.path, page.text);
            }
        }
        Ok(())
    })?;
    directives::replace(book, "whole-steps", |_| Ok(pages::table(&histories)))
}

/// What takes the place of `line`, if it asks to show a change to `program`.
fn change(
    line: &str,
    program: GrowingProgram,
    cutter: &mut Cutter,
    step9: &Files,
) -> Option<Result<String>> {
    if let Some(checkpoint) = asked_of(program, line, "copied") {
        return Some(cutter.show_copies(checkpoint, step9));
    }
    let asked = asked_of(program, line, "listing")?;
    Some(Request::parse(asked).and_then(|request| cutter.show(&request)))
}

fn asked_of<'a>(program: GrowingProgram, line: &'a str, directive: &str) -> Option<&'a str> {
    argument(line, directive).filter(|asked| GrowingProgram::of(asked) == program)
}
