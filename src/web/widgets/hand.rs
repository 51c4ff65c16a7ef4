//! Moving pieces on a board that has no table, and so nowhere to store a selection.
//!
//! Its form carries the presses that have not made a move yet, in the field `earlier`, and they are gone through again
//! with each request. The script adds those that are still unanswered. So any request may replace the one before it.

use super::{Marks, Sentence};
use crate::{
    i18n::Language,
    rules::{Cell, Click, Fields, Layout, Message, Move, Selection},
    table::{Game, Taps},
    view::Offer,
    web::reader::Reader,
};

/// More than the longest capture has steps, and than anyone taps while waiting.
const MOST_PRESSES: usize = 64;

#[derive(Clone, Copy)]
pub enum Press<'a> {
    Cell(&'a str),
    /// The button of a choice, with the whole move that it completes.
    Move(&'a str),
}

/// A move that is not a cell, as a button of the board's form.
pub struct OfferedChoice {
    pub label: &'static str,
    pub piece: Option<&'static str>,
    pub written: String,
}

#[derive(Default)]
pub struct Hand {
    /// The cells whose presses have made the selection.
    pressed: Vec<String>,
    pub selection: Selection,
    /// Why the last press came to nothing.
    pub refusal: Option<Message>,
}

impl<'a> Press<'a> {
    /// The earlier ones that a form carries, and then its own.
    pub fn all_in(form: &'a Fields) -> impl Iterator<Item = Press<'a>> {
        let cells = Press::earlier_in(form).chain(form.get("cell")).map(Press::Cell);
        cells.chain(form.get("play").map(Press::Move))
    }

    /// Without JavaScript each press loads a page, which has to give the keyboard its place back.
    pub fn cell_to_focus(form: &Fields, layout: Layout, reader: &Reader) -> Option<Cell> {
        if reader.wants_fragment { None } else { layout.parse_cell(form.get("cell")?).ok() }
    }

    pub fn earlier_in(form: &'a Fields) -> impl Iterator<Item = &'a str> {
        form.get("earlier").unwrap_or_default().split_whitespace().take(MOST_PRESSES)
    }
}

impl Hand {
    /// The move that the press completes, if any. The caller plays it.
    pub fn press(&mut self, game: &dyn Game, press: Press, taps: Taps) -> Option<Move> {
        let tried = match press {
            _ if game.turn().is_none() => Err(Message::new("refused-over")),
            Press::Cell(name) => self.press_cell(game, name, taps),
            Press::Move(written) => game.find_move(written).map(Some),
        };
        self.refusal = tried.as_ref().err().cloned();
        let made = tried.ok()??;
        *self = Hand::default();
        Some(made)
    }

    /// The value of the field `earlier` that brings the selection back.
    pub fn earlier(&self) -> Option<String> {
        if self.pressed.is_empty() { None } else { Some(self.pressed.join(" ")) }
    }

    fn offer(&self, game: &dyn Game) -> Offer {
        if game.turn().is_some() { game.offer(&self.selection) } else { Offer::default() }
    }

    pub fn marks(&self, game: &dyn Game) -> Marks {
        Marks { has_buttons: game.turn().is_some(), ..Marks::offering(&self.offer(game)) }
    }

    pub fn choices(&self, game: &dyn Game) -> Vec<OfferedChoice> {
        let mut choices = Vec::new();
        for (choice, legal) in self.offer(game).choices {
            let written = game.write_move(legal);
            choices.push(OfferedChoice { label: choice.label, piece: game.picture_of(choice), written });
        }
        choices
    }

    /// Why the last press was refused, or else how the move goes on.
    pub fn remark(&self, game: &dyn Game, language: Language) -> Option<Sentence> {
        match &self.refusal {
            Some(reason) => Some(Sentence::new(None, language.say(reason), "refusal")),
            None if self.selection.is_empty() => None,
            None => Some(Sentence::new(None, language.say(&game.prompt(&self.selection, false)?), "")),
        }
    }

    fn press_cell(&mut self, game: &dyn Game, name: &str, taps: Taps) -> Result<Option<Move>, Message> {
        let cell = game.layout().parse_cell(name)?;
        let (selection, tried) = match taps.click(game, &self.selection, cell) {
            Click::Select(selection) => (selection, Ok(None)),
            Click::Refuse(reason) => (Selection::NONE, Err(reason)),
            Click::Try { attempt, keeping } => (keeping, game.check(&attempt).map(Some)),
        };
        let name = game.layout().name(cell).to_string();
        match selection.cells() {
            [] => self.pressed.clear(),
            &[only] if only == cell => self.pressed = vec![name],
            _ if selection == self.selection => {}
            _ => self.pressed.push(name),
        }
        self.selection = selection;
        tried
    }
}
