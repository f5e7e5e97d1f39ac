//! A reader who types in a listing, knowing only what it prints. It shares no code with the
//! listings' maker, and gives up where a person would have to guess.

use set_by_step_class::course::program::Files;

/// A passage as it appears on the page.
#[derive(Default)]
struct Passage {
    file: String,
    place: String,
    /// The plain and the struck-out lines, which are in the reader's file.
    old: Vec<String>,
    /// The plain and the marked lines, which are to stand there instead.
    new: Vec<String>,
}

/// Copies from `other` each file that a list of links names.
pub fn copy_in(list: &str, other: &Files, files: &mut Files) {
    let names = list.lines().filter_map(|line| Some(line.strip_prefix("- [`")?.split_once('`')?.0));
    files.extend(names.map(|name| (name.to_owned(), other[name].clone())));
}

/// Makes the changes that `listing` shows.
pub fn type_in(listing: &str, files: &mut Files) -> Result<(), String> {
    for html in listing.split("<div class=\"change\"").skip(1) {
        let Passage { file, place, old, new } = read(html);
        let fault = |fault: &str| format!("{file}, {place}: {fault}");
        if files.contains_key(&file) == (place == "a new file") {
            return Err(fault("the file is not as the caption says"));
        }
        let text = files.remove(&file).unwrap_or_default();
        let mut lines: Vec<String> = text.lines().map(str::to_owned).collect();

        let starts = 0..(lines.len() + 1).saturating_sub(old.len());
        let found = starts.filter_map(|start| Some((start, margin(&lines[start..], &old)?)));
        let (start, margin) = match found.collect::<Vec<_>>()[..] {
            [only] => only,
            [] => return Err(fault("the lines to look for are not there")),
            _ => return Err(fault("the lines to look for are in more than one place")),
        };
        lines.splice(start..start + old.len(), new.iter().map(|line| indent(line, margin)));
        if place != "delete the file" {
            files.insert(file, lines.iter().map(|line| format!("{line}\n")).collect());
        }
    }
    Ok(())
}

/// How far `printed` has to be indented to be the start of `lines`, if any amount will do.
fn margin(lines: &[String], printed: &[String]) -> Option<usize> {
    let pairs = || lines.iter().zip(printed);
    let first = pairs().find(|(_, printed)| !printed.is_empty());
    let margin = first.map_or(0, |(line, printed)| line.len().saturating_sub(printed.len()));
    pairs().all(|(line, printed)| *line == indent(printed, margin)).then_some(margin)
}

fn indent(line: &str, margin: usize) -> String {
    if line.is_empty() { String::new() } else { " ".repeat(margin) + line }
}

/// A listing escapes every `<` and `>` of its code, so those that are left belong to tags.
fn read(html: &str) -> Passage {
    let (caption, code) = html.split_once("</p>").unwrap();
    let caption: String = tags(caption).map(|(_, text)| unescape(text)).collect();
    let (file, place) = caption.trim().split_once(' ').unwrap();

    let mut passage = Passage { file: file.into(), place: place.into(), ..Passage::default() };
    for (tag, text) in tags(code) {
        match tag.split(' ').next() {
            Some("span") => {
                passage.old.push(unescape(text));
                passage.new.push(unescape(text));
            }
            Some("ins") => passage.new.push(unescape(text)),
            Some("del") => passage.old.push(unescape(tag.rsplit('"').nth(1).unwrap())),
            _ => {}
        }
    }
    passage
}

/// Each tag, with the text that follows it.
fn tags(html: &str) -> impl Iterator<Item = (&str, &str)> {
    html.split('<').filter_map(|piece| piece.split_once('>'))
}

fn unescape(text: &str) -> String {
    text.replace("&lt;", "<").replace("&gt;", ">").replace("&quot;", "\"").replace("&amp;", "&")
}
