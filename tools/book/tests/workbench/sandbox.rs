//! What a student's code can reach in a room, and how much it may use. It tries only the room's own
//! files and port.

use serde_json::json;

use crate::server::{Home, Server};

const SECRET: &str = "Bob's own idea";

#[test]
fn no_room_opens_without_a_sandbox() {
    let home = Home::new();
    home.write("roster.txt", "Ann Lee");
    let mut command = home.cargo_book("--room room --roster roster.txt");
    command.env("SET_BY_STEP_SANDBOX", "off");
    let (status, said) = Server::try_to_start(command).err().expect("it opened");
    assert!(status == 1 && said.contains("SET_BY_STEP_SANDBOX is off"), "{said}");
    assert!(!home.path("room").exists());
}

#[test]
fn the_compiler_reads_nobody_elses_files() {
    let Some(home) = Home::with_a_class(&["Ann Lee", "Bob Roy"]) else { return };
    let server = home.open_room();
    let [ann, bob] = server.students();
    bob.write("src/main.rs", &format!("compile_error!({SECRET:?});"));
    let (bobs, links) = (home.path("room/bob-roy/src/main.rs"), home.path("room/.room/links.json"));
    let teachers_key = server.first_page["/join/".len()..].replace('-', "");

    for source in [
        format!("#[path = {bobs:?}] mod bob; fn main() {{}}"),
        format!("compile_error!(include_str!({links:?})); fn main() {{}}"),
    ] {
        let mut answers: Vec<_> = ["problems", "build", "test"]
            .map(|route| ann.submit(route, &source))
            .into_iter()
            .collect();
        answers.push(ann.post("check", json!({ "task": "game1" })));
        let id = ann.get("state").ok()["owner"].clone();
        answers
            .push(server.teacher().post("build", json!({ "student": id, "file": "src/main.rs" })));
        for said in answers.iter().map(|answer| answer.ok().to_string()) {
            assert!(!said.contains(SECRET) && !said.contains(&teachers_key), "{said}");
            assert!(said.contains("read") || said.contains("outside its own folder"), "{said}");
        }
    }
}

#[test]
fn a_running_program_reaches_no_file_and_not_the_server() {
    let Some(home) = Home::with_a_class(&["Ann Lee", "Bob Roy"]) else { return };
    let server = home.open_room();
    let [ann, bob] = server.students();
    bob.write("src/main.rs", SECRET);
    let (bobs, address) =
        (home.path("room/bob-roy/src/main.rs"), &server.origin["http://".len()..]);
    let source = format!(
        "fn main() {{
            let reached = [
                std::fs::read({bobs:?}).is_ok(),
                std::fs::write({bobs:?}, \"\").is_ok(),
                std::net::TcpStream::connect({address:?}).is_ok(),
            ];
            panic!(\"reached: {{reached:?}}\");
        }}
        #[test] fn a() {{ main() }}"
    );
    for said in [ann.submit("test", &source).ok(), ann.check("game1")] {
        assert!(said.to_string().contains("reached: [false, false, false]"), "{said}");
    }
    assert_eq!(home.read("room/bob-roy/src/main.rs"), SECRET);
}

/// No text is known that has rustfmt read a file, so this notes what bubblewrap is asked to start.
#[cfg(unix)]
#[test]
fn rustfmt_runs_in_the_sandbox() {
    use std::os::unix::fs::PermissionsExt;
    use std::{env, fs};

    let Some(home) = Home::with_a_class(&["Ann Lee"]) else { return };
    let mut folders: Vec<_> = env::split_paths(&env::var_os("PATH").unwrap()).collect();
    let bwrap = folders.iter().map(|folder| folder.join("bwrap")).find(|path| path.is_file());
    let (bwrap, log) = (bwrap.unwrap(), home.path("started.txt"));
    let noting = format!("#!/bin/sh\nprintf '%s\\n' \"$@\" >> {log:?}\nexec {bwrap:?} \"$@\"\n");
    home.write("bin/bwrap", &noting);
    fs::set_permissions(home.path("bin/bwrap"), fs::Permissions::from_mode(0o755)).unwrap();
    folders.insert(0, home.path("bin"));

    let mut command = home.cargo_book("--room room --roster roster.txt --only game1");
    command.env("PATH", env::join_paths(folders).unwrap());
    let server = Server::try_to_start(command).unwrap();
    let [ann] = server.students();
    let has_started = || home.read("started.txt").lines().any(|line| line.ends_with("/rustfmt"));
    assert!(!has_started());
    assert_eq!(ann.post("format", json!({ "text": "fn  f(){}" })).ok()["text"], "fn f() {}\n");
    assert!(has_started());
}

/// The server is outside the sandbox when it collects new snapshots.
#[test]
fn a_link_among_the_snapshots_is_not_followed() {
    let Some(home) = Home::with_a_class(&["Ann Lee"]) else { return };
    let idea = "bobs/snapshots/idea.snap.new";
    home.write(idea, &format!("---\n---\n{SECRET}"));
    let server = home.open_room();
    let [ann] = server.students();
    for (target, folder, link) in [
        ("bobs", ".", "tests"),
        ("bobs/snapshots", "tests", "tests/snapshots"),
        (idea, "tests/snapshots", "tests/snapshots/idea.snap.new"),
    ] {
        let target = home.path(target);
        let source = format!(
            "#[test] fn a() {{
                std::fs::create_dir_all({folder:?}).unwrap();
                std::os::unix::fs::symlink({target:?}, {link:?}).unwrap();
            }}"
        );
        let run = ann.submit("test", &source).ok();
        assert_eq!((&run["isPass"], &run["snapshots"]), (&json!(true), &json!([])), "{run}");
        assert!(home.read(idea).ends_with(SECRET));
    }
}

/// Each goes a little past its limit and then ends, so that without the limit it would pass.
#[test]
fn tests_are_held_to_the_limits() {
    let Some(home) = Home::with_a_class(&["Ann", "Bob", "Cy", "Di"]) else { return };
    let server = home.open_room();
    let pause = "std::thread::sleep(std::time::Duration::from_secs(3));";
    let greedy = [
        ("std::thread::sleep(std::time::Duration::from_secs(90));".to_owned(), "after 10s"),
        (
            "std::io::Write::write_all(&mut std::io::stdout(), &vec![b'x'; 11_000_000]).unwrap();"
                .to_owned(),
            "more than 10 MB",
        ),
        (
            format!(
                "for _ in 0..21 {{ std::fs::write(\"a\", vec![0; 10_000_000]).unwrap(); }} {pause}"
            ),
            "It was stopped",
        ),
        (
            format!("let _all = std::hint::black_box(vec![1_u8; 2_200_000_000]); {pause}"),
            "more than 2000 MB",
        ),
    ];
    std::thread::scope(|scope| {
        for (student, (body, why)) in server.students::<4>().into_iter().zip(greedy) {
            scope.spawn(move || {
                let run = student.submit("test", &format!("#[test] fn a() {{ {body} }}")).ok();
                let output = run["output"].as_str().unwrap();
                assert!(run["isPass"] == false && output.contains(why), "{run}");
                assert!(output.len() < 2000);
            });
        }
    });
}
