//! One suite for both databases.

use parlour::{
    games,
    rules::{Fields, Origin, Random, Time},
    store::{Attendance, BrowserId, Change, Device, NewTable, RowKey, Store, TableFilter, Version, VisitorId},
    table::{Person, Setup, StoredEvent, Summary, Table, TableId},
};

use rand::{RngExt, SeedableRng, seq::IndexedMutRandom};

const HOST: Person = Person(1);
const VISITOR: VisitorId = VisitorId(2);
const DEVICE: Device = Device { visitor: VISITOR, browser: BrowserId(3) };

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
    a_write_lands_only_on_its_own_table,
    lists_come_from_summaries,
    a_list_is_in_order_before_and_after_its_tables_are_sorted_in,
    the_first_secret_and_the_first_claim_stand,
);

fn summary() -> Summary {
    Summary { move_count: 1, ..table().summary() }
}

fn table() -> Table {
    let (kind, id) = (&games::ALL[0], TableId::from_bits(0));
    let (setup, _) = Setup::read(kind, &Fields::default(), Origin::Record, id, HOST).unwrap();
    Table::open(id, kind, setup, Time(0)).unwrap()
}

async fn open(store: &Store, bits: u64, summary: Summary) -> Option<(TableId, RowKey)> {
    let (id, time, setup, people) =
        (TableId::from_bits(bits), Time(bits as i64), "{}".into(), vec![(HOST, Some(VISITOR))]);
    let new = NewTable {
        id,
        game: "game",
        setup,
        events: Vec::new(),
        summary,
        card: table().card(),
        time,
        room: None,
        people,
        opener: Some(HOST),
    };
    store.commit(store.opening(new, None, None)).await.unwrap().then_some(())?;
    Some((id, store.find_table(id).await.unwrap()?.key))
}

/// A change to a table that was last changed at time 1.
fn change(key: RowKey, seq: u32, text: &str) -> Change {
    let (time, departed) = (Time(1), Vec::new());
    let events = vec![StoredEvent { kind: StoredEvent::NAME.into(), subject: 1, text: text.into(), time }];
    let version = Version { seq, changed_at: time };
    Change {
        key,
        version,
        events,
        summary: summary(),
        is_only_play: false,
        changes_turn: false,
        card: None,
        time,
        attendance: None,
        departed,
        opens: None,
        room: None,
        room_guard: None,
        authored: Vec::new(),
    }
}

async fn an_id_opens_once_even_after_deletion(store: &Store) {
    let (id, number) = open(store, 1, summary()).await.unwrap();
    assert!(open(store, 1, summary()).await.is_none());
    assert!(
        !store.commit(store.deleting_table(id, Some(5))).await.unwrap()
            && store.commit(store.deleting_table(id, Some(0))).await.unwrap()
    );
    assert!(store.head(number).await.unwrap().is_none() && open(store, 1, summary()).await.is_none());
}

async fn one_append_wins_a_seq(store: &Store) {
    let table = open(store, 1, summary()).await.unwrap();
    let racing =
        futures_util::future::join_all((0..12).map(|_| store.commit(store.appending(change(table.1, 0, "Żaneta 李")))));
    assert_eq!(racing.await.into_iter().map(Result::unwrap).filter(|&won| won).count(), 1);
    let texts = async || Vec::from_iter(store.events_from(table.1, 0).await.unwrap().into_iter().map(|(_, e)| e.text));
    assert_eq!(texts().await, ["Żaneta 李"]);
    assert!(store.commit(store.appending(change(table.1, 1, "Z"))).await.unwrap());
    assert_eq!(texts().await, ["", "Z"], "a new name erases the old");
}

async fn attendance_is_overwritten(store: &Store) {
    let (_, number) = open(store, 1, summary()).await.unwrap();
    for cells in [Some("4"), None, Some("7 12 3")] {
        let selected = cells.map(|cells| (cells.parse().unwrap(), 0));
        let attendance = Attendance {
            person: HOST,
            visitor: None,
            seen_at: Time(5),
            seen_seq: None,
            selected: selected.clone(),
            unseen_after: None,
        };
        store.commit(attendance.noting(number)).await.unwrap();
        assert_eq!(store.head(number).await.unwrap().unwrap().attendance[0].selected, selected);
    }
    store.note_seen(HOST, Time(6), Some((number, 0)), None).await.unwrap();
    assert_eq!(store.head(number).await.unwrap().unwrap().attendance[0].seen_at, Time(6));
}

async fn lists_come_from_summaries(store: &Store) {
    let waiting = open(store, 1, Summary { deadline: Some(Time(50)), ..summary() }).await.unwrap().0;
    for bits in 2..14 {
        let finished = Summary { over: true, waiting_for: None, scored_at: Some(Time(bits as i64)), ..summary() };
        open(store, bits, Summary { score: Some(bits / 2), leaderboard: Some("best".into()), ..finished }).await;
    }
    assert_eq!(store.tables_of(DEVICE, TableFilter::All, 0, 3).await.unwrap()[0].id, waiting);
    let top = store.top_scores("game", "best", None).await.unwrap();
    assert_eq!(Vec::from_iter(top.iter().map(|score| score.time.0)), [12, 13, 10, 11, 8, 9, 6, 7, 4, 5]);
    assert_eq!(store.best_score("game", "best", VISITOR).await.unwrap().unwrap().time, Time(12));
    for (filter, count) in [(TableFilter::Waiting, 1), (TableFilter::Game("game"), 13), (TableFilter::Game("other"), 0)]
    {
        assert_eq!(store.tables_of(DEVICE, filter, 0, 20).await.unwrap().len(), count);
    }
    assert_eq!(store.overdue_tables(Time(49)).await.unwrap(), []);
    assert_eq!(store.overdue_tables(Time(50)).await.unwrap(), [waiting]);
    assert_eq!(store.delete_tables_before(Time(4)).await.unwrap(), 2);
    assert!(store.find_table(waiting).await.unwrap().is_some(), "its clock is running");
}

async fn the_first_secret_and_the_first_claim_stand(store: &Store) {
    assert_eq!(
        [store.secret("secret", "one").await.unwrap(), store.secret("secret", "two").await.unwrap()],
        ["one", "one"]
    );
    let claim = async |bits| store.claim(VISITOR, "day", TableId::from_bits(bits), Time(10)).await.unwrap();
    assert_eq!([claim(1).await, claim(2).await, claim(1).await], [true, false, true]);
    store.delete_spent_claims(Time(9)).await.unwrap();
    assert_eq!(store.daily_tries(DEVICE).await.unwrap().len(), 1);
    store.delete_spent_claims(Time(10)).await.unwrap();
    assert!(store.daily_tries(DEVICE).await.unwrap().is_empty());
}

/// A database that was restored from a backup gives a row's number to another table.
async fn a_write_lands_only_on_its_own_table(store: &Store) {
    let folder = tempfile::TempDir::new().unwrap();
    let before = Store::open(&folder.path().join("db").display().to_string().parse().unwrap()).await.unwrap();
    let (_, lost) = open(&before, 77, summary()).await.unwrap();
    let (_, heir) = open(store, 1, summary()).await.unwrap();
    assert!(!store.commit(store.appending(change(lost, 0, "stray"))).await.unwrap());
    assert!(store.head(lost).await.unwrap().is_none() && store.events_from(heir, 0).await.unwrap().is_empty());
}

async fn a_list_is_in_order_before_and_after_its_tables_are_sorted_in(store: &Store) {
    let mut random = Random::seed_from_u64(1);
    // Each table with its shelf and its version.
    let mut tables = Vec::new();
    for bits in 1..=20 {
        let (id, key) = open(store, bits, summary()).await.unwrap();
        tables.push((id, key, 0, Version { seq: 0, changed_at: Time(bits as i64) }));
    }
    for time in (100..200).map(Time) {
        let (_, key, shelf, version) = tables.choose_mut(&mut random).unwrap();
        *shelf = random.random_range(0..3);
        let summary = Summary { over: *shelf == 2, waiting_for: (*shelf == 0).then_some(HOST), ..summary() };
        let change = Change { version: *version, time, summary, ..change(*key, 0, "") };
        assert!(store.commit(store.appending(change)).await.unwrap());
        *version = Version { seq: version.seq + 1, changed_at: time };
        if random.random_ratio(1, 8) {
            store.relist().await.unwrap();
        }
        tables.sort_by_key(|&(_, _, shelf, version)| (shelf, -version.changed_at.0));
        let skip = random.random_range(0..15);
        let listed = store.tables_of(DEVICE, TableFilter::All, skip, 5).await.unwrap();
        assert!(listed.iter().map(|table| table.id).eq(tables[skip..skip + 5].iter().map(|table| table.0)));
        let waiting = tables.iter().filter(|&&(_, _, shelf, _)| shelf == 0).count();
        assert_eq!(store.count_waiting_for(DEVICE).await.unwrap(), waiting);
    }
}
