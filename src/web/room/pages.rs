//! A room's whole pages.

use askama::Template;

use super::{
    RoomAction, arrival::Arrival, cards::CardFace, lobby::Lobby, members::MemberList, screen::RoomScreen,
    setups::Setups, tournament::TournamentCard,
};
use crate::{
    i18n::Language,
    room::{Format, Member},
    service::Card,
    table::{RoomId, TableId},
    view::Scene,
    web::widgets::{FormTarget, Frame, Live, Players, Qr, Refresh, RoomList, TextField},
};

const PROJECTED_BOARDS: usize = 4;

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

/// One member, to play with or, for the host, to look after.
#[derive(Template)]
#[template(path = "room/member.html")]
pub struct MemberPage<'a> {
    frame: Frame<'a>,
    language: Language,
    screen: RoomScreen<'a>,
    member: &'a Member,
    /// Only the host and the member are given it.
    card: Option<CardFace<'a>>,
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
            None if screen.room.running_tournament().is_some() => Some(reload(3)),
            None => (!snapshot.is_host()).then(|| reload(15)),
        };
        RoomPage {
            frame: Frame { refresh, ..screen.frame(screen.title(), "") },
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

    /// Each format's value and label, and whether it is the chosen one. Without a choice, the game decides.
    fn formats(&self) -> impl Iterator<Item = (&'static str, &'static str, bool)> {
        Format::ALL.iter().map(|&format| {
            let is_chosen = self.posted("format") == Some(format.as_str());
            (format.as_str(), self.language.text(format.terms().label), is_chosen)
        })
    }

    fn posted(&self, name: &str) -> Option<&str> {
        self.screen.posted?.get(name)
    }
}

impl<'a> EveryonePage<'a> {
    pub fn new(screen: RoomScreen<'a>) -> EveryonePage<'a> {
        EveryonePage {
            frame: screen.frame(screen.title(), "/everyone"),
            language: screen.language,
            screen,
            tournament: TournamentCard::whole(screen),
            members: MemberList::whole(screen),
        }
    }
}

impl<'a> MemberPage<'a> {
    pub fn new(screen: RoomScreen<'a>, member: &'a Member, card: Option<Card>) -> MemberPage<'a> {
        let frame = screen.frame(screen.name_of(member.id), &format!("/member?member={}", member.id));
        MemberPage {
            frame,
            language: screen.language,
            screen,
            member,
            card: card.map(|card| CardFace::new(screen, Some(member), card)),
        }
    }

    fn card_link(&self) -> String {
        self.screen.link(&format!("/cards?member={}", self.member.id))
    }

    fn form(&self, action: RoomAction) -> FormTarget {
        self.screen.form(action).with("member", self.member.id)
    }
}

impl<'a> ProjectorPage<'a> {
    pub fn new(screen: RoomScreen<'a>) -> askama::Result<ProjectorPage<'a>> {
        let refresh = Refresh { seconds: 5, address: screen.link("/screen"), interrupts: false };
        let refresh = (!screen.reader.wants_stillness).then_some(refresh);
        let frame = Frame { refresh, ..screen.frame(screen.title(), "/screen") };
        let frame = Frame { you: None, ..frame };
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
        for table in tables.into_iter().take(PROJECTED_BOARDS) {
            let names = table.seats().map(|seat| Players { lineup: &**table, language }.name(seat));
            boards.push((table.game().draw(&Scene { language, ..Scene::default() })?, names.collect()));
            if !art.contains(&table.game_type.about.art) {
                art.push(table.game_type.about.art);
            }
        }
        Ok(Projection {
            language,
            screen,
            qr: Qr::of(&screen.invitation()),
            tournament: TournamentCard::for_projector(screen),
            art,
            boards,
            live: screen.asking("/screen"),
        })
    }
}

impl RoomScreen<'_> {
    fn table_form(self) -> FormTarget {
        let new_table: TableId = self.reader.fresh.id_for("table in room");
        FormTarget::to(self.link("/table")).with("table", new_table)
    }

    fn setups(self, without_clock: &'static str) -> Setups {
        Setups::new(self.reader, self.posted, without_clock)
    }
}
