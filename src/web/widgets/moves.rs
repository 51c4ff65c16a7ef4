use crate::{i18n::Language, rules::Steps};

/// A move as a page writes it. A bare choice has no notation, so it goes by the label of its button.
pub fn move_name(language: Language, steps: &Steps, notation: &str) -> String {
    match steps.choice {
        Some(choice) if steps.cells.is_empty() => language.text(choice.label).to_owned(),
        _ => notation.to_owned(),
    }
}
