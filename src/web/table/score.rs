//! What a game with a score shows: its figures and countdown, and what the score counts for.

use askama::Template;

use super::TableScreen;
use crate::web::widgets::TextField;
use crate::{
    i18n::Language,
    rules::{Gauge, Message, Seat},
    service::Action,
    table::Name,
    web::{
        links::with_query,
        widgets::{FormTarget, Timer},
    },
};

#[derive(Template)]
#[template(path = "table/gauges.html")]
pub struct Gauges {
    language: Language,
    gauges: Vec<Gauge>,
    /// With the whole length of its period.
    countdown: Option<(Timer, i64)>,
}

#[derive(Template)]
#[template(path = "table/standing.html")]
pub struct Standing {
    language: Language,
    target: Option<String>,
    /// The place among the high scores, and the streak of days.
    badges: Vec<String>,
    rank: &'static str,
    scores: String,
    /// The table that counts instead of this one.
    earlier_try: Option<String>,
    next_board: Option<Timer>,
    naming: Option<(FormTarget, TextField)>,
    /// The label and the text to pass on.
    challenge: Option<(&'static str, String)>,
}

impl Gauges {
    pub fn new(screen: &TableScreen) -> Option<Gauges> {
        let table = screen.table;
        let language = screen.language;
        let mut gauges = table.game().solitaire()?.gauges();
        if screen.unseen_moves() == 0 {
            gauges.iter_mut().for_each(|gauge| gauge.rising.clear());
        }
        let countdown = table.countdown.map(|countdown| {
            let millis = if table.is_over() { 0 } else { countdown.millis_left(screen.snapshot.now) };
            let is_running = !table.is_over() && countdown.deadline().is_some();
            (Timer { millis, is_running, warning: Some(language.text("clock-low")) }, countdown.period_millis())
        });
        Some(Gauges { language, gauges, countdown })
    }
}

impl Standing {
    pub fn new(screen: &TableScreen) -> Option<Standing> {
        let table = screen.table;
        let snapshot = screen.snapshot;
        let language = screen.language;
        let reader = screen.reader;
        let (solitaire, known) = table.game().solitaire().zip(snapshot.standing.as_ref())?;
        (!screen.is_embedded() && !table.is_in_tournament()).then_some(())?;
        let about = screen.about();
        let is_over = table.is_over();
        let is_ranked = table.leaderboard(snapshot.now).is_some() && !known.has_tried;
        let place = known.place.map(|place| language.say(&Message::new("seats-place").number("number", place)));
        let streak = (known.streak > 0).then(|| language.counting("daily-streak", known.streak));
        let link =
            || reader.shareable(&with_query(format!("/{}", about.slug), &solitaire.challenge(snapshot.keeps_secret())));
        let challenge = is_over.then(|| match solitaire.leaderboard().and_then(|leaderboard| leaderboard.daily) {
            Some(daily) => {
                let result =
                    Message::new("daily-result").message("game", Message::new(about.name)).text("day", daily.day);
                let result = language.say(&result.number("count", solitaire.score()));
                ("daily-share", format!("{result} {} {}", solitaire.emblems(), link()))
            }
            None => ("challenge-link", link()),
        });
        let name = || screen.text_field("name", table.player(Seat::FIRST).name.as_ref().map(Name::as_str));
        let wait = known.next_board_at.map(|time| time.since(snapshot.now)).filter(|&millis| millis > 0);
        Some(Standing {
            language,
            target: solitaire.target().filter(|_| !is_over).map(|target| language.counting("challenge-target", target)),
            badges: place.into_iter().chain(streak).collect(),
            rank: match (is_ranked, is_over) {
                (true, false) => "rank-ranked",
                (true, true) => "rank-entered",
                (false, _) if known.has_tried => "rank-not-first",
                (false, _) => "rank-none",
            },
            scores: reader.links.page(&format!("/{}/scores", about.slug)),
            earlier_try: known.earlier_try.map(|id| reader.links.other_table(id)),
            next_board: wait.map(|millis| Timer { millis, is_running: true, warning: None }),
            naming: (is_ranked && is_over && screen.has_seat()).then(|| (screen.form(Action::Name), name())),
            challenge,
        })
    }
}
