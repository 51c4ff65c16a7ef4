//! The live part of a room's page: `#room`.

use askama::Template;

use super::{RoomAction, games::manner, members::MemberList, screen::RoomScreen, tournament::TournamentCard};
use crate::{
    i18n::Language,
    room::{Member, Outcome},
    rules::{Argument, Message},
    table::{Occupant, Table, TimeControl},
    web::{
        puzzles::SetStrip,
        widgets::{FormTarget, Onward, Players, WaitingGame},
    },
};

/// Rivalries that are not the reader's own are looked for among so many members.
const MOST_COMPARED: usize = 40;
const RECENT_GAMES: usize = 12;
const MOST_RIVALRIES: usize = 12;

#[derive(Template)]
#[template(path = "room/lobby.html")]
pub struct Lobby<'a> {
    screen: RoomScreen<'a>,
    language: Language,
    /// The reader's tournament game and their invitations, each with its label.
    calls: Vec<(&'static str, String)>,
    waiting: Vec<WaitingGame>,
    /// For the host: each member whose pictures are off, and the form that gives them new ones.
    locked_out: Vec<(String, FormTarget)>,
    pub onward: Option<Onward>,
    /// The form that ends a break.
    returning: Option<FormTarget>,
    has_missed_a_game: bool,
    tournament: Option<TournamentCard<'a>>,
    puzzles: Option<SetStrip>,
    /// For the host: the address of the study board with the position that is on the projector.
    exhibit: Option<String>,
    tables: Vec<ListedTable>,
    members: MemberList<'a>,
    results: Vec<(String, String)>,
    /// Two names, and how often each has beaten the other.
    rivalries: Vec<(&'a str, &'a str, u32, u32)>,
}

struct ListedTable {
    address: String,
    picture: String,
    game: String,
    players: String,
    /// The form that sits the reader down.
    joining: Option<FormTarget>,
    label: &'static str,
}

impl<'a> Lobby<'a> {
    pub fn new(screen: RoomScreen<'a>) -> Lobby<'a> {
        let RoomScreen { room, snapshot, language, reader, .. } = screen;
        let paired = snapshot.summons.filter(|summons| summons.is_new && !reader.wants_stillness);
        let is_on_break = snapshot.member().is_some_and(|member| room.is_sitting_out(member));
        let exhibit = room.exhibit.as_ref().filter(|_| snapshot.is_host());
        Lobby {
            screen,
            language,
            calls: calls(screen),
            waiting: waiting_games(screen),
            locked_out: locked_out(screen),
            onward: paired.map(|summons| Onward { address: reader.links.other_table(summons.table), seconds: 0 }),
            has_missed_a_game: snapshot.member().is_some_and(|member| member.has_missed_a_game()),
            returning: is_on_break.then(|| screen.form(RoomAction::Join)),
            tournament: TournamentCard::new(screen),
            puzzles: SetStrip::new(reader, snapshot, None).filter(|_| snapshot.card.is_some()),
            exhibit: exhibit.map(|exhibit| reader.links.study(&exhibit.game, &exhibit.fields)),
            tables: listed_tables(screen),
            members: MemberList::for_lobby(screen),
            results: room
                .history
                .latest_first()
                .take(RECENT_GAMES)
                .filter_map(|past| result(screen, &past.outcome))
                .collect(),
            rivalries: rivalries(screen),
        }
    }
}

fn calls(screen: RoomScreen) -> Vec<(&'static str, String)> {
    let snapshot = screen.snapshot;
    let person = snapshot.person;
    let address = |id| screen.reader.links.other_table(id);
    let mut calls = Vec::new();
    if let Some(id) = snapshot.tournament_table() {
        calls.push(("room-your-game", address(id)));
    }
    for table in &snapshot.activity.tables {
        let is_guest = table.has_seated(person) && Some(table.host) != person;
        if is_guest && !table.has_begun() && !table.is_in_tournament() && !table.is_turn_of(person) {
            calls.push(("room-invited", address(table.id)));
        }
    }
    calls
}

fn locked_out(screen: RoomScreen) -> Vec<(String, FormTarget)> {
    let people = screen.snapshot.activity.locked_out.iter().filter(|_| screen.snapshot.is_host());
    let mut offers = Vec::new();
    for member in people.filter_map(|&person| screen.room.member_of(Some(person))) {
        let name = Argument::Written(screen.name_of(member.id).to_owned());
        offers.push((screen.language.say(&Message::new("pin-off-of").with("name", name)), screen.renewing(member)));
    }
    offers
}

fn waiting_games(screen: RoomScreen) -> Vec<WaitingGame> {
    let reader = screen.reader;
    let mut games = Vec::new();
    for table in screen.snapshot.waiting_tables() {
        let Some(game_type) = reader.site.games.find(&table.game) else { continue };
        let wanted = table.card.as_ref().zip(table.waiting_for);
        let is_asked = wanted.is_some_and(|(card, person)| card.awaits_answer_of(person));
        let tag = Message::new(if is_asked { "home-answer" } else { "home-your-move" });
        let game = WaitingGame::new(reader, table.id, game_type.about, table.changed_at, &tag);
        games.push(match wanted {
            Some((card, person)) => game.against(card, person),
            None => game,
        });
    }
    games
}

/// Those with a seat for the reader come first.
fn listed_tables(screen: RoomScreen) -> Vec<ListedTable> {
    let mut tables = Vec::new();
    for table in &screen.snapshot.activity.tables {
        let is_sealed = table.is_in_tournament() && table.game().solitaire().is_some();
        let is_shown_as_waiting = screen.snapshot.waiting_tables().any(|waiting| waiting.id == table.id);
        if !is_sealed && !is_shown_as_waiting {
            tables.push(listed_table(screen, table));
        }
    }
    tables.sort_by_key(|table| table.joining.is_none());
    tables
}

fn listed_table(screen: RoomScreen, table: &Table) -> ListedTable {
    let language = screen.language;
    let links = &screen.reader.links;
    let person = screen.snapshot.person;
    let about = table.game_type.about;
    let players = Players { lineup: table, language };
    let clock = table.setup.clock.map(TimeControl::description);
    let terms = [Message::new(about.name)].into_iter().chain(table.game().variant()).chain(clock);
    let seated = table.seats().filter(|&seat| table.occupant(seat) != Occupant::Open);
    let can_join = screen.own_id().is_some() && table.seat_to_join(person).is_some();
    let going = if table.awaits_answer_of(person) { "home-answer" } else { "room-go" };
    ListedTable {
        address: links.other_table(table.id),
        picture: links.cover(about.slug),
        game: terms.map(|term| language.say(&term)).collect::<Vec<_>>().join(" · "),
        players: language.say(&Message::new("home-among").with("names", players.listed(seated))),
        joining: can_join.then(|| FormTarget::to(links.page(&format!("/t/{}/join", table.id)))),
        label: if table.has_seated(person) { going } else { "room-watch" },
    }
}

/// The table's address, and how its game ended.
fn result(screen: RoomScreen, outcome: &Outcome) -> Option<(String, String)> {
    let game = screen.reader.site.games.find(&outcome.game)?.about.name;
    let written = |text: String| Argument::Written(text);
    let others = outcome.players().into_iter().filter(|&member| Some(member) != outcome.winner());
    let names: Vec<&str> = others.map(|member| screen.name_of(member)).collect();
    let message =
        match (outcome.winner().map(|winner| written(screen.name_of(winner).to_owned())), outcome.result.score()) {
            (_, Some(score)) => Message::new("room-scored").number("count", score),
            _ if outcome.are_both_absent => Message::new("room-neither-came"),
            (Some(winner), _) if names.is_empty() => Message::new("room-won").with("name", winner),
            (Some(winner), _) => Message::new("room-beat").with("name", winner),
            (None, _) => Message::new(if outcome.result.is_draw() { "room-drew" } else { "room-played" }),
        };
    let message = message.with("names", written(screen.language.names(&names)));
    let mut sentence = screen.language.say(&message.message("game", Message::new(game)));
    if let Some(manner) = manner(outcome.result.cause, outcome.members.len()) {
        sentence = format!("{sentence} ({})", screen.language.text(manner));
    }
    Some((screen.reader.links.other_table(outcome.table), sentence))
}

/// The reader's own come first.
fn rivalries<'a>(screen: RoomScreen<'a>) -> Vec<(&'a str, &'a str, u32, u32)> {
    let wins = |winner: &Member, loser: &Member| winner.beaten.get(&loser.id).copied().unwrap_or_default();
    let mut rows = Vec::new();
    let mut add_if_met = |one: &Member, other: &Member| {
        if rows.len() < MOST_RIVALRIES && wins(one, other) + wins(other, one) > 0 {
            rows.push((screen.name_of(one.id), screen.name_of(other.id), wins(one, other), wins(other, one)));
        }
    };
    if let Some(own) = screen.snapshot.member() {
        for other in screen.room.members() {
            add_if_met(own, other);
        }
    }
    let own_id = screen.own_id();
    let others: Vec<&Member> =
        screen.room.members().filter(|member| Some(member.id) != own_id).take(MOST_COMPARED).collect();
    for (index, one) in others.iter().enumerate() {
        for other in &others[index + 1..] {
            add_if_met(one, other);
        }
    }
    rows
}
