use crate::{i18n::Language, rules::Steps};

/// A move as a page writes it. A bare choice has no notation, so it goes by the label of its button.
pub fn move_name(language: Language, steps: &Steps, notation: &str) -> String {
    match steps.choice {
        Some(choice) if steps.cells.is_empty() => language.text(choice.label).to_owned(),
        // Otherwise 46-41 would be drawn as 41-46.
        _ if language.direction() == "rtl" => format!("\u{2066}{notation}\u{2069}"),
        _ => notation.to_owned(),
    }
}
