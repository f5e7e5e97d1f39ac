//! A learner's files, between the page, another tab and their own editor.

use serde_json::{Value, json};

use crate::server::Home;

const MAIN: &str = "src/main.rs";

#[test]
fn no_change_is_overwritten_in_silence() {
    let home = Home::new();
    let server = home.serve("--project mine");
    let (page, on_disk) = (server.learner(), || home.read("mine/src/main.rs"));

    let first = page.read(MAIN)["version"].clone();
    let second = page.save(MAIN, "// one tab\n", &first).ok()["version"].clone();
    assert_eq!(on_disk(), "// one tab\n");
    // The answer may have been lost, so the same save can come again.
    assert_eq!(page.save(MAIN, "// one tab\n", &first).ok()["version"], second);

    for stale in [&first, &Value::Null] {
        let other_tab = page.save(MAIN, "// another tab\n", stale);
        other_tab.is_refused(409, "changed somewhere else");
        assert_eq!(
            (other_tab.json()["text"].as_str(), on_disk().as_str()),
            (Some("// one tab\n"), "// one tab\n")
        );
    }

    home.write("mine/src/main.rs", "\u{FEFF}// Notepad\r\n");
    let there = page.save(MAIN, "// the page\n", &second).json();
    assert_eq!(there["text"], "// Notepad\n");
    let listed = json!({ "path": MAIN, "version": there["version"] });
    assert!(page.get("state").ok()["files"].as_array().unwrap().contains(&listed));

    let theirs_it_is =
        json!({ "path": MAIN, "text": "// the page\n", "base": second, "keep": true });
    let third =
        page.send("PUT", "file", theirs_it_is.to_string().as_bytes()).ok()["version"].clone();
    assert_eq!(on_disk(), "// the page\r\n");

    page.send("DELETE", "file?path=src/main.rs", &[]).ok();
    page.save(MAIN, "// too late\n", &third).is_refused(409, "changed somewhere else");
    assert_eq!(page.versions_of(MAIN)[..3], ["// the page\n", "// Notepad\n", "// one tab\n"]);
    assert!(!home.path("mine/backups").exists());
}

#[test]
fn only_the_learners_own_files_are_in_reach_and_only_so_much_of_them() {
    let home = Home::new();
    home.write("beside.rs", "not the project's");
    let server = home.serve("--project mine");
    let page = server.learner();

    let whole = home.path("beside.rs").display().to_string();
    #[rustfmt::skip]
    let others = [
        "src/../../beside.rs", "../beside.rs", &whole, "build.rs", "Cargo.toml", "class.toml",
        "hints.txt", "milestones/game9/main.rs", "checks/kit.rs", "src/.hidden.rs", "src//a.rs",
        "src/nul.rs", "src/main.rs/a.rs", "",
    ];
    for path in others {
        page.save(path, "", &Value::Null).is_refused(400, "cannot be a file here");
        page.get(&format!("file?path={}", path.replace('\\', "/"))).is_refused(400, "cannot be");
    }
    page.post("scratch", json!({ "checkpoint": "../.." })).is_refused(400, "no checkpoint");
    page.post("catch-up", json!({ "step": 10 })).is_refused(400, "catch-up needs");

    let of_length = |kilobytes: usize| "/".repeat(kilobytes * 1000);
    page.save("src/long.rs", &of_length(101), &Value::Null).is_refused(400, "at most 100 KB");
    page.save("src/long.rs", &of_length(501), &Value::Null).is_refused(413, "at most 500 KB");
    let add =
        |number: usize| page.save(&format!("src/f{number}.rs"), &of_length(100), &Value::Null);
    let refusal = (0..31).map(add).find(|response| response.status != 200);
    refusal.expect("3.1 MB were taken").is_refused(400, "at most 3 MB");
    page.write("src/f0.rs", "// A file can still be made shorter.");

    // Drafts are never thinned, and these do not compress.
    let mut random: u64 = 1;
    let mut letter = || {
        random = random * 48_271 % 2_147_483_647;
        char::from(b'#' + (random % 56) as u8)
    };
    let mut set_aside = |_| {
        let text: String = (0..100_000).map(|_| letter()).collect();
        page.post("set-aside", json!({ "path": MAIN, "text": text }))
    };
    let refusal = (0..200).map(&mut set_aside).find(|response| response.status != 200);
    refusal.expect("20 MB were taken").is_refused(400, "at most 10 MB");
    page.post("catch-up", json!({ "step": 1 })).is_refused(400, "at most 10 MB");
    page.write("src/f0.rs", "// Saving goes on.");
}

#[test]
fn the_book_helps_without_touching_the_game() {
    let home = Home::new();
    let server = home.serve("--project mine");
    let page = server.learner();
    assert_eq!(page.page("served.js").text(), "the workbench");

    let blank = home.read("mine/src/main.rs");
    let scratch =
        |fresh: bool| page.post("scratch", json!({ "checkpoint": "1b", "fresh": fresh })).ok();
    scratch(false);
    let books = home.read("mine/scratch/1b/src/layout.rs");
    page.write("scratch/1b/src/layout.rs", "// a try");
    scratch(false);
    assert_eq!(home.read("mine/scratch/1b/src/layout.rs"), "// a try");
    scratch(true);
    assert_eq!(home.read("mine/scratch/1b/src/layout.rs"), books);
    assert_eq!(page.versions_of("scratch/1b/src/layout.rs")[1], "// a try");
    assert_eq!(home.read("mine/src/main.rs"), blank);

    let text = blank.replace("fn main", "fn mane").replace("    ", "\t");
    let compared =
        page.post("compare", json!({ "checkpoint": "0", "path": MAIN, "text": text })).ok();
    let mut lines = compared["lines"].as_array().unwrap().clone();
    lines.retain(|line| line["kind"] != "same");
    let ours = json!({ "kind": "added", "text": "fn main() {" });
    assert_eq!(lines, [json!({ "kind": "removed", "text": "fn mane() {" }), ours]);

    let hints =
        |more: bool| page.post("hint", json!({ "task": "step4a_digits", "more": more })).ok();
    let counts =
        [false, true, true, false].map(|more| hints(more)["hints"].as_array().unwrap().len());
    assert_eq!(counts, [0, 1, 2, 2]);

    let handed_out = home.read("mine/exercises/step4a_digits.rs");
    page.write("exercises/step4a_digits.rs", "// a mess");
    let said = page.post("reset", json!({ "task": "step4a_digits" })).ok();
    assert_eq!(
        said["message"],
        "step4a_digits is as it was handed out. Your attempt is in History."
    );
    assert_eq!(page.versions_of("exercises/step4a_digits.rs")[1], "// a mess");
    assert_eq!(home.read("mine/exercises/step4a_digits.rs"), handed_out);

    home.write("mine/target/large", "");
    let zip = page.get("download").bytes;
    let zip = rawzip::ZipArchive::from_slice(&zip).unwrap();
    let name = |entry: rawzip::ZipFileHeaderRecord| {
        entry.file_path().try_normalize().unwrap().as_ref().to_owned()
    };
    let names: Vec<String> = zip.entries().map(Result::unwrap).map(name).collect();
    for wanted in
        ["class.toml", "Cargo.toml", "src/main.rs", "library/src/lib.rs", "history/versions"]
    {
        assert!(names.contains(&format!("my-set/{wanted}")), "{wanted}");
    }
    assert!(!names.iter().any(|name| name.starts_with("my-set/target")));
}
