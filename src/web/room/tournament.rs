//! A tournament's time, standings and podium, for the room's page and its projector view.

use askama::Template;

use super::{RoomAction, screen::RoomScreen};
use crate::{
    i18n::Language,
    room::Standing,
    web::widgets::{FormTarget, Timer},
};

/// While it runs, a member sees this many rows and their own.
const TOP_ROWS: usize = 10;
/// If more share a place, only the table names them all.
const NAMES_ON_A_STEP: usize = 4;

#[derive(Template)]
#[template(path = "room/tournament.html")]
pub struct TournamentCard<'a> {
    language: Language,
    title: String,
    timer: Option<Timer>,
    /// What is going on, as a message id.
    state: &'static str,
    podium: Vec<Step<'a>>,
    rows: Vec<Row<'a>>,
    resting: Option<FormTarget>,
    finishing: Option<FormTarget>,
    download: Option<String>,
}

#[derive(Clone, Copy)]
struct Row<'a> {
    name: &'a str,
    standing: Standing,
    is_own: bool,
    /// Whether someone has the same points and another place, which would otherwise look unfair.
    shows_tiebreak: bool,
}

/// A place on the podium, and all who share it.
struct Step<'a> {
    place: usize,
    names: Vec<&'a str>,
}

impl<'a> TournamentCard<'a> {
    pub fn new(screen: RoomScreen<'a>) -> Option<TournamentCard<'a>> {
        let tournament = screen.room.tournament.as_ref()?;
        let snapshot = screen.snapshot;
        let language = screen.language;
        let is_over = tournament.is_over;
        let own = screen.own_id();
        let rows = || {
            screen.room.standings().chunk_by(|one, other| one.points == other.points).flat_map(move |level| {
                let shows_tiebreak = level.iter().any(|standing| standing.place != level[0].place);
                level.iter().map(move |&standing| Row {
                    name: screen.name_of(standing.member),
                    standing,
                    is_own: Some(standing.member) == own,
                    shows_tiebreak,
                })
            })
        };
        let is_shown = |(index, row): &(usize, Row)| is_over || snapshot.is_host() || *index < TOP_ROWS || row.is_own;
        let takes_part = snapshot.member().filter(|member| !is_over && member.on_break_since.is_none());
        let game = screen
            .reader
            .site
            .games
            .find(&tournament.plan.game)
            .map_or("", |game_type| language.text(game_type.about.name));
        let left =
            tournament.ends_at.filter(|_| !is_over).map(|end| end.since(snapshot.now)).filter(|&millis| millis > 0);
        Some(TournamentCard {
            language,
            title: format!("{game} · {}", language.text(tournament.plan.format.terms().label)),
            timer: left.map(|millis| Timer { millis, is_running: true, warning: None }),
            state: match takes_part {
                _ if is_over => "tournament-over",
                _ if snapshot.tournament_table().is_some() => "tournament-under-way",
                Some(member) if tournament.has_games_for(member.id, snapshot.now) => "tournament-pairing",
                Some(_) => "tournament-last-games",
                None if tournament.is_past_its_time(snapshot.now) => "tournament-last-games",
                None => "tournament-under-way",
            },
            podium: if is_over { podium(screen) } else { Vec::new() },
            rows: rows().enumerate().filter(is_shown).map(|(_, row)| row).collect(),
            resting: takes_part.map(|_| screen.form(RoomAction::Break)),
            finishing: (snapshot.is_host() && !is_over).then(|| screen.form(RoomAction::Finish)),
            download: (is_over || snapshot.is_host()).then(|| screen.link("/results.csv")),
        })
    }

    /// The same for a whole class to read: nothing to press, and nothing about the reader.
    pub fn for_projector(screen: RoomScreen<'a>) -> Option<TournamentCard<'a>> {
        let mut card = TournamentCard::new(screen)?;
        card.rows.truncate(TOP_ROWS);
        for row in &mut card.rows {
            row.is_own = false;
        }
        let state = if card.state == "tournament-pairing" { "tournament-under-way" } else { card.state };
        Some(TournamentCard { state, resting: None, finishing: None, download: None, ..card })
    }

    fn shows_tiebreaks(&self) -> bool {
        self.rows.iter().any(|row| row.shows_tiebreak)
    }
}

fn podium(screen: RoomScreen<'_>) -> Vec<Step<'_>> {
    let places = screen.room.standings().chunk_by(|one, other| one.place == other.place);
    let step = |sharing: &[Standing]| Step {
        place: sharing[0].place,
        names: sharing.iter().map(|standing| screen.name_of(standing.member)).collect(),
    };
    places.take_while(|sharing| sharing[0].place <= 3 && sharing[0].points > 0).map(step).collect()
}
