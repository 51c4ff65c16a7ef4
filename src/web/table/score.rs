//! What a game with a score shows: its figures and countdown, and what the score counts for.

use askama::Template;

use super::{Action, TableScreen};
use crate::{
    i18n::Language,
    rules::{Gauge, Message, Seat, Solitaire},
    table::Name,
    web::{
        links::with_query,
        widgets::{FormTarget, TextField, Timer},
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
#[template(path = "table/score-card.html")]
pub struct ScoreCard {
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
            for gauge in &mut gauges {
                gauge.rising.clear();
            }
        }
        let countdown = table.countdown.map(|countdown| {
            let millis = if table.is_over() { 0 } else { countdown.millis_left(screen.snapshot.now) };
            let is_running = !table.is_over() && countdown.deadline().is_some();
            (Timer { millis, is_running, warning: Some(language.text("clock-low")) }, countdown.period_millis())
        });
        Some(Gauges { language, gauges, countdown })
    }
}

impl ScoreCard {
    pub fn new(screen: &TableScreen) -> Option<ScoreCard> {
        let TableScreen { table, snapshot, language, reader, .. } = *screen;
        let solitaire = table.game().solitaire()?;
        let rank = snapshot.rank.as_ref()?;
        if screen.is_embedded() || table.is_in_tournament() {
            return None;
        }
        let is_over = table.is_over();
        let is_ranked = table.leaderboard(snapshot.now).is_some() && !rank.has_tried;
        let mut badges = Vec::new();
        if let Some(place) = rank.place {
            badges.push(language.say(&Message::new("seats-place").number("number", place)));
        }
        if rank.streak > 0 {
            badges.push(language.counting("daily-streak", rank.streak));
        }
        let name = || screen.text_field("name", table.player(Seat::FIRST).name.as_ref().map(Name::as_str));
        let wait = rank.next_board_at.map(|time| time.since(snapshot.now)).filter(|&millis| millis > 0);
        Some(ScoreCard {
            language,
            target: solitaire.target().filter(|_| !is_over).map(|target| language.counting("challenge-target", target)),
            badges,
            rank: match (is_ranked, is_over) {
                (true, false) => "rank-ranked",
                (true, true) => "rank-entered",
                (false, _) if rank.has_tried => "rank-not-first",
                (false, _) => "rank-none",
            },
            scores: reader.links.page(&format!("/{}/scores", screen.about().slug)),
            earlier_try: rank.earlier_try.map(|id| reader.links.other_table(id)),
            next_board: wait.map(|millis| Timer { millis, is_running: true, warning: None }),
            naming: (is_ranked && is_over && screen.has_seat()).then(|| (screen.form(Action::Name), name())),
            challenge: is_over.then(|| challenge(screen, solitaire)),
        })
    }
}

/// The label and the text to pass on.
fn challenge(screen: &TableScreen, solitaire: &dyn Solitaire) -> (&'static str, String) {
    let about = screen.about();
    let fields = solitaire.challenge(screen.snapshot.keeps_secret());
    let link = screen.reader.shareable(&with_query(format!("/{}", about.slug), &fields));
    let Some(daily) = solitaire.leaderboard().and_then(|leaderboard| leaderboard.daily) else {
        return ("challenge-link", link);
    };
    let result = Message::new("daily-result").message("game", Message::new(about.name)).text("day", daily.day);
    let result = screen.language.say(&result.number("count", solitaire.score()));
    ("daily-share", format!("{result} {} {link}", solitaire.emblems()))
}
