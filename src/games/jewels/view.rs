use askama::Template;

use super::{
    Jewels,
    animation::{Animation, Sprite},
    board::{Board, GRID},
    levels,
    rules::{Cascade, daily_key},
    settings::Mode,
};
use crate::{
    i18n::Language,
    rules::{Cell, Day, Fields, Message, Move, Rules, Seat},
    view::{About, Appearance, Clickable, Content, Gauge, Point, Preset, Scene},
};

pub static ABOUT: About = About {
    slug: "jewels",
    name: "jewels-name",
    blurb: "jewels-blurb",
    rules: &["jewels-rules-move", "jewels-rules-points", "jewels-rules-modes"],
    fields: &["mode", "seed", "position"],
    computer_by_default: false,
    most_seats: 1,
    presets: &[
        Preset { name: "jewels-relaxed", query: "mode=relaxed" },
        Preset { name: "jewels-daily", query: "mode=daily" },
        Preset { name: "jewels-timed", query: "mode=timed" },
    ],
    setup_inputs: |fields, language| SetupInputs { fields, language }.render(),
    art: include_str!("../../../templates/games/jewels/art.svg"),
    piece_id: "j",
    lesson: include_str!("../../../templates/games/jewels/lesson.svg"),
    showcase: "seed=3",
    chart: Some("jewels-chart"),
    leaderboards,
};

const CONTENTS: [Content; 8] = [
    Content::EMPTY,
    Content { label: "jewels-cell-1", glyph: "1" },
    Content { label: "jewels-cell-2", glyph: "2" },
    Content { label: "jewels-cell-3", glyph: "3" },
    Content { label: "jewels-cell-4", glyph: "4" },
    Content { label: "jewels-cell-5", glyph: "5" },
    Content { label: "jewels-cell-6", glyph: "6" },
    Content { label: "jewels-cell-7", glyph: "7" },
];

fn leaderboards(day: Day) -> Vec<(String, Message)> {
    vec![
        (Mode::Relaxed.as_str().to_owned(), Message::new("jewels-relaxed")),
        (Mode::Timed.as_str().to_owned(), Message::new("jewels-timed")),
        (daily_key(day), Message::new("jewels-daily-of").text("day", day)),
    ]
}

#[derive(Template)]
#[template(path = "games/jewels/board.svg")]
struct Picture {
    /// A new id replaces the whole layer, which starts an animation or skips to the end of one.
    layer: String,
    animation: Animation,
    /// The board that an animation is cut to.
    last_board: Vec<Sprite>,
    selected: Option<Point>,
}

#[derive(Template)]
#[template(path = "games/jewels/setup.html")]
struct SetupInputs<'a> {
    fields: &'a Fields,
    language: Language,
}

impl Appearance for Jewels {
    fn draw(&self, scene: &Scene) -> askama::Result<String> {
        let (layer, animation) = match (scene.refused, self.last_cascade()) {
            (Some(Move::Shift(one, other)), _) => {
                (format!("swing{}", scene.stamp), Animation::swing(&self.board, one, other))
            }
            (_, Some(cascade)) if scene.unseen > 0 => (format!("cascade{}", self.score), Animation::cascade(cascade)),
            _ => ("still".to_owned(), Animation::still(&self.board)),
        };
        let last_board = animation.cut.map_or_else(Vec::new, |_| Animation::still(&self.board).sprites);
        Picture { layer, animation, last_board, selected: scene.selected.map(|cell| Point::on(GRID, cell)) }.render()
    }

    fn content(&self, digit: u8) -> Content {
        CONTENTS[usize::from(digit)]
    }

    /// Offers every jewel and every neighbour, because finding the legal swaps is the game.
    fn offer(&self, selected: Option<Cell>) -> Clickable {
        Clickable {
            clickable: GRID.cells().collect(),
            targets: selected.into_iter().flat_map(Board::neighbours).collect(),
        }
    }

    fn describe(&self, _: Seat, played: Move) -> Message {
        let points = self.last_cascade().map_or(0, Cascade::points);
        Message::new("jewels-swapped").cells(self.layout(), played).number("points", points)
    }

    fn news(&self) -> Vec<Message> {
        let Some(cascade) = self.last_cascade() else {
            return Vec::new();
        };
        let level_before = levels::level_at(self.score - cascade.points());
        let new_level = self.period().map(|period| period.number).filter(|&level| level > level_before);
        let new_level = new_level.map(|level| Message::new("jewels-new-level").number("level", level));
        cascade.dealt_anew.then(|| Message::new("jewels-dealt-anew")).into_iter().chain(new_level).collect()
    }

    fn prompt(&self, selected: bool, first: bool) -> Option<Message> {
        match (selected, first, self.settings.mode) {
            (true, ..) => Some(Message::new("jewels-prompt-target")),
            (_, true, Mode::Timed) => Some(Message::new("jewels-prompt-timed")),
            (_, true, _) => Some(Message::new("jewels-prompt-start")),
            _ => None,
        }
    }

    fn challenge(&self, seed_is_hidden: bool) -> Option<Fields> {
        let fields = self.fields().without("dealt");
        Some(match (self.settings.mode, seed_is_hidden) {
            (_, true) => fields.without("seed"),
            // An earlier day's board can only be dealt by its seed.
            (Mode::Daily, false) => fields.with("mode", Mode::Relaxed.as_str()),
            (_, false) => fields,
        })
    }

    fn gauges(&self) -> Vec<Gauge> {
        let figure = |label, value| Gauge { label, value, bar: None };
        let mut gauges = vec![figure("jewels-score", self.score)];
        gauges.extend(self.moves_left().map(|left| figure("jewels-moves-left", left)));
        if let Some(level) = self.period().map(|period| period.number) {
            let (from, to) = (if level > 1 { levels::goal(level - 1) } else { 0 }, levels::goal(level));
            gauges.push(figure("jewels-level", level.into()));
            gauges.push(Gauge { label: "jewels-next-level", value: to, bar: Some((self.score - from, to - from)) });
        }
        gauges
    }
}
