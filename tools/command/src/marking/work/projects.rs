//! Where the projects are among a student's files, and what each of their folders is for.

use crate::marking::download::Entry;

/// What a project has at its top that never holds an answer.
#[rustfmt::skip]
const NEVER_ANSWERS: [&str; 14] = [
    "backups", "checks", "differences", "library", "pictures", "scratch", "teacher", "tests",
    "Cargo.lock", "Cargo.toml", "README.md", "class.toml", "hints.txt", "rustfmt.toml",
];

/// The folders of a student's projects. Each is empty or ends in `/`, and the deepest come first.
pub struct Projects(Vec<String>);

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
        let mut projects = Projects(Vec::new());
        for folder in folders.into_iter().rev() {
            if projects.fixed_part(&folder).is_none() {
                projects.0.insert(0, folder);
            }
        }
        projects
    }

    pub fn folders(&self) -> &[String] {
        &self.0
    }

    /// The project that `path` lies in, and the rest of the path.
    pub fn split<'a>(&self, path: &'a str) -> Option<(&'a str, &'a str)> {
        let folder = self.0.iter().find(|folder| path.starts_with(folder.as_str()))?;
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

    /// Whether `entry` is in a project's game, or in a copy that was kept of it.
    pub fn is_in_game(&self, entry: &Entry) -> bool {
        self.has_in_game(&entry.path)
    }

    /// The same for the file at `path`.
    pub fn has_in_game(&self, path: &str) -> bool {
        self.part(path, &["src", "milestones"]).is_some()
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
