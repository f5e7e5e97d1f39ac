//! Finds out what many small programs do, in very few runs of rustc.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;
use std::{env, fs};

use serde_json::Value;
use set_by_step::raster::Canvas;
use set_by_step_class::cargo::{self, Build};
use test_support::project_path;

/// A run of rustc in which a program may use the built library, insta, minifb and rand.
pub fn rustc() -> Command {
    static FLAGS: LazyLock<Vec<String>> = LazyLock::new(|| {
        // An example is given the dev-dependencies too.
        let mut cargo = cargo::command("build", &project_path(""));
        let output = cargo.args(["--example", "iter1"]).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let build = Build::read(&output.stdout);
        let mut flags = cargo::rustc_flags(&build.crates(), &build.search_paths);
        for artifact in build.artifacts.iter().filter(|it| ["minifb", "rand"].contains(&&*it.name))
        {
            flags.push(format!("--extern={}={}", artifact.name, artifact.files[0].display()));
        }
        flags
    });
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc.arg("--edition=2024").args(&*FLAGS);
    rustc
}

/// What became of a program.
#[derive(Debug, PartialEq)]
pub enum Outcome {
    /// The codes of the compiler's errors.
    Refused(BTreeSet<String>),
    Panicked,
    Ran {
        printed: String,
        picture: u64,
    },
}

/// Stands for a picture, as it does in `harness.rs`.
pub fn fingerprint(canvas: &Canvas) -> u64 {
    let mut hasher = DefaultHasher::new();
    canvas.pixels().hash(&mut hasher);
    hasher.finish()
}

/// The outcome of each of `bodies`, as the body of a function in `harness.rs`.
///
/// All are compiled together. Those that rustc complains of are left out, until the rest build.
pub fn outcomes(bodies: impl IntoIterator<Item = String>) -> BTreeMap<String, Outcome> {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    fs::write(folder.join("main.rs"), include_str!("compiler/harness.rs")).unwrap();
    let mut left = BTreeMap::new();
    for (number, body) in bodies.into_iter().collect::<BTreeSet<_>>().into_iter().enumerate() {
        let file = format!("|canvas: &mut Canvas, rect: Rect| {{\n{body}\n}}");
        fs::write(folder.join(format!("{number}.rs")), file).unwrap();
        left.insert(format!("{number}.rs"), body);
    }

    let mut outcomes = BTreeMap::new();
    while let Err(errors) = compile(folder, left.keys()) {
        for (file, codes) in errors {
            outcomes.insert(left.remove(&file).unwrap(), Outcome::Refused(codes));
        }
    }

    let output = Command::new(folder.join("programs")).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let output = String::from_utf8(output.stdout).unwrap();
    let fields: Vec<&str> = output.split_terminator('\0').collect();
    assert_eq!(fields.len(), 2 * left.len());
    for (body, &[printed, picture]) in left.into_values().zip(fields.as_chunks().0) {
        let ran = |picture: u64| Outcome::Ran { printed: printed.trim_end().into(), picture };
        outcomes.insert(body, picture.parse().map_or(Outcome::Panicked, ran));
    }
    outcomes
}

/// Builds these files as one program, or gives the codes of the errors in each.
fn compile<'a>(
    folder: &Path,
    files: impl Iterator<Item = &'a String>,
) -> Result<(), BTreeMap<String, BTreeSet<String>>> {
    // Each has a function of its own, since an error in one hides others in the same.
    let entry = |file: &String| format!("{{ fn one() -> Body {{ include!({file:?}) }} one }},\n");
    fs::write(folder.join("list.rs"), format!("&[{}]", files.map(entry).collect::<String>()))
        .unwrap();

    let mut rustc = rustc();
    rustc.args(["--error-format=json", "-Awarnings", "main.rs", "-o"]);
    rustc.arg(format!("programs{}", env::consts::EXE_SUFFIX));
    let output = rustc.current_dir(folder).output().unwrap();
    if output.status.success() {
        return Ok(());
    }

    let messages = String::from_utf8(output.stderr).unwrap();
    let mut errors: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for message in messages.lines().filter_map(|line| line.parse::<Value>().ok()) {
        let spans = message["spans"].as_array().unwrap();
        if let Some(file) = spans.iter().find_map(numbered_file) {
            let code = if message["code"].is_null() {
                &message["message"]
            } else {
                &message["code"]["code"]
            };
            errors.entry(file).or_default().insert(code.as_str().unwrap().to_owned());
        }
    }
    assert!(!errors.is_empty(), "{messages}");
    Err(errors)
}

/// Which of the programs a span is in, or has been expanded from.
fn numbered_file(span: &Value) -> Option<String> {
    let path = Path::new(span["file_name"].as_str()?);
    if path.file_stem()?.to_str()?.parse::<usize>().is_ok() {
        return Some(path.file_name()?.to_str()?.to_owned());
    }
    if span["expansion"].is_null() { None } else { numbered_file(&span["expansion"]["span"]) }
}
