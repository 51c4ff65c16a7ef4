//! TLS to PostgreSQL, as its own client understands the settings. `.ci/postgres.sh` makes what these need.

use std::{env, fs, path::PathBuf, process::Command};

use crate::{postgres::Database, process::PROGRAM, visitor::eventually};

/// Empty if the program can use the database, and otherwise what it says.
fn complaint(address: &str, variables: &[(&str, &str)]) -> String {
    let mut command = Command::new(PROGRAM);
    command.args(["scores", "--database", address]).env_remove("PGSSLMODE").env_remove("PGSSLROOTCERT");
    let output = command.envs(variables.iter().copied()).output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.success(), said.is_empty(), "{said}");
    said
}

#[track_caller]
fn assert_says(said: &str, words: &str, case: &str) {
    assert!(said.contains(words) && said.is_empty() == words.is_empty(), "{case}: {said}");
}

#[tokio::test]
#[ignore = "needs PostgreSQL without TLS at PARLOUR_TEST_POSTGRES"]
async fn tls_that_is_demanded_is_never_dropped() {
    let database = Database::create().await;
    for (query, variables, words) in [
        ("", &[("PGSSLMODE", "verify-full")][..], "does not support TLS"),
        ("", &[("PGSSLMODE", "require")], "does not support TLS"),
        ("", &[("PGSSLROOTCERT", "system")], "does not support TLS"),
        ("sslrootcert=system", &[], "does not support TLS"),
        ("sslrootcert=system&sslmode=prefer", &[], "does not support TLS"),
        ("sslrootcert=system&sslmode=disable", &[], "demands TLS"),
        ("sslmode=", &[("PGSSLMODE", "verify-ca")], "does not support TLS"),
        ("", &[("PGSSLMODE", "verify")], "sslmode must be"),
        ("sslmode=disable", &[("PGSSLMODE", "verify-full")], ""),
        ("sslmode=allow", &[], ""),
        ("", &[("PGSSLROOTCERT", ""), ("PGSSLMODE", "")], ""),
    ] {
        assert_says(
            &complaint(&format!("{}?{query}", database.url), variables),
            words,
            &format!("{query} {variables:?}"),
        );
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL with TLS at PARLOUR_TEST_POSTGRES_TLS, and its PARLOUR_TEST_CERTIFICATES"]
async fn a_certificate_works_or_gets_its_cause_and_its_cure() {
    let address = env::var("PARLOUR_TEST_POSTGRES_TLS").unwrap() + "/postgres";
    let folder = PathBuf::from(env::var("PARLOUR_TEST_CERTIFICATES").unwrap());
    let trying =
        |query: &str| complaint(&format!("{address}?{}", query.replace('@', &format!("{}/", folder.display()))), &[]);
    let (admin, connection) = tokio_postgres::connect(&address, tokio_postgres::NoTls).await.unwrap();
    tokio::spawn(connection);
    // The server takes a moment to load it.
    let show = async |certificate: &str, query: &str, words: &str| {
        fs::copy(folder.join(certificate), folder.join("server.crt")).unwrap();
        admin.batch_execute("SELECT pg_reload_conf()").await.unwrap();
        eventually(async || {
            Some(trying(query)).filter(|said| said.contains(words) && said.is_empty() == words.is_empty())
        })
        .await;
    };

    show("self-signed.crt", "sslmode=verify-full&sslrootcert=@self-signed.crt", "").await;
    for (query, words) in [
        ("", ""),
        ("sslmode=require", "give that file as sslrootcert"),
        ("sslmode=verify-ca&sslrootcert=@root.crt", "self-signed"),
        ("sslmode=require&sslrootcert=@server.key", "holds no certificate"),
    ] {
        assert_says(&trying(query), words, query);
    }

    show("named.crt", "sslmode=verify-ca&sslrootcert=@root.crt", "").await;
    assert_says(&trying("sslmode=verify-full&sslrootcert=@root.crt"), "use sslmode=verify-ca", "another name");
    assert_says(
        &trying("sslmode=verify-ca&sslrootcert=@self-signed.crt"),
        "not from a trusted authority",
        "another root",
    );
    let by_name = format!("{}?sslmode=verify-full", address.replace("127.0.0.1", "localhost"));
    assert_eq!(complaint(&by_name, &[("PGSSLROOTCERT", folder.join("root.crt").to_str().unwrap())]), "");

    show("old.crt", "sslmode=verify-ca&sslrootcert=@root.crt", "make it again with a subjectAltName").await;
}
