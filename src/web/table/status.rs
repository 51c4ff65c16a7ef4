//! The status line: what has just happened, and what to do next.

use super::{TableScreen, ending, result_card::ResultCard};
use crate::{
    rules::{Message, Origin, Seat, Steps, Verdict},
    service::Said,
    table::{Notice, Occupant, OpenProposal, Proposal, TimeControl},
    view::{News, Offer},
    web::widgets::{Sentence, move_name},
};

/// The classes of a sentence: the one that matters most, and one that is only read out.
const MAIN: &str = "main";
const SPOKEN: &str = "spoken";
/// It names cells, which a game's style sheet may keep for screen readers.
const NOTATION: &str = "notation";

struct Status<'a> {
    screen: &'a TableScreen<'a>,
    offer: &'a Offer,
    sentences: Vec<Sentence>,
}

/// `reply_number` differs between two refusals.
pub fn sentences(screen: &TableScreen, offer: &Offer, reply_number: u32) -> Vec<Sentence> {
    let mut status = Status { screen, offer, sentences: Vec::new() };
    if let Some(refusal) = screen.refusal() {
        // A tap that came just too late has its answer in the result.
        let is_told_by_card = refusal.message.id == "refused-over" && ResultCard::is_shown(screen);
        let class = if is_told_by_card { SPOKEN } else { "refusal" };
        status.add(screen.table.turn().filter(|_| screen.is_to_move()), &refusal.message, class);
        status.name_last(format!("refusal-{reply_number}"));
    }
    if let Some(note) = screen.note {
        status.add(None, note, "");
    }
    status.add_moves();
    status.add_notice();
    status.add_hint();
    status.add_result();
    match &screen.table.proposal {
        Some(open) => status.add_proposal(open),
        None => status.add_turn(),
    }
    if let Some(Said { seat, greeting, time }) = screen.snapshot.said.filter(|_| !screen.reader.preferences.muted) {
        let said = screen.players().about(seat, "say-said").message("phrase", Message::new(greeting.message));
        status.add(None, &said, SPOKEN);
        status.name_last(format!("heard-{}", time.0));
    }
    status.sentences
}

impl Status<'_> {
    fn add(&mut self, seat: Option<Seat>, message: &Message, class: &'static str) {
        let piece = seat.and_then(|seat| self.screen.piece(seat));
        self.sentences.push(Sentence::new(piece, self.screen.language.say(message), class));
    }

    fn name_last(&mut self, id: String) {
        if let Some(last) = self.sentences.last_mut() {
            last.id = Some(id);
        }
    }

    fn say(&mut self, id: &'static str) {
        self.add(None, &Message::new(id), "");
    }

    fn say_of(&mut self, seat: Seat, id: &'static str, class: &'static str) {
        self.add(Some(seat), &self.screen.players().about(seat, id), class);
    }

    fn is_mid_click(&self) -> bool {
        self.screen.refusal().is_some() || !self.screen.snapshot.selection.is_empty()
    }

    fn add_moves(&mut self) {
        let table = self.screen.table;
        let history = &table.history;
        let has_ended_early = table.is_over() && table.game().turn().is_some();
        let is_notice_of_move = matches!(table.notice, None | Some(Notice::DrawLapsed(_) | Notice::RequestLapsed(_)));
        let has_other_news = !is_notice_of_move || table.hint.is_some() || has_ended_early;
        let repeats_last_move = !self.is_mid_click() && !has_other_news && !table.is_paused();
        let told = self.screen.unseen_moves().clamp(repeats_last_move.into(), Seat::MOST.into()).min(history.count());
        let numbers = history.count() - told + 1..=history.count();
        for number in numbers.clone() {
            let Some(played) = history.numbered(number) else { continue };
            // The board shows the earlier ones, so they are only read out.
            let is_shown = number == history.count() && table.proposal.is_none() && !table.is_over();
            self.add(Some(played.seat), &played.description, if is_shown { NOTATION } else { SPOKEN });
        }
        for number in numbers {
            if number == history.count() {
                self.add_news(table.game().news());
                self.add_gauges();
            } else if table.seat_count() > 2 {
                // Several moves may be new at once, and none of their news must be lost.
                self.add_news(history.after(number).news());
            }
        }
    }

    fn add_gauges(&mut self) {
        let table = self.screen.table;
        let Some(solitaire) = table.game().solitaire().filter(|_| !table.is_over()) else { return };
        for gauge in solitaire.gauges() {
            let figure = Message::new("status-gauge").message("label", Message::new(gauge.label));
            self.add(None, &figure.number("count", gauge.value), SPOKEN);
        }
    }

    fn add_news(&mut self, all: Vec<News>) {
        // Beside a score's stars, a word about the last cascade would be taken for the verdict.
        let class = if self.screen.table.is_over() && self.screen.table.seat_count() == 1 { SPOKEN } else { "" };
        for News { seat, message } in all {
            match seat {
                Some(seat) => self.add(Some(seat), &self.screen.players().naming(message, seat), class),
                None => self.add(None, &message, class),
            }
        }
    }

    fn add_notice(&mut self) {
        let screen = self.screen;
        let table = self.screen.table;
        match table.notice.filter(|_| !self.is_mid_click()) {
            Some(Notice::Declined(seat) | Notice::Withdrawn(seat)) if screen.owns(seat) => {}
            Some(Notice::Reopened(_)) if table.is_over() || screen.is_unseated() => {}
            Some(Notice::Joined(seat)) => self.say_of(seat, "status-joined", ""),
            Some(Notice::Reopened(seat)) => self.say_of(seat, "status-reopened", ""),
            Some(Notice::HandedOver(seat)) => self.say_of(seat, "status-handed-over", ""),
            Some(Notice::TimedOut(seat)) => self.say_of(seat, "status-timed-out", ""),
            Some(Notice::Returned(seat)) => self.say_of(seat, "status-returned", ""),
            Some(Notice::Declined(seat)) => self.say_of(seat, "status-declined", ""),
            Some(Notice::Withdrawn(seat)) => self.say_of(seat, "status-withdrawn", ""),
            Some(Notice::Undone) => self.say("status-undone"),
            Some(Notice::DrawLapsed(seat)) if screen.owns(seat) && !table.is_over() => self.say("status-draw-lapsed"),
            Some(Notice::RequestLapsed(seat)) if screen.owns(seat) && !table.is_over() => {
                self.say("status-request-lapsed")
            }
            Some(Notice::DrawLapsed(_) | Notice::RequestLapsed(_)) | None => {}
        }
        if screen.is_unseated() {
            // Beside an open seat, its offer shows the same.
            let class = if table.seat_to_join(screen.person).is_some() { SPOKEN } else { "" };
            self.add(None, &Message::new("status-unseated"), class);
        }
        if screen.is_left_for_next() {
            self.say("status-next-early");
        }
    }

    fn add_proposal(&mut self, open: &OpenProposal) {
        let screen = self.screen;
        let table = self.screen.table;
        let asking = match &open.proposal {
            Proposal::Undo { keep } => match table.history.count().saturating_sub(*keep) {
                0 => Message::new("ask-play-on"),
                count => Message::new("ask-undo").number("count", count),
            },
            Proposal::Draw => Message::new("ask-draw"),
            Proposal::NextGame(fields) => {
                let game_type = screen.reader.site.games.in_field(fields).ok().flatten().unwrap_or(table.game_type);
                let variant = game_type.set_up(fields, Origin::Record).ok().and_then(|game| game.variant());
                let clock = fields.parsed("clock").ok().flatten().map(TimeControl::description);
                let terms = [Message::new(game_type.about.name)].into_iter().chain(variant).chain(clock);
                let terms: Vec<String> = terms.map(|term| screen.language.say(&term)).collect();
                Message::new("ask-next").text("game", terms.join(" · "))
            }
        };
        self.add(Some(open.asker), &screen.players().naming(asking, open.asker), MAIN);
        let others = || table.yet_to_agree().filter(|&seat| !screen.owns(seat));
        if others().next().is_some() {
            self.add(None, &Message::new("ask-waiting").with("names", screen.players().listed(others())), "");
        }
    }

    fn add_hint(&mut self) {
        let table = self.screen.table;
        let Some(advice) = table.hint.filter(|_| self.screen.is_to_move() && !table.is_paused()) else { return };
        let game = table.game();
        let best = move_name(self.screen.language, &game.steps(advice.best), &game.show_move(advice.best));
        self.add(None, &Message::new("hint-move").text("move", best), "main notation");
        match advice.verdict {
            Some(Verdict::Win(moves)) => self.add(None, &Message::new("hint-win").number("count", moves), ""),
            Some(Verdict::Loss(moves)) => self.add(None, &Message::new("hint-loss").number("count", moves), ""),
            Some(Verdict::WinBy(pieces)) => self.add(None, &Message::new("hint-win-by").number("count", pieces), ""),
            Some(Verdict::LossBy(pieces)) => self.add(None, &Message::new("hint-loss-by").number("count", pieces), ""),
            Some(Verdict::Draw) => self.say("hint-draw"),
            None => {}
        }
    }

    fn add_result(&mut self) {
        let screen = self.screen;
        let table = self.screen.table;
        let Some(result) = ending::result(screen) else { return };
        // While the others play on, the line is needed for their moves.
        let just_won = table.history.last().is_some_and(|last| Some(last.seat) == table.winner());
        if !table.is_over() && !just_won {
            return;
        }
        // The card shows all of this, and an open question gets the room.
        let is_seen_here = !ResultCard::is_shown(screen) && table.proposal.is_none();
        let class = if is_seen_here { "" } else { SPOKEN };
        if let Some(cause) = ending::cause(screen) {
            self.add(None, &cause, SPOKEN);
        }
        self.add(table.winner(), &result, class);
        for detail in [ending::own_place(screen), ending::challenge_result(screen)].into_iter().flatten() {
            self.add(None, &detail, SPOKEN);
        }
        match table.next {
            _ if !table.is_over() => self.add(None, &Message::new("status-play-on"), class),
            _ if !screen.can_play_again() || table.proposal.is_some() => {}
            Some(_) => self.add(None, &Message::new("status-next"), SPOKEN),
            None => self.add(None, &Message::new("status-again"), SPOKEN),
        }
    }

    fn add_turn(&mut self) {
        let screen = self.screen;
        let table = self.screen.table;
        let Some(seat) = table.turn() else { return };
        let is_first = !table.history.moves().any(|played| played.seq > 0 && screen.owns(played.seat));
        // A move that is a choice, as in Swap2, may have given the reader another colour.
        let follows_a_choice = table.history.last().is_some_and(|last| !last.is_on_board());
        let tells_colour = (is_first || follows_a_choice) && table.seat_count() > 1 && !self.is_mid_click();
        if let Some(own) = screen.viewpoint().filter(|_| tells_colour) {
            self.add(None, &Message::new(table.game().piece(own).yours), if follows_a_choice { "" } else { SPOKEN });
            if let Some(progress) = table.game().progress(own, Some(own)) {
                self.add(None, &progress.spoken, SPOKEN);
            }
        }
        match table.occupant(seat) {
            _ if screen.must_start() => self.say("status-start"),
            _ if table.is_paused() => self.say("status-paused"),
            _ if screen.is_to_move() => self.add_prompt(seat, is_first),
            Occupant::Person(_) => self.say_of(seat, "status-their-move", MAIN),
            Occupant::Computer(_) | Occupant::StandIn(_) => self.say_of(seat, "status-thinking", MAIN),
            Occupant::Open => self.add(Some(seat), &Message::new("status-open-seat"), MAIN),
        }
        if !screen.belongs() && table.seat_to_join(screen.person).is_none() {
            self.say("status-watching");
        }
    }

    fn add_targets(&mut self) {
        let game = self.screen.table.game();
        let mut targets = self.offer.targets.clone();
        targets.sort_by_key(|cell| cell.index());
        targets.dedup();
        let names: Vec<String> = targets.iter().map(|&cell| game.layout().name(cell).to_string()).collect();
        let is_whole_move = game.check(&Steps::on(self.screen.snapshot.selection.cells())).is_ok();
        if !names.is_empty() {
            let names = names.join(self.screen.language.text("list-separator"));
            self.add(None, &Message::new("status-targets").text("cells", names), SPOKEN);
        } else if self.offer.choices.is_empty() && !is_whole_move {
            self.add(None, &Message::new("status-no-targets"), SPOKEN);
        }
    }

    fn add_prompt(&mut self, seat: Seat, is_first: bool) {
        let screen = self.screen;
        let game = self.screen.table.game();
        if screen.table.seat_count() > 1 {
            self.say_of(seat, "status-your-move", MAIN);
        }
        let selection = &screen.snapshot.selection;
        if let Some(cell) = selection.last() {
            self.add(None, &Message::new("status-selected").text("cell", game.layout().name(cell)), SPOKEN);
            self.add_targets();
        }
        if screen.table.first_move_deadline().is_some() && selection.is_empty() {
            self.say("status-first-move");
        } else if let Some(prompt) = game.prompt(selection, is_first) {
            self.add(None, &prompt, "");
        }
    }
}
