//! One member: their games and ratings, playing with them, and for the host, looking after them.

use askama::Template;

use super::{RoomAction, cards::CardFace, games::manner, screen::RoomScreen};
use crate::{
    i18n::Language,
    room::{Member, MemberId, PastGame, Pin, Rating},
    rules::{Argument, Day, Fields, Message},
    service::Card,
    web::widgets::{FormTarget, Frame},
};

const GAMES_ON_A_PAGE: usize = 30;
/// A chart shows the ratings after at most so many of the latest games.
const MOST_CHARTED: usize = 200;
/// Its size, in the units of its picture.
const WIDTH: usize = 300;
const HEIGHT: u32 = 80;

#[derive(Template)]
#[template(path = "room/member.html")]
pub struct MemberPage<'a> {
    frame: Frame<'a>,
    language: Language,
    screen: RoomScreen<'a>,
    member: &'a Member,
    /// Only the host and the member are given these.
    card: Option<CardFace<'a>>,
    pin: Option<Pin>,
    records: Vec<Record>,
    games: Vec<Line>,
    older: Option<String>,
}

/// How the member has done at one game.
struct Record {
    game: &'static str,
    results: String,
    /// `None` while the ratings are hidden from the reader.
    rating: Option<(Rating, Chart)>,
}

struct Chart {
    /// For an SVG polyline.
    points: String,
    lowest: u32,
    highest: u32,
    first_day: Day,
    last_day: Day,
}

struct Line {
    address: String,
    picture: String,
    game: &'static str,
    result: String,
    /// Whom they played, how it ended, the day, and their rating afterwards.
    notes: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Verdict {
    Won,
    Drawn,
    Lost,
}

impl<'a> MemberPage<'a> {
    pub fn new(
        screen: RoomScreen<'a>,
        member: &'a Member,
        card: Option<Card>,
        form: &Fields,
    ) -> Result<MemberPage<'a>, Message> {
        let own_page = format!("/member?member={}", member.id);
        let skipped = usize::from(form.parsed::<u16>("skip")?.unwrap_or_default());
        let all: Vec<&PastGame> =
            screen.room.history.latest_first().filter(|past| past.was_played_by(member.id)).collect();
        let has_older = all.len() > skipped + GAMES_ON_A_PAGE;
        Ok(MemberPage {
            frame: screen.frame(screen.name_of(member.id), &own_page).with_sheet("club"),
            language: screen.language,
            screen,
            member,
            card: card.map(|card| CardFace::new(screen, Some(member), card)),
            pin: card.and_then(|card| card.pin),
            records: screen.room.rated_games().filter_map(|game| record(screen, member.id, game, &all)).collect(),
            games: all.iter().skip(skipped).take(GAMES_ON_A_PAGE).map(|past| line(screen, member.id, past)).collect(),
            older: has_older.then(|| screen.link(&format!("{own_page}&skip={}", skipped + GAMES_ON_A_PAGE))),
        })
    }

    fn card_link(&self) -> String {
        self.screen.link(&format!("/cards?member={}", self.member.id))
    }

    fn form(&self, action: RoomAction) -> FormTarget {
        self.screen.form(action).with("member", self.member.id)
    }

    fn describe(&self, chart: &Chart) -> String {
        self.language.say(&Message::new("ladder-chart").digits("least", chart.lowest).digits("most", chart.highest))
    }
}

fn result_for(member: MemberId, past: &PastGame) -> Verdict {
    match past.outcome.winner() {
        Some(winner) if winner == member => Verdict::Won,
        _ if past.outcome.result.is_draw() => Verdict::Drawn,
        _ => Verdict::Lost,
    }
}

/// `all` are the member's games, the latest first.
fn record(screen: RoomScreen, member: MemberId, game: &str, all: &[&PastGame]) -> Option<Record> {
    let rating = screen.room.rating(game, member)?;
    let is_rated = |past: &&PastGame| past.outcome.game == game && past.rating_after(member).is_some();
    let rated: Vec<&PastGame> = all.iter().copied().filter(is_rated).collect();
    let count = |result| rated.iter().filter(|past| result_for(member, past) == result).count();
    let results = Message::new("member-results")
        .number("won", count(Verdict::Won))
        .number("drawn", count(Verdict::Drawn))
        .number("lost", count(Verdict::Lost));
    Some(Record {
        game: screen.name_of_game(game),
        results: screen.language.say(&results),
        rating: chart(screen, member, &rated).filter(|_| screen.snapshot.sees_ratings()).map(|chart| (rating, chart)),
    })
}

fn chart(screen: RoomScreen, member: MemberId, latest_first: &[&PastGame]) -> Option<Chart> {
    let shown = &latest_first[..latest_first.len().min(MOST_CHARTED)];
    let mut ratings: Vec<u32> = shown.iter().filter_map(|past| past.rating_after(member)).collect();
    if shown.len() == latest_first.len() {
        ratings.push(Rating::AT_FIRST);
    }
    ratings.reverse();
    let lowest = *ratings.iter().min()?;
    let highest = *ratings.iter().max()?;
    let mut points = Vec::new();
    for (index, rating) in ratings.iter().enumerate() {
        let across = index * WIDTH / (ratings.len() - 1).max(1);
        let down = ((highest - rating) * HEIGHT).checked_div(highest - lowest).unwrap_or(HEIGHT / 2);
        points.push(format!("{across},{down}"));
    }
    let day_of = |past: &&PastGame| past.ended_at.day_in(&screen.reader.site.zone);
    Some(Chart {
        points: points.join(" "),
        lowest,
        highest,
        first_day: day_of(shown.last()?),
        last_day: day_of(shown.first()?),
    })
}

fn line(screen: RoomScreen, member: MemberId, past: &PastGame) -> Line {
    let language = screen.language;
    let outcome = &past.outcome;
    let others = outcome.players().into_iter().filter(|&other| other != member);
    let names: Vec<&str> = others.map(|other| screen.name_of(other)).collect();
    let mut notes = Vec::new();
    if !names.is_empty() {
        let names = Argument::Written(language.names(&names));
        notes.push(language.say(&Message::new("home-against").with("names", names)));
    }
    notes.extend(manner(outcome.result.cause, outcome.members.len()).map(|id| language.text(id).to_owned()));
    notes.push(screen.reader.day_of(past.ended_at));
    notes.extend(
        past.rating_after(member).filter(|_| screen.snapshot.sees_ratings()).map(|rating| language.digits(rating)),
    );
    let result = match (outcome.result.score(), result_for(member, past)) {
        (Some(score), _) => Message::new("home-points").number("count", score),
        (None, Verdict::Won) => Message::new("home-won"),
        (None, Verdict::Drawn) => Message::new("home-drawn"),
        (None, Verdict::Lost) => Message::new("home-lost"),
    };
    Line {
        address: screen.reader.links.other_table(outcome.table),
        picture: screen.reader.links.cover(&outcome.game),
        game: screen.name_of_game(&outcome.game),
        result: language.say(&result),
        notes,
    }
}
