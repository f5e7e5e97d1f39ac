//! What Rust really says about the samples that have a mistake in them.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use super::Figure;
use test_support::project_path;

const MOVED: &str = "steps-moved.txt";
const PANICKING: &str = include_str!("samples/panicking.rs");

pub fn figures() -> Vec<Figure> {
    vec![
        Figure::text(MOVED, || {
            // Each release of Rust draws its errors a little differently. So long as this one makes
            // the same complaint about the same place, the book's copy is not stale.
            let error = move_error();
            let stored = fs::read_to_string(project_path("book/src/generated").join(MOVED));
            let stored = stored.unwrap_or_default().replace("\r\n", "\n");
            let gist = |text: &str| text.lines().take(2).collect::<String>();
            if gist(&stored) == gist(&error) { stored } else { error }
        }),
        Figure::text("steps-panic.txt", || {
            // Some releases put the thread's number before this.
            let errors = errors_of_running(PANICKING);
            let panic = &errors[errors.find("panicked at").unwrap()..];
            format!("thread 'main' {}", panic.split_inclusive('\n').take(2).collect::<String>())
        }),
        Figure::text("steps-dbg.txt", || {
            let errors = errors_of_running(&PANICKING.replace("place / 2", "dbg!(place / 2)"));
            errors.split_inclusive('\n').filter(|line| line.starts_with('[')).collect()
        }),
    ]
}

/// Compiles what the page shows of `sample` as `main.rs`, and gives the compiler's complaints.
fn compile(sample: &str, folder: &Path) -> String {
    let shown = sample.lines().filter(|line| !line.starts_with("//"));
    fs::write(folder.join("main.rs"), shown.collect::<Vec<_>>().join("\n")).unwrap();
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc.args(["--edition=2024", "--color=never", "main.rs"]);
    String::from_utf8(rustc.current_dir(folder).output().unwrap().stderr).unwrap()
}

/// The first error, without the notes and suggestions that follow it.
fn move_error() -> String {
    let errors = compile(include_str!("samples/moved.rs"), tempfile::tempdir().unwrap().path());
    assert!(errors.starts_with("error[E0382]"), "{errors}");
    let is_advice = |line: &&str| line.starts_with("note") || line.starts_with("help");
    errors.split_inclusive('\n').take_while(|line| !is_advice(line)).collect()
}

fn errors_of_running(sample: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(compile(sample, folder.path()), "");
    String::from_utf8(Command::new(folder.path().join("main")).output().unwrap().stderr).unwrap()
}
