//! Sees through what browsers, editors and people do to the name of a file.

use set_by_step_class::tasks::Task;

/// The folders that a project may have at its top.
#[rustfmt::skip]
pub const PROJECT_FOLDERS: [&str; 14] = [
    "backups", "checks", "differences", "examples", "exercises", "history", "library",
    "milestones", "pictures", "pixels", "scratch", "src", "teacher", "tests",
];

/// The name that a source file had before it was downloaded twice, sent again or saved by Notepad:
/// `layout` for `Layout (1).rs`, `layout-2.rs`, `layout - Copy.rs` and `layout.rs.txt`.
pub fn original_stem(name: &str) -> Option<String> {
    let words = words(name)?;
    let is_added = |word: &String| word == "copy" || word.bytes().all(|byte| byte.is_ascii_digit());
    let last = words.iter().rposition(|word| !is_added(word))?;
    Some(words[..=last].join("_"))
}

/// The task that a file is named after: by its ID among other words, or by `step4a` for short.
pub fn task_named(name: &str, tasks: &[Task]) -> Option<Task> {
    let (words, stem) = (words(name)?, original_stem(name)?);
    let whole = format!("_{}_", words.join("_"));
    let in_full = tasks.iter().filter(|task| whole.contains(&format!("_{}_", task.id())));
    in_full.max_by_key(|task| task.id().len()).copied().or_else(|| {
        let mut cut_short = tasks.iter().filter(|&&task| {
            let short = short_id(task);
            // `step4a_helper.rs` is a module, and `pyramid` could be in the name of anything.
            let is_telling =
                !name.starts_with(&format!("{short}_")) && short.contains(char::is_numeric);
            stem == short || is_telling && words.iter().any(|word| word == short)
        });
        cut_short.next().filter(|_| cut_short.next().is_none()).copied()
    })
}

/// The same for a file of any kind, such as `step4c_twins.pdf`.
pub fn task_mentioned(name: &str, tasks: &[Task]) -> Option<Task> {
    task_named(&format!("{name}.txt"), tasks)
}

/// Whether a file is of a kind that somebody might paste their code into, or a picture of it.
pub fn is_document(name: &str) -> bool {
    const ENDINGS: [&str; 12] =
        ["doc", "docx", "heic", "htm", "html", "jpeg", "jpg", "odt", "pages", "pdf", "png", "rtf"];
    name.rsplit_once('.').is_some_and(|(_, ending)| ENDINGS.contains(&&*ending.to_lowercase()))
}

/// What stands before the task in the name of an answer: `Ann Lee` in `Ann Lee step1a.rs`.
pub fn author<'a>(name: &'a str, tasks: &[Task]) -> Option<&'a str> {
    let task = task_named(name, tasks).filter(|_| is_rust(name))?;
    let start = name.to_ascii_lowercase().rfind(short_id(task))?;
    Some(name[..start].trim_end_matches([' ', '_', '-', '.', ','])).filter(|name| !name.is_empty())
}

fn short_id(task: Task) -> &'static str {
    task.id().split('_').next().unwrap_or_default()
}

/// Whether a file is Rust by its name, even if Notepad has added `.txt`.
pub fn is_rust(name: &str) -> bool {
    name.to_lowercase().contains(".rs") && words(name).is_some()
}

/// Whether a `mod` line could lead to a file or a folder of this name.
pub fn is_module_or_its_folder(name: &str) -> bool {
    let stem = name.strip_suffix(".rs").unwrap_or(name);
    stem.chars().all(|c| c.is_lowercase() || c.is_ascii_digit() || c == '_')
}

/// The words in the name of a source file, in small letters and without its endings.
fn words(name: &str) -> Option<Vec<String>> {
    let name = name.to_lowercase();
    let stem = name.strip_suffix(".rs").or(name.strip_suffix(".txt"))?.replace(".rs", ".");
    let words = stem.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    Some(words.map(str::to_owned).collect())
}
