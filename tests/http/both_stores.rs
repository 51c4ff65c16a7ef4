//! Running one test over HTTP on SQLite, and again on PostgreSQL.

/// Each test takes the flag that names its database.
macro_rules! on_both_stores {
    ($($test:ident),* $(,)?) => {$(
        mod $test {
            #[tokio::test]
            async fn on_sqlite() {
                let folder = tempfile::TempDir::new().unwrap();
                super::$test(&format!("--database={}", folder.path().join("db").display())).await;
            }

            #[tokio::test]
            #[ignore = "needs PostgreSQL at PARLOUR_TEST_POSTGRES"]
            async fn on_postgres() {
                super::$test(&format!("--database={}", crate::postgres::Database::create().await.url)).await;
            }
        }
    )*};
}
pub(crate) use on_both_stores;
