//! The pages that show a whole step, and excerpts from them.

use anyhow::{Context, Result};
use set_by_step_class::course::GrowingProgram;
use set_by_step_class::course::program::Checkpoint;

use super::edit::{Edit, edits};
use super::html;
use super::request::Request;

/// A page that has no file in `book/src`.
pub struct GeneratedPage {
    pub title: String,
    pub path: String,
    pub text: String,
}

impl GeneratedPage {
    fn new(title: String, file: String, body: &str) -> GeneratedPage {
        GeneratedPage {
            text: format!("# {title}\n\n{body}"),
            title,
            path: format!("listings/{file}"),
        }
    }
}

/// The file of a step's page, such as `program3.md` or `program-pixel3.md`.
fn file_of(kind: &str, step: &str) -> String {
    let dash = if step.starts_with(char::is_alphabetic) { "-" } else { "" };
    format!("{kind}{dash}{step}.md")
}

/// What a sentence calls a step, such as "step 3" or "pixel3".
fn name_of(step: &str) -> String {
    if step.starts_with(char::is_alphabetic) { step.into() } else { format!("step {step}") }
}

/// A link from a step's page to its chapter.
fn chapter_of(end: &Checkpoint) -> String {
    let chapter = GrowingProgram::of(&end.name).chapter(end.number());
    format!("[chapter {}](../{chapter}.md)", end.step())
}

/// The checkpoints of each step, with the end of the step before in front of them.
pub fn steps(history: &[Checkpoint]) -> Vec<&[Checkpoint]> {
    let ends: Vec<_> = (0..history.len()).filter(|&i| history[i].ends_a_step()).collect();
    ends.windows(2).map(|pair| &history[pair[0]..=pair[1]]).collect()
}

/// Each step's two pages.
pub fn whole_steps(history: &[Checkpoint]) -> impl Iterator<Item = GeneratedPage> {
    steps(history).into_iter().flat_map(|step| [program(step), difference(step)])
}

/// A table of links to them all.
pub fn table(histories: &[Vec<Checkpoint>]) -> String {
    let link = |page: GeneratedPage| format!("[{}]({})", page.title, page.path);
    let row = |step| format!("| {} | {} |\n", link(program(step)), link(difference(step)));
    let rows: String = histories.iter().flat_map(|history| steps(history)).map(row).collect();
    format!("| All of it | Beside the step before |\n|---|---|\n{rows}")
}

/// The sentence with which a chapter links to its two pages.
pub fn links(step: &str) -> String {
    let [program, difference] = ["program", "difference"].map(|kind| file_of(kind, step));
    format!(
        "To compare with your own, here are [the whole program at {}](listings/{program}) and \
         [all that this step changed](listings/{difference}).\n",
        name_of(step)
    )
}

/// Where `file` can be read as it is at the first of `history`, if it exists there.
pub fn link_to(file: &str, history: &[Checkpoint]) -> Option<String> {
    let now = &history[0];
    let end = history.iter().find(|checkpoint| checkpoint.ends_a_step())?;
    let heading = format!("{}#{}", file_of("program", now.step()), file.replace(['.', '/'], ""));
    match now.files.get(file)? {
        text if end.files.get(file) == Some(text) => Some(heading),
        _ => Some(format!("{heading}-at-{}", now.name)),
    }
}

/// Every file at the end of a step, and then its drafts. `history` starts with the step before.
fn program(history: &[Checkpoint]) -> GeneratedPage {
    let [_, on_the_way @ .., end] = history else { panic!("a step has a start and an end") };
    let step = end.step();
    let mut page = format!(
        "This is all of the code at the end of {}. To make it yours, run \
         `set-by-step class catch-up {step}`. What you have stays in your history.\n",
        chapter_of(end)
    );
    let mut files: Vec<_> = end.files.iter().collect();
    files.sort_by_key(|(file, _)| *file != "src/main.rs");
    for (file, text) in files {
        page += &format!("\n## {file}\n\n{}", fenced(file, text));
    }

    let mut drafts = String::new();
    for (before, checkpoint) in history.iter().zip(on_the_way) {
        for (file, text) in &checkpoint.files {
            if ![before, end].iter().any(|other| other.files.get(file) == Some(text)) {
                drafts += &format!("\n### {file} at {}\n\n{}", checkpoint.name, fenced(file, text));
            }
        }
    }
    if !drafts.is_empty() {
        page +=
            "\n## On the way\n\nThese are the files as they were at the chapter's checkpoints.\n";
    }
    GeneratedPage::new(
        format!("The program at {}", name_of(step)),
        file_of("program", step),
        &(page + &drafts),
    )
}

/// All that a step changes, file by file. `history` starts with the step before.
fn difference(history: &[Checkpoint]) -> GeneratedPage {
    let [start, .., end] = history else { panic!("a step has a start and an end") };
    let step = end.step();
    let mut page = format!(
        "Here is all of {}'s work at once, without its checkpoints. \
         A new line has a + beside it, and a removed one is struck out.\n",
        chapter_of(end)
    );
    for (file, mut edit) in edits(&start.files, &end.files) {
        let link = link_to(&file, &history[history.len() - 1..]);
        let listing = html::listing(step, &file, link, &edit.show(&[]).unwrap_or_default());
        page += &format!("\n## {file}\n\n{listing}");
    }
    GeneratedPage::new(
        format!("What {} changes", name_of(step)),
        file_of("difference", step),
        &page,
    )
}

/// The items that `request` names as an ordinary listing, or the whole file if it names none.
pub fn excerpt(request: &Request, history: &[Checkpoint]) -> Result<String> {
    let Request { checkpoint, file, items } = request;
    let at = history.iter().position(|other| other.name == *checkpoint);
    let history = &history[at.context("there is no such checkpoint")?..];
    let source = history[0].files.get(file).context("there is no such file at that checkpoint")?;
    let hunks = Edit::new("", source).show(items)?;
    let lines = hunks.iter().flat_map(|hunk| &hunk.changes);
    let code: String = lines.map(|(_, line)| format!("{line}\n")).collect();
    // The blank program has no page, since this is all of it.
    let link = link_to(file, history).filter(|_| history[0].number() > 0);
    let caption = html::caption(file, link.map(|link| format!("listings/{link}")).as_deref());
    Ok(format!("{caption}\n\n{}", fenced(file, &code)))
}

fn fenced(file: &str, code: &str) -> String {
    format!("```{}\n{code}```\n", html::language(file))
}
