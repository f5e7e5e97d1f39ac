//! Where the projects are among a student's files, and what each of their folders is for.

use crate::marking::download::Entry;
use set_by_step_class::course::GrowingProgram;

/// What a project has at its top that never holds an answer.
#[rustfmt::skip]
const NEVER_ANSWERS: [&str; 15] = [
    "backups", "checks", "differences", "history", "library", "pictures", "scratch", "teacher",
    "tests", "Cargo.lock", "Cargo.toml", "README.md", "class.toml", "hints.txt", "rustfmt.toml",
];

/// What part two's package has at its top.
const OF_A_PACKAGE: [&str; 4] = ["src/", "tests/", "Cargo.toml", "Cargo.lock"];

/// The folders of a student's projects. Each is empty or ends in `/`.
pub struct Projects {
    /// The deepest come first.
    folders: Vec<String>,
    /// Those of part two's packages, in a project or sent alone.
    packages: Vec<String>,
}

impl Projects {
    /// A project has a `class.toml` or a folder of `exercises`. What else it has may be lost.
    pub fn among(entries: &[Entry]) -> Projects {
        let project = |entry: &Entry| {
            let folder = entry.path.strip_suffix("class.toml");
            let folder = folder.or(entry.folder().strip_suffix("exercises/"))?;
            (folder.is_empty() || folder.ends_with('/')).then(|| folder.to_owned())
        };
        let mut folders: Vec<String> = entries.iter().filter_map(project).collect();
        folders.sort_by(|a, b| (b.len(), b).cmp(&(a.len(), a)));
        folders.dedup();
        // A backup has the shape of a project too. So the outermost are settled first.
        let mut projects = Projects { folders: Vec::new(), packages: Vec::new() };
        for folder in folders.into_iter().rev() {
            if projects.fixed_part(&folder).is_none() {
                projects.folders.insert(0, folder);
            }
        }
        let package = |entry: &Entry| {
            let folder = entry.folder().strip_suffix("src/")?;
            let is_one = entry.name() == "lib.rs" || folder.rsplit('/').nth(1) == Some("pixels");
            let is_a_project = projects.folders.iter().any(|other| other == folder);
            (is_one && !is_a_project).then(|| folder.to_owned())
        };
        let mut packages: Vec<String> = entries.iter().filter_map(package).collect();
        packages.dedup();
        Projects { packages, ..projects }
    }

    pub fn folders(&self) -> &[String] {
        &self.folders
    }

    /// The project that `path` lies in, and the rest of the path.
    pub fn split<'a>(&self, path: &'a str) -> Option<(&'a str, &'a str)> {
        let folder = self.folders.iter().find(|folder| path.starts_with(folder.as_str()))?;
        Some(path.split_at(folder.len()))
    }

    /// If `path` is in a part of a project that never holds an answer, the path of that part.
    pub fn fixed_part<'a>(&self, path: &'a str) -> Option<&'a str> {
        self.part(path, &NEVER_ANSWERS).or(self.part(path, &["exercises/Cargo.toml"]))
    }

    /// Whether `entry` lies where a project's exercises do.
    pub fn is_in_exercises(&self, entry: &Entry) -> bool {
        self.split(entry.folder()).is_some_and(|(_, inside)| inside == "exercises/")
    }

    /// Whether `entry` is in a project's game or in part two's package, or in a copy that was kept.
    pub fn is_in_game(&self, entry: &Entry) -> bool {
        self.has_in_game(&entry.path)
    }

    /// The same for the file at `path`.
    pub fn has_in_game(&self, path: &str) -> bool {
        let holds_it = |package: &String| {
            let inside = path.strip_prefix(package);
            inside.is_some_and(|inside| OF_A_PACKAGE.iter().any(|part| inside.starts_with(part)))
        };
        self.part(path, &["src", "milestones"]).is_some() || self.packages.iter().any(holds_it)
    }

    /// The program that `entry` belongs to by its place in a project, if that tells.
    pub fn program_of(&self, entry: &Entry) -> Option<GrowingProgram> {
        let holds_it =
            |program: &GrowingProgram| self.part(&entry.path, &[&program.src()]).is_some();
        GrowingProgram::ALL.into_iter().find(holds_it)
    }

    /// Whether `entry` is in a copy that was kept of a project's game.
    pub fn is_in_kept_game(&self, entry: &Entry) -> bool {
        self.part(&entry.path, &["milestones"]).is_some()
    }

    /// Whether `entry` is where the book has a reader try small programs.
    pub fn is_in_examples(&self, entry: &Entry) -> bool {
        self.part(&entry.path, &["examples"]).is_some()
    }

    fn part<'a>(&self, path: &'a str, parts: &[&str]) -> Option<&'a str> {
        let (project, inside) = self.split(path)?;
        let holds_it = |part: &&&str| {
            inside.strip_prefix(**part).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
        };
        parts.iter().find(holds_it).map(|part| &path[..project.len() + part.len()])
    }
}
