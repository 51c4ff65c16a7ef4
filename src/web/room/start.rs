//! The sheet on which a host sets a tournament up. It offers only what will be accepted.

use actix_web::web::Data;
use askama::Template;

use super::{RoomAction, handlers::status, screen::RoomScreen};
use crate::{
    i18n::Language,
    room::{Format, Plan, Rounds},
    rules::{Fields, Message, Origin},
    service::{Rooms, Visitor},
    table::{GameType, RoomId, TimeControl},
    web::{
        Handled,
        extract::Form,
        links::with_query,
        reader::Reader,
        respond,
        widgets::{CLOCKS, Choice, DAYS, FormTarget, Frame},
    },
};

/// The field that asks for the sheet of a tournament with days for each move.
const SLOW: &str = "slow";
const MINUTES: [u8; 7] = [5, 10, 15, 20, 30, 45, 60];
const REST_SECONDS: [u8; 4] = [0, 5, 20, 60];
/// The first that suits is chosen.
const FORMATS: [Format; 4] = [Format::Swiss, Format::RoundRobin, Format::Arena, Format::SameBoard];

#[derive(Template)]
#[template(path = "room/start.html")]
struct Sheet<'a> {
    frame: Frame<'a>,
    language: Language,
    screen: RoomScreen<'a>,
    game_type: &'static GameType,
    is_slow: bool,
    /// The set-up of every game, if the host has come with a position.
    position: Option<Fields>,
    /// Whether the game has opponents, and so a clock.
    is_for_two: bool,
    form: FormTarget,
    field: String,
    /// Each with whether good players draw it.
    kinds: Vec<(Choice, bool)>,
    formats: Vec<(Format, bool)>,
    rounds: Vec<Choice>,
    paces: Vec<Choice>,
    rests: Vec<Choice>,
    minutes: Vec<Choice>,
    clocks: Vec<Choice>,
}

pub async fn show(rooms: Data<Rooms>, reader: Reader, visitor: Visitor, id: RoomId, form: Form) -> Handled {
    let snapshot = rooms.view(id, visitor).await?;
    snapshot.room.check_host(snapshot.person)?;
    let screen = RoomScreen::new(&reader, &snapshot);
    if snapshot.room.running_tournament().is_some() {
        return Ok(respond::see_other(&screen.link("")));
    }
    sheet(screen, &form)
}

/// `form` is the address's query, or what was posted and refused.
pub fn sheet(screen: RoomScreen, form: &Fields) -> Handled {
    let language = screen.language;
    let games = screen.reader.site.games;
    let is_worth_a_tournament = |game_type: &&GameType| !(game_type.about.is_drawn)(&Fields::default());
    let usual = games.0.iter().find(is_worth_a_tournament).unwrap_or(&games.0[0]);
    let game_type = games.in_field(form).ok().flatten().unwrap_or(usual);
    let is_for_two = game_type.about.most_seats > 1;
    let is_slow = is_for_two && form.get(SLOW).is_some();
    let members = screen.room.members().len();
    let present = screen.room.members().filter(|member| screen.is_present(member)).count();
    let entrants = if is_slow { members } else { present };
    let field = Message::new(if is_slow { "tournament-all-enter" } else { "tournament-present-enter" });
    let choices = |name, usual: String, options: Vec<(String, String)>| {
        let wanted = form.get(name).filter(|wanted| options.iter().any(|(value, _)| value == wanted)).unwrap_or(&usual);
        options
            .iter()
            .map(|(value, label)| Choice { label: label.clone(), value: value.clone(), is_chosen: value == wanted })
            .collect()
    };
    let numbers = |numbers: &mut dyn Iterator<Item = u8>| {
        numbers.map(|number| (number.to_string(), language.digits(number))).collect()
    };
    let paces = [("auto", "tournament-pace-auto"), ("host", "tournament-pace-host")];
    let usual_clock = if is_slow { "3d" } else { game_type.about.usual_clock };
    let position = form.get("position").map(|_| game_type.about.fields_in(form));
    let kinds = match &position {
        Some(setup) => vec![(Choice { label: String::new(), value: setup.encode(), is_chosen: true }, false)],
        None => kinds(language, game_type, form.get("with")),
    };
    let sheet = Sheet {
        frame: screen.frame(language.text("tournament-title"), "/new").with_sheet("new-tournament"),
        language,
        screen,
        game_type,
        is_slow,
        is_for_two,
        form: screen
            .form(RoomAction::Start)
            .with("quietly", 1)
            .with("game", game_type.about.slug)
            .with_some(SLOW, is_slow.then_some(1)),
        field: language.say(&field.number("number", entrants).number("total", members)),
        position,
        kinds,
        formats: formats(is_for_two, is_slow, entrants, form.parsed("format").ok().flatten()),
        rounds: choices("rounds", Rounds::usual_for(entrants).to_string(), numbers(&mut Rounds::ALLOWED.clone())),
        paces: choices(
            "pace",
            "auto".to_owned(),
            paces.map(|(value, id)| (value.to_owned(), language.text(id).to_owned())).into(),
        ),
        rests: choices("rest", Plan::USUAL_REST_SECONDS.to_string(), numbers(&mut REST_SECONDS.into_iter())),
        minutes: choices("minutes", Plan::USUAL_MINUTES.to_string(), numbers(&mut MINUTES.into_iter())),
        clocks: choices("clock", usual_clock.to_owned(), clocks(language, usual_clock, is_slow)),
    };
    respond::html(status(screen), &sheet)
}

impl Sheet<'_> {
    fn link(&self, game_type: &GameType, is_slow: bool) -> String {
        let slug = game_type.about.slug;
        let position = self.position.clone().filter(|_| slug == self.game_type.about.slug);
        let fields = position.unwrap_or_default().with("game", slug).with_some(SLOW, is_slow.then_some(1));
        self.screen.link(&with_query("/new".to_owned(), &fields))
    }

    fn editor(&self) -> String {
        let about = self.game_type.about;
        self.screen.reader.links.editor(about.slug, &Fields::parse((about.usual_in)(self.language)))
    }

    fn offers(&self, has_it: fn(Format) -> bool) -> bool {
        self.formats.iter().any(|&(format, _)| has_it(format))
    }

    fn offers_rounds(&self) -> bool {
        self.offers(|format| format.terms().has_rounds)
    }

    fn offers_minutes(&self) -> bool {
        self.offers(|format| format.terms().is_timed())
    }
}

/// Every combination of the game's presets that is for one or two, and is not the daily board.
fn kinds(language: Language, game_type: &GameType, wanted: Option<&str>) -> Vec<(Choice, bool)> {
    let about = game_type.about;
    let suits = |query: &str| {
        let is_daily = about.high_scores.iter().any(|list| list.is_daily && list.query == query);
        let seats = game_type.set_up(&Fields::parse(query), Origin::Record).map_or(1, |game| game.seat_count());
        !query.is_empty() && !is_daily && seats <= 2
    };
    let mut combinations = vec![(Vec::new(), Fields::default())];
    for row in about.presets {
        let mut presets = about.presets_for(row, language);
        presets.retain(|(_, preset)| suits(preset.query));
        let mut longer = Vec::new();
        for (names, fields) in &combinations {
            for (_, preset) in &presets {
                let name = Some(language.text(preset.name)).filter(|_| presets.len() > 1);
                let names: Vec<&str> = names.iter().copied().chain(name).collect();
                longer.push((names, fields.clone().with_all(Fields::parse(preset.query))));
            }
        }
        combinations = longer;
    }
    let posted = combinations.iter().position(|(_, fields)| Some(&*fields.encode()) == wanted);
    let chosen = posted.or_else(|| combinations.iter().position(|(_, fields)| !(about.is_drawn)(fields))).unwrap_or(0);
    let mut kinds = Vec::new();
    for (index, (names, fields)) in combinations.into_iter().enumerate() {
        let choice = Choice { label: names.join(" · "), value: fields.encode(), is_chosen: index == chosen };
        kinds.push((choice, (about.is_drawn)(&fields)));
    }
    kinds
}

/// Each with whether it is the chosen one.
fn formats(is_for_two: bool, is_slow: bool, entrants: usize, wanted: Option<Format>) -> Vec<(Format, bool)> {
    let suits = |format: &Format| {
        let terms = format.terms();
        (terms.seats == 2) == is_for_two && terms.field.contains(&entrants) && !(is_slow && terms.is_timed())
    };
    let offered: Vec<Format> = FORMATS.into_iter().filter(suits).collect();
    let chosen = wanted.filter(|wanted| offered.contains(wanted)).or(offered.first().copied());
    offered.into_iter().map(|format| (format, Some(format) == chosen)).collect()
}

/// Each one's value and label.
fn clocks(language: Language, usual: &str, is_slow: bool) -> Vec<(String, String)> {
    if is_slow {
        return DAYS.map(|days| (format!("{days}d"), language.counting("clock-days", days))).into();
    }
    let mut quick: Vec<&str> = CLOCKS.into();
    if !quick.contains(&usual) {
        quick.push(usual);
    }
    quick.sort_by_key(|clock| clock.parse().ok().map(TimeControl::millis));
    let none = (Plan::NO_CLOCK.to_owned(), language.text("clock-none").to_owned());
    [none].into_iter().chain(quick.into_iter().map(|clock| (clock.to_owned(), clock.to_owned()))).collect()
}
