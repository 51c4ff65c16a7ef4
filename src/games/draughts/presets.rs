use crate::{i18n::Language, view::Preset};

/// In the order of [`Rule`](super::rule::Rule).
pub const RULES: [Preset; 4] = [
    Preset::new("draughts-english", "rule=english").with_note("draughts-english-note"),
    Preset::new("draughts-international", "rule=international").with_note("draughts-international-note"),
    Preset::new("draughts-brazilian", "rule=brazilian").with_note("draughts-brazilian-note"),
    Preset::new("draughts-russian", "rule=russian").with_note("draughts-russian-note"),
];

/// The rule that most speakers of a language have learnt at home, or the nearest to it.
pub fn usual_in(language: Language) -> &'static str {
    match language.tag() {
        "fr" | "nl" | "zh-Hans" | "id" => "rule=international",
        "pt" | "pl" | "de" | "es" | "cs" | "tr" | "vi" => "rule=brazilian",
        "ru" | "uk" | "he" => "rule=russian",
        _ => "rule=english",
    }
}
