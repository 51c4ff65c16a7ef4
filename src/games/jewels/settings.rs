use super::board::{Board, GRID, KINDS};
use crate::rules::{Day, Fields, Layout, Message, Position, Source, notation};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Relaxed,
    Daily,
    Timed,
}

impl Mode {
    pub const ALL: [Mode; 3] = [Mode::Relaxed, Mode::Daily, Mode::Timed];

    pub fn as_str(self) -> &'static str {
        match self {
            Mode::Relaxed => "relaxed",
            Mode::Daily => "daily",
            Mode::Timed => "timed",
        }
    }

    fn parse(text: &str) -> Result<Mode, Message> {
        let plain = notation::plain(text);
        let mode = Mode::ALL.into_iter().find(|mode| mode.as_str() == plain);
        mode.ok_or_else(|| Message::new("jewels-bad-mode").quoting(text))
    }
}

#[derive(Clone, Debug)]
pub struct Settings {
    pub mode: Mode,
    pub seed: u64,
    /// The day on which the server chose the seed. `None` if the player gave it.
    pub dealt: Option<Day>,
    pub position: Option<Position>,
}

impl Settings {
    pub fn parse(fields: &Fields, source: Source) -> Result<Settings, Message> {
        let mode = fields.get("mode").map_or(Ok(Mode::Relaxed), Mode::parse)?;
        let tampered = ["seed", "position", "moves"].iter().any(|name| fields.get(name).is_some());
        let parse_seed =
            |text| notation::plain(text).parse().map_err(|_| Message::new("jewels-bad-seed").quoting(text));
        let (seed, dealt) = match (source, fields.get("seed")) {
            (Source::Form { .. }, _) if mode == Mode::Daily && tampered => {
                return Err(Message::new("jewels-daily-fixed"));
            }
            (Source::Form { day, day_seed, .. }, None) if mode == Mode::Daily => (day_seed, Some(day)),
            (Source::Form { day, table_seed, .. }, None) => (table_seed, Some(day)),
            (Source::Store, Some(seed)) => (parse_seed(seed)?, fields.get("dealt").and_then(|day| day.parse().ok())),
            (_, Some(seed)) => (parse_seed(seed)?, None),
            (_, None) => return Err(Message::new("jewels-no-seed")),
        };
        Ok(Settings { mode, seed, dealt, position: fields.position()? })
    }

    pub fn fields(&self) -> Fields {
        let fields = Fields::default().with("mode", self.mode.as_str()).with("seed", self.seed);
        fields.with_some("dealt", self.dealt).with_some("position", self.position.as_ref())
    }

    pub fn given_board(&self) -> Result<Option<Board>, Message> {
        let Some(position) = &self.position else {
            return Ok(None);
        };
        position.check_fits(Layout::Grid(GRID), KINDS, 1)?;
        if position.digits.contains(&0) {
            return Err(Message::new("position-character").quoting("."));
        }
        let board = Board(std::array::from_fn(|index| position.digits[index]));
        if board.lined_up().is_empty() { Ok(Some(board)) } else { Err(Message::new("jewels-ready-line")) }
    }
}
