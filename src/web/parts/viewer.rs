use super::form::Form;
use crate::{
    i18n::Language,
    rules::{Argument, Fields, Message, Seat},
    service::{Outcome, Snapshot},
    table::{Occupant, Person, Table},
    web::{Context, links::Links},
};

/// One person looking at one table. Every part of its page is drawn from this.
pub struct Viewer<'a> {
    pub context: &'a Context,
    pub language: Language,
    pub outcome: &'a Outcome,
    pub visit: &'a Snapshot,
    pub table: &'a Table,
    pub person: Option<Person>,
    /// The `seq` up to which they have seen the moves. `None` animates nothing.
    pub seen: Option<u32>,
    /// The set-up that was asked for, while the board has no table.
    pub preview: Option<Fields>,
}

impl<'a> Viewer<'a> {
    pub fn new(context: &'a Context, outcome: &'a Outcome, seen: Option<u32>) -> Viewer<'a> {
        let visit = &outcome.visit;
        let (language, table, person) = (context.language, &*visit.table, visit.person());
        Viewer { context, language, outcome, visit, table, person, seen, preview: None }
    }

    pub fn of_preview(context: &'a Context, outcome: &'a Outcome, fields: Fields) -> Viewer<'a> {
        Viewer { preview: Some(fields), ..Viewer::new(context, outcome, None) }
    }

    pub fn is_embedded(&self) -> bool {
        self.context.links.embed
    }

    pub fn is_member(&self) -> bool {
        self.table.has_member(self.person)
    }

    pub fn has_seat(&self) -> bool {
        self.table.has_seated(self.person)
    }

    pub fn is_to_move(&self) -> bool {
        self.table.is_turn_of(self.person)
    }

    /// Whether people on other devices belong to the table, or are expected.
    pub fn has_company(&self) -> bool {
        self.table.open_seat().is_some() || self.table.members().any(|member| Some(member) != self.person)
    }

    /// A board without a table whose first move is someone else's has to be started.
    pub fn must_start(&self) -> bool {
        self.preview.is_some() && !self.is_to_move() && !self.table.is_over()
    }

    /// Their seat, if they have exactly one.
    pub fn viewpoint(&self) -> Option<Seat> {
        let mut seats = self.table.seats().filter(|&seat| self.owns(seat));
        seats.next().filter(|_| seats.next().is_none())
    }

    pub fn owns(&self, seat: Seat) -> bool {
        self.person.is_some() && self.table.occupant(seat).owner() == self.person
    }

    /// How many of the latest moves are new to them.
    pub fn unseen_moves(&self) -> usize {
        let latest_first = self.table.history.moves().iter().rev();
        latest_first.take_while(|played| self.seen.is_some_and(|seen| played.seq > seen)).count()
    }

    pub fn name(&self, seat: Seat) -> String {
        match self.name_argument(seat) {
            Argument::Message(default) => self.language.say(&default),
            Argument::Written(name) | Argument::Text(name) => name,
            Argument::Number(number) => number.to_string(),
        }
    }

    /// A message whose `$name` is the player in `seat`.
    pub fn about(&self, seat: Seat, id: &'static str) -> Message {
        Message::new(id).with("name", self.name_argument(seat))
    }

    fn name_argument(&self, seat: Seat) -> Argument {
        let player = self.table.player(seat);
        let is_computer = |seat: &Seat| matches!(self.table.occupant(*seat), Occupant::Computer(_));
        let numbered = |id| Argument::Message(Message::new(id).number("number", player.number));
        match &player.name {
            Some(name) => Argument::Written(name.as_str().to_owned()),
            None if !is_computer(&seat) => numbered("player-default"),
            None if self.table.seats().filter(is_computer).count() > 1 => numbered("player-computer-numbered"),
            None => Argument::Message(Message::new("player-computer")),
        }
    }

    /// For the tab, and for link previews.
    pub fn title(&self) -> String {
        let (table, name) = (self.table, self.table.kind.about.name);
        let host_seat = table.seats_of(Some(table.host)).find(|&seat| table.player(seat).name.is_some());
        let title = match host_seat {
            _ if self.is_to_move() && self.has_company() => Message::new("title-your-move"),
            _ if self.is_member() || table.seat_to_join(self.person).is_none() => {
                return self.language.text(name).into();
            }
            Some(host) => self.about(host, "title-invited-by"),
            None => Message::new("title-invited"),
        };
        self.language.say(&title.message("game", Message::new(name)))
    }

    pub fn link(&self, rest: &str) -> String {
        self.context.links.table(self.table.id, rest)
    }

    pub fn address_in_any_language(&self) -> String {
        let links = Links { language: None, ..self.context.links };
        match &self.preview {
            Some(fields) => links.game(self.table.kind.about.slug, fields),
            None => links.table(self.table.id, ""),
        }
    }

    /// A form for an action that means the same whatever has been played. `""` is a click.
    pub fn form(&self, action: &'static str) -> Form {
        let action = Some(action).filter(|action| !action.is_empty());
        match &self.preview {
            Some(fields) => self.opening_form(fields).with("table", self.table.id).with_some("then", action),
            None => Form::to(self.link(&action.map_or(String::new(), |action| format!("/{action}"))))
                .with_some("ticket", self.context.ticket),
        }
    }

    /// A form for an action on the position as it is shown.
    pub fn form_on_position(&self, action: &'static str) -> Form {
        self.form(action).with("seq", self.table.seq)
    }

    /// A form that opens a table of this game.
    pub fn opening_form(&self, fields: &Fields) -> Form {
        let address = self.context.links.game(self.table.kind.about.slug, &Fields::default());
        Form::to(address).with_fields(fields).with_some("ticket", self.context.ticket)
    }

    /// Adds who sits where, as far as that can be chosen.
    pub fn with_seats(&self, fields: Fields) -> Fields {
        if self.table.players.len() > 1 { self.table.with_seats(fields, self.person) } else { fields }
    }
}
