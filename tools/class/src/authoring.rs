//! For a teacher who writes exercises: `class draft` starts one, and `class prove` tries it.

use std::path::Path;
use std::process;

use set_by_step::stage::{Error, io};

use super::files;
use super::judging::{Answer, Judge, Status, TimeLimit, Verdict, Verdicts};
use super::tasks::{self, Catalogue, Exercise, ExerciseForm};
use set_by_step_referee::wrapping::indented;

/// Writes into a teacher's `folder` a copy of our exercise `id`, or else a new one with that ID.
pub fn draft(folder: &Path, id: &str) -> Result<String, Error> {
    let ours = Catalogue::ours().find(id).and_then(|task| task.exercise()?.source_files());
    let files = ours.map_or_else(|| tasks::template(id), Ok)?;
    let paths: Vec<_> = files.iter().map(|(path, _)| folder.join(path)).collect();
    if let Some(taken) = paths.iter().find(|path| path.symlink_metadata().is_ok()) {
        let taken = taken.display();
        return Err(Error::failed(format!("{taken} already exists. Choose another ID.")));
    }
    files::replace(folder, &files)?;
    let written: String = paths.iter().map(|path| format!("Wrote {}.\n", path.display())).collect();
    Ok(format!(
        "{written}When you have made it your own, run:\n\n    set-by-step class prove --exercises {}\n",
        folder.display()
    ))
}

/// Checks that each exercise in `folder`, or each in `list`, fails as handed out and passes solved.
pub fn prove(folder: &Path, list: Option<&str>, time_limit: TimeLimit) -> Result<(), Error> {
    let mut own = Catalogue::ours().with_folder(folder)?.tasks().to_vec();
    own.retain(|task| task.exercise().is_some_and(|exercise| !exercise.is_ours()));
    if own.is_empty() {
        return Err(Error::failed(format!(
            "there is no exercise in {0}. `set-by-step class draft ID --exercises {0}` starts one.",
            folder.display()
        )));
    }
    if let Some(list) = list {
        own = Catalogue::from(own).choose(list)?;
    }

    let versions = |exercise| {
        [ExerciseForm::Unsolved, ExerciseForm::Solved].map(|one| Answer::of(exercise, one))
    };
    let exercises: Vec<&Exercise> = own.iter().filter_map(|task| task.exercise()).collect();
    let answers: Vec<[Answer; 2]> = exercises.iter().copied().map(versions).collect();
    let mut verdicts = Verdicts::new();
    // The library is built in the folder's `target`, where the next proof finds it.
    let judge = Judge::for_student(folder, time_limit)?;
    judge.judge_all(&answers.iter().flatten().collect::<Vec<_>>(), &mut verdicts)?;

    let mut all_hold = true;
    for (exercise, answers) in exercises.iter().zip(&answers) {
        let [handed_out, solved] =
            answers.each_ref().map(|answer| &verdicts[&answer.fingerprint()]);
        let outcome = proof(handed_out, solved);
        all_hold &= outcome.is_ok();
        let word = if outcome.is_ok() { "proved" } else { "not proved" };
        let (Ok(text) | Err(text)) = outcome;
        io::print(&format!("{word:<11} {}: {text}\n", exercise.id))?;
    }
    if !all_hold {
        process::exit(1);
    }
    Ok(())
}

/// What the two verdicts show: that the exercise is sound, or what is wrong with it.
fn proof(handed_out: &Verdict, solved: &Verdict) -> Result<String, String> {
    let detail = |verdict: &Verdict| indented(&verdict.detail);
    if !solved.is_pass() {
        Err(format!("your solution fails ({}).\n\n{}", solved.status.name(), detail(solved)))
    } else if handed_out.is_pass() {
        Err("it passes as handed out. Cut more with `// SOLUTION`, or check more.".to_owned())
    } else {
        let remark = match handed_out.status {
            Status::CompileError => {
                "Unless you mean it not to compile, mend its `// HANDOUT:` lines. "
            }
            _ => "",
        };
        Ok(format!(
            "it passes solved, and fails as handed out ({}).\n{remark}A student is first told:\n\n{}",
            handed_out.status.name(),
            detail(handed_out)
        ))
    }
}
