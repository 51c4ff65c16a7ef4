//! The new-game sheet as a page.

use askama::Template;

use super::{
    SentInvitation,
    choices::{Choices, Company, INSTEAD_OF, LEAVING, OWN_CLOCK, USUAL_OWN_CLOCK},
    kinds::{KindRow, Numbers},
};
use crate::{
    i18n::Language,
    rules::{Fields, Level, Message, Origin, Seat},
    table::{Game, GameType, Person, Refusal, SeatChoice, Table, TableId},
    web::{
        reader::Reader,
        widgets::{CLOCKS, DAYS, FormTarget, Frame, TextField, choice_label},
    },
};

const WHO_STARTS: [&str; 2] = ["wish-me", "who-starts-other"];

/// The table from which someone has come to the sheet, and which the new game follows.
#[derive(Clone, Copy)]
pub struct Before<'a> {
    pub table: &'a Table,
    pub person: Option<Person>,
}

#[derive(Template)]
#[template(path = "new-game/page.html")]
pub struct Sheet<'a> {
    frame: Frame<'a>,
    language: Language,
    choices: Choices,
    form: FormTarget,
    games: Vec<GameButton>,
    /// Among others, the players and their names stay as they are.
    chooses_players: bool,
    is_proposal: bool,
    /// Where each player has a side of the board, who starts is asked in plain sight, with these two labels.
    sides: Option<[&'static str; 2]>,
    rows: Vec<KindRow>,
    numbers: Numbers,
    refusal: Option<&'a Refusal>,
    way_back: Option<String>,
    invitation: Option<SentInvitation>,
}

struct GameButton {
    slug: &'static str,
    picture: String,
    name: &'static str,
    is_current: bool,
}

impl Before<'_> {
    /// A seat for each person, and one for a friend who is expected.
    pub fn least_seats(self) -> u8 {
        let mut people: Vec<Person> = self.table.seats().filter_map(|seat| self.table.occupant(seat).owner()).collect();
        people.sort_by_key(|person| person.0);
        people.dedup();
        people.len() as u8 + u8::from(self.table.open_seat().is_some())
    }

    pub fn chooses_players(self) -> bool {
        self.table.lets_choose_players(self.person)
    }
}

impl<'a> Sheet<'a> {
    pub fn new(
        reader: &'a Reader,
        game_type: &'static GameType,
        choices: Choices,
        before: Option<Before>,
        refusal: Option<&'a Refusal>,
    ) -> Sheet<'a> {
        let language = reader.language;
        let links = &reader.links;
        let about = game_type.about;
        let least_seats = before.map_or(1, Before::least_seats);
        let slug = about.slug;
        let (path, address) = match before {
            Some(Before { table, .. }) => {
                let rest = format!("/new?game={slug}");
                (format!("/t/{}{rest}", table.id), links.table(table.id, &rest))
            }
            None => (format!("/{slug}/new"), links.new_game(slug, &Fields::default())),
        };
        let mut games = Vec::new();
        for other in reader.site.games.0.iter().map(|other| other.about).filter(|other| other.most_seats >= least_seats)
        {
            games.push(GameButton {
                slug: other.slug,
                picture: links.cover(other.slug),
                name: language.text(other.name),
                is_current: other.slug == about.slug,
            });
        }
        let mut frame = Frame::new(reader, language.text("action-new"), &path).with_sheet("new-game");
        frame.subheading = Some(language.text(about.name).to_owned());
        frame.is_private = true;
        let table: TableId = reader.fresh.id_for("table");
        Sheet {
            frame,
            language,
            form: FormTarget::to(address)
                .with("table", table)
                .with_some("ticket", reader.ticket)
                .with_some(LEAVING, choices.fields.get(LEAVING))
                .with_some(INSTEAD_OF, choices.instead_of()),
            invitation: None,
            games,
            chooses_players: before.is_none_or(Before::chooses_players),
            is_proposal: before.is_some_and(|before| before.table.has_seated_others(before.person)),
            sides: sides_of(game_type, &choices),
            rows: about
                .presets
                .iter()
                .map(|row| KindRow::new(game_type, row, &choices, least_seats, language))
                .collect(),
            numbers: Numbers::new(game_type, &choices, language),
            refusal,
            way_back: before.map(|before| links.table(before.table.id, "")),
            choices,
        }
    }

    /// Offers to take along an invitation that is still out.
    pub fn offering(self, invitation: Option<SentInvitation>) -> Sheet<'a> {
        Sheet { invitation: invitation.filter(|_| self.chooses_players && self.has_opponents()), ..self }
    }

    fn instead_of(&self, invitation: &SentInvitation) -> String {
        self.language.say(&Message::new("setup-instead").text("game", invitation.game))
    }

    fn has_opponents(&self) -> bool {
        self.choices.about.most_seats > 1
    }

    /// Each with its label.
    fn companies(&self) -> Vec<(Company, &'static str)> {
        let mut companies = Vec::new();
        for &company in Company::ALL {
            let label = match company {
                Company::Computer => "who-computer",
                Company::Friend => "who-friend",
                Company::Here => "who-here",
                Company::Mixed if self.choices.about.most_seats > 2 => "who-mixed",
                Company::Mixed => continue,
            };
            companies.push((company, label));
        }
        companies
    }

    /// Each with its label and its face.
    fn levels(&self) -> impl Iterator<Item = (Level, &'static str, String)> {
        let links = &self.frame.reader.links;
        Level::ALL.iter().map(|&level| (level, choice_label(SeatChoice::Computer(level)), links.face(level)))
    }

    fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.choices.about.most_seats)
    }

    fn numbered(&self, id: &'static str, seat: &Seat) -> String {
        self.language.say(&Message::new(id).number("number", seat.number()))
    }

    fn has_own_clock(&self) -> bool {
        let clock = self.choices.get("clock");
        !clock.is_empty() && !CLOCKS.contains(&clock) && !DAYS.iter().any(|days| format!("{days}d") == clock)
    }

    fn text_field(&self, name: &'static str) -> TextField {
        let refusal = self.refusal.filter(|refusal| refusal.field == Some(name));
        let reason = refusal.map(|refusal| self.language.say(&refusal.message));
        TextField { name, value: self.choices.get(name).to_owned(), reason }
    }

    /// The fields that few games need, each with its label.
    fn rare_fields(&self) -> Vec<(&'static str, TextField)> {
        let mut fields = self.choices.about.texts.to_vec();
        if self.chooses_players || self.is_proposal {
            fields.push(("position", "setup-position"));
        }
        if !self.choices.get("moves").is_empty() {
            fields.push(("moves", "replay-moves"));
        }
        fields.into_iter().map(|(name, label)| (label, self.text_field(name))).collect()
    }

    fn uses_rare_choices(&self) -> bool {
        let other_starts = self.sides.is_none() && self.choices.get("starts") != "me";
        other_starts || self.rare_fields().iter().any(|(_, field)| !field.value.is_empty())
    }
}

fn sides_of(game_type: &GameType, choices: &Choices) -> Option<[&'static str; 2]> {
    let colours = |game: &dyn Game| [Seat::FIRST, Seat::SECOND].map(|seat| game.piece(seat).yours);
    // From a position, it need not be the first seat that starts.
    if !choices.get("position").is_empty() {
        let game = game_type.set_up(&choices.setup(), Origin::Record).ok();
        if let Some(game) = game.filter(|game| game.seat_count() > 1) {
            return Some(colours(&*game));
        }
    }
    let game = game_type.set_up(&Fields::default(), Origin::Record).ok().filter(|game| game.can_be_turned())?;
    // Which colour starts may depend on what else is chosen.
    let is_certain = game_type.about.presets.is_empty();
    Some(if is_certain { colours(&*game) } else { WHO_STARTS })
}
