//! Judges an exercise: compiles the answer as a crate, and then the checks as a program.

use super::build_folder::BuildFolder;
use super::compiling::{Diagnostics, advice, rules};
use super::{check_records, failure};
use crate::course::embedded;
use crate::files::{File, file};
use crate::tasks::{Exercise, ExerciseForm, Task};
use set_by_step_referee::stop::Stop;
use set_by_step_referee::verdict::{Status, Verdict};

pub fn judge(
    build: &BuildFolder,
    exercise: &'static Exercise,
    files: &[File],
) -> Result<Verdict, Stop> {
    let names = exercise.check_names()?;
    let diagnostics = compile_answer(build, exercise, files)?;
    compile_checks(build, exercise, &names, &files[0])?;

    let mut verdict = check_records::run(build, &names)?;
    // What is still as it was handed out has unused names, and they explain nothing.
    if !Task::Exercise(exercise).is_as_handed_out(&files[0].1) {
        failure::add_warning(&mut verdict, diagnostics.telling_warning());
    }
    Ok(verdict)
}

fn compile_answer(
    build: &BuildFolder,
    exercise: &Exercise,
    own: &[File],
) -> Result<Diagnostics, Stop> {
    let compile_after = |preamble: &str| {
        let root = format!("{preamble}#[path = {:?}]\nmod answer;\n", exercise.file());
        let files = [own, &[file("root.rs", root)]].concat();
        compile(build, exercise, "answer", &files, &["root.rs", "--crate-type=rlib"])
    };
    let diagnostics = compile_after(&embedded::text("book/exercises/checks/answer_crate.rs"))?;
    let Some(mut verdict) = diagnostics.verdict() else { return Ok(diagnostics) };
    // An error in a `println!` points into our macro. With Rust's own, it points at the answer.
    if verdict.detail.contains("root.rs") {
        verdict = compile_after("")?.verdict().unwrap_or(verdict);
    }
    Err(verdict.into())
}

/// Compiles the checks with a `main` that calls each in turn. Rust's test harness would take longer
/// to link, and counts a program that exits early as a success.
fn compile_checks(
    build: &BuildFolder,
    exercise: &Exercise,
    names: &[String],
    (_, answer): &File,
) -> Result<(), Stop> {
    let main = format!(
        "fn main() {{\n    ::answer::PRINTER.get_or_init(|| ::harness::runner::print);\n    \
         ::harness::runner::run(&[{}]);\n}}\n",
        names.join(", ")
    );
    let root = format!("checks/{}.rs", exercise.id);
    let mut files = exercise.check_files();
    files.retain(|(path, _)| !path.starts_with("checks"));
    files.extend([
        // A check that kept its attribute would be missing from `main`, which would not compile.
        file(&root, exercise.checks().replace("#[test]", "") + "\n" + &main),
        file("checks/kit.rs", "pub use ::harness::kit::*;"),
        file(exercise.file(), "pub use ::answer::*;"),
    ]);
    // In the sandbox, the compiler sees only its own folder.
    files.push(file("libanswer.rlib", build.read("answer", "libanswer.rlib")?));

    let harness = build.compiler.harness_flag()?;
    let arguments = [&root, "--cfg=test", "--extern=answer=libanswer.rlib", &harness];
    match compile(build, exercise, "checker", &files, &arguments)?.first_error() {
        Some(error) => Err(misfit(exercise, &String::from_utf8_lossy(answer), &error).into()),
        None => Ok(()),
    }
}

/// Compiles one of the two crates, and holds it to what the exercise forbids. That goes for the
/// checks too: an answer's generic functions and its `pub use` become code only there.
fn compile(
    build: &BuildFolder,
    exercise: &Exercise,
    name: &str,
    files: &[File],
    arguments: &[&str],
) -> Result<Diagnostics, Stop> {
    let forbidden = exercise.forbidden();
    let more: &[&str] = if forbidden.is_empty() { &[] } else { &["--emit=llvm-ir"] };
    let diagnostics = build.compile(name, files, &[arguments, more].concat())?;
    if !forbidden.is_empty() && diagnostics.is_success() {
        let code = build.read(name, &format!("{name}.ll"))?;
        rules::does_without(&forbidden, &String::from_utf8_lossy(&code))?;
    }
    Ok(diagnostics)
}

/// The verdict on an `answer` that compiles by itself, but gives its checks this `error`.
fn misfit(exercise: &Exercise, answer: &str, error: &str) -> Verdict {
    let squeezed = |text: &str| text.split_whitespace().collect::<String>().replace("mut", "");
    let handout = exercise.text(ExerciseForm::Unsolved);
    let public = handout.lines().map(str::trim).filter(|line| line.starts_with("pub "));
    let signatures = public.filter_map(|line| line.split(['{', '=']).next());
    let changed = signatures.filter(|signature| !squeezed(answer).contains(&squeezed(signature)));

    let mut detail = String::from("Your file compiles, but its checks cannot use it.\n");
    detail.extend(changed.map(|signature| format!("They expect `{}`.\n", signature.trim_end())));
    let cure = "Leave the names and types of whatever is `pub` as they were handed out.";
    detail += &format!("\n{error}\n\n{}", advice::with_a_link(cure, advice::RENAMED));
    Verdict::new(Status::CompileError, detail)
}
