//! What a visitor can do, in named parts. A handler takes the parts that it needs.
//!
//! Every change goes the same way: read the latest state of a table or a room from its `log`,
//! decide, commit if nobody else has meanwhile, and announce.

mod alerts;
mod backups;
mod browsers;
mod chores;
mod clock;
mod computer;
mod devices;
mod error;
mod housekeeping;
mod hub;
mod inventory;
mod jobs;
mod keys;
mod leaving;
mod lists;
mod log;
mod metrics;
mod owner;
mod people;
mod playing;
mod presence;
mod pulse;
mod puzzles;
mod replays;
mod rooms;
mod scores;
mod tables;
mod turns;

use std::sync::Arc;

pub use alerts::{AlertSettings, Alerts, PushOrigins};
pub use backups::{Backup, BackupFolder, Backups};
pub use clock::{Clock, TimeSource};
pub use computer::{Asker, Computer, Pace, ReviewState};
pub use devices::{Devices, DevicesOverview, LinkOffer};
pub use error::{Given, ServiceError};
pub use housekeeping::Housekeeping;
pub use hub::{Announcement, Hub, Subscription, Topic};
pub use inventory::{Found, Inventory};
pub use keys::{Keys, PageId, Token, Visitor};
pub use leaving::{Forgotten, Leaving};
pub use lists::{Call, Listing, Lists, TableEntry};
pub use metrics::Metrics;
pub use owner::Owner;
pub use playing::{Acted, Names, NextGameWish, Playing, Reply, SeatWish, TableCommand, TableRequest};
pub use puzzles::{Progress, Puzzles, Streak};
pub use rooms::{
    ActedInRoom, Card, CardUse, RoomCommand, RoomSnapshot, RoomTableWish, Rooms, SignIns, Summons, TournamentWish,
    Whose,
};
pub use scores::{Challenge, ScoreList, ScoreRank, Scores};
pub use tables::{Greeting, Mover, Opener, Opening, Said, SetupWish, Snapshot, Tables, Watching};

use crate::{
    games::Games,
    store::{Store, StoreError},
};

/// The parts of one server. Each is built from those above it.
pub struct Parlour {
    pub commons: Arc<Commons>,
    pub computer: Arc<Computer>,
    pub tables: Arc<Tables>,
    pub scores: Arc<Scores>,
    pub watching: Arc<Watching>,
    pub opener: Arc<Opener>,
    pub playing: Arc<Playing>,
    pub rooms: Arc<Rooms>,
    pub sign_ins: Arc<SignIns>,
    pub devices: Arc<Devices>,
    pub puzzles: Arc<Puzzles>,
    pub lists: Arc<Lists>,
    pub leaving: Arc<Leaving>,
    pub alerts: Arc<Alerts>,
    pub owner: Arc<Owner>,
    pub inventory: Arc<Inventory>,
    pub backups: Arc<Backups>,
    pub housekeeping: Arc<Housekeeping>,
}

/// What every part works with.
pub struct Commons {
    pub store: Store,
    pub hub: Arc<Hub>,
    pub metrics: Metrics,
    pub clock: Clock,
    pub keys: Keys,
    pub games: Games,
    browsers: browsers::Browsers,
    noted: presence::Noted,
    pulse: pulse::Pulse,
    replays: replays::Replays,
}

impl Parlour {
    pub async fn new(
        store: Store,
        games: Games,
        pace: Pace,
        clock: Clock,
        alerting: AlertSettings,
        backups: Backups,
    ) -> Result<Parlour, StoreError> {
        let secret = store.secret("secret", &format!("{}{}", Token::random(), Token::random())).await?;
        let commons = Arc::new(Commons {
            store,
            hub: Arc::default(),
            metrics: Metrics::default(),
            keys: Keys::new(&secret),
            clock,
            games,
            browsers: browsers::Browsers::default(),
            noted: presence::Noted::default(),
            pulse: pulse::Pulse::default(),
            replays: replays::Replays::default(),
        });
        let computer = Arc::new(Computer::new(pace));
        let people = Arc::new(people::People::new(&commons));
        let room_log = Arc::new(rooms::RoomLog::new(&commons));
        let tables = Arc::new(Tables::new(&commons, &people, &room_log, &computer));
        let scores = Arc::new(Scores::new(&commons, &tables));
        let greetings = Arc::new(tables::Greetings::new(&commons));
        let watching = Arc::new(Watching::new(&tables, &scores, &greetings));
        let opener = Arc::new(Opener::new(&tables, &scores, &watching));
        let playing = Arc::new(Playing::new(&tables, &scores, &watching, &greetings));
        let tournaments = Arc::new(rooms::Tournaments::new(&tables));
        let chores = Arc::new(chores::Chores::new(&tables));
        let rooms = Arc::new(Rooms::new(&tables, &opener, &tournaments, &chores));
        let sign_ins = Arc::new(SignIns::new(&tables));
        let devices = Arc::new(Devices::new(&commons));
        let puzzles = Arc::new(Puzzles::new(&commons));
        let lists = Arc::new(Lists::new(&tables));
        let leaving = Arc::new(Leaving::new(&tables, &chores));
        let alerts = Arc::new(Alerts::new(&tables, alerting).await?);
        let owner = Arc::new(Owner::new(&tables, &scores));
        let inventory = Arc::new(Inventory::new(&commons));
        let backups = Arc::new(backups);
        let housekeeping = Arc::new(Housekeeping {
            tables: tables.clone(),
            tournaments,
            chores,
            greetings,
            lists: lists.clone(),
            alerts: alerts.clone(),
            backups: backups.clone(),
        });
        Ok(Parlour {
            commons,
            computer,
            tables,
            scores,
            watching,
            opener,
            playing,
            rooms,
            sign_ins,
            devices,
            puzzles,
            lists,
            leaving,
            alerts,
            owner,
            inventory,
            backups,
            housekeeping,
        })
    }
}
