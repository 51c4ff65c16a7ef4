use crate::{
    rules::Fields,
    table::{Played, Table, TableId},
    web::{
        links::{Links, with_query},
        reader::Reader,
        widgets::FormTarget,
    },
};

/// Which of the pages that step through moves is shown.
#[derive(Clone, Copy)]
pub enum Page<'a> {
    Replay,
    Review,
    /// It has no table, only these set-up fields.
    Study(&'a Fields),
}

/// The addresses of a game's other positions.
#[derive(Clone, Copy)]
pub struct Addresses<'a> {
    pub reader: &'a Reader,
    pub table: &'a Table,
    pub page: Page<'a>,
    /// Once it has been asked for, an analysis goes along to every position.
    pub is_analysing: bool,
}

impl Addresses<'_> {
    /// The value of `analyse` that lets the board come first, and the analysis after it.
    pub const SOON: &'static str = "soon";

    pub fn of_table(self) -> Option<String> {
        if matches!(self.page, Page::Study(_)) { None } else { Some(self.reader.links.table(self.table.id, "")) }
    }

    pub fn of_move(self, number: usize) -> String {
        self.of(Fields::default().with("move", number))
    }

    /// After `step` moves of a line that leaves the game after move `number`.
    pub fn of_line(self, number: usize, line: &[Played], step: usize) -> String {
        self.of(fields_of_line(number, line, step))
    }

    pub fn of(self, place: Fields) -> String {
        self.in_links(&self.reader.links, place)
    }

    /// The same place from the other side of the board.
    pub fn turned_round(self, place: Fields) -> String {
        self.in_links(&self.reader.links.turned_round(), place)
    }

    /// "Play from here".
    pub fn playing_on(self, place: &Fields) -> FormTarget {
        let new_table: TableId = self.reader.fresh.id_for(&place.encode());
        // The new table is the visitor's own, so a private link's key stays behind.
        let form = FormTarget::to(self.reader.links.page(&format!("/t/{}/branch", self.table.id)));
        form.with_fields(place).with("table", new_table).with_some("ticket", self.reader.ticket)
    }

    /// "Try again", for the move with this number.
    pub fn trying_again(self, number: usize) -> FormTarget {
        self.playing_on(&Fields::default().with("move", number - 1).with("again", 1))
    }

    fn in_links(self, links: &Links, place: Fields) -> String {
        let fields = Fields::default().with_some("analyse", self.is_analysing.then_some(Self::SOON)).with_all(place);
        match self.page {
            Page::Replay => links.table(self.table.id, &with_query(String::new(), &fields)),
            Page::Review => links.table(self.table.id, &with_query("/review".to_owned(), &fields)),
            Page::Study(setup) => links.study(self.table.game_type.about.slug, &setup.clone().with_all(fields)),
        }
    }
}

pub fn fields_of_line(number: usize, line: &[Played], step: usize) -> Fields {
    let fields = Fields::default().with("move", number);
    if line.is_empty() {
        return fields;
    }
    let written: Vec<&str> = line.iter().map(|played| played.written.as_str()).collect();
    fields.with("line", written.join(" ")).with("step", step)
}
