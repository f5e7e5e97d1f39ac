//! A student's project: handing it out, changing it and checking it.

mod building;
mod checking;
mod game;
mod handing_out;
mod history;
mod interruptions;
mod own_exercises;
mod part_two;
mod updating;
mod watching;

use std::io::Read;
use std::process::Command;

use flate2::read::DeflateDecoder;
use rawzip::{CompressionMethod, ZipArchive};

use test_support::{Project, Run};

/// A run of `set-by-step class` outside any project.
fn class(arguments: &str) -> Run {
    Run::new("set-by-step").args(["class"]).args(arguments.split_whitespace())
}

/// A run of cargo in the project, which builds in the project's own `target`.
fn cargo(project: &Project, arguments: &str) -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(arguments.split(' ')).current_dir(project.path("")).env_remove("CARGO_TARGET_DIR");
    cargo
}

/// The IDs in a project's `class.toml`.
fn listed(project: &Project) -> Vec<String> {
    let text = project.read("class.toml");
    let marker: toml::Table = text.parse().unwrap();
    let lists = ["exercises", "milestones"].map(|key| marker.get(key)?.as_array());
    lists.into_iter().flatten().flatten().map(|id| id.as_str().unwrap().to_owned()).collect()
}

/// What `class new --solutions` wrote in the release that had format 1. Never make it again.
fn solved_in_format_1() -> Project {
    unpacked(include_bytes!("data/format1-solved.zip"))
}

/// A project that the release with format 2 wrote, and a student then worked in. It has a teacher's
/// exercise, hints, backups and passed milestones. Never make it again.
fn under_way_in_format_2() -> Project {
    unpacked(include_bytes!("data/format2-under-way.zip"))
}

fn unpacked(zip: &[u8]) -> Project {
    let zip = ZipArchive::from_slice(zip).unwrap();
    let (project, mut entries) = (Project::empty(), zip.entries());
    while let Some(entry) = entries.next_entry().unwrap() {
        let (stored, mut contents) = (zip.get_entry(entry.wayfinder()).unwrap().data(), Vec::new());
        if entry.compression_method() == CompressionMethod::DEFLATE {
            DeflateDecoder::new(stored).read_to_end(&mut contents).unwrap();
        } else {
            contents.extend(stored);
        }
        project.write(str::from_utf8(entry.file_path().as_ref()).unwrap(), contents);
    }
    project
}
