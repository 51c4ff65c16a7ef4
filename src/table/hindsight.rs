//! Judging a whole game from its end.
//!
//! A search says only what the best move was other than the one played. What the move played was worth is then known
//! from the positions that followed it. So the chart and the remarks cannot disagree: a player's chance falls on their
//! own moves alone, and by just what each gave away.

use super::{Comparison, History, Review};
use crate::rules::{Alternative, Fault, Line, Mistake, Move, Outlook, Seat, Verdict};

/// A move that gives away this many per cent is a mistake.
const MISTAKE: u8 = 15;
/// Allowing a win at once gives nothing away in a lost game, yet a player wants to know. It is listed as if it gave
/// away this much.
const HASTE: u8 = 60;
/// With a chance of this or less, a game is as good as lost.
const LOST: u8 = 10;
/// With no more than this, there is no point in trying again.
const HOPELESS: u8 = 3;
/// Someone who resigned or ran out of time with this chance made no losing move.
const SOUND: u8 = 35;
const LESSER_FAULTS: usize = 2;
/// How many moves of each line a review keeps.
const KEPT_MOVES: usize = 8;

/// How a position stands for one seat, and how best play would go on.
#[derive(Clone)]
struct Prospect {
    seat: Seat,
    outlook: Outlook,
    moves: Vec<Move>,
}

/// A move that was worse than another.
struct Lapse {
    number: usize,
    seat: Seat,
    given_away: u8,
    fault: Fault,
    /// The opponent's best play after it.
    refutation: Vec<Move>,
}

/// `alternatives` has one for each move, and one more for the last position.
pub fn review(history: &History, alternatives: &[Alternative], loser: Option<Seat>) -> Review {
    let last_word = history.game().turn().and_then(|seat| Prospect::of(seat, alternatives.last()?));
    let mut comparisons = vec![Comparison { played: None, best_other: last_word.as_ref().map(Prospect::line) }];
    let mut prospect = last_word.unwrap_or_else(|| at_the_end(history));
    let mut measures = vec![prospect.chances()];
    let mut lapses = Vec::new();
    let moves: Vec<_> = history.moves().zip(alternatives).collect();
    for (index, (played, alternative)) in moves.into_iter().enumerate().rev() {
        let got = prospect.before(played.seat, played.made);
        let other = Prospect::of(played.seat, alternative);
        comparisons.push(Comparison { played: Some(got.line()), best_other: other.as_ref().map(Prospect::line) });
        lapses.extend(other.as_ref().and_then(|other| Lapse::between(index + 1, &got, other)));
        prospect = other.into_iter().fold(got, Prospect::or_better);
        measures.push(prospect.chances());
    }
    measures.reverse();
    comparisons.reverse();

    let mut review = Review { measures, comparisons, ..Review::default() };
    if let Some(loser) = loser {
        find_turning_point(&mut review, &lapses, loser);
    }
    lapses.retain(|lapse| lapse.weight() >= MISTAKE && Some(lapse.number) != review.turning_point);
    lapses.sort_by_key(|lapse| (lapse.weight(), Some(lapse.seat) == loser, lapse.number));
    review.faults.extend(lapses.iter().rev().take(LESSER_FAULTS).map(|lapse| (lapse.number, lapse.fault)));
    review
}

fn find_turning_point(review: &mut Review, lapses: &[Lapse], loser: Seat) {
    let chances: Vec<u64> = review.measures.iter().map(|chances| chances[loser.index()]).collect();
    if chances.last().is_some_and(|&last| last >= SOUND.into()) {
        return;
    }
    review.was_lost_from_start = review.best_chance_of(loser) <= LOST.into();
    let before = |lapse: &Lapse| chances[lapse.number - 1];
    let counts = |lapse: &&Lapse| lapse.seat == loser && lapse.given_away > 0 && before(lapse) > HOPELESS.into();
    if let Some(worst) =
        lapses.iter().filter(counts).max_by_key(|lapse| (lapse.given_away, before(lapse), lapse.number))
    {
        review.turning_point = Some(worst.number);
        review.faults.insert(worst.number, worst.fault);
        review.forced_win.clone_from(&worst.refutation);
    }
}

fn at_the_end(history: &History) -> Prospect {
    let game = history.game();
    let (seat, outlook) = match game.places().first() {
        Some(&winner) => (winner, Outlook::Proven(game.margin().map_or(Verdict::Win(0), Verdict::WinBy))),
        None if game.turn().is_none() => (Seat::FIRST, Outlook::Proven(Verdict::Draw)),
        // It was broken off too early to tell.
        None => (Seat::FIRST, Outlook::Chance(50)),
    };
    Prospect { seat, outlook, moves: Vec::new() }
}

impl Prospect {
    fn of(seat: Seat, alternative: &Alternative) -> Option<Prospect> {
        let Alternative::Best(line) = alternative else { return None };
        Some(Prospect { seat, outlook: line.outlook?, moves: line.moves.clone() })
    }

    fn line(&self) -> Line {
        Line { moves: self.moves.iter().copied().take(KEPT_MOVES).collect(), outlook: Some(self.outlook) }
    }

    fn outlook_of(&self, seat: Seat) -> Outlook {
        if seat == self.seat { self.outlook } else { self.outlook.for_opponent() }
    }

    fn chances(&self) -> Vec<u64> {
        Seat::all(2).map(|seat| self.outlook_of(seat).chance().into()).collect()
    }

    /// What the move that led here was worth to its player.
    fn before(&self, seat: Seat, played: Move) -> Prospect {
        let outlook = match self.outlook_of(seat) {
            Outlook::Proven(verdict) => Outlook::Proven(verdict.a_move_earlier()),
            estimate => estimate,
        };
        Prospect { seat, outlook, moves: [&[played], &self.moves[..]].concat() }
    }

    fn or_better(self, other: Prospect) -> Prospect {
        let are_both_proven = self.outlook.is_proven() && other.outlook.is_proven();
        let mut best = if other.outlook.merit() > self.outlook.merit() { other } else { self };
        // Beside a move that is only estimated, a drawn one does not prove that there is no more to be had.
        if best.outlook == Outlook::Proven(Verdict::Draw) && !are_both_proven {
            best.outlook = Outlook::Chance(best.outlook.chance());
        }
        best
    }
}

impl Lapse {
    fn between(number: usize, got: &Prospect, other: &Prospect) -> Option<Lapse> {
        if other.outlook.merit() <= got.outlook.merit() {
            return None;
        }
        let from = other.outlook.chance();
        let to = got.outlook.chance();
        let better = *other.moves.first()?;
        let missed_win = other.outlook.verdict();
        let allowed_win = got.outlook.for_opponent().verdict();
        let (mistake, win) = match (other.outlook, got.outlook) {
            (_, Outlook::Proven(Verdict::Loss(1))) if from <= LOST => (Mistake::HastenedLoss, None),
            _ if from == to => return None,
            (other, got) if other.is_proven_win() && got.is_proven() => (Mistake::ThrewAwayWin, missed_win),
            (other, _) if other.is_proven_win() => (Mistake::MissedWin, missed_win),
            (other, got) if got.is_proven_loss() && other.is_proven() => (Mistake::ThrewAwayDraw, allowed_win),
            (_, got) if got.is_proven_loss() => (Mistake::MissedDefence, allowed_win),
            _ => (Mistake::LostGround { from, to }, None),
        };
        let fault = Fault { mistake, better, win };
        let refutation = if got.outlook.is_proven_loss() { got.moves[1..].to_vec() } else { Vec::new() };
        Some(Lapse { number, seat: got.seat, given_away: from - to, fault, refutation })
    }

    fn weight(&self) -> u8 {
        match self.fault.mistake {
            Mistake::HastenedLoss => HASTE,
            // However little it changed the chances, there is something to learn from a forced win.
            Mistake::MissedDefence | Mistake::MissedWin => self.given_away.max(MISTAKE),
            _ => self.given_away,
        }
    }
}
