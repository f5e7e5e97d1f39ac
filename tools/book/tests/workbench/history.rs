//! Looking through a project's versions, and bringing them back.

use serde_json::{Value, json};

use crate::client::Client;
use crate::server::Home;

const MAIN: &str = "src/main.rs";

fn moments(page: &Client, query: &str) -> Vec<Value> {
    page.get(&format!("history?{query}")).ok()["moments"].as_array().unwrap().clone()
}

fn restore(page: &Client, version: &Value, path: Option<&str>) -> Value {
    page.post("restore", json!({ "version": version, "path": path })).ok()["undo"].clone()
}

#[test]
fn typing_is_one_row_and_a_paste_or_a_loss_is_another() {
    let home = Home::new();
    let server = home.serve("--project mine");
    let page = server.learner();
    let pasted = "// pasted\n".repeat(20);
    for text in ["f", "fn", "fn m", &format!("fn m\n{pasted}"), "x"] {
        page.write("src/new.rs", text);
    }
    page.write("src/other.rs", "");

    let rows = moments(&page, "path=src/new.rs");
    let outline =
        |row: &Value| json!([row["saves"], row["addedAtOnce"], row["files"][0]["removed"]]);
    assert_eq!(
        Value::from_iter(rows.iter().map(outline)),
        json!([[1, 0, 21], [1, 20, 0], [3, 0, 1]])
    );
    assert_eq!(moments(&page, "path=src/")[0]["files"][0]["path"], "src/other.rs");

    let (last, before) = (&rows[2]["version"], &rows[2]["before"]);
    let lines = json!([{ "kind": "added", "text": "fn m" }]);
    assert_eq!(
        page.get(&format!("changes?version={last}&since={before}")).ok()["files"],
        json!([{ "path": "src/new.rs", "isNew": true, "isGone": false, "lines": lines }])
    );
    assert_eq!(moments(&page, &format!("from={last}&since={before}")).len(), 3);
}

#[test]
fn a_long_history_comes_in_pages_that_leave_nothing_out() {
    let home = Home::new();
    let server = home.serve("--project mine");
    let page = server.learner();
    for number in 0..40 {
        page.write(&format!("src/f{}.rs", number % 2), &number.to_string());
    }
    let first = page.get("history").ok();
    let rest = page.get(&format!("history?from={}", first["earlier"])).ok();
    assert_eq!(rest["earlier"], Value::Null);
    let rows = [&first, &rest].into_iter().flat_map(|page| page["moments"].as_array().unwrap());
    assert_eq!(rows.filter(|row| row["words"] == "Saved").count(), 40);
}

#[test]
fn a_file_or_the_whole_comes_back_and_that_can_be_undone() {
    let home = Home::new();
    let server = home.serve("--project mine");
    let page = server.learner();
    let game = || page.read(MAIN)["text"].clone();

    home.write("mine/src/main.rs", "// in another editor");
    let early = page.get("state").ok()["newest"].clone();
    home.write("mine/src/main.rs", "// which no page has seen");
    page.write("src/later.rs", "// later");

    let undo = restore(&page, &early, Some(MAIN));
    assert_eq!(
        (game(), home.read("mine/src/later.rs")),
        (json!("// in another editor"), "// later".into())
    );
    assert_eq!(restore(&page, &early, Some(MAIN)), Value::Null, "nothing had to change");
    restore(&page, &undo, Some(MAIN));
    assert_eq!(game(), "// which no page has seen");

    let undo = restore(&page, &early, None);
    assert!(!home.path("mine/src/later.rs").exists());
    restore(&page, &undo, None);
    assert_eq!(home.read("mine/src/later.rs"), "// later");

    page.post("set-aside", json!({ "path": MAIN, "text": "// never sent" })).ok();
    assert_eq!(game(), "// which no page has seen");
    restore(&page, &moments(&page, "")[0]["version"], None);
    assert_eq!(
        (game(), home.read("mine/src/later.rs")),
        (json!("// never sent"), "// later".into())
    );

    page.post("restore", json!({ "version": 9999 })).is_refused(400, "no version 9999");
    page.post("restore", json!({ "version": early, "path": "../x.rs" })).is_refused(400, "has no");
    page.post("set-aside", json!({ "path": "checks/kit.rs", "text": "" }))
        .is_refused(400, "cannot be");
    assert!(!home.path("mine/backups").exists());
}

#[test]
fn old_backups_come_back_but_for_what_was_handed_out() {
    let home = Home::new();
    drop(home.serve("--project mine"));
    home.write("mine/backups/workbench.1/src/main.rs", "// an old try");
    home.write("mine/backups/update.1/checks/step4a_digits.rs", "// no checks at all");
    let server = home.serve("--project mine");
    let page = server.learner();
    let backup = |name: &str| {
        let is_it = |row: &Value| row["words"].as_str().unwrap().contains(name);
        moments(&page, "").into_iter().find(is_it).expect(name)["version"].clone()
    };

    restore(&page, &backup("workbench.1"), Some(MAIN));
    assert_eq!(home.read("mine/src/main.rs"), "// an old try");
    let refusal = page.post("restore", json!({ "version": backup("update.1") }));
    refusal.is_refused(400, "not a file that the workbench changes");
}
