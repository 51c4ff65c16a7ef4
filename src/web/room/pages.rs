//! A room's whole pages.

use askama::Template;

use super::{
    RoomAction, arrival::Arrival, exhibit::ExhibitBoard, games::GameList, lobby::Lobby, members::MemberList,
    screen::RoomScreen, setups::Setups, tournament::TournamentCard, tournaments::name_of_round,
};
use crate::{
    i18n::Language,
    room::Tournament,
    table::{RoomId, TableId},
    view::Scene,
    web::widgets::{FormTarget, Frame, Live, Players, Qr, Refresh, RoomList, TextField, WhenCalled},
};

const PROJECTED_BOARDS: usize = 4;
/// After this long, a projector is for the next lesson, and no longer shows the last one's podium.
const PODIUM_MILLIS: i64 = 30 * 60 * 1000;

/// `/rooms`: the visitor's rooms, and the form that opens one.
#[derive(Template)]
#[template(path = "room/list.html")]
pub struct ListPage<'a> {
    pub frame: Frame<'a>,
    pub language: Language,
    pub rooms: Option<RoomList>,
    pub title: TextField,
}

#[derive(Template)]
#[template(path = "room/page.html")]
pub struct RoomPage<'a> {
    frame: Frame<'a>,
    language: Language,
    screen: RoomScreen<'a>,
    arrival: Arrival<'a>,
    lobby: Lobby<'a>,
    joining: Option<(FormTarget, TextField)>,
    qr: Option<Qr>,
    private_link: Option<String>,
}

/// Every member and every standing, for a room too large to list them on its own page.
#[derive(Template)]
#[template(path = "room/everyone.html")]
pub struct EveryonePage<'a> {
    frame: Frame<'a>,
    language: Language,
    screen: RoomScreen<'a>,
    tournament: Option<TournamentCard<'a>>,
    members: MemberList<'a>,
}

#[derive(Template)]
#[template(path = "room/projector.html")]
pub struct ProjectorPage<'a> {
    frame: Frame<'a>,
    language: Language,
    projection: Projection<'a>,
}

/// The live part of the projector view.
#[derive(Template)]
#[template(path = "room/projection.html")]
pub struct Projection<'a> {
    language: Language,
    screen: RoomScreen<'a>,
    qr: Option<Qr>,
    tournament: Option<TournamentCard<'a>>,
    /// The latest round's, with its name.
    pairings: Option<(String, GameList<'a>)>,
    /// Between tournaments, those who have arrived.
    arrived: Vec<&'a str>,
    /// It takes the place of all the rest.
    exhibit: Option<ExhibitBoard>,
    /// The art of each game that is shown.
    art: Vec<&'static str>,
    /// Each picture, and its players.
    boards: Vec<(String, Vec<String>)>,
    live: Live,
}

impl ListPage<'_> {
    fn form(&self) -> FormTarget {
        let reader = self.frame.reader;
        let new_room: RoomId = reader.fresh.id_for("room");
        FormTarget::to(reader.links.page("/rooms")).with("room", new_room).with_some("ticket", reader.ticket)
    }
}

impl<'a> RoomPage<'a> {
    pub fn new(screen: RoomScreen<'a>) -> RoomPage<'a> {
        let snapshot = screen.snapshot;
        let lobby = Lobby::new(screen);
        let can_join = snapshot.member().is_none() && (snapshot.is_host() || !screen.room.is_closed);
        let reload = |seconds| Refresh { seconds, address: screen.link(""), interrupts: true };
        // Someone who may be filling in a form is left in peace.
        let refresh = match &lobby.onward {
            Some(onward) => Some(Refresh { address: onward.address.clone(), ..reload(0) }),
            None if screen.reader.wants_stillness || screen.refused.is_some() || snapshot.member().is_none() => None,
            None if screen.room.running_tournament().is_some_and(|running| !running.plan.is_in_days()) => {
                Some(reload(3))
            }
            None => (!snapshot.is_host()).then(|| reload(15)),
        };
        // It has a button of its own for a game in this room.
        let is_called_here =
            screen.reader.call.summons.is_some_and(|summons| Some(summons.table) == snapshot.tournament_table());
        let has_missed_here = screen.reader.call.missed == Some(screen.room.id);
        let when_called = if is_called_here || has_missed_here { WhenCalled::Nothing } else { WhenCalled::Go };
        RoomPage {
            frame: Frame { refresh, when_called, ..screen.frame(screen.title(), "") },
            language: screen.language,
            screen,
            arrival: Arrival::new(screen),
            lobby,
            joining: can_join
                .then(|| (screen.form(RoomAction::Join), screen.name_field(screen.reader.remembered_name()))),
            qr: Qr::of(&screen.invitation()),
            private_link: snapshot.card.map(|card| screen.private_link(card.key)),
        }
    }
}

impl<'a> EveryonePage<'a> {
    pub fn new(screen: RoomScreen<'a>) -> EveryonePage<'a> {
        EveryonePage {
            frame: screen.waiting_frame(screen.title(), "/everyone"),
            language: screen.language,
            screen,
            tournament: screen.room.tournament.as_ref().map(|latest| TournamentCard::whole(screen, latest)),
            members: MemberList::whole(screen),
        }
    }
}

impl<'a> ProjectorPage<'a> {
    pub fn new(screen: RoomScreen<'a>) -> askama::Result<ProjectorPage<'a>> {
        let refresh = Refresh { seconds: 5, address: screen.link("/screen"), interrupts: false };
        let refresh = (!screen.reader.wants_stillness).then_some(refresh);
        let frame = Frame { refresh, ..screen.frame(screen.title(), "/screen") };
        let frame = Frame { you: None, when_called: WhenCalled::Nothing, ..frame.with_sheet("projector") };
        Ok(ProjectorPage { frame, language: screen.language, projection: Projection::new(screen)? })
    }
}

impl<'a> Projection<'a> {
    pub fn new(screen: RoomScreen<'a>) -> askama::Result<Projection<'a>> {
        let language = screen.language;
        let mut art = Vec::new();
        let mut boards = Vec::new();
        // A dealt board would give itself away to those who have yet to play it.
        let watchable = screen.snapshot.activity.tables.iter().filter(|table| table.game().solitaire().is_none());
        let mut tables: Vec<_> = watchable.collect();
        // Any fixed order keeps each board in its place.
        tables.sort_by(|one, other| one.id.as_str().cmp(other.id.as_str()));
        // A round's pairings need the space.
        let has_rounds = screen.room.running_tournament().is_some_and(|running| running.round > 0);
        for table in tables.into_iter().take(if has_rounds { 0 } else { PROJECTED_BOARDS }) {
            let names = table.seats().map(|seat| Players { lineup: &**table, language }.name(seat));
            boards.push((table.game().draw(&Scene { language, ..Scene::default() })?, names.collect()));
            if !art.contains(&table.game_type.about.art) {
                art.push(table.game_type.about.art);
            }
        }
        let running = screen.room.running_tournament();
        let is_news =
            |latest: &&Tournament| latest.ended_at.is_none_or(|end| screen.snapshot.now.since(end) < PODIUM_MILLIS);
        let shown = screen.room.tournament.as_ref().filter(is_news);
        let arrived = screen.room.members().filter(|member| running.is_none() && screen.is_present(member));
        Ok(Projection {
            language,
            screen,
            qr: Qr::of(&screen.invitation()),
            tournament: shown.map(|shown| TournamentCard::for_projector(screen, shown)),
            pairings: running.filter(|running| running.round > 0).map(|running| {
                let games = GameList::of_round(screen, running, running.round).without_controls();
                (name_of_round(language, running.round), games)
            }),
            arrived: arrived.map(|member| screen.name_of(member.id)).collect(),
            exhibit: ExhibitBoard::new(screen).transpose()?,
            art,
            boards,
            live: screen.asking("/screen"),
        })
    }
}

impl RoomScreen<'_> {
    pub fn table_form(self) -> FormTarget {
        let new_table: TableId = self.reader.fresh.id_for("table in room");
        FormTarget::to(self.link("/table")).with("table", new_table)
    }

    pub fn setups(self) -> Setups {
        Setups::new(self.reader, self.posted)
    }
}
