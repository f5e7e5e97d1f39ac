//! Finds the likely reasons why the results could not be written, before any marking is done.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use set_by_step::stage::Error;

use super::arguments::Options;
use super::download::FEEDBACK_MARKER;

/// Fails if any file or folder that `options` asks for cannot be written, or should not be.
pub fn check(options: &Options) -> Result<(), Error> {
    let files = [
        (&options.csv, "csv"),
        (&options.filled, "csv"),
        (&options.upload, "zip"),
        (&options.gradescope, "json"),
        (&options.classroom50, "json"),
    ];
    let files =
        files.into_iter().filter_map(|(path, ending)| Some((path.as_deref()?, Some(ending))));
    let folder = options.feedback.as_deref().map(|folder| (folder, None));

    let download = resolved(&options.download);
    let mut taken = vec![download.clone()];
    let inputs = [&options.gradebook, &options.roster, &options.adjust];
    taken.extend(inputs.into_iter().flatten().map(|path| resolved(path)));
    for (path, ending) in files.chain(folder) {
        let place = resolved(path);
        // Classroom 50 looks for its result at the top of the student's repository.
        let may_be_at_the_top =
            !options.is_one_student || options.classroom50.as_deref() == Some(path);
        let is_beside_the_students = may_be_at_the_top && place.parent() == Some(&download);
        let fault = if taken.contains(&place) {
            Some("this command uses it for something else. Choose another name".to_owned())
        } else if place.starts_with(&download) && !is_beside_the_students {
            Some("it lies in a student's work. Choose a place outside it".to_owned())
        } else if let Some(ending) = ending {
            fault_of_file(&place, ending)
        } else {
            fault_of_feedback_folder(&place)
        };
        if let Some(fault) = fault {
            return Err(Error::failed(format!("cannot write {}: {fault}.", path.display())));
        }
        taken.push(place);
    }
    Ok(())
}

/// The path without links, though its last names may not exist yet.
pub fn resolved(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or(path.to_owned());
    let real = |start: &Path| Some(start.canonicalize().ok()?.join(path.strip_prefix(start).ok()?));
    path.ancestors().find_map(real).map_or(path.clone(), |real| real.components().collect())
}

/// The hidden file with this `ending` in which a run tells the next about one of its outputs.
pub fn record_beside(output: &Path, ending: &str) -> PathBuf {
    output.with_file_name(format!(".{}.{ending}", output.file_name().unwrap_or_default().display()))
}

/// Why a file with this `ending` cannot be written at `path`, and the cure.
pub fn fault_of_file(path: &Path, ending: &str) -> Option<String> {
    let is_named_right = path.extension().is_some_and(|end| end.eq_ignore_ascii_case(ending));
    let fault = match path.metadata() {
        Ok(old) if old.is_dir() => "it is a folder".to_owned(),
        // A pipe or a device is written where it is.
        Ok(old) if !old.is_file() => return None,
        Ok(old) if old.len() > 0 && !is_named_right => {
            format!("it exists and is not a .{ending} file")
        }
        Ok(old) if old.permissions().readonly() => "it is read-only".to_owned(),
        Ok(_) => return fault_of_lock(path).or_else(|| fault_of_folder(path.parent()?)),
        Err(_) => return fault_of_folder(path.parent()?),
    };
    Some(format!("{fault}. Choose another name"))
}

/// Windows refuses to open what Excel has open. Elsewhere, an office program leaves a lock file.
fn fault_of_lock(path: &Path) -> Option<String> {
    let cure = "If a spreadsheet has it open, close it and try again";
    if let Err(cause) = File::options().append(true).open(path) {
        return Some(format!("{cause}. {cure}"));
    }
    let name = path.file_name()?.display();
    let locks = [format!("~${name}"), format!(".~lock.{name}#")];
    let lock = locks.into_iter().find(|lock| path.with_file_name(lock).exists())?;
    Some(format!("it is locked by {lock}. {cure}"))
}

fn fault_of_feedback_folder(path: &Path) -> Option<String> {
    let is_empty = fs::read_dir(path).is_ok_and(|mut entries| entries.next().is_none());
    if !path.exists() {
        fault_of_folder(path.ancestors().find(|folder| folder.exists())?)
    } else if is_empty || path.join(FEEDBACK_MARKER).is_file() {
        fault_of_folder(path)
    } else {
        Some("it holds something other than feedback. Name a new or an empty folder".to_owned())
    }
}

fn fault_of_folder(folder: &Path) -> Option<String> {
    if !folder.is_dir() {
        return Some("its folder does not exist. Choose another name".to_owned());
    }
    let cause = tempfile::tempfile_in(folder).err()?;
    Some(format!("{cause}. Choose a folder that you may write in"))
}
