//! Lists of names, with each language's "and".

use icu_list::{ListFormatter, options::ListFormatterOptions};
use icu_locale_core::Locale;

/// Our English is British, and has no comma before its "and".
const ENGLISH: &str = "en-GB";
const ISOLATE: char = '\u{2068}';
const END_OF_ISOLATE: char = '\u{2069}';

/// Each name is isolated, so that its direction cannot turn the list around.
pub fn of_names(tag: &str, names: &[impl AsRef<str>]) -> String {
    // The "and" can depend on the letter after it, as in the Spanish "Ana e Inés". So the mark that belongs before each
    // name is put in afterwards.
    let ended: Vec<String> = names.iter().map(|name| format!("{}{END_OF_ISOLATE}", name.as_ref())).collect();
    let list = joined(if tag == "en" { ENGLISH } else { tag }, &ended).unwrap_or_else(|| ended.join(", "));
    let mut isolated = String::new();
    for (piece, name) in list.split_inclusive(END_OF_ISOLATE).zip(&ended) {
        isolated.push_str(piece.strip_suffix(name).unwrap_or_default());
        isolated.push(ISOLATE);
        isolated.push_str(name);
    }
    isolated + list.rsplit(END_OF_ISOLATE).next().unwrap_or_default()
}

fn joined(tag: &str, names: &[String]) -> Option<String> {
    let locale: Locale = tag.parse().ok()?;
    let formatter = ListFormatter::try_new_and(locale.into(), ListFormatterOptions::default()).ok()?;
    Some(formatter.format(names.iter()).to_string())
}
