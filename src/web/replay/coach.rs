//! The review's remarks and an analysis, in words.

use askama::Template;

use super::stepper::Addresses;
use crate::{
    i18n::Language,
    rules::{Fault, Line, Message, Mistake, Outlook, Seat, Verdict},
    table::Review,
    web::{table::TableScreen, widgets::FormTarget},
};

/// Chances within this many per cent of even count as level.
const LEVEL: u8 = 10;

#[derive(Template)]
#[template(path = "replay/coach.html")]
pub struct Coach {
    language: Language,
    /// The turning point first.
    remarks: Vec<Remark>,
    /// What the review says of the game as a whole, as a message id.
    summary: Option<&'static str>,
    /// Who stands better, in an analysis.
    standing: Option<String>,
    lines: Vec<ListedLine>,
}

struct Remark {
    piece: Option<&'static str>,
    title: String,
    address: String,
    text: String,
    trying_again: Option<FormTarget>,
    forced_win: Option<String>,
}

struct ListedLine {
    address: String,
    moves: String,
    outlook: String,
}

impl Coach {
    /// `lines` are the analysis of the position after move `shown`.
    pub fn new(
        screen: &TableScreen,
        addresses: Addresses,
        review: Option<&Review>,
        (shown, lines): (usize, &[Line]),
    ) -> Coach {
        let (table, language) = (screen.table, screen.language);
        let mover = lines.first().and_then(|_| table.history.after(shown).turn());
        let judgement = |line: &Line| Some(language.say(&judgement(screen, mover?, line.outlook?)));
        let listed = |line: &Line| ListedLine {
            address: addresses.of_line(shown, &line.moves, 1),
            moves: line.moves.iter().map(|&made| table.game().write_move(made)).collect::<Vec<_>>().join(" "),
            outlook: judgement(line).unwrap_or_default(),
        };
        let summary = review.and_then(|review| match review.faults.len() {
            _ if review.has_slipped_away => Some("review-slipped-away"),
            0 if table.game_type.about.judges_moves => Some("review-clean"),
            _ => None,
        });
        Coach {
            language,
            remarks: review.map_or_else(Vec::new, |review| remarks(screen, addresses, review)),
            summary,
            standing: lines.first().and_then(judgement),
            lines: lines.iter().map(listed).collect(),
        }
    }

    /// What was wrong with move `number`.
    pub fn explain(screen: &TableScreen, number: usize, fault: Fault) -> Message {
        let seat = screen.table.history.moves()[number - 1].seat;
        let (id, whose_win) = match fault.mistake {
            Mistake::ThrewAwayWin => ("review-threw-win", seat),
            Mistake::MissedWin => ("review-missed-win", seat),
            Mistake::ThrewAwayDraw => ("review-threw-draw", seat.opponent()),
            Mistake::MissedDefence => ("review-missed-defence", seat.opponent()),
            Mistake::Slipped => ("review-slipped", seat.opponent()),
            Mistake::MissedPoints => ("review-missed-points", seat),
        };
        screen.players().about(whose_win, id).text("move", screen.table.game().write_move(fault.better))
    }
}

fn remarks(screen: &TableScreen, addresses: Addresses, review: &Review) -> Vec<Remark> {
    let (history, language, written) = (&screen.table.history, screen.language, screen.table.history.written());
    let mut numbers: Vec<usize> = review.faults.keys().copied().collect();
    numbers.sort_by_key(|&number| Some(number) != review.turning_point);
    let remark = |number: usize| {
        let is_turning_point = Some(number) == review.turning_point;
        let title = Message::new(if is_turning_point { "review-turning-point" } else { "review-move" });
        let has_win = is_turning_point && !review.forced_win.is_empty();
        Remark {
            piece: screen.piece(history.moves()[number - 1].seat),
            title: language.say(&title.number("number", number).text("move", &written[number - 1])),
            address: addresses.of_move(number),
            text: language.say(&Coach::explain(screen, number, review.faults[&number])),
            trying_again: (!screen.snapshot.keeps_secret()).then(|| addresses.branching(number - 1).with("again", 1)),
            forced_win: has_win.then(|| addresses.of_line(number, &review.forced_win, 1)),
        }
    };
    numbers.into_iter().map(remark).collect()
}

fn judgement(screen: &TableScreen, mover: Seat, outlook: Outlook) -> Message {
    let about = |seat, id| screen.players().about(seat, id);
    match outlook {
        Outlook::Winning | Outlook::Proven(Verdict::Win(_)) => about(mover, "analysis-wins"),
        Outlook::Losing | Outlook::Proven(Verdict::Loss(_)) => about(mover.opponent(), "analysis-wins"),
        Outlook::Proven(Verdict::Draw) => Message::new("hint-draw"),
        Outlook::Chance(chance) if chance.abs_diff(50) <= LEVEL => Message::new("analysis-level"),
        Outlook::Chance(chance @ 50..) => about(mover, "analysis-better").number("count", chance),
        Outlook::Chance(chance) => about(mover.opponent(), "analysis-better").number("count", 100 - chance),
    }
}
