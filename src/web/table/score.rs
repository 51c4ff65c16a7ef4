//! What a game with a score shows: its figures and countdown, and what the score counts for.

use askama::Template;

use super::{Action, TableScreen};
use crate::{
    i18n::Language,
    rules::{Fields, Gauge, Message, Seat, Solitaire},
    store::TryState,
    table::Name,
    web::{
        links::with_query,
        widgets::{FormTarget, TextField, Timer},
    },
};

/// The shares of the computer's score, in per cent, that earn one star more each.
const STAR_SHARES: [u64; 3] = [50, 75, 100];
const MOST_STARS: usize = STAR_SHARES.len();

#[derive(Template)]
#[template(path = "table/gauges.html")]
pub struct Gauges {
    language: Language,
    gauges: Vec<Gauge>,
    /// With the whole length of its period.
    countdown: Option<(Timer, i64)>,
    /// In a tournament: the time for the first move, and then until its end. Each has its label.
    bell: Option<(&'static str, Timer)>,
}

#[derive(Template)]
#[template(path = "table/score-card.html")]
pub struct ScoreCard {
    language: Language,
    target: Option<String>,
    /// The place among the high scores, and the streak of days.
    badges: Vec<String>,
    /// Out of [`MOST_STARS`], and the sentence that says why.
    stars: Option<(usize, String)>,
    /// Whether it counts for the high scores, or why not.
    rank: String,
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
            (Timer { millis, is_running, warns: true }, countdown.period_millis())
        });
        Some(Gauges { language, gauges, countdown, bell: bell(screen) })
    }
}

fn bell(screen: &TableScreen) -> Option<(&'static str, Timer)> {
    let end = screen.snapshot.sealed_until?;
    let first_move = screen.table.first_move_deadline().filter(|&deadline| deadline < end);
    let label = if first_move.is_some() { "tournament-first-move-in" } else { "tournament-ends-in" };
    let millis = first_move.unwrap_or(end).since(screen.snapshot.now);
    Some((label, Timer { millis, is_running: true, warns: screen.has_seat() && !screen.table.is_over() }))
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
        let leaderboard = match rank.earlier_try {
            Some(_) => Err(Message::new("rank-not-first")),
            None => table.leaderboard(snapshot.now),
        };
        let is_ranked = leaderboard.is_ok();
        let earlier_try = rank.earlier_try.filter(|&(_, state)| state != TryState::Deleted);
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
            stars: if is_over { stars(language, solitaire) } else { None },
            rank: language.say(&match leaderboard {
                Ok(_) if is_over => Message::new("rank-entered"),
                Ok(_) => Message::new("rank-ranked"),
                Err(reason) => reason,
            }),
            scores: scores_link(screen, solitaire),
            earlier_try: earlier_try.map(|(id, _)| reader.links.other_table(id)),
            next_board: wait.map(|millis| Timer { millis, is_running: true, warns: false }),
            naming: (is_ranked && is_over && screen.has_seat()).then(|| (screen.form(Action::Name), name())),
            challenge: is_over.then(|| challenge(screen, solitaire)),
        })
    }
}

fn stars(language: Language, solitaire: &dyn Solitaire) -> Option<(usize, String)> {
    let par = solitaire.par()?;
    let count = STAR_SHARES.iter().filter(|&share| solitaire.score() * 100 >= par * share).count();
    Some((count, language.counting("card-par", par)))
}

/// It opens at the list that this game is for.
fn scores_link(screen: &TableScreen, solitaire: &dyn Solitaire) -> String {
    let mut fields = Fields::default();
    if let Ok(leaderboard) = solitaire.leaderboard() {
        fields = fields.with("list", leaderboard.name).with_some("day", leaderboard.daily.map(|daily| daily.day));
    }
    screen.reader.links.page(&with_query(format!("/{}/scores", screen.about().slug), &fields))
}

/// The label and the text to pass on.
fn challenge(screen: &TableScreen, solitaire: &dyn Solitaire) -> (&'static str, String) {
    let about = screen.about();
    let fields = solitaire.challenge(screen.snapshot.keeps_secret());
    let link = screen.reader.shareable(&with_query(format!("/{}", about.slug), &fields));
    let Some(daily) = solitaire.leaderboard().ok().and_then(|leaderboard| leaderboard.daily) else {
        return ("challenge-link", link);
    };
    let result = Message::new("daily-result").message("game", Message::new(about.name)).digits("day", daily.day);
    let result = screen.language.say(&result.number("count", solitaire.score()));
    ("daily-share", format!("{result} {} {link}", solitaire.emblems()))
}
