//! The status line: what has just happened, and what to do next.

use super::{Viewer, banner};
use crate::{
    rules::{Message, Seat, Verdict},
    table::{Ending, Notice, Occupant},
};

pub struct Sentence {
    /// Whose piece stands before it.
    pub seat: Option<Seat>,
    pub text: String,
    pub class: &'static str,
}

struct Status<'a> {
    viewer: &'a Viewer<'a>,
    sentences: Vec<Sentence>,
}

pub fn sentences(viewer: &Viewer) -> Vec<Sentence> {
    let mut status = Status { viewer, sentences: Vec::new() };
    if let Some(refusal) = &viewer.outcome.refusal {
        status.add(viewer.table.turn().filter(|_| viewer.is_to_move()), &refusal.message, "refusal");
    }
    status.add_news();
    status.add_hint();
    status.add_result();
    status.add_turn();
    status.sentences
}

impl Status<'_> {
    fn add(&mut self, seat: Option<Seat>, message: &Message, class: &'static str) {
        let seat = seat.filter(|_| self.viewer.table.players.len() > 1);
        self.sentences.push(Sentence { seat, text: self.viewer.language.say(message), class });
    }

    fn say(&mut self, id: &'static str) {
        self.add(None, &Message::new(id), "");
    }

    fn say_of(&mut self, seat: Seat, id: &'static str, class: &'static str) {
        self.add(Some(seat), &self.viewer.about(seat, id), class);
    }

    fn add_news(&mut self) {
        let (viewer, table) = (self.viewer, self.viewer.table);
        let is_mid_click = viewer.outcome.refusal.is_some() || viewer.visit.selected().is_some();
        let has_other_news = table.notice.is_some() || table.hint.is_some() || table.ending.is_some();
        let at_least = usize::from(!is_mid_click && !has_other_news && !table.is_paused());
        let moves = table.history.moves();
        let told = viewer.unseen_moves().clamp(at_least, Seat::MOST.into()).min(moves.len());
        // The board shows the earlier ones, so they are only read out.
        for (left, played) in (0..told).rev().zip(&moves[moves.len() - told..]) {
            let class = if left > 0 { "spoken" } else { "" };
            self.add(Some(played.seat), &table.game().describe(played.seat, played.made), class);
        }
        if told > 0 {
            table.game().news().iter().for_each(|news| self.add(None, news, ""));
        }
        match table.notice.filter(|_| !is_mid_click) {
            Some(Notice::Reopened(_)) if table.was_deserted() => {}
            Some(Notice::UndoDeclined(seat)) if viewer.owns(seat) => {}
            Some(Notice::Joined(seat)) => self.say_of(seat, "status-joined", ""),
            Some(Notice::Reopened(seat)) => self.say_of(seat, "status-reopened", ""),
            Some(Notice::HandedOver(seat)) => self.say_of(seat, "status-handed-over", ""),
            Some(Notice::Returned(seat)) => self.say_of(seat, "status-returned", ""),
            Some(Notice::UndoDeclined(seat)) => self.say_of(seat, "status-undo-declined", ""),
            Some(Notice::Undone) => self.say("status-undone"),
            None => {}
        }
        if table.next.is_some() && !table.is_over() {
            self.add(None, &Message::new("status-next-early"), "main");
        }
        match table.undo_request.as_ref().map(|request| request.asker) {
            Some(asker) if viewer.owns(asker) => self.say("status-undo-waiting"),
            Some(asker) => self.say_of(asker, "status-undo-asked", "main"),
            None => {}
        }
    }

    fn add_hint(&mut self) {
        let table = self.viewer.table;
        let Some(advice) = table.hint.filter(|_| self.viewer.is_to_move() && !table.is_paused()) else { return };
        self.add(None, &Message::new("hint-move").text("move", table.game().layout().write_move(advice.best)), "main");
        match advice.verdict {
            Some(Verdict::Win(moves)) => self.add(None, &Message::new("hint-win").number("count", moves), ""),
            Some(Verdict::Loss(moves)) => self.add(None, &Message::new("hint-loss").number("count", moves), ""),
            Some(Verdict::Draw) => self.say("hint-draw"),
            None => {}
        }
    }

    fn add_result(&mut self) {
        let (viewer, table) = (self.viewer, self.viewer.table);
        let Some(result) = banner::result(viewer) else { return };
        // While the others play on, the banner stays and the line is needed for their moves.
        let just_won = table.history.moves().last().is_some_and(|last| Some(last.seat) == table.winner());
        if !table.is_over() && !just_won {
            return;
        }
        if let Some(cause) = banner::cause(viewer) {
            let resigned = if let Some(Ending::Resigned(seat)) = table.ending { Some(seat) } else { None };
            self.add(resigned, &cause, "");
        }
        self.add(table.winner(), &result, "main");
        banner::challenge_result(viewer).inspect(|result| self.add(None, result, ""));
        match table.next {
            _ if !table.is_over() => self.say("status-play-on"),
            Some(_) => self.say("status-next"),
            None if viewer.is_member() => self.say("status-again"),
            None => {}
        }
    }

    fn add_turn(&mut self) {
        let (viewer, table) = (self.viewer, self.viewer.table);
        let Some(seat) = table.turn() else { return };
        match table.occupant(seat) {
            _ if viewer.must_start() => self.say("status-start"),
            _ if table.is_paused() => self.say("status-paused"),
            // The question stays next to its buttons.
            _ if table.awaits_consent_of(viewer.person) => {}
            _ if viewer.is_to_move() => self.add_prompt(seat),
            Occupant::Person(_) => self.say_of(seat, "status-their-move", "main"),
            Occupant::Computer(_) | Occupant::StandIn(_) => self.say_of(seat, "status-thinking", "main"),
            Occupant::Open => self.add(Some(seat), &Message::new("status-open-seat"), "main"),
        }
        if !viewer.is_member() && table.seat_to_join(viewer.person).is_none() {
            self.say("status-watching");
        }
    }

    fn add_prompt(&mut self, seat: Seat) {
        let (viewer, table) = (self.viewer, self.viewer.table);
        if table.players.len() > 1 {
            self.say_of(seat, "status-your-move", "main");
        }
        let selected = viewer.visit.selected();
        if let Some(cell) = selected {
            self.add(None, &Message::new("status-selected").text("cell", table.game().layout().name(cell)), "spoken");
        }
        let first = !table.history.moves().iter().any(|played| played.seq > 0 && viewer.owns(played.seat));
        table.game().prompt(selected.is_some(), first).inspect(|prompt| self.add(None, prompt, ""));
    }
}
