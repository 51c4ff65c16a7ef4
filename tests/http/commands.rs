//! Running the program for one command.

use std::process::{Command, Output};

use tempfile::TempDir;

use crate::process::PROGRAM;

pub fn run(arguments: &[&str]) -> Output {
    Command::new(PROGRAM).args(arguments).output().unwrap()
}

/// What a command that has to succeed prints.
#[track_caller]
pub fn printed_by(arguments: &[&str]) -> String {
    let output = run(arguments);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().trim().to_owned()
}

#[track_caller]
pub fn assert_fails_in_one_line(arguments: &[&str], words: &str) {
    let output = run(arguments);
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(!output.status.success() && said.lines().count() == 1 && said.contains(words), "{said}");
}

pub fn file(folder: &TempDir, name: &str) -> String {
    folder.path().join(name).display().to_string()
}
