//! What the page of an imported game says about its record. The notes come in the address.

use crate::{
    rules::{Fields, Message},
    table::Table,
    view::OtherRecords,
};

/// All of them as one message. `lists_others` says whether the page offers the other games of its file.
pub fn on_import(table: &Table, form: &Fields, lists_others: bool) -> Option<Message> {
    let has = |name| form.get(name).is_some();
    let note = |name, id| has(name).then(|| Message::new(id));
    let remarks = match (has(OtherRecords::HAD_COMMENTS), has(OtherRecords::HAD_VARIATIONS)) {
        (true, true) => Some("record-without-both"),
        (true, false) => Some("record-without-comments"),
        (false, true) => Some("record-without-variations"),
        (false, false) => None,
    };
    let guess = table.game().variant().filter(|_| has(OtherRecords::GUESSED));
    let notes = [
        one_of_several(form),
        note(OtherRecords::ONE_OF, if lists_others { "record-others-below" } else { "record-others-by-number" }),
        guess.map(|rule| Message::new("record-guessed").message("rule", rule)),
        note(OtherRecords::CUT_AT_PASS, "record-cut-at-pass"),
        remarks.map(Message::new),
        note(OtherRecords::HAD_OCCASION, "record-without-occasion"),
        note(OtherRecords::HAD_UNREADABLE_NAME, "record-without-name"),
        last_move_left_out(table, form),
    ];
    notes.into_iter().flatten().reduce(Message::followed_by)
}

/// Which game of its file it is, and how many that has.
pub fn one_of(form: &Fields) -> Option<(usize, usize)> {
    let (number, count) = form.get(OtherRecords::ONE_OF)?.split_once('-')?;
    Some((number.parse().ok()?, count.parse().ok()?))
}

pub fn one_of_several(form: &Fields) -> Option<Message> {
    let (number, count) = one_of(form)?;
    Some(Message::new("record-one-of").number("number", number).number("count", count))
}

fn last_move_left_out(table: &Table, form: &Fields) -> Option<Message> {
    let game = table.game();
    let attempt = game.read_move(form.get(OtherRecords::LEFT_OUT)?).ok()?;
    game.turn()?;
    let reason = game.check(&attempt).err()?;
    let written = game.layout().write_move(&attempt);
    Some(Message::new("record-left-out").text("move", written).message("reason", reason))
}
