//! What cannot be read has not been deleted.
#![cfg(unix)]

use std::fs;

use super::{MAIN, Student};

#[test]
fn files_that_are_out_of_reach_are_an_error_and_no_version() {
    let student = Student::new();
    let saved = student.save(MAIN, "my work", 1);
    // Not even root can get through a link to itself.
    fs::rename(student.path("src"), student.path(".aside")).unwrap();
    std::os::unix::fs::symlink("src", student.path("src")).unwrap();

    let error = student.history.look(2).unwrap_err().to_string();
    assert!(error.contains("cannot read") && error.contains(MAIN), "{error}");
    assert_eq!(student.latest(), saved);
}
