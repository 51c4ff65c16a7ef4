use super::{Action, OPENS};
use crate::{
    i18n::Language,
    rules::{Fields, Message, Seat},
    service::Snapshot,
    table::{Person, Refusal, Table},
    view::About,
    web::{
        links::Links,
        reader::Reader,
        widgets::{FormTarget, Players, TextField},
    },
};

/// One reader looking at one table. Every part of its page is drawn from this, and from nothing else.
pub struct TableScreen<'a> {
    pub reader: &'a Reader,
    pub language: Language,
    pub snapshot: &'a Snapshot,
    pub table: &'a Table,
    pub person: Option<Person>,
    /// The `seq` up to which they have seen the moves. `None` animates nothing.
    pub seen: Option<u32>,
    /// The set-up that was asked for, while the board has no table.
    pub preview: Option<Fields>,
    /// The form that they have just sent, so that a refusal wipes nothing that they typed.
    pub posted: Option<&'a Fields>,
    /// Why they have just been refused.
    pub refused: Option<&'a Refusal>,
    /// What an import has to say about its record.
    pub note: Option<&'a Message>,
    /// Whether they have come by the link that opens "More".
    pub wants_more: bool,
}

impl<'a> TableScreen<'a> {
    pub fn new(reader: &'a Reader, snapshot: &'a Snapshot, seen: Option<u32>) -> TableScreen<'a> {
        let language = reader.language;
        let table = &*snapshot.table;
        let person = snapshot.person;
        TableScreen {
            reader,
            language,
            snapshot,
            table,
            person,
            seen,
            preview: None,
            posted: None,
            refused: None,
            note: None,
            wants_more: false,
        }
    }

    pub fn of_preview(reader: &'a Reader, snapshot: &'a Snapshot, fields: Fields) -> TableScreen<'a> {
        TableScreen { preview: Some(fields), ..TableScreen::new(reader, snapshot, None) }
    }

    pub fn about(&self) -> &'static About {
        self.table.game_type.about
    }

    pub fn players(&self) -> Players<'a> {
        Players { lineup: self.table, language: self.language }
    }

    /// Who the page is drawn for. Once that changes, as by a sign-in in another tab, it is loaded again.
    pub fn viewer(&self) -> String {
        match self.member_mark() {
            Some(mark) => format!("{} {mark}", self.reader.choices()),
            None => self.reader.choices(),
        }
    }

    /// At a room's table, a number that differs from person to person, and opens nothing.
    pub fn member_mark(&self) -> Option<u16> {
        self.table.setup.room.map(|_| self.person.map_or(0, |person| person.0 as u16))
    }

    pub fn is_embedded(&self) -> bool {
        self.reader.links.embed
    }

    /// Whether they are more than a watcher.
    pub fn belongs(&self) -> bool {
        self.table.includes(self.person)
    }

    pub fn is_host(&self) -> bool {
        self.person == Some(self.table.host) && !self.table.is_in_tournament()
    }

    pub fn has_seat(&self) -> bool {
        self.table.has_seated(self.person)
    }

    pub fn is_to_move(&self) -> bool {
        self.table.is_turn_of(self.person)
    }

    pub fn owns(&self, seat: Seat) -> bool {
        self.table.belongs_to(seat, self.person)
    }

    /// Whether they play with people on other devices.
    pub fn is_among_friends(&self) -> bool {
        self.has_seat() && self.table.has_seated_others(self.person)
    }

    /// Whether people on other devices belong to the table, or are expected.
    pub fn has_company(&self) -> bool {
        self.table.open_seat().is_some() || self.table.people().any(|other| Some(other) != self.person)
    }

    /// Whether a result leads them on to another game.
    pub fn can_play_again(&self) -> bool {
        let table = self.table;
        if table.is_finished_record() {
            return false;
        }
        self.preview.is_none() && !table.is_in_tournament() && (self.belongs() || table.next.is_some())
    }

    /// A board without a table whose first move is someone else's has to be started.
    pub fn must_start(&self) -> bool {
        self.preview.is_some() && !self.is_to_move() && !self.table.is_over()
    }

    /// Whether they have gone on from this game to another before it had a result.
    pub fn is_left_for_next(&self) -> bool {
        self.table.next.is_some() && !self.table.is_decided() && self.belongs()
    }

    /// Whether they had a seat here, which has been opened again.
    pub fn is_unseated(&self) -> bool {
        !self.belongs() && self.person.is_some_and(|person| self.table.unseated.contains(&person))
    }

    /// Their seat, if they have exactly one.
    pub fn viewpoint(&self) -> Option<Seat> {
        let mut seats = self.table.seats().filter(|&seat| self.owns(seat));
        seats.next().filter(|_| seats.next().is_none())
    }

    /// How many of the latest moves are new to them.
    pub fn unseen_moves(&self) -> usize {
        let latest_first = self.table.history.moves().rev();
        latest_first.take_while(|played| self.is_unseen(played.seq)).count()
    }

    pub fn is_unseen(&self, seq: u32) -> bool {
        self.seen.is_some_and(|seen| seen < seq)
    }

    /// The art of the piece that stands for a seat. A game for one needs none.
    pub fn piece(&self, seat: Seat) -> Option<&'static str> {
        (self.table.seat_count() > 1).then(|| self.table.game().piece(seat).art)
    }

    /// The refusal that they are to be told of.
    pub fn refusal(&self) -> Option<&'a Refusal> {
        self.refused.filter(|refusal| !refusal.is_silent)
    }

    /// What a text field holds, and why that was refused if it was.
    pub fn text_field(&self, name: &'static str, stored: Option<&str>) -> TextField {
        let posted = self.refusal().and(self.posted).filter(|posted| posted.mentions(name));
        let refusal = self.refusal().filter(|refusal| refusal.field == Some(name));
        TextField {
            name,
            value: posted.map_or(stored, |posted| posted.get(name)).unwrap_or_default().to_owned(),
            reason: refusal.map(|refusal| self.language.say(&refusal.message)),
        }
    }

    /// For the tab, and for link previews.
    pub fn title(&self) -> String {
        let table = self.table;
        let name = self.about().name;
        let host_seat = table.seats_of(Some(table.host)).find(|&seat| table.name_of(seat).is_some());
        let title = match host_seat {
            _ if self.is_to_move() && self.has_company() => Message::new("title-your-move"),
            _ if self.belongs() || table.seat_to_join(self.person).is_none() => return self.language.text(name).into(),
            Some(host) => self.players().about(host, "title-invited-by"),
            None => Message::new("title-invited"),
        };
        self.language.say(&title.message("game", Message::new(name)))
    }

    pub fn link(&self, rest: &str) -> String {
        self.reader.links.table(self.table.id, rest)
    }

    /// The address of this very page, whether or not its board has a table.
    pub fn address_in(&self, links: &Links) -> String {
        match &self.preview {
            Some(fields) => links.game(self.about().slug, fields),
            None => links.table(self.table.id, ""),
        }
    }

    /// On a board without a table, the form opens that first.
    pub fn form(&self, action: Action) -> FormTarget {
        let form = match &self.preview {
            Some(fields) => self.preview_form(fields).with("then", action.name()),
            None => FormTarget::to(self.link(&["/", action.name()].concat())),
        };
        let form = if action.sends_seq() { self.with_seq(form) } else { form };
        form.with_some("ticket", self.reader.ticket)
    }

    /// [`form`](TableScreen::form) for a click or a whole move.
    pub fn move_form(&self) -> FormTarget {
        let form = match &self.preview {
            // The address is the same before and after the first click, so that the board's frame does not change.
            Some(fields) => {
                FormTarget { address: self.link(""), ..self.preview_form(fields).with(OPENS, self.about().slug) }
            }
            None => FormTarget::to(self.link("")),
        };
        self.with_seq(form).with_some("ticket", self.reader.ticket)
    }

    /// Where there is a script, it adds `seq` to each request. In a fragment, it would change every form with every move.
    pub fn with_seq(&self, form: FormTarget) -> FormTarget {
        if self.reader.wants_fragment { form } else { form.with("seq", self.table.seq) }
    }

    /// Opens the very board that is shown. A daily one is that board only on its own day.
    fn preview_form(&self, fields: &Fields) -> FormTarget {
        let daily = self.table.game().solitaire().and_then(|solitaire| solitaire.leaderboard().ok()?.daily);
        self.opening_form(fields).with("table", self.table.id).with_some("shown-on", daily.map(|daily| daily.day))
    }

    /// A form that opens a table of this game.
    pub fn opening_form(&self, fields: &Fields) -> FormTarget {
        let address = self.reader.links.game(self.about().slug, &Fields::default());
        FormTarget::to(address).with_fields(fields).with_some("ticket", self.reader.ticket)
    }

    /// Whether another set-up carries these players and their tally along.
    pub fn leads_on(&self) -> bool {
        self.preview.is_none() && self.table.leads_on_for(self.person)
    }
}
