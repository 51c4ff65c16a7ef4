//! What a review says, in words.

use askama::Template;

use super::study::Study;
use crate::{
    i18n::Language,
    rules::{Fault, Message, Mistake, Seat, Verdict},
    table::Review,
    web::widgets::move_name,
};

#[derive(Template)]
#[template(path = "replay/remarks.html")]
pub struct Remarks {
    language: Language,
    /// The turning point first.
    remarks: Vec<Remark>,
    /// What the review says of the game as a whole.
    summary: Option<Message>,
}

struct Remark {
    piece: Option<&'static str>,
    title: String,
    address: String,
    text: String,
    forced_win: Option<String>,
}

impl Remarks {
    pub fn new(study: &Study) -> Option<Remarks> {
        let review = study.review?;
        let mut faults: Vec<_> = review.faults.iter().collect();
        faults.sort_by_key(|&(&number, _)| Some(number) != review.turning_point);
        let remarks: Vec<_> =
            faults.into_iter().filter_map(|(&number, &fault)| remark(study, review, number, fault)).collect();
        let summary = match remarks[..] {
            _ if review.was_lost_from_start => lost_from_start(study, review),
            [] if review.is_of_chances() => Some(Message::new("review-no-mistake")),
            [] => return None,
            _ => None,
        };
        Some(Remarks { language: study.screen.language, remarks, summary })
    }
}

/// Only a proof is put as a fact.
pub fn lost_from_start(study: &Study, review: &Review) -> Option<Message> {
    let loser = study.screen.table.winner()?.opponent();
    Some(match review.best_chance_of(loser) {
        0 => Message::new("review-lost-from-start"),
        chance => study.about(loser, "review-slim-from-start").number("count", chance),
    })
}

fn remark(study: &Study, review: &Review, number: usize, fault: Fault) -> Option<Remark> {
    let history = &study.screen.table.history;
    let language = study.screen.language;
    let played = history.numbered(number)?;
    let is_turning_point = Some(number) == review.turning_point;
    let title = Message::new(if is_turning_point && !review.was_lost_from_start {
        "review-turning-point"
    } else {
        "review-move"
    });
    let title = title.number("number", played.number).text("move", move_name(language, &played.steps, &played.shown));
    let has_win = is_turning_point && !review.forced_win.is_empty();
    Some(Remark {
        piece: study.screen.piece(played.seat),
        title: language.say(&title),
        address: study.addresses.of_move(number),
        text: explain(study, number, fault),
        forced_win: has_win.then(|| study.addresses.of_line(number, &history.side_line(number, &review.forced_win), 1)),
    })
}

/// What was wrong with move `number`.
pub fn explain(study: &Study, number: usize, fault: Fault) -> String {
    let before = study.screen.table.history.after(number - 1);
    let seat = before.turn().unwrap_or(Seat::FIRST);
    let (id, whose_win) = match fault.mistake {
        Mistake::ThrewAwayWin => ("review-threw-win", seat),
        Mistake::MissedWin => ("review-missed-win", seat),
        Mistake::ThrewAwayDraw => ("review-threw-draw", seat.opponent()),
        Mistake::MissedDefence => ("review-missed-defence", seat.opponent()),
        Mistake::LostGround { .. } => ("review-lost-ground", seat),
        Mistake::HastenedLoss => ("review-hastened", seat.opponent()),
        Mistake::MissedPoints => ("review-missed-points", seat),
    };
    let better = move_name(study.screen.language, &before.steps(fault.better), &before.show_move(fault.better));
    if let (Mistake::MissedDefence, Some(Verdict::Win(moves))) = (fault.mistake, fault.win) {
        let allowed = study.about(whose_win, "review-allowed-win-in").number("count", moves);
        return study.screen.language.say(&allowed.text("move", better));
    }
    let mut message = study.about(whose_win, id).text("move", better);
    if let Mistake::LostGround { from, to } = fault.mistake {
        message = message.number("from", from).number("to", to);
    }
    with_size_of_win(study, &message, whose_win, fault.win)
}

/// A sentence about a win, and then how long or how large that is. The verdict is for `seat`.
pub fn with_size_of_win(study: &Study, message: &Message, seat: Seat, verdict: Option<Verdict>) -> String {
    let size = |winner, id, count: u8| study.about(winner, id).number("count", count);
    let size = match verdict {
        Some(Verdict::Win(moves)) => size(seat, "coach-win-in", moves),
        Some(Verdict::WinBy(pieces)) => size(seat, "coach-win-by", pieces),
        Some(Verdict::Loss(moves)) => size(seat.opponent(), "coach-win-in", moves),
        Some(Verdict::LossBy(pieces)) => size(seat.opponent(), "coach-win-by", pieces),
        Some(Verdict::Draw) | None => return study.screen.language.say(message),
    };
    study.screen.language.say(&message.clone().followed_by(size))
}
