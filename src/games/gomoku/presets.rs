//! The set-ups that forms offer.

use crate::view::Preset;

pub(super) const RULES: [Preset; 3] = [
    Preset { name: "gomoku-freestyle", query: "rule=freestyle" },
    Preset { name: "gomoku-standard", query: "rule=standard" },
    Preset { name: "gomoku-renju", query: "size=15&rule=renju" },
];
pub(super) const OPENINGS: [Preset; 2] =
    [Preset { name: "gomoku-free", query: "opening=free" }, Preset { name: "gomoku-swap2", query: "opening=swap2" }];
