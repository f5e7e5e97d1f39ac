//! Compiling, checking and testing, for one learner.

use serde_json::{Value, json};

use crate::server::Home;

#[test]
fn a_program_is_built_or_its_error_is_marked_with_our_advice() {
    let home = Home::new();
    let server = home.serve("--project mine");
    let page = server.learner();

    let mixed = "fn main() {\n    let é: usize = 1;\n    println!(\"{}\", é * 2.0);\n}\n";
    for route in ["problems", "build"] {
        let answer = page.submit(route, mixed);
        let error = &answer.ok()["problems"][0];
        let place = ["file", "line", "column"].map(|key| error["place"][key].clone());
        assert_eq!(place, [json!("src/main.rs"), json!(3), json!(22)], "{error}");
        assert_eq!(error["link"], "errors.html#whole-numbers-and-fractions");
        assert!(answer.text().trim_end().ends_with('}'), "there is a program");
    }
    // The line that brings the console must not show.
    let unclosed = page.submit("build", "fn main() {\n").ok();
    assert!(!unclosed.to_string().contains("workbench"), "{unclosed}");
    assert_eq!(page.submit("build", "").ok()["problems"][0]["code"], "E0601");

    let built = page.submit("build", "fn idle() {}\nfn main() { println!(\"{}\", dbg!(1)); }");
    let codes: Vec<_> =
        built.ok()["problems"].as_array().unwrap().iter().map(|it| it["code"].clone()).collect();
    assert_eq!(codes, ["dead_code"]);
    assert!(built.text().contains("}\n\0asm") && built.text().contains("workbench\u{5}print"));

    let format = |text: &str| page.post("format", json!({ "text": text }));
    assert_eq!(format("mod  gone;fn f(){1;}").ok()["text"], "mod gone;\nfn f() {\n    1;\n}\n");
    format("fn f(").is_refused(400, "Mend its errors first");
}

#[test]
fn a_check_is_the_commands_own_and_its_pass_is_remembered() {
    let home = Home::new();
    let server = home.serve("--project mine");
    let page = server.learner();

    let failure = page.check("game1");
    assert_eq!(failure["status"], "wrong answer");
    assert!(failure["picture"].as_str().unwrap().starts_with("iVBOR"), "it is not a PNG");
    page.post("catch-up", json!({ "step": 1 })).ok();
    assert_eq!(page.task("game1")["standing"], "changed");
    assert_eq!(page.check("game1")["status"], "pass");
    assert_eq!(page.check("step4a_digits")["status"], "unfinished");

    drop(server);
    let server = home.serve("--project mine");
    let standings =
        ["game1", "step4a_digits", "game2"].map(|id| server.learner().task(id)["standing"].clone());
    assert_eq!(standings, ["pass", "not started", "not checked"]);
}

#[test]
fn a_snapshot_is_accepted_only_as_it_was_seen() {
    let home = Home::new();
    let server = home.serve("--project mine");
    let page = server.learner();
    let test = |width: u32| {
        let source = format!(
            "use set_by_step::{{raster::Size, testing}};
             #[test] fn a() {{ testing::assert_picture!(\"blank\", testing::picture(Size::new({width}.0, 9.0), |_| ())); }}
             #[test] fn b() {{ testing::assert_state!(\"width\", {width}); }}"
        );
        page.submit("test", &source).ok()
    };
    let accept = |snapshot: &Value| page.post("accept", snapshot.clone());

    let first = test(10);
    let [picture, text] = &first["snapshots"].as_array().unwrap()[..] else { panic!("{first}") };
    assert_eq!(
        (&first["isPass"], &picture["kind"], &picture["old"]),
        (&json!(false), &json!("picture"), &Value::Null)
    );
    assert_eq!((&text["name"], &text["new"]), (&json!("tests/snapshots/width-text"), &json!("10")));
    accept(picture).ok();
    accept(text).ok();
    assert!(home.path("mine/tests/snapshots/blank.snap.png").is_file());
    assert_eq!(test(10)["isPass"], true);

    let changed = test(11);
    assert_eq!(
        (&changed["snapshots"][0]["old"], &changed["snapshots"][1]["old"]),
        (&picture["new"], &json!("10"))
    );
    test(12);
    accept(&changed["snapshots"][1]).is_refused(400, "no longer waiting");

    let broken = page.submit("test", "fn main() {}\n#[test] fn a() { gone() }").ok();
    assert_eq!(broken["problems"][0]["place"]["line"], 2);
}

#[test]
fn snapshots_past_the_limit_are_refused_and_the_accepted_ones_stay() {
    let home = Home::new();
    let server = home.serve("--project mine");
    let page = server.learner();
    let megabytes = |count: usize| "x".repeat(count * 1_000_000);
    home.write("mine/tests/snapshots/old.snap", &megabytes(4));

    let source = r#"#[test] fn a() {
        std::fs::write("tests/snapshots/large.snap.new", "x".repeat(1_100_000)).unwrap();
    }"#;
    page.submit("test", source).is_refused(400, "snapshots may take at most 5 MB");
    assert!(!home.path("mine/tests/snapshots/large.snap.new").exists());
    assert!(home.read("mine/tests/snapshots/old.snap") == megabytes(4));
}
