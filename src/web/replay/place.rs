use super::addresses::fields_of_line;
use crate::{
    rules::{Fields, Message, Move},
    table::{History, Played, Refusal, Table, Taps},
    web::widgets::{Hand, Press},
};

const LONGEST_LINE: usize = 200;

/// Which position to show: after so many of the table's moves, and then so many of a line that was not played.
pub struct Place {
    pub shown: usize,
    pub line: Vec<Played>,
    pub step: usize,
    /// All the moves that lead there.
    pub history: History,
    pub hand: Hand,
}

impl Place {
    /// Without the field `move` it is `usual`, or else the end.
    pub fn read(form: &Fields, table: &Table, usual: Option<usize>) -> Result<Place, Refusal> {
        if table.is_paused() {
            return Err(Refusal::conflict("refused-paused"));
        }
        let count = table.history.count();
        let shown = number_up_to(count, form, "move")?.or(usual).unwrap_or(count);
        let mut line = Vec::new();
        // In a dealt game, a line would show what is dealt next.
        if let Some(written) = form.get("line")
            && table.game().solitaire().is_none()
        {
            let mut game = table.history.after(shown);
            for word in written.split_whitespace().take(LONGEST_LINE) {
                let legal = game.find_move(word)?;
                line.push(Played::in_game(game.as_mut(), legal, 0)?);
            }
        }
        let step = number_up_to(line.len(), form, "step")?.unwrap_or(line.len().min(1));
        let history = table.history.branch(shown, &line[..step])?;
        Ok(Place { shown, line, step, history, hand: Hand::default() })
    }

    /// Whether lines may be tried on the board. In a dealt game they would show what is dealt next.
    pub fn takes_presses(table: &Table) -> bool {
        table.game().solitaire().is_none() && !table.is_contested()
    }

    /// Makes the moves that the form's presses come to.
    pub fn press(&mut self, form: &Fields, table: &Table) {
        for press in Press::all_in(form) {
            if let Some(legal) = self.hand.press(self.history.game(), press, Taps::One) {
                self.hand.refusal = self.go_on(legal, table).err();
            }
        }
    }

    /// Whether the position is one that the game itself went through.
    pub fn is_in_game(&self) -> bool {
        self.step == 0
    }

    /// As [`read`](Place::read) takes them.
    pub fn fields(&self) -> Fields {
        fields_of_line(self.shown, &self.line, self.step)
    }

    /// The same with the selection.
    pub fn fields_in_hand(&self) -> Fields {
        self.fields().with_some("earlier", self.hand.earlier())
    }

    /// A move that comes next anyway is only a step forward. Any other replaces the rest of the line.
    fn go_on(&mut self, legal: Move, table: &Table) -> Result<(), Message> {
        if self.step == LONGEST_LINE {
            return Err(Message::new("refused-many-moves").number("count", LONGEST_LINE));
        }
        let is_next = |played: Option<&Played>| played.is_some_and(|played| played.made == legal);
        self.history.play(legal, 0)?;
        if is_next(self.line.get(self.step)) {
            self.step += 1;
        } else if self.is_in_game() && is_next(table.history.numbered(self.shown + 1)) {
            self.line.clear();
            self.shown += 1;
        } else {
            self.line.truncate(self.step);
            self.line.extend(self.history.last().cloned());
            self.step += 1;
        }
        Ok(())
    }
}

fn number_up_to(most: usize, form: &Fields, name: &str) -> Result<Option<usize>, Message> {
    match form.parsed(name) {
        Ok(None) => Ok(None),
        Ok(Some(number)) if number <= most => Ok(Some(number)),
        _ => Err(Message::new("refused-move-number").number("count", most)),
    }
}
