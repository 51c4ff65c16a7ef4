//! Setting up a position by tapping pieces onto the board. All of it is in the address, and nothing is stored.

mod sketch;
mod undoing;

use actix_web::web::Data;
use askama::Template;

use self::sketch::{Kind, Sketch, Tool, UNDO};
use crate::{
    i18n::Language,
    rules::{Diagram, Message, Seat, Selection},
    service::{Lists, Visitor},
    view::{Piece, Scene, Token},
    web::{
        Handled,
        error::WebError,
        extract::{Form, GamePath},
        links::with_query,
        reader::Reader,
        respond,
        widgets::{self, Board, FormTarget, Frame, HostTools, Marks, Press, Sentence},
    },
};

#[derive(Template)]
#[template(path = "editor/page.html")]
struct EditorPage<'a> {
    frame: Frame<'a>,
    language: Language,
    editor: Editor,
}

/// Everything that a tap can change.
#[derive(Template)]
#[template(path = "editor/board.html")]
struct Editor {
    language: Language,
    shape: String,
    form: FormTarget,
    /// Without JavaScript, the page after Undo gives the keyboard its place back.
    focuses_undo: bool,
    board: Board,
    tokens: Vec<Token>,
    sketch: Sketch,
    sides: Vec<(Seat, Piece)>,
    status: Vec<Sentence>,
    /// `None` while no game can begin from the position.
    uses: Option<Uses>,
    turning: Option<String>,
}

struct Uses {
    analysing: String,
    playing: String,
    /// For pasting elsewhere.
    text: String,
    host_tools: Option<HostTools>,
}

pub async fn show(
    lists: Data<Lists>,
    reader: Reader,
    visitor: Visitor,
    GamePath(game_type): GamePath,
    form: Form,
) -> Handled {
    let about = game_type.about;
    // A game for one is dealt, and cannot even be set up without a seed.
    if about.most_seats == 1 {
        return Err(WebError::NoSuchPage);
    }
    let language = reader.language;
    let links = &reader.links;
    let kind = Kind::read(game_type, &form)?;
    let game = &*kind.game;
    let sketching = game.sketching().ok_or(WebError::NoSuchPage)?;
    let sketch = Sketch::read(&kind, sketching, &form)?;
    let fields = sketch.fields(&kind);
    let setup = sketch.setup(&kind, sketching);
    let rooms = lists.rooms(visitor).await?;

    let scene = Scene {
        language,
        is_turned: links.turned,
        selection: Selection::of(Vec::from_iter(sketch.held)),
        ..Scene::default()
    };
    let marks = Marks {
        has_buttons: true,
        starts: sketch.movable(),
        focus: Press::cell_to_focus(&form, game.layout(), &reader),
        ..Marks::default()
    };
    let status = match &setup {
        // With nothing to pick up, a tap does nothing until a piece is chosen.
        Err(_) if sketch.tool == Tool::Hand && sketch.movable().is_empty() => {
            let help = Message::new("position-not-yet").followed_by(Message::new("position-help"));
            Sentence::new(None, language.say(&help), "")
        }
        Ok(_) if sketch.tool == Tool::Hand => Sentence::new(None, language.text("position-help-hand").to_owned(), ""),
        Ok(_) => Sentence::new(None, language.text("position-help").to_owned(), ""),
        Err(reason) => {
            let not_yet = Message::new("position-not-yet").followed_by(reason.clone());
            Sentence::new(None, language.say(&not_yet), "refusal")
        }
    };
    let address = links.editor(about.slug, &fields);
    let editor = Editor {
        language,
        shape: widgets::shape(game, &scene),
        form: FormTarget::asking(&address)
            .with_some("held", sketch.held.map(|cell| game.layout().name(cell)))
            .with_fields(&sketch.earlier.fields()),
        focuses_undo: !reader.wants_fragment && form.get("board") == Some(UNDO),
        board: Board::of_sketch(game, sketching, &sketch.diagram, &scene, &marks)?,
        tokens: sketching.tokens(),
        sketch,
        sides: Seat::all(game.seat_count()).map(|seat| (seat, game.piece(seat))).collect(),
        status: vec![status],
        uses: setup.ok().map(|setup| Uses {
            analysing: links.study(about.slug, &setup.clone().with("analyse", 1)),
            playing: links.new_game(about.slug, &setup),
            text: setup.get("position").unwrap_or_default().to_owned(),
            host_tools: HostTools::new(&reader, &rooms, about, &setup, game.seat_count()),
        }),
        turning: game.can_be_turned().then(|| links.turned_round().editor(about.slug, &fields)),
    };
    if reader.wants_fragment {
        return Ok(respond::at_address(respond::page(&editor)?, &address));
    }
    let path = with_query(format!("/{}/position", about.slug), &fields);
    let mut frame = Frame::new(&reader, language.text("position-set-up"), &path).about(about).with_sheet("editor");
    frame.subheading =
        Some(game.variant().map_or_else(|| language.text(about.name).to_owned(), |kind| language.say(&kind)));
    frame.is_private = true;
    respond::page(&EditorPage { frame, language, editor })
}
