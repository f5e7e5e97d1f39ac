use super::{Checkpoint, Files, Source};

/// Each checkpoint's name, and all its text.
fn history(files: &[(&str, &str)]) -> Result<Vec<String>, String> {
    let files: Files = files.iter().map(|&(name, text)| (name.into(), text.into())).collect();
    let shown =
        |at: Checkpoint| format!("{}:\n{}", at.name, at.files.into_values().collect::<String>());
    Ok(Source::new(&files)?.history().into_iter().map(shown).collect())
}

#[test]
fn a_mark_holds_to_the_end_of_its_block() {
    let source = "// from 0\nfn a() {\n    // from 1\n    b();\n}\n\n// from 2\nfn c() {\n}\n";
    let expected = [
        "0:\nfn a() {\n}\n",
        "1:\nfn a() {\n    b();\n}\n",
        "2:\nfn a() {\n    b();\n}\n\nfn c() {\n}\n",
    ];
    assert_eq!(history(&[("a.rs", source)]).unwrap(), expected);
    assert_eq!(history(&[("a.rs", &source.replace('\n', "\r\n"))]).unwrap(), expected);
}

#[test]
fn earlier_versions_take_turns_and_passing_lines_go() {
    let source = "// from 0\n// until 1a | a\n// until 1 | b\n//  |   c\nd\n// 1a..1 | e\nf\n";
    let expected = ["0:\na\nf\n", "1a:\nb\n  c\ne\nf\n", "1:\nd\nf\n"];
    assert_eq!(history(&[("a.rs", source)]).unwrap(), expected);
}

#[test]
fn imports_and_modules_come_with_their_first_use() {
    let main = "// from 0\nmod b;\nuse x::y::{self, Trait, Type, point};\n\
                f(point, Other::Type);\n// from 1\ny::g(point(Type));\n";
    assert_eq!(
        history(&[("a.rs", main), ("b.rs", "// from 1\nb\n")]).unwrap(),
        [
            "0:\nuse x::y::Trait;\nf(point, Other::Type);\n",
            "1:\nmod b;\nuse x::y::{self, Trait, Type, point};\n\
             f(point, Other::Type);\ny::g(point(Type));\nb\n"
        ]
    );
}

#[test]
fn an_earlier_file_gives_way_and_shares_a_value() {
    let files = [
        ("a.rs", "// from 1\nconst N: u8 = 7;\n"),
        ("earlier/a.rs", "// from 0 until 1\nf($N);\n"),
    ];
    assert_eq!(history(&files).unwrap(), ["0:\nf(7);\n", "1:\nconst N: u8 = 7;\n"]);
}

#[test]
fn a_bad_mark_is_named_by_its_line() {
    for (line, complaint) in [
        ("// from 1A", "a checkpoint has a name like"),
        ("// 1a | a();", "a checkpoint has a name like"),
        ("//    | a();", "no mark stands above"),
        ("// 6..6a | a();", "a line has to come before it goes"),
    ] {
        let fault = history(&[("a.rs", &format!("// from 0\n{line}"))]).unwrap_err();
        assert!(fault.starts_with(&format!("a.rs:2: {complaint}")), "{fault}");
    }
    assert!(history(&[("a.rs", "a();")]).unwrap_err().starts_with("a.rs:1: it has to be like"));
}
