use crate::{
    i18n::Language,
    rules::{Day, Fields, Message},
};

/// What holds for a game at every table. The texts are message ids.
#[derive(Debug)]
pub struct About {
    /// The game's name in addresses, records and the store.
    pub slug: &'static str,
    pub name: &'static str,
    pub blurb: &'static str,
    /// The rules, a paragraph each.
    pub rules: &'static [&'static str],
    /// The set-up fields that the rules read, in the order of a record.
    pub fields: &'static [&'static str],
    /// Whether the seats after the first go to the computer unless the set-up says otherwise.
    pub computer_by_default: bool,
    pub most_seats: u8,
    pub presets: &'static [Preset],
    /// The game's own inputs in the set-up form, showing these values.
    pub setup_inputs: fn(&Fields, Language) -> askama::Result<String>,
    /// SVG definitions that the boards refer to. A page holds them once, so that clicks need not.
    pub art: &'static str,
    /// The art for seat N's piece has this id, followed by N.
    pub piece_id: &'static str,
    /// A small SVG picture of how a move goes.
    pub lesson: &'static str,
    /// A set-up, as a query, that makes a good picture for the home page.
    pub showcase: &'static str,
    /// The title of the chart that [`Bot::measure`](crate::rules::Bot::measure) fills.
    pub chart: Option<&'static str>,
    /// The keys and titles of the leaderboards to show for a day.
    pub leaderboards: fn(Day) -> Vec<(String, Message)>,
}

/// A set-up that is one tap away.
#[derive(Debug)]
pub struct Preset {
    pub name: &'static str,
    pub query: &'static str,
}
