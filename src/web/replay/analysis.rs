//! The best lines of a position, in words.

use askama::Template;

use super::{
    remarks::with_size_of_win,
    study::{Analysis, Study},
};
use crate::{
    i18n::Language,
    rules::{Line, Message, Outlook, Seat},
    table::TableId,
    web::widgets::move_name,
};

/// Chances within this many per cent of even count as level.
const LEVEL: u8 = 10;
/// Its link leads through all of a line.
const MOVES_LISTED: usize = 5;

#[derive(Template)]
#[template(path = "replay/analysis.html")]
pub struct AnalysisCard {
    language: Language,
    /// The address that brings the lines, and an id that is new for each, so that it is asked for.
    coming: Option<(String, TableId)>,
    lines: Vec<ListedLine>,
}

struct ListedLine {
    address: String,
    first: String,
    sequel: String,
    /// For the seat to move, as the chart has it.
    chance: Option<String>,
    outlook: String,
}

impl AnalysisCard {
    pub fn new(study: &Study) -> Option<AnalysisCard> {
        let coming = matches!(study.analysis, Analysis::Coming).then(|| {
            let address = study.addresses.of(study.place.fields_in_hand().with("analyse", 1));
            (address, study.screen.reader.fresh.id_for("analysis"))
        });
        let lines: Vec<_> = study.lines().iter().map(|line| listed(study, line)).collect();
        if coming.is_none() && lines.is_empty() {
            return None;
        }
        Some(AnalysisCard { language: study.screen.language, coming, lines })
    }
}

fn listed(study: &Study, line: &Line) -> ListedLine {
    let language = study.screen.language;
    let place = &study.place;
    let moves = place.history.side_line(place.history.count(), &line.moves);
    let mut names = moves.iter().take(MOVES_LISTED).map(|played| move_name(language, &played.steps, &played.shown));
    let whole = [&place.line[..place.step], &moves[..]].concat();
    ListedLine {
        address: study.addresses.of_line(place.shown, &whole, place.step + 1),
        first: names.next().unwrap_or_default(),
        sequel: names.collect::<Vec<_>>().join(" "),
        chance: line.outlook.map(|outlook| language.counting("analysis-chance", outlook.chance())),
        outlook: judgement(study, line).unwrap_or_default(),
    }
}

/// Who stands better if the line is played.
pub fn judgement(study: &Study, line: &Line) -> Option<String> {
    let outlook = line.outlook?;
    let mover = study.game().turn()?;
    Some(with_size_of_win(study, &standing(study, mover, outlook), mover, outlook.verdict()))
}

fn standing(study: &Study, mover: Seat, outlook: Outlook) -> Message {
    let chance = outlook.chance();
    let ahead = if chance > 50 { mover } else { mover.opponent() };
    match outlook {
        Outlook::Chance(_) if chance.abs_diff(50) <= LEVEL => Message::new("analysis-level"),
        Outlook::Chance(_) => study.about(ahead, "analysis-better").number("count", chance.max(100 - chance)),
        _ if chance == 50 => Message::new("hint-draw"),
        _ => study.about(ahead, "analysis-wins"),
    }
}
