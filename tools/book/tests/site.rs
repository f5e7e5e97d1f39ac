//! `cargo book` as a reader runs it, with a Rust that cannot build for the web.
//!
//! The games are played in `tests/browser`.

// That Rust is a shell script.
#![cfg(unix)]

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;
use std::thread;
use std::time::{Duration, SystemTime};

use regex::Regex;

fn book(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_set-by-step-book"));
    let rustc = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/rustc-without-web.sh");
    command.args(arguments).env("RUSTC", rustc);
    command
}

/// How mdBook is told the folder that a site will be published in.
const SITE_URL: &str = "MDBOOK_OUTPUT__HTML__SITE_URL";

/// The folder of the static site, and what was said while it was written.
static SITE: LazyLock<(PathBuf, String)> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("site with pictures");
    let _ = fs::remove_dir_all(&folder);
    let output = book(&["--out"]).arg(&folder).env(SITE_URL, "/course/").output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success(), "{said}");
    (folder, said)
});

fn page(name: &str) -> String {
    fs::read_to_string(SITE.0.join(name)).unwrap()
}

#[test]
fn without_the_web_target_the_book_has_pictures_and_names_the_cure() {
    assert!(SITE.1.contains("rustup target add wasm32-unknown-unknown"), "{}", SITE.1);
    assert!(page("step9.html").contains("generated/iter9.png"));
    assert!(!page("step9.html").contains("joined/player"));
}

#[test]
fn the_library_has_its_reference_and_no_other_crate_has() {
    assert!(page("reference.html").contains(r#"href="reference/set_by_step/index.html""#));
    assert!(page("reference/set_by_step/raster/struct.Canvas.html").contains("method.fill"));
    assert!(SITE.0.join("reference/set_by_step/testing").is_dir());
    assert!(!SITE.0.join("reference/png").exists());
}

#[test]
fn the_workflow_tells_the_page_for_a_wrong_address_where_the_book_is() {
    let workflow = include_str!("../../../.github/workflows/pages.yml");
    assert!(workflow.contains(&format!("{SITE_URL}: ${{{{ steps.pages.outputs.base_path }}}}/")));
    assert!(page("404.html").contains(r#"<base href="/course/">"#));
}

#[test]
fn mdbook_has_no_complaint_and_no_directive_is_left_over() {
    assert!(!SITE.1.contains("WARN") && !SITE.1.contains("ERROR"), "{}", SITE.1);
    let left_over = Regex::new(r"<p>\{\{#.*").unwrap();
    assert_eq!(left_over.find(&page("print.html")).map(|found| found.as_str()), None);
}

#[test]
fn a_source_file_has_a_page_of_the_book_without_its_anchors() {
    assert!(page("rasterizer.html").contains(r#"href="source/src/raster/ink.rs.html""#));
    let source = page("source/src/raster/ink.rs.html");
    assert!(source.contains("mdbook-sidebar") && source.contains("pub struct Ink"));
    assert!(source.contains("language-rust") && !source.contains("ANCHOR"));
}

#[test]
fn every_link_of_the_built_book_leads_somewhere() {
    let [link, id] = [r#"<[^<>]* (?:href|src)="([^":]*)""#, r#"<[^<>]* id="([^"]*)""#]
        .map(|pattern| Regex::new(pattern).unwrap());
    let found = |pattern: &Regex, page: &str| -> BTreeSet<String> {
        pattern.captures_iter(page).map(|found| found[1].to_owned()).collect()
    };
    let mut pages = BTreeMap::new();
    for entry in ignore::WalkBuilder::new(&SITE.0).standard_filters(false).build() {
        let path = entry.unwrap().path().canonicalize().unwrap();
        let is_mdbooks = path.ends_with("print.html") || path.ends_with("404.html");
        if path.extension().is_some_and(|ending| ending == "html") && !is_mdbooks {
            let page = fs::read_to_string(&path).unwrap();
            pages.insert(path, (found(&link, &page), found(&id, &page)));
        }
    }

    let mut dead = Vec::new();
    let rustdocs = SITE.0.join("reference").canonicalize().unwrap();
    for (path, (links, _)) in pages.iter().filter(|(path, _)| !path.starts_with(&rustdocs)) {
        for link in links {
            let (address, fragment) = link.split_once('#').unwrap_or((link, ""));
            let file = address.split('?').next().unwrap();
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            let has_fragment =
                |target: PathBuf| pages.get(&target).is_some_and(|(_, ids)| ids.contains(fragment));
            if !target.canonicalize().is_ok_and(|it| fragment.is_empty() || has_fragment(it)) {
                dead.push(format!("{}: {link}", path.file_name().unwrap().display()));
            }
        }
    }
    assert!(pages.len() > 50);
    assert_eq!(dead, [""; 0]);
}

#[test]
fn the_download_holds_the_project_and_nothing_that_was_built() {
    let bytes = fs::read(SITE.0.join("set-by-step.zip")).unwrap();
    let archive = rawzip::ZipArchive::from_slice(&bytes).unwrap();
    let name =
        |entry: rawzip::ZipFileHeaderRecord| entry.file_path().try_normalize().unwrap().into();
    let names: Vec<String> = archive.entries().map(|entry| name(entry.unwrap())).collect();
    for file in
        ["Cargo.lock", ".cargo/config.toml", "examples/iter9/main.rs", "tools/book/Cargo.toml"]
    {
        assert!(names.contains(&format!("set-by-step/{file}")), "{file}");
    }
    let is_built =
        |name: &&String| ["/target/", "/book/site/", "/.git/"].iter().any(|it| name.contains(it));
    assert_eq!(names.iter().find(is_built), None);
}

#[test]
fn a_mistake_is_refused_with_its_cure() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    let own_work = tempfile::tempdir().unwrap();
    fs::write(own_work.path().join("index.html"), "mine").unwrap();
    let own_work = own_work.path().to_str().unwrap();
    for (arguments, status, cure) in [
        (&["--prot", "1"][..], 2, "--help"),
        (&["--port", "eighty"], 2, "a number up to 65535"),
        (&["--out", "x", "--port", "1"], 2, "--port is for serving"),
        (&["--port", &port], 1, "--port"),
        (&["--out", own_work], 1, "Choose another name"),
        (&["--port", "0", "--site", own_work], 1, "cargo book --out"),
    ] {
        let output = book(arguments).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(status) && said.contains(cure), "{said}");
    }
    assert_eq!(fs::read_to_string(Path::new(own_work).join("index.html")).unwrap(), "mine");
}

/// A running `cargo book`, and the host and port that it printed.
struct Server(Child, String);

impl Server {
    fn start() -> Server {
        let mut command = book(&["--no-open", "--port", "0"]);
        command.env("TMPDIR", env!("CARGO_TARGET_TMPDIR")).stderr(Stdio::null());
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let address = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Server(child, address.trim_start_matches("http://").trim_end_matches('/').to_owned())
    }

    fn get(&self, path: &str) -> String {
        let (mut stream, mut answer) = (TcpStream::connect(&self.1).unwrap(), String::new());
        write!(stream, "GET {path} HTTP/1.0\r\nHost: {}\r\n\r\n", self.1).unwrap();
        stream.read_to_string(&mut answer).unwrap();
        answer
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

#[test]
fn the_book_is_served_on_this_machine_and_rebuilt_on_a_change() {
    let server = Server::start();
    assert!(server.1.starts_with("127.0.0.1:"));
    assert!(server.get("/step3.html").contains("Colour and fill"));
    assert!(server.get("/../Cargo.toml").starts_with("HTTP/1.0 404"));
    assert!(server.get("/served.js").contains("location.reload"));
    assert!(server.get("/rebuilds").ends_with("\r\n0"));

    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../book/src/index.md");
    fs::File::options().write(true).open(source).unwrap().set_modified(SystemTime::now()).unwrap();
    let is_rebuilt = |_: u32| {
        thread::sleep(Duration::from_millis(100));
        server.get("/rebuilds").ends_with("\r\n1")
    };
    assert!((0..1_200).any(is_rebuilt));
}
