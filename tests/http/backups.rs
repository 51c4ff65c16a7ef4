//! The daily backups, the one before a migration, and restoring.

use std::fs;

use reqwest::Method;
use rusqlite::Connection;
use tempfile::TempDir;

use crate::{
    Site, arrive, arrive_with,
    commands::{assert_fails_in_one_line, file, printed_by},
    owner::owner_of,
    visitor::eventually,
};

const DAY: i64 = 24 * 60 * 60;

fn names_in(folder: &TempDir) -> Vec<String> {
    let name = |entry: std::io::Result<fs::DirEntry>| entry.unwrap().file_name().into_string().unwrap();
    let mut names: Vec<String> = fs::read_dir(folder).unwrap().map(name).collect();
    names.sort();
    names
}

async fn until_it_holds(folder: &TempDir, names: &[&str]) {
    eventually(async || (names_in(folder) == names).then_some(())).await;
}

fn backing_up_to(folder: &TempDir) -> String {
    format!("--backup-dir={}", folder.path().display())
}

fn format_of(database: &str) -> i64 {
    Connection::open(database).unwrap().pragma_query_value(None, "user_version", |row| row.get(0)).unwrap()
}

fn of_format_2(folder: &TempDir) -> String {
    let database = file(folder, "parlour.db");
    Connection::open(&database).unwrap().execute_batch(include_str!("../fixtures/format-2.sql")).unwrap();
    database
}

#[tokio::test]
async fn one_is_taken_each_day_and_the_last_few_stay_beside_what_is_not_ours() {
    const OTHER: &str = "parlour-2029-01-01.db";
    let folder = TempDir::new().unwrap();
    fs::write(file(&folder, OTHER), "the host's own").unwrap();
    let (mut site, ann) = arrive_with(&[&backing_up_to(&folder), "--backups=2"]);
    until_it_holds(&folder, &[OTHER, "parlour-backup-2030-01-01.db"]).await;
    let table = ann.act("/gomoku", "seat2=me&cell=h8").await;
    site.pass_seconds(DAY);
    until_it_holds(&folder, &[OTHER, "parlour-backup-2030-01-01.db", "parlour-backup-2030-01-02.db"]).await;
    site.stop();
    site.pass_seconds(3 * DAY);
    site.resume();
    until_it_holds(&folder, &[OTHER, "parlour-backup-2030-01-02.db", "parlour-backup-2030-01-05.db"]).await;

    // Today's still has what is deleted later today.
    let owner = owner_of(&site).await;
    ann.act(&format!("{table}/delete"), "").await;
    owner.act("/owner/backup", "").await;
    assert!(owner.get("/owner").await.one("#backups", "").contains("Last backup"));
    let restored = Site::with(&[&format!("--database={}", file(&folder, "parlour-backup-2030-01-05.db"))]);
    assert_eq!(ann.via(restored.address).moves(&table).await, ["h8"]);
}

#[tokio::test]
async fn a_failure_shows_on_the_owners_page_until_it_is_mended() {
    let folder = TempDir::new().unwrap();
    let in_the_way = file(&folder, "backups");
    fs::write(&in_the_way, "").unwrap();
    let (site, _) = arrive_with(&[&format!("--backup-dir={in_the_way}")]);
    let owner = owner_of(&site).await;
    let page = eventually(async || Some(owner.get("/owner").await).filter(|page| page.has("#backup-failure"))).await;
    assert!(page.one("#backups", "").contains("No backup has been taken"));
    fs::remove_file(&in_the_way).unwrap();
    owner.press("/owner", "#back-up").await;
    let page = owner.get("/owner").await;
    assert!(!page.has("#backup-failure") && page.one("#backups", "").contains("Last backup"));
}

#[test]
fn no_migration_goes_ahead_without_its_backup() {
    let (folder, backups) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let database = of_format_2(&folder);
    let not_a_folder = format!("--backup-dir={database}");
    assert_fails_in_one_line(&["--listen=127.0.0.1:0", "--database", &database, &not_a_folder], "left as it was");
    assert_eq!(format_of(&database), 2);
    let _site = Site::with(&[&format!("--database={database}"), &backing_up_to(&backups)]);
    let name = "parlour-backup-2030-01-01-format-2.db";
    assert_eq!(names_in(&backups), [name]);
    assert_eq!((format_of(&file(&backups, name)), format_of(&database)), (2, 3));
}

#[tokio::test]
async fn a_download_is_restored_once_the_server_has_stopped_and_what_it_replaces_is_kept() {
    let folder = TempDir::new().unwrap();
    let database = file(&folder, "parlour.db");
    let (mut site, ann) = arrive_with(&[&format!("--database={database}")]);
    let table = ann.act("/gomoku", "seat2=me&cell=h8").await;
    let owner = owner_of(&site).await;
    let download = owner.request(Method::GET, "/owner/backup").send().await.unwrap();
    assert_eq!(download.headers()["content-disposition"], "attachment; filename=\"parlour-2030-01-01.db\"");
    let backup = file(&folder, "backup");
    fs::write(&backup, download.bytes().await.unwrap()).unwrap();
    until_it_holds(&folder, &["backup", "parlour.db", "parlour.db-shm", "parlour.db-wal"]).await;
    ann.play(&table, "h9").await;
    site.owner_link();

    let restoring = ["restore", &backup, "--database", &database];
    assert_fails_in_one_line(&restoring, "is running");
    ann.play(&table, "h10").await;
    site.stop();
    // The server's workers close the database a moment after it has stopped.
    eventually(async || (!parlour::store::is_in_use(database.as_ref())).then_some(())).await;
    let said = printed_by(&restoring);
    assert!(said.contains(&format!("into {database}")) && said.contains("Rooms in it: 0. Tables: 1."), "{said}");
    let replaced = said.split_once("kept as ").unwrap().1;
    assert_ne!(printed_by(&restoring).split_once("kept as ").unwrap().1, replaced);
    site.resume();
    assert_eq!(ann.moves(&table).await, ["h8"]);
    assert_eq!(owner.get("/owner").await.status, 403, "a link that was ended stays so");
    let before = Site::with(&[&format!("--database={replaced}")]);
    assert_eq!(ann.via(before.address).moves(&table).await, ["h8", "h9", "h10"]);
}

#[tokio::test]
async fn only_a_whole_backup_of_parlour_is_restored() {
    let (site, ann) = arrive();
    ann.act("/gomoku", "cell=h8").await;
    let (folder, home) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let path = |name| file(&folder, name);
    printed_by(&["backup", &path("whole"), "--database", &site.database]);
    let whole = fs::read(path("whole")).unwrap();
    fs::write(path("empty"), "").unwrap();
    fs::write(path("letter"), "Dear parents, ".repeat(100)).unwrap();
    fs::write(path("cut"), &whole[..whole.len() / 2]).unwrap();
    let mut holed = whole.clone();
    holed[4096..3 * 4096].fill(0);
    fs::write(path("holed"), holed).unwrap();
    fs::write(path("newer"), &whole).unwrap();
    Connection::open(path("newer")).unwrap().pragma_update(None, "user_version", 99).unwrap();
    Connection::open(path("foreign")).unwrap().execute_batch("CREATE TABLE a (b); PRAGMA user_version = 1").unwrap();

    // What is replaced may itself be damaged. That is what backups are for.
    let database = file(&home, "parlour.db");
    fs::write(&database, "ruined ".repeat(1000)).unwrap();
    for (name, reason) in [
        ("missing", "no such file"),
        ("empty", "not a backup"),
        ("letter", "not a backup"),
        ("foreign", "not a backup"),
        ("cut", "damaged"),
        ("holed", "damaged"),
        ("newer", "newer version"),
    ] {
        assert_fails_in_one_line(&["restore", &path(name), "--database", &database], reason);
        assert_eq!(names_in(&home), ["parlour.db"]);
    }
    printed_by(&["restore", &of_format_2(&folder), "--database", &database]);
    assert_eq!((format_of(&database), names_in(&home).len()), (2, 2));
}
