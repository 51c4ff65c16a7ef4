use crate::{
    rules::{Fields, Message},
    table::{Played, Refusal, Table},
};

const LONGEST_LINE: usize = 100;

/// Which position to show: after so many of the table's moves, and then so many of a line that was not played.
pub struct Place {
    pub shown: usize,
    pub line: Vec<Played>,
    pub step: usize,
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
        Ok(Place { shown, line, step })
    }
}

fn number_up_to(most: usize, form: &Fields, name: &str) -> Result<Option<usize>, Message> {
    match form.parsed(name) {
        Ok(None) => Ok(None),
        Ok(Some(number)) if number <= most => Ok(Some(number)),
        _ => Err(Message::new("refused-move-number").number("count", most)),
    }
}
