//! What is chosen on the new-game sheet, and how that becomes a table's set-up.

use strum::VariantArray;

use crate::{
    i18n::Language,
    rules::{Fields, Level, Origin, Purpose, Seat},
    table::{GameType, Name, Person, Refusal, SeatChoice, Table, TableId},
    view::{About, PresetRow},
};

/// The value of the field `clock` that stands for whatever is typed in `own-clock`.
pub const OWN_CLOCK: &str = "own";

/// What `own-clock` shows, and stands for, while it is empty.
pub const USUAL_OWN_CLOCK: &str = "15+10";
/// The field that names a table whose countdown is paused when the new game starts.
pub const LEAVING: &str = "leaving";
/// The field that names a table whose invitation is to lead to the new game.
pub const INSTEAD_OF: &str = "instead-of";

/// The field `who`.
#[derive(Clone, Copy, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Company {
    Computer,
    Friend,
    /// Everyone plays on this device.
    Here,
    /// Each seat is chosen by itself.
    Mixed,
}

/// The sheet's fields as text, so that even a refused one can be shown again.
#[derive(Clone)]
pub struct Choices {
    pub about: &'static About,
    pub fields: Fields,
}

impl Company {
    pub const ALL: &[Company] = Company::VARIANTS;

    pub fn word(self) -> &'static str {
        self.into()
    }
}

impl Choices {
    pub fn usual(about: &'static About) -> Choices {
        let mut fields = Fields::default();
        for number in about.numbers {
            fields.set(number.name, number.usual);
        }
        for row in about.presets {
            fields = fields.with_all(Fields::parse(row.presets[0].query));
        }
        let fields = fields.with("who", Company::Computer.word()).with("level", Level::Beginner.as_str());
        Choices { about, fields: fields.with("starts", "me") }
    }

    pub fn with_all(self, fields: Fields) -> Choices {
        Choices { fields: self.fields.with_all(fields), ..self }
    }

    /// From the sheet's own form.
    pub fn of_form(about: &'static About, form: &Fields) -> Choices {
        let players = Seat::all(about.most_seats).flat_map(|seat| [seat.field(), seat.name_field()]);
        let own = ["who", "level", "starts", "clock", "moves", LEAVING, INSTEAD_OF];
        let mut fields = form.only(about.fields.iter().copied().chain(players).chain(own));
        for row in about.presets {
            let index = form.parsed::<usize>(row.label).ok().flatten();
            if let Some(index) = index.filter(|&index| index < row.presets.len()) {
                fields = fields.with_all(Fields::parse(row.presets[index].query)).with(row.label, index);
            }
        }
        if form.get("clock") == Some(OWN_CLOCK) {
            fields.set("clock", form.get("own-clock").unwrap_or(USUAL_OWN_CLOCK));
        }
        Choices::usual(about).with_all(fields)
    }

    /// From a table's set-up fields.
    pub fn of_setup(about: &'static About, setup: &Fields) -> Choices {
        let seats: Vec<&str> = Seat::all(about.most_seats).filter_map(|seat| setup.get(seat.field())).collect();
        let level = seats.iter().find(|word| word.parse::<Level>().is_ok());
        let own_seats = Seat::all(about.most_seats).filter(|&seat| match setup.get(seat.field()) {
            Some(word) => word == SeatChoice::Me.as_str(),
            None => seat == Seat::FIRST,
        });
        let company = match (level, seats.contains(&SeatChoice::Friend.as_str()), own_seats.count()) {
            (None, false, 2..) => Company::Here,
            (None, true, ..=1) => Company::Friend,
            (_, false, ..=1) => Company::Computer,
            _ => Company::Mixed,
        };
        let fields = setup.clone().with("who", company.word()).with_some("level", level);
        Choices::usual(about).with_all(fields.with_some(Seat::FIRST.name_field(), setup.get("name")))
    }

    /// Another game like that of `table`, or for another game, the same players and clock.
    pub fn like(about: &'static About, table: &Table, person: Option<Person>, language: Language) -> Choices {
        let is_same_game = about.slug == table.game_type.about.slug;
        let fields = table.fields_for(Purpose::Form).without("position");
        let usual = Fields::parse((about.usual_in)(language));
        let fields = if is_same_game { fields } else { usual.with_all(fields.only(["clock"])) };
        Choices::of_setup(about, &table.with_seats(fields, person))
    }

    /// The same players and clock, at the position and in the kind of game that `setup` gives. The chooser has the move.
    pub fn starting_from(mut self, game_type: &GameType, setup: &Fields) -> Choices {
        let mut fields = self.about.fields_in(setup);
        if let Ok(game) = game_type.set_up(&fields, Origin::Record) {
            fields = game
                .fields_for(Purpose::Form)
                .with("starts", if game.turn() == Some(Seat::SECOND) { "other" } else { "me" });
        }
        for row in self.about.presets {
            self.fields = self.fields.without(row.label);
        }
        self.with_all(fields)
    }

    pub fn get(&self, name: &str) -> &str {
        self.fields.get(name).unwrap_or_default()
    }

    pub fn company(&self) -> Company {
        let company = self.get("who").parse().unwrap_or(Company::Computer);
        if company == Company::Mixed && self.about.most_seats <= 2 { Company::Computer } else { company }
    }

    pub fn level(&self) -> Level {
        self.get("level").parse().unwrap_or(Level::Beginner)
    }

    /// The index of the row's preset that was picked, or else of the first that the fields agree with.
    pub fn preset_in(&self, row: &PresetRow) -> usize {
        let holds = |query| Fields::parse(query).iter().all(|(name, value)| self.get(name) == value);
        let picked = self.get(row.label).parse().ok();
        picked.or_else(|| row.presets.iter().position(|preset| holds(preset.query))).unwrap_or_default()
    }

    /// Who is to sit in `seat`, as its field says it.
    pub fn seat(&self, seat: Seat) -> &str {
        let own_seat = if self.get("starts") == "other" { Seat::SECOND } else { Seat::FIRST };
        match (self.company(), self.fields.get(seat.field())) {
            (Company::Mixed, Some(word)) => word,
            (Company::Here, _) => SeatChoice::Me.as_str(),
            _ if seat == own_seat => SeatChoice::Me.as_str(),
            (Company::Friend, _) => SeatChoice::Friend.as_str(),
            (Company::Computer | Company::Mixed, _) => self.level().as_str(),
        }
    }

    /// The fields that open the table.
    pub fn setup(&self) -> Fields {
        let mut setup = self.fields.only(self.about.fields.iter().copied().chain(["moves"]));
        if self.about.most_seats > 1 {
            for seat in Seat::all(self.about.most_seats) {
                setup.set(seat.field(), self.seat(seat));
            }
            setup = setup.with_some("clock", self.fields.get("clock"));
        }
        setup
    }

    /// The chooser's own name, and on one device those of the others, in the order of the form.
    pub fn names(&self) -> Result<Vec<Option<Name>>, Refusal> {
        let count = if self.company() == Company::Here { self.about.most_seats } else { 1 };
        Seat::all(count).map(|seat| Name::in_field(&self.fields, seat.name_field())).collect()
    }

    /// The table whose invitation is to lead to this game, if this game has a seat for a friend.
    pub fn instead_of(&self) -> Option<TableId> {
        let invites = Seat::all(self.about.most_seats).any(|seat| self.seat(seat) == SeatChoice::Friend.as_str());
        self.get(INSTEAD_OF).parse().ok().filter(|_| invites && self.about.most_seats > 1)
    }

    /// What goes along to another game's sheet: whatever has been entered that is no game's own.
    pub fn carried(&self) -> Fields {
        let usual = Choices::usual(self.about);
        self.fields.only(carried_names().filter(|name| self.get(name) != usual.get(name)))
    }

    pub fn with_carried(self, query: &Fields) -> Choices {
        self.with_all(query.only(carried_names()))
    }

    /// What is worth remembering: whatever is not usual, and was not typed for this one game.
    pub fn lasting(&self) -> Fields {
        let usual = Choices::usual(self.about);
        let seats = Seat::all(self.about.most_seats).filter(|_| self.company() == Company::Mixed).map(Seat::field);
        let names =
            usual.fields.iter().map(|(name, _)| name).chain(seats.map(|name| -> &str { name })).chain(["clock"]);
        let lasting = self.fields.only(names.filter(|name| self.get(name) != usual.get(name)));
        // The side that was taken in a position says nothing of who likes to start.
        if self.get("position").is_empty() { lasting } else { lasting.without("starts") }
    }
}

fn carried_names() -> impl Iterator<Item = &'static str> {
    Seat::all(Seat::MOST).map(Seat::name_field).chain(["who", "clock", LEAVING])
}
