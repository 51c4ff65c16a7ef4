//! The review's remarks and an analysis, in words.

use askama::Template;

use super::addresses::Addresses;
use crate::{
    i18n::Language,
    rules::{Fault, Line, Message, Mistake, Outlook, Seat, Verdict},
    table::Review,
    web::{
        table::TableScreen,
        widgets::{FormTarget, move_name},
    },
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
    assessment: Option<String>,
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
        shown: usize,
        lines: &[Line],
    ) -> Coach {
        let table = screen.table;
        let language = screen.language;
        let mover = lines.first().and_then(|_| table.history.after(shown).turn());
        let judgement = |line: &Line| {
            let outlook = line.outlook?;
            Some(with_size_of_win(screen, &judgement(screen, mover?, outlook), mover?, outlook.verdict()))
        };
        let listed = |line: &Line| {
            let moves = table.history.side_line(shown, &line.moves);
            let texts: Vec<String> =
                moves.iter().map(|played| move_name(language, &played.steps, &played.shown)).collect();
            ListedLine {
                address: addresses.of_line(shown, &moves, 1),
                moves: texts.join(" "),
                outlook: judgement(line).unwrap_or_default(),
            }
        };
        let summary = review.and_then(|review| match review.faults.len() {
            _ if review.was_lost_from_start => Some("review-lost-from-start"),
            _ if review.has_slipped_away => Some("review-slipped-away"),
            0 if table.game_type.about.judges_moves => Some("review-clean"),
            _ => None,
        });
        Coach {
            language,
            remarks: review.map_or_else(Vec::new, |review| remarks(screen, addresses, review)),
            summary,
            assessment: lines.first().and_then(judgement),
            lines: lines.iter().map(listed).collect(),
        }
    }

    /// What was wrong with move `number`.
    pub fn explain(screen: &TableScreen, number: usize, fault: Fault) -> String {
        let before = screen.table.history.after(number - 1);
        let seat = before.turn().unwrap_or(Seat::FIRST);
        let (id, whose_win) = match fault.mistake {
            Mistake::ThrewAwayWin => ("review-threw-win", seat),
            Mistake::MissedWin => ("review-missed-win", seat),
            Mistake::ThrewAwayDraw => ("review-threw-draw", seat.opponent()),
            Mistake::MissedDefence => ("review-missed-defence", seat.opponent()),
            Mistake::Slipped => ("review-slipped", seat.opponent()),
            Mistake::LostGround { .. } => ("review-lost-ground", seat),
            Mistake::HastenedLoss => ("review-hastened", seat.opponent()),
            Mistake::MissedPoints => ("review-missed-points", seat),
        };
        let better = move_name(screen.language, &before.steps(fault.better), &before.show_move(fault.better));
        let mut message = screen.players().about(whose_win, id).text("move", better);
        if let Mistake::LostGround { from, to } = fault.mistake {
            message = message.number("from", from).number("to", to);
        }
        with_size_of_win(screen, &message, whose_win, fault.win)
    }
}

fn remarks(screen: &TableScreen, addresses: Addresses, review: &Review) -> Vec<Remark> {
    let history = &screen.table.history;
    let language = screen.language;
    let mut remarks = Vec::new();
    for (&number, &fault) in &review.faults {
        let Some(played) = history.numbered(number) else { continue };
        let is_turning_point = Some(number) == review.turning_point;
        let title = Message::new(if is_turning_point { "review-turning-point" } else { "review-move" });
        let has_win = is_turning_point && !review.forced_win.is_empty();
        let remark = Remark {
            piece: screen.piece(played.seat),
            title: language.say(
                &title.number("number", played.number).text("move", move_name(language, &played.steps, &played.shown)),
            ),
            address: addresses.of_move(number),
            text: Coach::explain(screen, number, fault),
            trying_again: (!screen.snapshot.keeps_secret()).then(|| addresses.trying_again(number - 1)),
            forced_win: has_win.then(|| addresses.of_line(number, &history.side_line(number, &review.forced_win), 1)),
        };
        if is_turning_point {
            remarks.insert(0, remark);
        } else {
            remarks.push(remark);
        }
    }
    remarks
}

fn judgement(screen: &TableScreen, mover: Seat, outlook: Outlook) -> Message {
    let about = |seat, id| screen.players().about(seat, id);
    match outlook {
        Outlook::Winning | Outlook::Proven(Verdict::Win(_) | Verdict::WinBy(_)) => about(mover, "analysis-wins"),
        Outlook::Losing | Outlook::Proven(Verdict::Loss(_) | Verdict::LossBy(_)) => {
            about(mover.opponent(), "analysis-wins")
        }
        Outlook::Proven(Verdict::Draw) => Message::new("hint-draw"),
        Outlook::Chance(chance) if chance.abs_diff(50) <= LEVEL => Message::new("analysis-level"),
        Outlook::Chance(chance @ 50..) => about(mover, "analysis-better").number("count", chance),
        Outlook::Chance(chance) => about(mover.opponent(), "analysis-better").number("count", 100 - chance),
    }
}

/// A sentence about a win, and then how long or how large that is. The verdict is for `seat`.
fn with_size_of_win(screen: &TableScreen, message: &Message, seat: Seat, verdict: Option<Verdict>) -> String {
    let size = |winner, id, count: u8| screen.players().about(winner, id).number("count", count);
    let size = match verdict {
        Some(Verdict::Win(moves)) => size(seat, "coach-win-in", moves),
        Some(Verdict::WinBy(pieces)) => size(seat, "coach-win-by", pieces),
        Some(Verdict::Loss(moves)) => size(seat.opponent(), "coach-win-in", moves),
        Some(Verdict::LossBy(pieces)) => size(seat.opponent(), "coach-win-by", pieces),
        Some(Verdict::Draw) | None => return screen.language.say(message),
    };
    screen.language.say(&message.clone().followed_by(size))
}
