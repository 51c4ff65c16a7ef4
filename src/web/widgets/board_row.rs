//! One row of a board's labelled buttons. A move changes few rows, so each is drawn once and then remembered.

use std::{
    cell::RefCell,
    hash::{BuildHasher, Hash, Hasher},
    rc::Rc,
    sync::LazyLock,
};

use askama::Template;
use foldhash::quality::RandomState;
use quick_cache::unsync::Cache;

use crate::{
    i18n::{Language, Phrase},
    rules::{Cell, CellName, Layout},
    view::Content,
};

/// About a megabyte on each thread.
const MOST_REMEMBERED: usize = 1024;

/// What is the same for all rows of a board.
pub struct RowStyle {
    pub language: Language,
    pub layout: Layout,
    pub has_buttons: bool,
    /// For browsers without CSS.
    pub spells_names: bool,
}

/// All that decides how one cell is drawn.
#[derive(Clone, Copy)]
pub struct Place {
    pub cell: Cell,
    pub number: Option<u8>,
    pub content: Content,
    pub pointer: Pointer,
    pub is_hinted: bool,
    pub has_focus: bool,
}

/// What a cell is to the move that is being made.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pointer {
    Nothing,
    Start,
    Selected,
    Target,
    /// The move has been here, and may come back.
    SelectedTarget,
}

#[derive(Template)]
#[template(path = "widgets/board-row.html")]
struct Row<'a> {
    style: &'a RowStyle,
    squares: Vec<Option<Square>>,
}

struct Square {
    place: Place,
    name: CellName,
    /// Empty, or what goes before its name.
    number: String,
    /// What stands there and how it is marked, around its name: innermost first, and escaped already.
    phrases: [Phrase; 3],
    class: &'static str,
}

impl Pointer {
    pub fn is_selected(self) -> bool {
        matches!(self, Pointer::Selected | Pointer::SelectedTarget)
    }
}

impl Place {
    /// As the button of its whole column. The `focus` may be on a cell that has since been played.
    pub fn as_column(self, focus: Option<Cell>, layout: Layout) -> Place {
        let column_of = |cell: Cell| cell.index() % usize::from(layout.width());
        let label = if self.content.is_empty() { "column-open" } else { "column-full" };
        let has_focus = focus.map(column_of) == Some(column_of(self.cell));
        Place { content: Content { label, ..self.content }, has_focus, ..self }
    }

    pub fn leave_to_its_column(&mut self) {
        self.pointer = Pointer::Nothing;
        self.has_focus = false;
    }
}

impl Hash for Place {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let Place { cell, number, content: Content { label, glyph }, pointer, is_hinted, has_focus } = *self;
        // A label is a literal, so its place in memory tells it from any other, and sooner than its letters do.
        (cell.index() as u16, number, glyph, pointer as u8, is_hinted, has_focus, std::ptr::from_ref(label))
            .hash(hasher);
    }
}

impl RowStyle {
    /// `None` leaves a gap.
    pub fn draw(&self, places: &[Option<Place>]) -> askama::Result<Rc<str>> {
        static HASHER: LazyLock<RandomState> = LazyLock::new(RandomState::default);
        thread_local! {
            static DRAWN: RefCell<Cache<u64, Rc<str>>> = RefCell::new(Cache::new(MOST_REMEMBERED));
        }
        let RowStyle { language, layout, has_buttons, spells_names } = self;
        let key = HASHER.hash_one((language.tag(), layout, has_buttons, spells_names, places));
        if let Some(known) = DRAWN.with_borrow(|drawn| drawn.get(&key).cloned()) {
            return Ok(known);
        }
        let squares = places.iter().map(|place| place.map(|place| self.square(place))).collect();
        let html: Rc<str> = Row { style: self, squares }.render()?.into();
        DRAWN.with_borrow_mut(|drawn| drawn.insert(key, html.clone()));
        Ok(html)
    }

    fn square(&self, place: Place) -> Square {
        let language = self.language;
        let state = match place.pointer {
            Pointer::Selected | Pointer::SelectedTarget => language.phrase("cell-selected"),
            Pointer::Target => language.phrase("cell-reachable"),
            Pointer::Start | Pointer::Nothing => Phrase::NOTHING,
        };
        let hint = if place.is_hinted { language.phrase("cell-hinted") } else { Phrase::NOTHING };
        let class = match (place.is_hinted, place.pointer) {
            (true, Pointer::Target | Pointer::SelectedTarget) => "hinted reachable",
            (true, Pointer::Selected) => "hinted playable selected",
            (true, Pointer::Start) => "hinted playable",
            (true, Pointer::Nothing) => "hinted",
            (false, Pointer::Target | Pointer::SelectedTarget) => "reachable",
            (false, Pointer::Selected) => "playable selected",
            (false, Pointer::Start) => "playable",
            (false, Pointer::Nothing) => "",
        };
        let phrases = [language.phrase(place.content.label), state, hint];
        let number =
            place.number.map(|number| format!("{number}{}", language.text("list-separator"))).unwrap_or_default();
        Square { place, name: self.layout.name(place.cell), number, phrases, class }
    }
}

impl Square {
    fn label(&self) -> impl Iterator<Item = &str> {
        let before = self.phrases.iter().rev().map(|phrase| phrase.before);
        let after = self.phrases.iter().map(|phrase| phrase.after);
        before.chain([self.number.as_str(), self.name.as_str()]).chain(after).filter(|part| !part.is_empty())
    }
}
