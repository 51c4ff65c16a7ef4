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
/// And this many once it is over.
const FINAL_ROWS: usize = 50;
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
    /// The address of all the rows, if some are left out.
    everyone: Option<String>,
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
        let most_rows = match screen.room.running_tournament() {
            _ if screen.snapshot.is_host() => usize::MAX,
            Some(_) => TOP_ROWS,
            None => FINAL_ROWS,
        };
        TournamentCard::with_rows(screen, most_rows)
    }

    /// With every row, for a page that is not live. It has no time to count down, and nothing to press.
    pub fn whole(screen: RoomScreen<'a>) -> Option<TournamentCard<'a>> {
        let card = TournamentCard::with_rows(screen, usize::MAX)?;
        Some(TournamentCard { timer: None, ..card.for_onlookers() })
    }

    fn with_rows(screen: RoomScreen<'a>, most_rows: usize) -> Option<TournamentCard<'a>> {
        let tournament = screen.room.tournament.as_ref()?;
        let snapshot = screen.snapshot;
        let language = screen.language;
        let is_over = tournament.is_over;
        let takes_part = snapshot.member().filter(|member| !is_over && member.on_break_since.is_none());
        let game_type = screen.reader.site.games.find(&tournament.plan.game);
        let game = game_type.map_or("", |game_type| language.text(game_type.about.name));
        let millis_left = tournament.ends_at.map_or(0, |end| end.since(snapshot.now));
        let timer = Timer { millis: millis_left, is_running: true, warns: false };
        let rows = rows(screen, most_rows);
        Some(TournamentCard {
            language,
            title: format!("{game} · {}", language.text(tournament.plan.format.terms().label)),
            timer: if !is_over && millis_left > 0 { Some(timer) } else { None },
            state: match takes_part {
                _ if is_over => "tournament-over",
                _ if snapshot.tournament_table().is_some() => "tournament-under-way",
                Some(member) if tournament.has_games_for(member.id, snapshot.now) => "tournament-pairing",
                Some(_) => "tournament-last-games",
                None if tournament.is_past_its_time(snapshot.now) => "tournament-last-games",
                None => "tournament-under-way",
            },
            podium: if is_over { podium(screen) } else { Vec::new() },
            everyone: (rows.len() < screen.room.standings().len()).then(|| screen.link("/everyone")),
            rows,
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
        Some(TournamentCard { download: None, everyone: None, ..card.for_onlookers() })
    }

    fn for_onlookers(self) -> TournamentCard<'a> {
        let state = if self.state == "tournament-pairing" { "tournament-under-way" } else { self.state };
        TournamentCard { state, resting: None, finishing: None, ..self }
    }

    fn shows_tiebreaks(&self) -> bool {
        self.rows.iter().any(|row| row.shows_tiebreak)
    }
}

/// The first so many, and the reader's own.
fn rows(screen: RoomScreen<'_>, most: usize) -> Vec<Row<'_>> {
    let own_id = screen.own_id();
    let mut rows = Vec::new();
    for level in screen.room.standings().chunk_by(|one, other| one.points == other.points) {
        let shows_tiebreak = level.iter().any(|standing| standing.place != level[0].place);
        for &standing in level {
            let is_own = Some(standing.member) == own_id;
            if rows.len() < most || is_own {
                rows.push(Row { name: screen.name_of(standing.member), standing, is_own, shows_tiebreak });
            }
        }
    }
    rows
}

fn podium(screen: RoomScreen<'_>) -> Vec<Step<'_>> {
    let places = screen.room.standings().chunk_by(|one, other| one.place == other.place);
    let step = |sharing: &[Standing]| Step {
        place: sharing[0].place,
        names: sharing.iter().map(|standing| screen.name_of(standing.member)).collect(),
    };
    places.take_while(|sharing| sharing[0].place <= 3 && sharing[0].points > 0).map(step).collect()
}
