//! The set-ups that forms offer.

use crate::view::Preset;

pub(super) const RULES: [Preset; 3] = [
    Preset::new("gomoku-freestyle", "rule=freestyle"),
    Preset::new("gomoku-standard", "rule=standard"),
    Preset::new("gomoku-renju", "size=15&rule=renju"),
];
pub(super) const OPENINGS: [Preset; 2] =
    [Preset::new("gomoku-free", "opening=free"), Preset::new("gomoku-swap2", "opening=swap2")];
