//! Makes a class's download, in which no two answers are alike.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::Path;

use rawzip::ZipArchiveWriter;

/// A week's work. The last draws a picture.
pub const EXERCISES: [&str; 4] =
    ["step4a_digits", "step4b_any_deck", "step4c_twins", "step5a_spread"];

/// What the students have done about the folder that cargo builds in.
#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    Deleted,
    /// 10,000 files, of 40 MB in all.
    Large,
}

/// Writes a zip file with a zipped project from each student, made from the project `solved`.
pub fn write(path: &Path, solved: &Path, students: usize, target: Target) {
    let mut file = BufWriter::new(File::create(path).unwrap());
    let uploads = (0..students).map(|student| {
        let name = format!("Student {student}_{student}_assignsubmission_file/work.zip");
        (name, project(solved, student, target))
    });
    zip(&mut file, uploads);
    file.flush().unwrap();
}

fn project(solved: &Path, student: usize, target: Target) -> Vec<u8> {
    let answers = EXERCISES.map(|id| {
        let path = format!("exercises/{id}.rs");
        // Equal answers would be judged only once.
        let own_line = format!("pub const STUDENT: usize = {student};\n");
        let answer = fs::read_to_string(solved.join(&path)).unwrap() + &own_line;
        (path, answer.into_bytes())
    });
    let built = 0..if target == Target::Large { 10_000 } else { 0 };
    let built = built.map(|number| (format!("target/debug/deps/{number}.o"), vec![0; 4_000]));
    let mut bytes = Vec::new();
    zip(&mut bytes, answers.into_iter().chain(built));
    bytes
}

fn zip(sink: &mut dyn Write, files: impl Iterator<Item = (String, Vec<u8>)>) {
    let mut archive = ZipArchiveWriter::new(sink);
    for (path, contents) in files {
        let (mut entry, config) = archive.new_file(&path).start().unwrap();
        let mut writer = config.wrap(&mut entry);
        writer.write_all(&contents).unwrap();
        let (_, descriptor) = writer.finish().unwrap();
        entry.finish(descriptor).unwrap();
    }
    archive.finish().unwrap();
}
