//! `class.toml`, the file that makes a folder a project.

use set_by_step::stage::Error;
use toml::Value;

use crate::course::manifest::table;
use crate::files::parse_toml;

/// The file's name.
pub const MARKER: &str = "class.toml";

/// How a project is laid out. Every later release has to open all of these.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Format {
    /// One package, of exercises.
    OnlyExercises = 1,
    /// A workspace of the learner's game and the exercises.
    WithAGame = 2,
}

/// A project's format, and the IDs of the tasks that it has been given.
#[derive(Clone, Debug, PartialEq)]
pub struct Marker {
    /// How the project is laid out.
    pub format: Format,
    /// The IDs of its exercises.
    pub exercises: Vec<String>,
    /// The IDs of its milestones.
    pub milestones: Vec<String>,
}

impl Marker {
    /// A project with no tasks yet.
    pub fn empty() -> Marker {
        Marker { format: Format::WithAGame, exercises: Vec::new(), milestones: Vec::new() }
    }

    /// Reads the file's text. An error says how to mend it.
    pub fn parse(text: &str) -> Result<Marker, Error> {
        let document = parse_toml(MARKER, text)?;
        let damaged = |fault: &str| {
            Error::failed(format!(
                "{MARKER} is damaged: {fault}. Mend it, or copy it from a project made by \
                 `set-by-step class new DIR`."
            ))
        };
        let format = match document.get("format") {
            Some(Value::Integer(1)) => Format::OnlyExercises,
            Some(Value::Integer(2)) => Format::WithAGame,
            Some(Value::Integer(later @ 3..)) => {
                return Err(Error::failed(format!(
                    "this project has format {later}, from a later set-by-step. Install the latest."
                )));
            }
            _ => return Err(damaged("it needs a line such as `format = 2`")),
        };
        let ids = |key: &str| {
            let ids = document.get(key).cloned().map_or(Ok(Vec::new()), Value::try_into);
            ids.map_err(|_| damaged(&format!("`{key}` has to be a list of IDs in quotes")))
        };
        let marker =
            Marker { format, exercises: ids("exercises")?, milestones: ids("milestones")? };
        if marker.ids().next().is_none() {
            return Err(damaged("it lists no exercise and no milestone"));
        }
        Ok(marker)
    }

    /// The exercises, and then the milestones.
    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.exercises.iter().chain(&self.milestones).map(String::as_str)
    }

    /// What to write in the file.
    pub fn text(&self) -> String {
        let lists =
            [("exercises", self.exercises.clone()), ("milestones", self.milestones.clone())];
        format!(
            "# The tasks in this project. `set-by-step class update` adds more.\nformat = {}\n{}",
            self.format as u8,
            toml::to_string_pretty(&table(lists)).expect("it holds only strings"),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_way_of_writing_toml_will_do() {
        let text = "  format = 1 # old\r\nexercises = [\r\n  'a', # \"b\"\r\n  # \"c\",\r\n]";
        let marker = Marker::parse(text).unwrap();
        assert_eq!((marker.format, marker.ids().collect()), (Format::OnlyExercises, vec!["a"]));
        assert_eq!(Marker::parse(&marker.text()).unwrap(), marker);
    }

    #[test]
    fn each_kind_of_damage_is_named() {
        for (text, complaint) in [
            ("", "format = 2"),
            ("format = 3", "from a later set-by-step"),
            ("format = 2\nexercises = [step1a]", "line 2"),
            ("format = 2\nmilestones = 'game1'", "`milestones` has to be a list"),
            ("format = 2", "lists no exercise"),
        ] {
            let error = Marker::parse(text).unwrap_err().to_string();
            assert!(error.contains(complaint), "{error}");
        }
    }
}
