//! A tournament's time, standings and podium: on the room's page, on its projector view, and on its own page.

use askama::Template;

use super::{RoomAction, records, screen::RoomScreen, spreadsheet};
use crate::{
    i18n::Language,
    room::{Halves, RoundPace, Standing, Tiebreak, Tournament},
    rules::Message,
    web::widgets::{FormTarget, Timer},
};

/// While it runs, a member sees this many rows and their own.
const TOP_ROWS: usize = 10;
/// And this many once it is over. The host always does.
const FINAL_ROWS: usize = 50;
/// If more share a place, only the table names them all.
const NAMES_ON_A_STEP: usize = 4;

#[derive(Template)]
#[template(path = "room/tournament.html")]
pub struct TournamentCard<'a> {
    language: Language,
    title: String,
    timer: Option<Timer>,
    /// What is going on.
    state: String,
    podium: Vec<Step<'a>>,
    rows: Vec<Row<'a>>,
    tiebreak_help: &'static str,
    /// The address of all the rows, if some are left out.
    everyone: Option<String>,
    /// The id, the label and the address of each of its other pages.
    links: Vec<(&'static str, &'static str, String)>,
    /// The label and the address of its games as one file.
    records: Option<(String, String)>,
    calling: Option<(String, FormTarget)>,
    resting: Option<FormTarget>,
    finishing: Option<FormTarget>,
}

struct Row<'a> {
    name: &'a str,
    standing: Standing,
    is_own: bool,
    /// Shown where someone has the same points and another place, which would otherwise look unfair.
    tiebreaks: Option<String>,
}

/// A place on the podium, and all who share it.
struct Step<'a> {
    place: usize,
    names: Vec<&'a str>,
}

impl<'a> TournamentCard<'a> {
    /// The latest, for the room's own page.
    pub fn new(screen: RoomScreen<'a>) -> Option<TournamentCard<'a>> {
        let snapshot = screen.snapshot;
        let tournament = screen.room.tournament.as_ref()?;
        let is_over = tournament.is_over();
        let most_for_members = if is_over { FINAL_ROWS } else { TOP_ROWS };
        let most_rows = if snapshot.is_host() { usize::MAX } else { most_for_members };
        let card = TournamentCard::for_onlookers(screen, tournament, most_rows);
        let own_page = screen.standings_link(tournament);
        let mut links = vec![("to-standings", "tournament-all-games", own_page.clone())];
        if tournament.round > 0 {
            links.push(("to-pairings", "tournament-pairings", screen.pairings_link(tournament, tournament.round)));
        }
        if is_over || snapshot.is_host() {
            links.push(("download", "tournament-download", spreadsheet::links(screen, tournament).0));
        }
        let takes_part = snapshot
            .member()
            .is_some_and(|member| !is_over && tournament.has_entered(member.id) && member.on_break_since.is_none());
        let next_round = Message::new("tournament-call").number("number", tournament.round + 1);
        Some(TournamentCard {
            state: own_state(screen, tournament).map_or(card.state, |id| screen.language.text(id).to_owned()),
            everyone: (card.rows.len() < screen.room.standings().len()).then_some(own_page),
            links,
            records: records::link(screen, tournament).filter(|_| is_over || snapshot.is_host()),
            calling: (snapshot.is_host() && waits_for_host(tournament))
                .then(|| (screen.language.say(&next_round), screen.form(RoomAction::Round).with("quietly", 1))),
            resting: takes_part.then(|| screen.form(RoomAction::Break)),
            finishing: (snapshot.is_host() && !is_over).then(|| screen.form(RoomAction::Finish)),
            ..card
        })
    }

    /// With every row, for a page that is not live. It has no time to count down.
    pub fn whole(screen: RoomScreen<'a>, tournament: &Tournament) -> TournamentCard<'a> {
        TournamentCard { timer: None, ..TournamentCard::for_onlookers(screen, tournament, usize::MAX) }
    }

    /// For a whole class to read, with nothing about the reader.
    pub fn for_projector(screen: RoomScreen<'a>, tournament: &Tournament) -> TournamentCard<'a> {
        let mut card = TournamentCard::for_onlookers(screen, tournament, TOP_ROWS);
        card.rows.truncate(TOP_ROWS);
        for row in &mut card.rows {
            row.is_own = false;
        }
        card
    }

    /// It has nothing to press.
    fn for_onlookers(screen: RoomScreen<'a>, tournament: &Tournament, most_rows: usize) -> TournamentCard<'a> {
        let language = screen.language;
        let standings = screen.room.standings_of(tournament);
        let millis_left = tournament.ends_at.map_or(0, |end| end.since(screen.snapshot.now));
        let timer = Timer { millis: millis_left, is_running: true, warns: false };
        TournamentCard {
            language,
            title: screen.title_of(tournament),
            timer: if !tournament.is_over() && millis_left > 0 { Some(timer) } else { None },
            state: language.say(&state(screen, tournament)),
            podium: if tournament.is_over() { podium(screen, &standings) } else { Vec::new() },
            rows: rows(screen, &standings, most_rows),
            tiebreak_help: match tournament.tiebreaks().first() {
                Some(Tiebreak::Buchholz) => "tournament-buchholz-help",
                Some(Tiebreak::SonnebornBerger) => "tournament-sonneborn-help",
                Some(Tiebreak::Beaten) | None => "tournament-tiebreak-help",
            },
            everyone: None,
            links: Vec::new(),
            records: None,
            calling: None,
            resting: None,
            finishing: None,
        }
    }

    fn shows_tiebreaks(&self) -> bool {
        self.rows.iter().any(|row| row.tiebreaks.is_some())
    }
}

fn waits_for_host(tournament: &Tournament) -> bool {
    let is_by_hand = tournament.plan.rounds.is_some_and(|rounds| rounds.pace == RoundPace::Host);
    is_by_hand && tournament.round > 0 && tournament.is_between_rounds() && !tournament.is_round_called
}

fn state(screen: RoomScreen, tournament: &Tournament) -> Message {
    let Some(rounds) = tournament.plan.rounds else {
        return Message::new(match tournament.is_past_its_time(screen.snapshot.now) {
            _ if tournament.is_over() => "tournament-over",
            true => "tournament-last-games",
            false => "tournament-under-way",
        });
    };
    let id = if tournament.has_ended_early {
        "tournament-ended-early"
    } else if tournament.is_over() {
        return Message::new("tournament-over");
    } else if waits_for_host(tournament) {
        "tournament-waits-for-host"
    } else if tournament.is_between_rounds() {
        "tournament-waits-for-players"
    } else {
        "tournament-round-of"
    };
    Message::new(id).number("number", tournament.round).number("total", rounds.count)
}

/// What the reader is told instead, if their place in it needs a word.
fn own_state(screen: RoomScreen, tournament: &Tournament) -> Option<&'static str> {
    let now = screen.snapshot.now;
    let member = screen.snapshot.member().filter(|_| !tournament.is_over())?;
    let has_bye = tournament.byes.last().is_some_and(|bye| bye.round == tournament.round && bye.member == member.id);
    if !tournament.has_entered(member.id) {
        return if tournament.takes_latecomers(now) { None } else { Some("tournament-too-late") };
    }
    if member.on_break_since.is_some() || tournament.table_of(member.id).is_some() || tournament.is_between_rounds() {
        return None;
    }
    Some(match tournament.has_games_for(member.id, now) {
        _ if has_bye => "tournament-own-bye",
        true if tournament.plan.rounds.is_some() => "tournament-next-round",
        true => "tournament-pairing",
        false => "tournament-last-games",
    })
}

/// The first so many, and the reader's own.
fn rows<'a>(screen: RoomScreen<'a>, standings: &[Standing], most: usize) -> Vec<Row<'a>> {
    let own_id = screen.own_id();
    let written = |halves: &Halves| match (halves.whole(), halves.has_half()) {
        (0, true) => "½".to_owned(),
        (whole, has_half) => screen.language.number(whole) + if has_half { "½" } else { "" },
    };
    let mut rows = Vec::new();
    for level in standings.chunk_by(|one, other| one.points == other.points) {
        let is_parted = level.iter().any(|standing| standing.place != level[0].place);
        let needs_second =
            level.windows(2).any(|two| two[0].tiebreaks[0] == two[1].tiebreaks[0] && two[0].place != two[1].place);
        for &standing in level {
            let is_own = Some(standing.member) == own_id;
            if rows.len() < most || is_own {
                let deciding = standing.tiebreaks.iter().take(if needs_second { 2 } else { 1 });
                let tiebreaks = is_parted.then(|| deciding.map(written).collect::<Vec<_>>().join(" · "));
                rows.push(Row { name: screen.name_of(standing.member), standing, is_own, tiebreaks });
            }
        }
    }
    rows
}

fn podium<'a>(screen: RoomScreen<'a>, standings: &[Standing]) -> Vec<Step<'a>> {
    let places = standings.chunk_by(|one, other| one.place == other.place);
    let step = |sharing: &[Standing]| Step {
        place: sharing[0].place,
        names: sharing.iter().map(|standing| screen.name_of(standing.member)).collect(),
    };
    places.take_while(|sharing| sharing[0].place <= 3 && sharing[0].points > 0).map(step).collect()
}
