//! What someone meets who double-clicks.
#![cfg(target_os = "linux")]

use std::{
    fs::{self, Permissions},
    net::TcpListener,
    os::unix::{
        fs::{MetadataExt, PermissionsExt},
        process::CommandExt,
    },
    process::{Command, Stdio},
};

use tempfile::TempDir;

use crate::{
    Visitor,
    commands::{assert_fails_in_one_line, file},
    process::{PROGRAM, Process},
    visitor::eventually,
};

/// The program, with a browser that only notes each address that it is given.
fn with_a_noting_browser(folder: &TempDir) -> Command {
    let script = file(folder, "browser");
    fs::write(&script, format!("echo \"$1\" >>{}", file(folder, "opened"))).unwrap();
    let mut command = Command::new(PROGRAM);
    command.env("BROWSER", format!("sh {script} %s")).stderr(Stdio::null());
    command
}

async fn opened(folder: &TempDir, index: usize) -> String {
    eventually(async || Some(fs::read_to_string(file(folder, "opened")).ok()?.lines().nth(index)?.to_owned())).await
}

#[tokio::test]
async fn open_leads_to_the_owners_page_and_so_does_a_second_start() {
    let folder = TempDir::new().unwrap();
    let database = file(&folder, "parlour.db");
    let first = Process::of(&mut with_a_noting_browser(&folder), &database, &["--open"]);
    let teacher = Visitor::at(first.address);
    assert_eq!(teacher.navigate(&opened(&folder, 0).await).await.header("location"), "/owner");

    let same = ["--database", &database, "--listen", &first.address.to_string()];
    assert_fails_in_one_line(&same, "running there already");
    assert_eq!(teacher.get("/owner").await.status, 200);
    let second = with_a_noting_browser(&folder).args(same).arg("--open").output().unwrap();
    assert!(second.status.success() && second.stdout.starts_with(b"Parlour is running already"));
    teacher.navigate(&opened(&folder, 1).await).await;
    assert_eq!(teacher.get("/owner").await.status, 200);

    // A Parlour in another folder is just another program, and is sent no link.
    let other = file(&folder, "other.db");
    assert_fails_in_one_line(&["--open", "--database", &other, same[2], same[3]], "another program is using that port");
}

#[test]
fn a_port_in_use_gets_a_plain_sentence() {
    let (folder, taken) = (TempDir::new().unwrap(), TcpListener::bind("127.0.0.1:0").unwrap());
    let everywhere = format!("--listen=0.0.0.0:{}", taken.local_addr().unwrap().port());
    assert_fails_in_one_line(&[&everywhere, "--database", &file(&folder, "parlour.db")], "another program");
}

#[test]
fn a_folder_that_cannot_be_written_gets_a_plain_sentence() {
    const NOBODY: u32 = 65534;
    let folder = TempDir::new().unwrap();
    let mut command = Command::new(PROGRAM);
    // Root can write anywhere, so someone else runs it, from where they can reach it.
    if fs::metadata(&folder).unwrap().uid() == 0 {
        let copy = file(&folder, "parlour");
        assert!(Command::new("cp").args([PROGRAM, &copy]).status().unwrap().success());
        command = Command::new(copy);
        command.uid(NOBODY);
    }
    fs::set_permissions(&folder, Permissions::from_mode(0o555)).unwrap();
    let output = command.args(["--listen=127.0.0.1:0", "--database", &file(&folder, "parlour.db")]).output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(!output.status.success() && said.contains("its folder cannot be written to"), "{said}");
}
