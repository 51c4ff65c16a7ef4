use crate::{
    i18n::Language,
    rules::{Fields, Message},
};

/// How a game reads and writes the records of other programs.
///
/// Both ways, a record is the fields that our own would have as lines: the set-up, `moves`, the
/// names and `ending`. Reading may add [`LEFT_OUT`](OtherRecords::LEFT_OUT).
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
}

#[derive(Debug)]
pub struct RecordFormat {
    /// The value of the field `format`.
    pub name: &'static str,
    /// The message id of its link.
    pub label: &'static str,
    pub extension: &'static str,
    pub write: fn(&Fields) -> Result<String, Message>,
}
