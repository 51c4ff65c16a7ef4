//! PDN: what it has that PGN has not.

use std::ops::Range;

use super::{Draughts, position, rule::Rule};
use crate::{
    games::portable::{self, Chosen, Recorded, Style},
    rules::{Fields, Message, Origin, Rules, notation},
    view::{Appearance, OtherRecords, RecordFormat},
};

pub static OTHER_RECORDS: OtherRecords = OtherRecords {
    read,
    import_help: "draughts-import-help",
    formats: &[RecordFormat { name: "pdn", label: "draughts-as-pdn", extension: "pdn", holds_many: true, write }],
    ..OtherRecords::NONE
};

/// The numbers of the tag `GameType`.
const GAME_TYPES: [(&str, Rule); 4] =
    [("20", Rule::International), ("21", Rule::English), ("25", Rule::Russian), ("26", Rule::Brazilian)];
const KINDS_OF_DRAUGHTS: Range<u32> = 20..50;
const OTHER_GAME_TYPES: [(&str, &str); 10] = [
    ("22", "Italian"),
    ("23", "Pool checkers"),
    ("24", "Spanish"),
    ("27", "Canadian"),
    ("28", "Portuguese"),
    ("29", "Czech"),
    ("30", "Turkish"),
    ("31", "Thai"),
    ("40", "Frisian"),
    ("41", "Spantsiretti"),
];
/// The tag `Variant` names one of ours if it has one of these words, which each stands for a rule or for any.
const VARIANT_WORDS: [(&str, Option<Rule>); 7] = [
    ("international", Some(Rule::International)),
    ("english", Some(Rule::English)),
    ("american", Some(Rule::English)),
    ("russian", Some(Rule::Russian)),
    ("brazilian", Some(Rule::Brazilian)),
    ("standard", None),
    ("from position", None),
];

fn read(text: &str, asked: &Fields) -> Option<Result<Fields, Message>> {
    let is_chosen = asked.get("game") == Some(super::ABOUT.slug);
    let chosen = Chosen::of(text, asked, |first| is_chosen || is_draughts(first))?;
    Some(chosen.and_then(|mut chosen| {
        // This is how a game is written that both have lost.
        chosen.game.moves.pop_if(|last| last == "0-0");
        let setup = Fields::default().with_some("position", chosen.game.tag("FEN"));
        let named = rule_named_in(&chosen.game)?.or(asked.get("rule").and_then(|rule| rule.parse().ok()));
        let rule = named.unwrap_or_else(|| likeliest_rule(&chosen, &setup));
        let record = chosen.into_record::<Draughts>(setup.with("rule", rule.as_str()), sides(rule));
        Ok(record.with_some(OtherRecords::GUESSED, named.is_none().then_some(1)))
    }))
}

fn is_draughts(recorded: &Recorded) -> bool {
    let opens = |first: &String, rule: Rule| {
        let start = Draughts::set_up(&Fields::default().with("rule", rule.as_str()), Origin::Record);
        // Without its dash it could be a move of another game, unless it is as short as `cd4`.
        (first.contains('-') || first.len() == 3) && start.is_ok_and(|start| start.find_move(first).is_ok())
    };
    let opens_legally = recorded.moves.first().is_some_and(|first| Rule::ALL.iter().any(|&rule| opens(first, rule)));
    match recorded.tag("FEN") {
        Some(fen) => fen.contains(':'),
        None => opens_legally || recorded.game_type().is_some_and(|number| KINDS_OF_DRAUGHTS.contains(&number)),
    }
}

fn rule_named_in(recorded: &Recorded) -> Result<Option<Rule>, Message> {
    let refusal = |name| Message::new("portable-variant").quoting(name);
    let mut rule = None;
    if let Some(name) = recorded.tag("Variant") {
        let plain = notation::plain(name);
        rule = VARIANT_WORDS.iter().find(|(word, _)| plain.contains(word)).ok_or_else(|| refusal(name))?.1;
    }
    let Some(game_type) = recorded.tag("GameType") else { return Ok(rule) };
    let number = game_type.split(',').next().unwrap_or_default().trim();
    let other = OTHER_GAME_TYPES.iter().find(|(known, _)| *known == number).map_or(game_type, |(_, name)| name);
    let ours = GAME_TYPES.iter().find(|(known, _)| *known == number).ok_or_else(|| refusal(other))?;
    Ok(Some(ours.1))
}

/// The one under which most of the moves are legal. Among equals, the one whose players write squares in that way.
fn likeliest_rule(chosen: &Chosen, setup: &Fields) -> Rule {
    let is_in_numbers =
        chosen.game.moves.first().is_none_or(|first| first.starts_with(|sign: char| sign.is_ascii_digit()));
    let fit = |rule: &Rule| {
        let legal_count = chosen.legal_count::<Draughts>(&setup.clone().with("rule", rule.as_str()));
        (legal_count, rule.numbers_squares() == is_in_numbers)
    };
    [Rule::Brazilian, Rule::Russian, Rule::English, Rule::International]
        .into_iter()
        .max_by_key(fit)
        .unwrap_or(Rule::English)
}

fn sides(rule: Rule) -> [&'static str; 2] {
    if rule.black_starts() { ["Black", "White"] } else { ["White", "Black"] }
}

fn write(record: &Fields) -> Result<String, Message> {
    portable::write::<Draughts>(record, |start| {
        let rule = start.rule();
        let game_type = GAME_TYPES.iter().filter(|(_, known)| *known == rule);
        let mut tags: Vec<_> = game_type.map(|(number, _)| ("GameType", (*number).to_owned())).collect();
        // Some readers let White start in every kind of game, unless they are told.
        if record.get("position").is_some() || rule.black_starts() {
            tags.push(("FEN", position::write_fen(start)));
        }
        let results = if rule == Rule::International { ["2-0", "1-1", "0-2"] } else { ["1-0", "1/2-1/2", "0-1"] };
        Style { sides: sides(rule), results, tags, move_text: Draughts::show_move }
    })
}
