use crate::{
    rules::Fields,
    table::{Played, TableId},
    web::{
        links::{Links, with_query},
        reader::Reader,
        widgets::FormTarget,
    },
};

/// The addresses of a table's other positions.
#[derive(Clone, Copy)]
pub struct Addresses<'a> {
    pub reader: &'a Reader,
    pub table: TableId,
    pub is_review: bool,
}

impl Addresses<'_> {
    pub fn of_table(self) -> String {
        self.reader.links.table(self.table, "")
    }

    pub fn of_move(self, number: usize) -> String {
        self.with(Fields::default().with("move", number))
    }

    /// The same move from the other side of the board.
    pub fn turned_round(self, number: usize) -> String {
        self.among(&self.reader.links.turned_round(), Fields::default().with("move", number))
    }

    pub fn of_analysis(self, number: usize) -> String {
        self.with(Fields::default().with("move", number).with("analyse", 1))
    }

    /// After `step` moves of a line that leaves the game after move `number`.
    pub fn of_line(self, number: usize, line: &[Played], step: usize) -> String {
        let written: Vec<&str> = line.iter().map(|played| played.written.as_str()).collect();
        self.with(Fields::default().with("move", number).with("line", written.join(" ")).with("step", step))
    }

    /// "Play from here".
    pub fn playing_on(self, number: usize) -> FormTarget {
        self.branching(number, "playing on")
    }

    /// "Try again", for the move after `number`.
    pub fn trying_again(self, number: usize) -> FormTarget {
        self.branching(number, "trying again").with("again", 1)
    }

    /// The new table is the visitor's own, so a private link's key stays behind.
    fn branching(self, number: usize, purpose: &str) -> FormTarget {
        let new_table: TableId = self.reader.fresh.id_for(&format!("{purpose} {number}"));
        let form = FormTarget::to(self.reader.links.page(&format!("/t/{}/branch", self.table)));
        form.with("move", number).with("table", new_table).with_some("ticket", self.reader.ticket)
    }

    fn with(self, fields: Fields) -> String {
        self.among(&self.reader.links, fields)
    }

    fn among(self, links: &Links, fields: Fields) -> String {
        let page = if self.is_review { "/review" } else { "" };
        links.table(self.table, &with_query(page.to_owned(), &fields))
    }
}
