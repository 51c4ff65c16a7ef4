use crate::{
    i18n::Language,
    rules::{Fields, Message},
};

/// How a game reads and writes the records of other programs.
///
/// Both ways, a record is the fields that our own would have as lines: the set-up, `moves`, the
/// names and `ending`. Reading may add [`NOTES`](OtherRecords::NOTES).
#[derive(Debug)]
pub struct OtherRecords {
    /// `None` if the text is in none of the formats. The fields are what the person chose in the import form.
    pub read: fn(&str, &Fields) -> Option<Result<Fields, Message>>,
    /// Fills in what a record, in any format, leaves unsaid.
    pub complete: fn(Fields, &Fields) -> Fields,
    /// The message that tells the import page's reader which formats these are.
    pub import_help: &'static str,
    /// The game's own inputs in the import form, showing these values.
    pub import_inputs: fn(&Fields, Language) -> askama::Result<String>,
    pub formats: &'static [RecordFormat],
}

impl OtherRecords {
    /// For a game to take from whatever it has no use for.
    pub const NONE: OtherRecords = OtherRecords {
        read: |_, _| None,
        complete: |record, _| record,
        import_help: "",
        import_inputs: |_, _| Ok(String::new()),
        formats: &[],
    };

    /// The field for a last move that the rules do not allow.
    pub const LEFT_OUT: &str = "left-out";
    pub const HAD_COMMENTS: &str = "had-comments";
    pub const HAD_VARIATIONS: &str = "had-variations";
    /// The record said where or when it was played.
    pub const HAD_OCCASION: &str = "had-occasion";
    /// A name was saved in an encoding that the record does not declare.
    pub const HAD_UNREADABLE_NAME: &str = "had-unreadable-name";
    /// The game's number and the number of games in its file, as `2-5`.
    pub const ONE_OF: &str = "one-of";
    /// What to call each game of a file that has several, one a line.
    pub const TITLES: &str = "titles";
    /// The moves after a pass were left out.
    pub const CUT_AT_PASS: &str = "cut-at-pass";
    /// The record did not say which kind of its game it is.
    pub const GUESSED: &str = "guessed";
    /// The fields that the page of an imported game turns into notes.
    pub const NOTES: [&str; 8] = [
        Self::LEFT_OUT,
        Self::HAD_COMMENTS,
        Self::HAD_VARIATIONS,
        Self::HAD_OCCASION,
        Self::HAD_UNREADABLE_NAME,
        Self::ONE_OF,
        Self::CUT_AT_PASS,
        Self::GUESSED,
    ];
}

#[derive(Debug)]
pub struct RecordFormat {
    /// The value of the field `format`.
    pub name: &'static str,
    /// The message id of its link.
    pub label: &'static str,
    pub extension: &'static str,
    /// Whether records can follow one another in a file, as those of a tournament.
    pub holds_many: bool,
    /// Besides a record's own fields it is given `day`, and in a room `event` and `round`.
    pub write: fn(&Fields) -> Result<String, Message>,
}
