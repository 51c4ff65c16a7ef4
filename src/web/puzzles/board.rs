//! One puzzle's page, and the part of it that a move changes.

use askama::Template;

use super::{
    lists::{list_address, name_of_shelf},
    position::{Errand, Help, Position},
    set_strip::SetStrip,
};
use crate::{
    i18n::Language,
    puzzle::{Attempt, Puzzle},
    rules::{Cell, Fields, Message, Seat},
    service::{Progress, RoomSnapshot, Streak},
    table::Game,
    view::{News, Scene},
    web::{
        reader::Reader,
        widgets::{self, Board, FormTarget, Frame, Marks, NotYou, OfferedChoice, RulesCard, Sentence, move_name},
    },
};

/// What the store says that bears on a puzzle's page.
pub struct Setting<'a> {
    pub room: Option<&'a RoomSnapshot>,
    pub progress: Progress,
    /// Only for a puzzle of the day.
    pub streak: Streak,
}

#[derive(Template)]
#[template(path = "puzzles/page.html")]
pub struct PuzzlePage<'a> {
    frame: Frame<'a>,
    language: Language,
    piece: &'static str,
    goal: String,
    board: PuzzleBoard,
    /// It stands under the board, which it would otherwise push off the screen.
    you: Option<NotYou>,
    rules: RulesCard,
}

#[derive(Template)]
#[template(path = "puzzles/board.html")]
pub struct PuzzleBoard {
    language: Language,
    shape: String,
    form: FormTarget,
    board: Board,
    status: Vec<Sentence>,
    choices: Vec<OfferedChoice>,
    stage: Stage,
    /// The address that shows the reply, while that is held back.
    reply: Option<String>,
    restart: String,
    next: String,
    list: String,
    set: Option<SetStrip>,
}

enum Stage {
    Solving,
    /// Holds the address of the position before the wrong move.
    Wrong(String),
    /// Holds the address of the study board.
    Solved(String),
}

impl<'a> PuzzlePage<'a> {
    pub fn new(reader: &'a Reader, position: &Position, setting: &Setting) -> askama::Result<PuzzlePage<'a>> {
        let language = reader.language;
        let Attempt { puzzle, start, .. } = &position.attempt;
        let about = puzzle.game_type.about;
        let heading = language.say(&Message::new("puzzle-number").number("number", puzzle.number));
        let mut frame = Frame::new(reader, &heading, &position.errand.path(*puzzle, position.fields()));
        let shelf = name_of_shelf(language, puzzle.shelf());
        frame.title = format!("{heading} · {shelf}");
        frame.subheading = Some(shelf);
        let you = setting.room.and_then(|snapshot| {
            let name = snapshot.member()?.name.as_ref().map(|name| name.as_str());
            Some(NotYou::new(reader, snapshot.room.id, name, snapshot.is_host()))
        });
        let piece = start.game.piece(start.solver);
        let goal = Message::new(piece.yours).followed_by(Message::new("puzzle-goal").number("count", puzzle.win_in));
        Ok(PuzzlePage {
            frame: frame.about(about).with_sheet("puzzle"),
            language,
            piece: piece.art,
            goal: language.say(&goal),
            board: PuzzleBoard::new(reader, position, setting, 0)?,
            you,
            rules: RulesCard::new(about, &puzzle.setup(), language)?,
        })
    }
}

impl PuzzleBoard {
    /// The last `held_back` moves are not shown yet.
    pub fn new(
        reader: &Reader,
        position: &Position,
        setting: &Setting,
        held_back: usize,
    ) -> askama::Result<PuzzleBoard> {
        let language = reader.language;
        let puzzle = position.attempt.puzzle;
        let shown = position.attempt.up_to(position.attempt.history.count() - held_back);
        let game = shown.history.game();
        let hand = &position.hand;
        let is_untouched = hand.selection.is_empty() && hand.refusal.is_none() && matches!(position.help, Help::None);
        let scene = Scene {
            language,
            viewpoint: Some(shown.start.solver),
            selection: hand.selection.clone(),
            unseen: (is_untouched && shown.history.count() > 0).into(),
            ..Scene::default()
        };
        let stage = stage(reader, position);
        let mut status = verdict(language, position, &stage, setting.streak);
        if held_back == 0 {
            status.extend(details(language, position, &stage));
        }
        let takes_two_taps = puzzle.game_type.about.confirms_taps && !reader.preferences.one_tap;
        let form = FormTarget::to(position.errand.address(reader, puzzle, Fields::default()))
            .with_fields(&position.fields())
            .with_some("earlier", hand.earlier())
            .with_some("confirm", takes_two_taps.then_some("auto"))
            .with_some("ticket", reader.ticket);
        Ok(PuzzleBoard {
            language,
            shape: widgets::shape(game, &scene),
            form,
            board: Board::new(game, &scene, &marks(reader, position, held_back))?,
            status,
            choices: if position.takes_a_move() { hand.choices(position.game()) } else { Vec::new() },
            stage,
            reply: (held_back > 0).then(|| position.address(reader)),
            restart: position.address_after(reader, 0),
            next: next_address(reader, position, setting),
            list: list_address(reader, puzzle.shelf()),
            set: setting.room.and_then(|snapshot| SetStrip::new(reader, snapshot, Some(puzzle))),
        })
    }
}

fn stage(reader: &Reader, position: &Position) -> Stage {
    let attempt = &position.attempt;
    let task = attempt.task();
    // An address that was made up by hand may have moves that nobody has judged.
    let own_moves = attempt.history.moves().filter(|played| played.seat == task.solver).count();
    match position.wrong_after {
        Some(right) => Stage::Wrong(position.address_after(reader, right)),
        None if task.is_solved() && own_moves <= usize::from(attempt.puzzle.win_in) => {
            let line = Fields::default().with("line", attempt.written()).with("step", 0).with("analyse", 1);
            let is_upside_down = task.solver == Seat::SECOND && position.game().can_be_turned();
            let links = if is_upside_down { reader.links.turned_round() } else { reader.links.clone() };
            Stage::Solved(links.study(attempt.puzzle.slug(), &attempt.puzzle.setup().with_all(line)))
        }
        None if task.is_solvers_turn() => Stage::Solving,
        None => Stage::Wrong(position.address_after(reader, 0)),
    }
}

fn marks(reader: &Reader, position: &Position, held_back: usize) -> Marks {
    let game = position.game();
    let last_move = position.attempt.history.last().map_or_else(Vec::new, |last| last.steps.cells.clone());
    if !position.takes_a_move() || held_back > 0 {
        // The buttons stay while the reply comes, so that the keyboard keeps its place.
        return Marks { in_sight: last_move, has_buttons: position.takes_a_move(), ..Marks::default() };
    }
    let hinted = match &position.help {
        Help::None => Vec::new(),
        Help::Clue(cells) => cells.clone(),
        Help::Answer(right) => game.steps(*right).cells,
    };
    // Without JavaScript each press loads a page, which has to give the keyboard its place back.
    let focus = position.hand.selection.last().or(last_move.last().copied()).filter(|_| !reader.wants_fragment);
    Marks { in_sight: [&last_move[..], &hinted].concat(), hinted, focus, ..position.hand.marks(game) }
}

fn verdict(language: Language, position: &Position, stage: &Stage, streak: Streak) -> Vec<Sentence> {
    let (id, class) = match stage {
        Stage::Solved(_) => ("puzzle-solved", "main"),
        Stage::Wrong(_) if position.game().places().last() == Some(&position.attempt.start.solver) => {
            ("puzzle-lost", "main refusal")
        }
        Stage::Wrong(_) => ("puzzle-wrong", "main refusal"),
        Stage::Solving if position.attempt.history.count() > 0 => ("puzzle-right", "main"),
        Stage::Solving => ("puzzle-your-move", "main"),
    };
    let mut status = vec![Sentence::new(None, language.text(id).to_owned(), class)];
    if matches!(stage, Stage::Solved(_)) && streak.has_today {
        status.push(Sentence::new(None, language.counting("daily-streak", streak.days), "tag due"));
    }
    status
}

fn details(language: Language, position: &Position, stage: &Stage) -> Vec<Sentence> {
    let game = position.game();
    let task = position.attempt.task();
    let sentence = |message: Message| Sentence::new(None, language.say(&message), "");
    let mut status = Vec::new();
    if let Some(last) = position.attempt.history.last() {
        status.push(Sentence::new(Some(game.piece(last.seat).art), language.say(&last.description), ""));
    }
    for News { seat, message } in game.news() {
        let naming = |message, seat| game.piece(seat).naming(message);
        status.push(sentence(seat.into_iter().fold(message, naming)));
    }
    let remark = match (stage, &position.help) {
        _ if game.turn().is_none() => game.why_over(),
        (Stage::Wrong(_), _) if task.moves_left == 0 => Some(Message::new("puzzle-not-won")),
        (Stage::Wrong(_) | Stage::Solved(_), _) => Some(Message::new("puzzle-refuted")),
        (Stage::Solving, Help::Answer(right)) => Some(
            Message::new("hint-move").text("move", move_name(language, &game.steps(*right), &game.show_move(*right))),
        ),
        (Stage::Solving, Help::Clue(cells)) => {
            let names: Vec<String> = cells.iter().map(|&cell| name_of_cell(game, cell)).collect();
            Some(Message::new("puzzle-clue").text("cells", names.join(language.text("list-separator"))))
        }
        (Stage::Solving, Help::None) if position.attempt.history.count() == 0 => Some(game.goal()),
        (Stage::Solving, Help::None) => Some(Message::new("puzzle-moves-left").number("count", task.moves_left)),
    };
    status.extend(position.hand.remark(game, language).or(remark.map(sentence)));
    status
}

/// By its number, where moves are written so.
fn name_of_cell(game: &dyn Game, cell: Cell) -> String {
    let numbered = game.cell_numbers().into_iter().find(|&(other, _)| other == cell);
    numbered.map_or_else(|| game.layout().name(cell).to_string(), |(_, number)| number.to_string())
}

/// The next that is not solved yet, going round, or else back to where the solver came from.
fn next_address(reader: &Reader, position: &Position, setting: &Setting) -> String {
    let puzzle = position.attempt.puzzle;
    let (open, way_back): (Vec<Puzzle>, _) = match (position.errand, setting.room) {
        (Errand::Room(id), Some(snapshot)) => (SetStrip::unsolved(reader, snapshot), reader.links.room(id, "")),
        (Errand::List, _) => {
            let open = puzzle.shelf().puzzles().filter(|&other| !setting.progress.has_solved(other));
            (open.collect(), list_address(reader, puzzle.shelf()))
        }
        _ => (Vec::new(), reader.links.page("/puzzles")),
    };
    let others = open.into_iter().filter(|other| other.number != puzzle.number);
    let next = others.min_by_key(|other| other.number.wrapping_sub(puzzle.number));
    next.map_or(way_back, |next| position.errand.address(reader, next, Fields::default()))
}
