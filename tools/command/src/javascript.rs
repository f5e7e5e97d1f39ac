//! Joins our JavaScript modules into one plain script, since a browser loads no module from a disk.
//!
//! Each module keeps a scope of its own. Only these forms are known, each from the start of a line,
//! and any other `import` or `export` there is refused:
//!
//! ```js
//! import "./folder/file.js";
//! import { one, Other } from "./file.js";
//! export function one() {}    // Or `async function`, `class` or `const`.
//! ```

use std::io;

/// Gives the text of the module at a path.
pub type Read<'a> = &'a dyn Fn(&str) -> io::Result<String>;

/// A script that does what the module at `entry` does. Paths have `/` between their parts.
pub fn join(entry: &str, read: Read) -> io::Result<String> {
    let mut joiner = Joiner { read, begun: Vec::new(), done: Vec::new(), script: String::new() };
    joiner.add(entry)?;
    Ok(format!("\"use strict\";\n{{\nconst modules = {{}};\n{}}}\n", joiner.script))
}

struct Joiner<'a> {
    read: Read<'a>,
    begun: Vec<String>,
    done: Vec<String>,
    script: String,
}

impl Joiner<'_> {
    /// Adds a module once, after those that it imports.
    fn add(&mut self, path: &str) -> io::Result<()> {
        let refuse = |why: String| io::Error::other(format!("{path}: {why}"));
        if self.done.iter().any(|done| done == path) {
            return Ok(());
        } else if self.begun.iter().any(|begun| begun == path) {
            return Err(refuse("it is in a circle of imports".to_owned()));
        }
        self.begun.push(path.to_owned());

        let text = (self.read)(path).map_err(|cause| refuse(cause.to_string()))?;
        let folder = path.trim_end_matches(|letter: char| letter != '/');
        let (mut body, mut exports) = (String::new(), Vec::new());
        for line in text.lines() {
            let unknown = || refuse(format!("javascript.rs has no form for this line: {line}"));
            match first_word(line) {
                "import" => {
                    let (names, file) = read_import(line).ok_or_else(unknown)?;
                    let imported = format!("{folder}{file}");
                    self.add(&imported)?;
                    body += &format!("const {{ {names} }} = modules[{imported:?}];");
                }
                "export" => {
                    let (name, declaration) = read_export(line).ok_or_else(unknown)?;
                    exports.push(name);
                    body += declaration;
                }
                _ => body += line,
            }
            body.push('\n');
        }

        let exports = exports.join(", ");
        self.script +=
            &format!("modules[{path:?}] = (() => {{\n{body}return {{ {exports} }};\n}})();\n");
        self.done.push(path.to_owned());
        Ok(())
    }
}

/// The names that an import takes, and its file, which is in the importer's folder or below.
fn read_import(line: &str) -> Option<(&str, &str)> {
    let (start, file) = line.strip_suffix("\";")?.split_once(" \"./")?;
    let names = match start {
        "import" => "",
        _ => start.strip_prefix("import { ")?.strip_suffix(" } from")?,
    };
    let are_plain = names.split(", ").all(|name| first_word(name) == name);
    (are_plain && !file.contains("./")).then_some((names, file))
}

/// The name that an export gives, and the line without the word `export`.
fn read_export(line: &str) -> Option<(&str, &str)> {
    let declaration = line.strip_prefix("export ")?;
    let kinds = ["function ", "async function ", "class ", "const "];
    let name = first_word(kinds.iter().find_map(|kind| declaration.strip_prefix(kind))?);
    (!name.is_empty()).then_some((name, declaration))
}

fn first_word(text: &str) -> &str {
    let is_in_a_word = |letter: char| letter.is_alphanumeric() || letter == '_' || letter == '$';
    &text[..text.find(|letter: char| !is_in_a_word(letter)).unwrap_or(text.len())]
}

#[cfg(test)]
mod tests {
    use super::*;

    fn joined(main: &str) -> io::Result<String> {
        join("main.js", &|path| match path {
            "main.js" => Ok(main.to_owned()),
            "sub/a.js" => Ok("import { b } from \"./b.js\";\r\nexport class A {}\r\n".to_owned()),
            "sub/b.js" => Ok("export const b = 1;".to_owned()),
            _ => Err(io::ErrorKind::NotFound.into()),
        })
    }

    #[test]
    fn a_module_comes_once_and_before_those_that_import_it() {
        let script = joined("import { A } from \"./sub/a.js\";\nimport \"./sub/b.js\";\nnew A();");
        let expected = r#""use strict";
{
const modules = {};
modules["sub/b.js"] = (() => {
const b = 1;
return { b };
})();
modules["sub/a.js"] = (() => {
const { b } = modules["sub/b.js"];
class A {}
return { A };
})();
modules["main.js"] = (() => {
const { A } = modules["sub/a.js"];
const {  } = modules["sub/b.js"];
new A();
return {  };
})();
}
"#;
        assert_eq!(script.unwrap(), expected);
    }

    #[test]
    fn what_cannot_be_joined_is_refused_by_name() {
        for (line, named) in [
            ("import \"./main.js\";", "circle"),
            ("import \"./lost.js\";", "lost.js"),
            ("import \"./sub/../main.js\";", "no form"),
            ("import { b as c } from \"./sub/b.js\";", "no form"),
            ("import * as all from \"./sub/b.js\";", "no form"),
            ("import {", "no form"),
            ("export let changing = 1;", "no form"),
            ("export const [a, b] = pair;", "no form"),
            ("export default 1;", "no form"),
        ] {
            let error = joined(line).unwrap_err().to_string();
            assert!(error.contains(named), "{line}: {error}");
        }
    }
}
