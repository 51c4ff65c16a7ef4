//! Judging a whole game from its end.
//!
//! A search says only what the best move was other than the one played. What the move played was worth is then known
//! from the positions that followed it. So the chart and the remarks cannot disagree: a player's chance falls on their
//! own moves alone, and by just what each gave away.

use super::{History, Review};
use crate::rules::{Alternative, Fault, Line, Mistake, Move, Outlook, Seat, Verdict};

/// A move that gives away this many per cent is a mistake.
const MISTAKE: u8 = 15;
/// A loser without a mistake is still told of their worst move, if it gave away this much.
const SLIP: u8 = 8;
/// Allowing a win at once gives nothing away in a lost game, yet a player wants to know. It is listed as if it gave
/// away this much.
const HASTE: u8 = 60;
/// With a chance of this or less, a game is as good as lost.
const LOST: u8 = 10;
/// Someone who resigned or ran out of time with this chance made no losing move.
const SOUND: u8 = 35;
const LESSER_FAULTS: usize = 2;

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

/// `alternatives` has one for each move, and one more if the game was broken off.
pub fn review(history: &History, mut alternatives: Vec<Alternative>, loser: Option<Seat>) -> Review {
    let last_word = alternatives.split_off(history.count()).pop();
    let mut prospects = vec![at_the_end(history, last_word)];
    let mut lapses = Vec::new();
    let moves: Vec<_> = history.moves().zip(alternatives).collect();
    for (index, (played, alternative)) in moves.into_iter().enumerate().rev() {
        let got = prospects[prospects.len() - 1].before(played.seat, played.made);
        let Some(other) = Prospect::of(played.seat, alternative) else {
            prospects.push(got);
            continue;
        };
        lapses.extend(Lapse::between(index + 1, &got, &other));
        prospects.push(got.or_better(other));
    }
    prospects.reverse();

    let chances = |prospect: &Prospect| Seat::all(2).map(|seat| prospect.chance_of(seat).into()).collect();
    let mut review = Review { measures: prospects.iter().map(chances).collect(), ..Review::default() };
    if let Some(loser) = loser.filter(|&loser| prospects[history.count()].chance_of(loser) < SOUND) {
        let own_lapses = lapses.iter().filter(|lapse| lapse.seat == loser && lapse.given_away >= SLIP);
        match own_lapses.max_by_key(|lapse| (lapse.given_away, lapse.number)) {
            Some(worst) => worst.mark_as_turning_point(&mut review),
            None if prospects[0].chance_of(loser) <= LOST => review.was_lost_from_start = true,
            None => review.has_slipped_away = true,
        }
    }
    lapses.retain(|lapse| lapse.weight() >= MISTAKE && Some(lapse.number) != review.turning_point);
    lapses.sort_by_key(|lapse| (lapse.weight(), lapse.number));
    review.faults.extend(lapses.iter().rev().take(LESSER_FAULTS).map(|lapse| (lapse.number, lapse.fault)));
    review
}

fn at_the_end(history: &History, last_word: Option<Alternative>) -> Prospect {
    let game = history.game();
    if let Some(prospect) = game.turn().zip(last_word).and_then(|(seat, best)| Prospect::of(seat, best)) {
        return prospect;
    }
    let (seat, verdict) = match game.places().first() {
        Some(&winner) => (winner, game.margin().map_or(Verdict::Win(0), Verdict::WinBy)),
        None => (Seat::FIRST, Verdict::Draw),
    };
    Prospect { seat, outlook: Outlook::Proven(verdict), moves: Vec::new() }
}

impl Prospect {
    fn of(seat: Seat, alternative: Alternative) -> Option<Prospect> {
        let Alternative::Best(Line { moves, outlook }) = alternative else { return None };
        Some(Prospect { seat, outlook: outlook?, moves })
    }

    fn outlook_of(&self, seat: Seat) -> Outlook {
        if seat == self.seat { self.outlook } else { self.outlook.for_opponent() }
    }

    fn chance_of(&self, seat: Seat) -> u8 {
        self.outlook_of(seat).chance()
    }

    /// What the move that led here was worth to its player.
    fn before(&self, seat: Seat, played: Move) -> Prospect {
        let outlook = match self.outlook_of(seat) {
            Outlook::Proven(verdict) => Outlook::Proven(verdict.a_move_earlier()),
            estimate => estimate,
        };
        Prospect { seat, outlook, moves: [&[played], &self.moves[..]].concat() }
    }

    fn merit(&self) -> (u8, i32) {
        (self.outlook.chance(), self.outlook.verdict().map_or(0, Verdict::merit))
    }

    fn or_better(self, other: Prospect) -> Prospect {
        let are_both_proven = self.outlook.verdict().is_some() && other.outlook.verdict().is_some();
        let mut best = if other.merit() > self.merit() { other } else { self };
        // Beside a move that is only estimated, a drawn one does not prove that there is no more to be had.
        if best.outlook == Outlook::Proven(Verdict::Draw) && !are_both_proven {
            best.outlook = Outlook::Chance(best.outlook.chance());
        }
        best
    }
}

impl Lapse {
    fn between(number: usize, got: &Prospect, other: &Prospect) -> Option<Lapse> {
        if other.merit() <= got.merit() {
            return None;
        }
        let from = other.outlook.chance();
        let to = got.outlook.chance();
        let better = *other.moves.first()?;
        let fault = |mistake| Fault::new(mistake, better);
        let fault = match (other.outlook.verdict(), got.outlook.verdict()) {
            (_, Some(Verdict::Loss(1))) if from < SLIP => fault(Mistake::HastenedLoss),
            _ if from == to => return None,
            (Some(win), Some(_)) if win.is_win() => fault(Mistake::ThrewAwayWin).of_win(win),
            (Some(win), None) if win.is_win() => fault(Mistake::MissedWin).of_win(win),
            (Some(_), Some(loss)) => fault(Mistake::ThrewAwayDraw).of_win(loss.for_opponent()),
            (None, Some(loss)) if loss.is_loss() => fault(Mistake::MissedDefence).of_win(loss.for_opponent()),
            _ => fault(Mistake::LostGround { from, to }),
        };
        let is_proven_loss = got.outlook.verdict().is_some_and(Verdict::is_loss);
        let refutation = if is_proven_loss { got.moves[1..].to_vec() } else { Vec::new() };
        Some(Lapse { number, seat: got.seat, given_away: from - to, fault, refutation })
    }

    fn weight(&self) -> u8 {
        if self.fault.mistake == Mistake::HastenedLoss { HASTE } else { self.given_away }
    }

    fn mark_as_turning_point(&self, review: &mut Review) {
        review.turning_point = Some(self.number);
        review.faults.insert(self.number, self.fault);
        review.forced_win.clone_from(&self.refutation);
    }
}
