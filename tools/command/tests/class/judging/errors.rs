//! A compiler's error is cut down to the student's own code, and explained.

use super::{after, assert_told};
use crate::ids;
use test_support::Project;

/// The body of a function, and the heading of the book that its error should lead to.
#[rustfmt::skip]
const SLIPS: [[&str; 2]; 20] = [
    ["let n: usize = 1; let _ = n * 2.0_f32;", "whole-numbers-and-fractions"],
    ["let _: f32 = 2;", "whole-numbers-and-fractions"],
    ["let n: u32 = 1; let _: usize = n;", "two-kinds-of-whole-number"],
    ["let n: i32 = 1; let _ = [1, 2][n];", "two-kinds-of-whole-number"],
    ["fn f(n: usize) -> usize { n + 1; }", "a-missing-result"],
    ["fn f(n: usize) -> Option<usize> { n }", "a-value-that-may-be-missing"],
    ["fn f(_: &[u8]) {} f(vec![1]);", "a-reference-or-a-value"],
    ["fn f(_: u8) {} f();", "the-wrong-type-or-arguments"],
    ["let list = vec![1]; for _ in list {} drop(list);", "a-value-that-has-moved"],
    ["let mut list = vec![1]; for _ in &list { list.push(1); }", "changing-what-is-borrowed"],
    ["fn f(_: &u8) -> &[u8] { let list = vec![1]; &list }", "a-reference-that-outlives-its-value"],
    ["let n = 1; n = 2; let _ = n;", "changing-what-is-not-mut"],
    ["let _ = colum;", "an-unknown-name"],
    ["let _ = Some(1).length();", "a-value-that-may-be-missing"],
    ["let _ = vec![1].length();", "an-unknown-name"],
    ["mod inner { fn f() {} } inner::f();", "a-private-name"],
    ["match 1_u8 { 0 => {} }", "something-left-out"],
    ["println!(\"{}\", vec![1]);", "printing-and-comparing"],
    ["println!(\"{}\", Some(1));", "printing-and-comparing"],
    ["struct S; let _ = S == S;", "printing-and-comparing"],
];

#[test]
fn a_common_error_is_short_and_leads_to_the_book() {
    // Any exercise will do to hold a slip.
    let ids = &ids()[..SLIPS.len()];
    let project = Project::made_with(&["--only", &ids.join(",")]);
    for (id, [body, _]) in ids.iter().zip(SLIPS) {
        project.write(&format!("exercises/{id}.rs"), format!("pub fn slip() {{\n{body}\n}}\n"));
    }
    let verdicts = crate::verdicts(project.class("check"));
    for (id, [_, heading]) in ids.iter().zip(SLIPS) {
        let (place, link) = (format!("--> exercises/{id}.rs:2"), format!("errors.html#{heading}"));
        assert_told(&verdicts[id], "compile error", &[&place, &link]);
        let detail = &verdicts[id][1];
        assert!(!detail.contains("/rustc/") && !detail.contains("root.rs"), "{detail}");
        assert!(detail.lines().count() <= 26, "{detail}");
    }
}

#[test]
fn a_forgotten_cast_and_a_changed_signature_are_named() {
    let verdicts = after(&[
        ["step1a_grid", "(place % columns) as f32", "(place % columns)"],
        ["step4a_digits", "pub fn index(", "fn index("],
        ["step4c_twins", "fn code(", "fn name("],
        ["step4c_twins", "code(index)", "name(index)"],
    ]);
    assert_told(&verdicts["step1a_grid"], "compile error", &["cannot multiply", "as f32`"]);
    assert!(verdicts["step1a_grid"][1].lines().count() <= 10);
    let expected = "They expect `pub fn index(digits: [usize; 4]) -> usize`.";
    assert_told(&verdicts["step4a_digits"], "compile error", &[expected, "#a-renamed-function"]);
    assert_told(&verdicts["step4c_twins"], "compile error", &["They expect `pub fn code("]);
}
