//! The pages that every tournament keeps, and the list of them.

use actix_web::web::Data;
use askama::Template;

use super::{games::GameList, records, screen::RoomScreen, spreadsheet, tournament::TournamentCard};
use crate::{
    i18n::Language,
    room::Tournament,
    rules::{Argument, Day, Message},
    service::{Rooms, Visitor},
    table::RoomId,
    web::{
        Handled,
        extract::{Form, Skip},
        reader::Reader,
        respond,
        widgets::Frame,
    },
};

const TOURNAMENTS_ON_A_PAGE: usize = 30;
const GAMES_ON_A_PAGE: usize = 500;
const WINNERS_NAMED: usize = 3;

#[derive(Template)]
#[template(path = "room/tournaments.html")]
struct ListPage<'a> {
    frame: Frame<'a>,
    language: Language,
    screen: RoomScreen<'a>,
    lines: Vec<Line>,
    older: Option<String>,
}

struct Line {
    address: String,
    picture: String,
    title: String,
    day: Day,
    /// Who has won, or that it is under way.
    note: String,
}

#[derive(Template)]
#[template(path = "room/standings.html")]
struct StandingsPage<'a> {
    frame: Frame<'a>,
    language: Language,
    screen: RoomScreen<'a>,
    day: Day,
    card: TournamentCard<'a>,
    downloads: (String, String, String),
    /// The label and the address of its games as one file.
    records: Option<(String, String)>,
    /// Each with its heading, and for a round the address of its own sheet.
    sections: Vec<(String, Option<String>, GameList<'a>)>,
    older: Option<String>,
}

#[derive(Template)]
#[template(path = "room/pairings.html")]
struct PairingsPage<'a> {
    frame: Frame<'a>,
    language: Language,
    screen: RoomScreen<'a>,
    day: Day,
    heading: String,
    games: GameList<'a>,
    standings: String,
}

pub async fn list(rooms: Data<Rooms>, reader: Reader, visitor: Visitor, id: RoomId, Skip(skip): Skip) -> Handled {
    let snapshot = rooms.view(id, visitor).await?;
    let screen = RoomScreen::new(&reader, &snapshot);
    let language = reader.language;
    let skipped = skip.map_or(0, usize::from);
    let mut latest_first = snapshot.room.tournaments().rev().skip(skipped);
    let lines = latest_first.by_ref().take(TOURNAMENTS_ON_A_PAGE).map(|tournament| line(screen, tournament)).collect();
    let older =
        latest_first.next().map(|_| screen.link(&format!("/tournaments?skip={}", skipped + TOURNAMENTS_ON_A_PAGE)));
    let frame = screen.waiting_frame(language.text("tournaments-title"), "/tournaments").with_sheet("club");
    respond::page(&ListPage { frame, language, screen, lines, older })
}

pub async fn standings(
    rooms: Data<Rooms>,
    reader: Reader,
    visitor: Visitor,
    id: RoomId,
    form: Form,
    Skip(skip): Skip,
) -> Handled {
    let snapshot = rooms.view(id, visitor).await?;
    let screen = RoomScreen::new(&reader, &snapshot);
    let language = reader.language;
    let tournament = snapshot.room.find_tournament(form.parsed("tournament")?)?;
    let own_page = format!("/standings?tournament={}", tournament.number);
    let mut sections = Vec::new();
    let mut older = None;
    for round in (1..=tournament.round).rev() {
        let games = GameList::of_round(screen, tournament, round);
        sections.push((name_of_round(language, round), Some(screen.pairings_link(tournament, round)), games));
    }
    if tournament.plan.rounds.is_none() {
        let skipped = skip.map_or(0, usize::from);
        let games = GameList::of(screen, tournament.games.iter().rev().skip(skipped).take(GAMES_ON_A_PAGE));
        sections.push((
            language.text("tournament-played").to_owned(),
            None,
            games.and_walkovers(screen, &tournament.walkovers),
        ));
        if tournament.games.len() > skipped + GAMES_ON_A_PAGE {
            older = Some(screen.link(&format!("{own_page}&skip={}", skipped + GAMES_ON_A_PAGE)));
        }
    }
    respond::page(&StandingsPage {
        frame: screen.waiting_frame(screen.title(), &own_page).with_sheet("club"),
        language,
        screen,
        day: tournament.started_at.day_in(&reader.site.zone),
        card: TournamentCard::whole(screen, tournament),
        downloads: spreadsheet::links(screen, tournament),
        records: records::link(screen, tournament),
        sections,
        older,
    })
}

pub async fn pairings(rooms: Data<Rooms>, reader: Reader, visitor: Visitor, id: RoomId, form: Form) -> Handled {
    let snapshot = rooms.view(id, visitor).await?;
    let screen = RoomScreen::new(&reader, &snapshot);
    let language = reader.language;
    let tournament = snapshot.room.find_tournament(form.parsed("tournament")?)?;
    let standings = screen.standings_link(tournament);
    let round = form.parsed("round")?.unwrap_or(tournament.round);
    if !(1..=tournament.round).contains(&round) {
        return Ok(respond::see_other(&standings));
    }
    let own_page = format!("/pairings?tournament={}&round={round}", tournament.number);
    respond::page(&PairingsPage {
        frame: screen.waiting_frame(screen.title(), &own_page).with_sheet("club"),
        language,
        screen,
        day: tournament.started_at.day_in(&reader.site.zone),
        heading: format!("{} · {}", screen.title_of(tournament), name_of_round(language, round)),
        games: GameList::of_round(screen, tournament, round),
        standings,
    })
}

pub fn name_of_round(language: Language, round: u8) -> String {
    language.say(&Message::new("tournament-round").number("number", round))
}

fn line(screen: RoomScreen, tournament: &Tournament) -> Line {
    let language = screen.language;
    let standings = screen.room.standings_of(tournament);
    let winners = standings.iter().take_while(|standing| standing.place == 1 && standing.points > 0);
    let names: Vec<&str> = winners.map(|winner| screen.name_of(winner.member)).collect();
    let note = if !tournament.is_over() {
        Message::new("tournament-under-way")
    } else if (1..=WINNERS_NAMED).contains(&names.len()) {
        Message::new("tournament-won-by").with("names", Argument::Written(language.names(&names)))
    } else {
        Message::new("tournament-over")
    };
    Line {
        address: screen.standings_link(tournament),
        picture: screen.reader.links.cover(&tournament.plan.game),
        title: screen.title_of(tournament),
        day: tournament.started_at.day_in(&screen.reader.site.zone),
        note: language.say(&note),
    }
}
