use askama::Template;

use super::{
    Jewels,
    animation::{Animation, Sprite},
    board::{Board, GRID},
    jewel::{Gems, Jewel},
    levels,
    settings::Mode,
};
use crate::{
    i18n::Language,
    rules::{Message, Move, Rules, Seat, Selection, Solitaire, Steps},
    view::{About, Appearance, Content, HighScores, News, Offer, Piece, Point, Preset, PresetRow, Scene},
};

const MODES: [Preset; 3] = [
    Preset::new("jewels-relaxed", "mode=relaxed"),
    Preset::new("jewels-daily", "mode=daily"),
    Preset::new("jewels-timed", "mode=timed"),
];
const GEMS: [Preset; 2] = [Preset::new("jewels-power", "gems=power"), Preset::new("jewels-plain", "gems=plain")];

pub static ABOUT: About = About {
    slug: "jewels",
    name: "jewels-name",
    blurb: "jewels-blurb",
    rules: |_| &["jewels-rules-move", "jewels-rules-points", "jewels-rules-modes"],
    fields: &["mode", "gems", "seed", "position", "day", "beat"],
    computer_by_default: false,
    most_seats: 1,
    featured: "gems=power",
    usual_in: |_| "",
    presets: &[PresetRow { label: "jewels-mode", presets: &MODES }, PresetRow { label: "jewels-gems", presets: &GEMS }],
    numbers: &[],
    texts: &[("seed", "jewels-seed")],
    art: include_str!("../../../templates/games/jewels/art.svg"),
    lesson: |fields, language| Lesson { has_powers: fields.get("gems") == Some("power"), language }.render(),
    showcase: "seed=3",
    chart: Some("jewels-chart"),
    puzzles: "",
    high_scores: &[
        HighScores {
            name: "power-daily",
            title: "jewels-power-daily-of",
            query: "gems=power&mode=daily",
            is_daily: true,
        },
        HighScores { name: "power-relaxed", title: "jewels-power-relaxed", query: "gems=power", is_daily: false },
        HighScores {
            name: "power-timed",
            title: "jewels-power-timed",
            query: "gems=power&mode=timed",
            is_daily: false,
        },
        HighScores { name: "daily", title: "jewels-daily-of", query: "mode=daily", is_daily: true },
        HighScores { name: "relaxed", title: "jewels-relaxed", query: "mode=relaxed", is_daily: false },
        HighScores { name: "timed", title: "jewels-timed", query: "mode=timed", is_daily: false },
    ],
    confirms_taps: false,
    numbers_moves: false,
    is_drawn: |_| false,
    usual_clock: "",
    other_records: None,
};

/// For each power, the label of each kind.
const LABELS: [[&str; 7]; 3] = [
    [
        "jewels-cell-1",
        "jewels-cell-2",
        "jewels-cell-3",
        "jewels-cell-4",
        "jewels-cell-5",
        "jewels-cell-6",
        "jewels-cell-7",
    ],
    [
        "jewels-flame-1",
        "jewels-flame-2",
        "jewels-flame-3",
        "jewels-flame-4",
        "jewels-flame-5",
        "jewels-flame-6",
        "jewels-flame-7",
    ],
    [
        "jewels-star-1",
        "jewels-star-2",
        "jewels-star-3",
        "jewels-star-4",
        "jewels-star-5",
        "jewels-star-6",
        "jewels-star-7",
    ],
];

#[derive(Template)]
#[template(path = "games/jewels/board.svg")]
struct Picture {
    language: Language,
    /// A new id replaces the whole layer, which starts an animation or skips to the end of one.
    layer: String,
    animation: Animation,
    /// The board that an animation is cut to.
    last_board: Vec<Sprite>,
    selected: Option<Point>,
}

#[derive(Template)]
#[template(path = "games/jewels/lesson.html")]
struct Lesson {
    has_powers: bool,
    language: Language,
}

/// One picture of the lesson: what makes a power jewel, and what it takes with it.
struct Power {
    text: &'static str,
    gem: &'static str,
    made_from: &'static [(i32, i32)],
    art: &'static str,
    /// An SVG path.
    takes: &'static str,
}

const POWERS: [Power; 3] = [
    Power {
        text: "jewels-rules-flame",
        gem: "j1",
        made_from: &[(50, 100), (150, 100), (250, 100), (350, 100)],
        art: "flame1",
        takes: "M380 40h220v220H380z",
    },
    Power {
        text: "jewels-rules-star",
        gem: "j3",
        made_from: &[(100, 0), (100, 100), (100, 200), (200, 200), (300, 200)],
        art: "star3",
        takes: "M345 120h295v60H345zM460 0h60v300h-60z",
    },
    Power {
        text: "jewels-rules-prism",
        gem: "j2",
        made_from: &[(0, 100), (100, 100), (200, 100), (300, 100), (400, 100)],
        art: "j-prism",
        takes: "M360 20h50v50h-50zM570 40h50v50h-50zM370 220h50v50h-50zM550 235h50v50h-50z",
    },
];

impl Appearance for Jewels {
    fn draw(&self, scene: &Scene) -> askama::Result<String> {
        let refused_swap = scene.refused.as_ref().and_then(Steps::exactly);
        let (layer, animation) = match (refused_swap, self.last_cascade()) {
            (Some([one, other]), _) => {
                (format!("swing{}", scene.reply_number), Animation::swing(&self.board, one, other))
            }
            (_, Some(cascade)) if scene.unseen > 0 => (format!("cascade{}", self.score), Animation::cascade(cascade)),
            _ => ("still".to_owned(), Animation::still(&self.board)),
        };
        let last_board = animation.cut.map_or_else(Vec::new, |_| Animation::still(&self.board).sprites);
        let selected = scene.selection.last().map(|cell| Point::on(GRID, cell));
        Picture { language: scene.language, layer, animation, last_board, selected }.render()
    }

    fn contents(&self) -> Vec<Content> {
        let label = |jewel: Jewel| *LABELS.as_flattened().get(jewel.index()).unwrap_or(&"jewels-prism");
        self.board.0.map(|jewel| Content { label: label(jewel), glyph: jewel.symbol() }).into()
    }

    fn piece(&self, _: Seat) -> Piece {
        Piece { art: "j3", side: "side-undecided", yours: "jewels-goal" }
    }

    fn goal(&self) -> Message {
        Message::new("jewels-goal")
    }

    fn variant(&self) -> Option<Message> {
        if let Some(deal) = self.settings.daily_deal() {
            let id = if self.settings.gems == Gems::Power { "jewels-power-daily-of" } else { "jewels-daily-of" };
            return Some(Message::new(id).digits("day", deal.day));
        }
        Some(Message::new(match (self.settings.gems, self.settings.mode) {
            (Gems::Plain, Mode::Relaxed) => "jewels-relaxed",
            (Gems::Plain, Mode::Daily) => "jewels-daily",
            (Gems::Plain, Mode::Timed) => "jewels-timed",
            (Gems::Power, Mode::Relaxed) => "jewels-power-relaxed",
            (Gems::Power, Mode::Daily) => "jewels-power-daily",
            (Gems::Power, Mode::Timed) => "jewels-power-timed",
        }))
    }

    /// Offers every jewel and every neighbour, because finding the legal swaps is the game.
    fn offer(&self, selection: &Selection) -> Offer {
        let targets = selection.last().into_iter().flat_map(Board::neighbours).collect();
        Offer { starts: GRID.cells().collect(), targets, choices: Vec::new() }
    }

    fn describe(&self, legal: Move) -> Message {
        let mut after = self.clone();
        after.play(legal);
        let points = after.score - self.score;
        Message::new("jewels-swapped").cells(self.layout(), &self.steps(legal)).number("points", points)
    }

    fn news(&self) -> Vec<News> {
        let Some(cascade) = self.last_cascade() else { return Vec::new() };
        let made = || cascade.steps.iter().flat_map(|step| &step.clearing.made).map(|made| made.jewel);
        let new_powers = [
            ("jewels-made-flame", made().any(|jewel| matches!(jewel, Jewel::Flame(_)))),
            ("jewels-made-star", made().any(|jewel| matches!(jewel, Jewel::Star(_)))),
            ("jewels-made-prism", made().any(|jewel| jewel == Jewel::Prism)),
            ("jewels-dealt-anew", cascade.dealt_anew),
        ];
        let level_before = levels::level_at(self.score - cascade.points());
        let new_level = self.period().map(|period| period.number).filter(|&level| level > level_before);
        let new_level = new_level.map(|level| Message::new("jewels-new-level").number("level", level));
        let happened = new_powers.into_iter().filter(|&(_, happened)| happened).map(|(id, _)| Message::new(id));
        happened.chain(new_level).map(News::from).collect()
    }

    fn prompt(&self, selection: &Selection, is_first: bool) -> Option<Message> {
        match (!selection.is_empty(), is_first, self.period()) {
            (true, ..) => Some(Message::new("jewels-prompt-target")),
            (_, true, Some(_)) => Some(Message::new("jewels-prompt-timed")),
            (_, true, None) => Some(Message::new("jewels-prompt-start")),
            _ => None,
        }
    }
}
