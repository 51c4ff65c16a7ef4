use std::hash::BuildHasher;

use foldhash::fast::FixedState;

use super::RoomAction;
use crate::{
    i18n::Language,
    room::{Member, MemberId, Room, Tournament},
    rules::{Fields, Message},
    service::{RoomSnapshot, Token},
    table::{Name, Refusal},
    web::{
        links::path_of_card,
        reader::Reader,
        widgets::{FormTarget, Frame, Live, NotYou, Refresh, TextField},
    },
};

/// One reader looking at one room. Every part of its pages is drawn from this, and from nothing else.
#[derive(Clone, Copy)]
pub struct RoomScreen<'a> {
    pub reader: &'a Reader,
    pub language: Language,
    pub snapshot: &'a RoomSnapshot,
    pub room: &'a Room,
    /// The form that they have just been refused.
    pub posted: Option<&'a Fields>,
    pub refused: Option<&'a Refusal>,
    /// Whether they have come by a card that no longer works.
    pub has_ended_card: bool,
}

impl<'a> RoomScreen<'a> {
    pub fn new(reader: &'a Reader, snapshot: &'a RoomSnapshot) -> RoomScreen<'a> {
        RoomScreen {
            reader,
            language: reader.language,
            snapshot,
            room: &snapshot.room,
            posted: None,
            refused: None,
            has_ended_card: false,
        }
    }

    pub fn title(self) -> &'a str {
        self.reader.room_name(Name::or_blank(self.room.title.as_ref()))
    }

    pub fn name_of(self, id: MemberId) -> &'a str {
        let name = self.room.member(id).and_then(|member| member.name.as_ref());
        name.map_or(self.language.text("room-has-left"), |name| name.as_str())
    }

    pub fn own_id(self) -> Option<MemberId> {
        self.snapshot.member().map(|member| member.id)
    }

    pub fn link(self, rest: &str) -> String {
        self.reader.links.room(self.room.id, rest)
    }

    /// The address that everyone may be given.
    pub fn invitation(self) -> String {
        self.reader.shareable(&format!("/r/{}", self.room.id))
    }

    pub fn form(self, action: RoomAction) -> FormTarget {
        FormTarget::to(self.link(&["/", action.name()].concat())).with_some("ticket", self.reader.ticket)
    }

    /// The reader is, although the note of their request may be too new to have been read.
    pub fn is_present(self, member: &Member) -> bool {
        self.snapshot.person == Some(member.person) || self.snapshot.activity.present.contains(&member.person)
    }

    pub fn name_of_game(self, slug: &str) -> &'static str {
        self.reader.site.games.find(slug).map_or("", |game_type| self.language.text(game_type.about.name))
    }

    pub fn title_of(self, tournament: &Tournament) -> String {
        let plan = &tournament.plan;
        format!("{} · {}", self.name_of_game(&plan.game), self.language.text(plan.format.terms().label))
    }

    pub fn standings_link(self, tournament: &Tournament) -> String {
        self.link(&format!("/standings?tournament={}", tournament.number))
    }

    pub fn pairings_link(self, tournament: &Tournament, round: u8) -> String {
        self.link(&format!("/pairings?tournament={}&round={round}", tournament.number))
    }

    pub fn member_link(self, member: MemberId) -> String {
        self.link(&format!("/member?member={member}"))
    }

    /// As [`frame`](RoomScreen::frame), for a page on which someone may wait for their next game.
    pub fn waiting_frame(self, heading: &str, rest: &str) -> Frame<'a> {
        let is_live = self.room.running_tournament().is_some_and(|running| !running.plan.is_in_days());
        let waits = is_live && self.own_id().is_some() && !self.reader.wants_stillness;
        let refresh = waits.then(|| Refresh { seconds: 15, address: self.link(rest), interrupts: false });
        Frame { refresh, ..self.frame(heading, rest) }
    }

    pub fn private_link(self, key: Token) -> String {
        self.reader.shareable(&path_of_card(self.room.id, key))
    }

    pub fn sign_in_link(self, member: MemberId) -> String {
        self.link(&format!("/sign-in?member={member}"))
    }

    pub fn sign_in_form(self) -> FormTarget {
        FormTarget::to(self.link("/sign-in")).with_some("ticket", self.reader.ticket)
    }

    /// Gives a member new pictures, and then leads to their card.
    pub fn renewing(self, member: &Member) -> FormTarget {
        self.form(RoomAction::Renew).with("member", member.id).with("card", self.room.card_number(member.person))
    }

    /// `rest` is the page's address after the room's.
    pub fn frame(self, heading: &str, rest: &str) -> Frame<'a> {
        let frame = Frame::new(self.reader, heading, &format!("/r/{}{rest}", self.room.id));
        let name = self.own_id().map(|id| self.name_of(id));
        let you = self.snapshot.card.map(|_| NotYou::new(self.reader, self.room.id, name, self.snapshot.is_host()));
        Frame { is_private: true, you, ..frame.with_sheet("room") }
    }

    /// The member that a form names.
    pub fn member_in(self, form: &Fields) -> Result<&'a Member, Message> {
        let member = form.parsed("member")?.and_then(|id| self.room.member(id)).filter(|member| !member.has_left);
        member.ok_or_else(|| Message::new("room-no-such-member"))
    }

    /// Who the page is drawn for. Once that changes, as by a sign-in in another tab, it is loaded again.
    pub fn viewer(self) -> String {
        let card = self.snapshot.card.map_or(0, |card| card.number);
        format!("{} {} {card}", self.own_id().map_or(0, |id| id.0), u8::from(self.snapshot.is_host()))
    }

    /// Why they have just been refused.
    pub fn refusal(self) -> Option<String> {
        let refusal = self.refused.filter(|refusal| !refusal.is_silent)?;
        Some(self.language.say(&refusal.message))
    }

    pub fn name_field(self, usual: Option<&str>) -> TextField {
        self.text_field("name", usual)
    }

    pub fn text_field(self, name: &'static str, usual: Option<&str>) -> TextField {
        let is_refused = self.refused.is_some_and(|refusal| refusal.field == Some(name));
        let value = self.posted.and_then(|posted| posted.get(name)).or(usual).unwrap_or_default().to_owned();
        TextField { name, value, reason: self.refusal().filter(|_| is_refused) }
    }

    /// Stands for what the page shows that changes without an event of the room's.
    pub fn stamp(self) -> u32 {
        let activity = &self.snapshot.activity;
        let hasher = FixedState::default();
        let here = activity.here.iter().map(|person| hasher.hash_one(person));
        let casual = activity.tables.iter().filter(|table| !table.is_in_tournament());
        let tables = casual.map(|table| hasher.hash_one((table.id, table.seating_seq)));
        let waiting = self.snapshot.waiting_tables().map(|table| hasher.hash_one((table.id, table.changed_at.0)));
        let locked_out = activity.locked_out.iter().map(|person| hasher.hash_one((person, "locked out")));
        here.chain(tables).chain(waiting).chain(locked_out).fold(hasher.hash_one(self.viewer()), u64::wrapping_add)
            as u32
    }

    /// For a page of the room's that has no stream, and asks at `rest`.
    pub fn asking(self, rest: &str) -> Live {
        Live { poll: Some(self.link(rest)), stream: None, ..self.live() }
    }

    pub fn live(self) -> Live {
        let still = if self.reader.wants_stillness { "?still=1" } else { "" };
        let seq = self.room.seq;
        let stamp = self.stamp();
        let stream = Some(self.link(&["/events", still].concat()));
        let poll = Some(self.link(still));
        Live { seq, stamp, poll, stream, is_known: self.snapshot.person.is_some(), ..Live::default() }
    }
}
