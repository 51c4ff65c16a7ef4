//! One suite for both databases.

use parlour::{
    games,
    rules::{Fields, Source, Time},
    store::{Attendance, Change, NewTable, RowKey, Store, VisitorId},
    table::{Person, Ranking, Setup, StoredEvent, Summary, Table, TableId},
};

const HOST: Person = Person(1);
const VISITOR: VisitorId = VisitorId(2);

macro_rules! on_both_databases {
    ($($test:ident),* $(,)?) => {$(
        mod $test {
            use parlour::store::Store;

            #[tokio::test]
            async fn on_sqlite() {
                let folder = tempfile::TempDir::new().unwrap();
                let location = folder.path().join("db").display().to_string().parse().unwrap();
                super::$test(&Store::open(&location).await.unwrap()).await;
            }

            #[tokio::test]
            #[ignore = "needs PostgreSQL at PARLOUR_TEST_POSTGRES"]
            async fn on_postgres() {
                let location = crate::postgres::Database::create().await.url.parse().unwrap();
                super::$test(&Store::open(&location).await.unwrap()).await;
            }
        }
    )*};
}

on_both_databases!(
    an_id_opens_once_even_after_deletion,
    one_append_wins_a_seq,
    attendance_is_overwritten,
    lists_come_from_summaries,
    the_first_secret_and_the_first_claim_stand,
);

fn summary() -> Summary {
    let (kind, id) = (&games::ALL[0], TableId::from_bits(0));
    let setup = Setup::read(kind, &Fields::default(), Source::Record, id, HOST).unwrap();
    Table::open(id, kind, setup, Time(0)).unwrap().summary()
}

async fn open(store: &Store, bits: u64, summary: Summary) -> Option<(TableId, RowKey)> {
    let (id, time, setup, entries) = (TableId::from_bits(bits), Time(bits as i64), "{}".into(), Vec::new());
    let new =
        NewTable { id, game: "game", setup, entries, summary, time, host: HOST, visitor: Some(VISITOR), after: None };
    store.open_table(new).await.unwrap().then_some(())?;
    Some((id, store.find_table(id).await.unwrap()?.number))
}

fn change((id, number): (TableId, RowKey), seq: u32, kind: &str, text: &str) -> Change {
    let entries = vec![StoredEvent { kind: kind.into(), seat: 1, text: text.into(), time: Time(9) }];
    Change { id, number, seq, entries, summary: summary(), time: Time(9), attendance: None, departed: Vec::new() }
}

async fn an_id_opens_once_even_after_deletion(store: &Store) {
    let (id, number) = open(store, 1, summary()).await.unwrap();
    assert!(open(store, 1, summary()).await.is_none());
    assert!(!store.delete_table(id, number, 5).await.unwrap() && store.delete_table(id, number, 0).await.unwrap());
    assert!(store.head(number, None).await.unwrap().is_none() && open(store, 1, summary()).await.is_none());
}

async fn one_append_wins_a_seq(store: &Store) {
    let table = open(store, 1, summary()).await.unwrap();
    let racing = futures_util::future::join_all((0..12).map(|_| store.append(change(table, 0, "name", "Żaneta 李"))));
    assert_eq!(racing.await.into_iter().map(Result::unwrap).filter(|&won| won).count(), 1);
    let texts =
        async || Vec::from_iter(store.entries_after(table.1, 0).await.unwrap().into_iter().map(|(_, e)| e.text));
    assert_eq!(texts().await, ["Żaneta 李"]);
    assert!(store.append(change(table, 1, "name", "Z")).await.unwrap());
    assert_eq!(texts().await, ["", "Z"], "a new name erases the old");
}

async fn attendance_is_overwritten(store: &Store) {
    let (_, number) = open(store, 1, summary()).await.unwrap();
    for selected in [Some((4, 0)), None, Some((7, 0))] {
        let attendance = Attendance { person: HOST, visitor: None, seen_at: Time(5), selected, unseen_after: None };
        store.note_attendance(number, attendance).await.unwrap();
        assert_eq!(store.head(number, Some(HOST)).await.unwrap().unwrap().attendance.unwrap().selected, selected);
    }
    assert_eq!(store.unseen_since(number, Time(5)).await.unwrap(), [HOST]);
    store.note_seen(number, HOST, Time(6)).await.unwrap();
    assert_eq!(store.unseen_since(number, Time(5)).await.unwrap(), []);
}

async fn lists_come_from_summaries(store: &Store) {
    let waiting = open(store, 1, Summary { deadline: Some(Time(50)), ..summary() }).await.unwrap().0;
    for bits in 2..14 {
        let ranking = Some(Ranking { leaderboard: "best".into(), finished_at: Time(bits as i64) });
        open(store, bits, Summary { over: true, waiting_for: None, score: Some(bits / 2), ranking, ..summary() }).await;
    }
    assert_eq!(store.tables_of(VISITOR, 0, 3).await.unwrap()[0].id, waiting);
    let top = store.top_scores("game", "best", None).await.unwrap();
    assert_eq!(Vec::from_iter(top.iter().map(|score| score.time.0)), [12, 13, 10, 11, 8, 9, 6, 7, 4, 5]);
    assert_eq!(store.best_score("game", "best", VISITOR).await.unwrap().unwrap().points, 6);
    assert_eq!(store.overdue_tables(Time(49)).await.unwrap(), []);
    assert_eq!(store.overdue_tables(Time(50)).await.unwrap(), [waiting]);
    assert_eq!(store.delete_tables_before(Time(4)).await.unwrap(), 3);
}

async fn the_first_secret_and_the_first_claim_stand(store: &Store) {
    assert_eq!([store.secret("one").await.unwrap(), store.secret("two").await.unwrap()], ["one", "one"]);
    let claim = async |bits| store.claim(VISITOR, "day", TableId::from_bits(bits), Time(10)).await.unwrap();
    assert_eq!([claim(1).await, claim(2).await, claim(1).await], [true, false, true]);
    store.delete_closed_claims(Time(10)).await.unwrap();
    assert_eq!(store.claimed_table(VISITOR, "day").await.unwrap(), None);
}
