//! What the page of an imported game says about its record. The notes come in the address.

use crate::{
    rules::{Fields, Message},
    table::Table,
    view::OtherRecords,
};

/// All of them as one message.
pub fn on_import(table: &Table, form: &Fields) -> Option<Message> {
    let has = |name| form.get(name).is_some();
    let remarks = match (has(OtherRecords::HAD_COMMENTS), has(OtherRecords::HAD_VARIATIONS)) {
        (true, true) => Some("record-without-both"),
        (true, false) => Some("record-without-comments"),
        (false, true) => Some("record-without-variations"),
        (false, false) => None,
    };
    let guess = table.game().variant().filter(|_| has(OtherRecords::GUESSED));
    let guess = guess.map(|rule| Message::new("record-guessed").message("rule", rule));
    let occasion = has(OtherRecords::HAD_OCCASION).then(|| Message::new("record-without-occasion"));
    let name = has(OtherRecords::HAD_UNREADABLE_NAME).then(|| Message::new("record-without-name"));
    let notes =
        [one_of_several(form), guess, remarks.map(Message::new), occasion, name, last_move_left_out(table, form)];
    notes
        .into_iter()
        .flatten()
        .reduce(|first, second| Message::new("two-sentences").message("first", first).message("second", second))
}

fn one_of_several(form: &Fields) -> Option<Message> {
    let (number, count) = form.get(OtherRecords::ONE_OF)?.split_once('-')?;
    Some(
        Message::new("record-one-of")
            .number("number", number.parse::<u32>().ok()?)
            .number("count", count.parse::<u32>().ok()?),
    )
}

fn last_move_left_out(table: &Table, form: &Fields) -> Option<Message> {
    let game = table.game();
    let attempt = game.read_move(form.get(OtherRecords::LEFT_OUT)?).ok()?;
    game.turn()?;
    let reason = game.check(&attempt).err()?;
    let written = game.layout().write_move(&attempt);
    Some(Message::new("record-left-out").text("move", written).message("reason", reason))
}
