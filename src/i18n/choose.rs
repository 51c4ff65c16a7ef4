use unic_langid::LanguageIdentifier;

use super::Language;

/// Browsers send a handful. The limit keeps an enormous header from costing anything.
const MOST_ENTRIES: usize = 32;

impl Language {
    /// The language that serves a reader of `tag`: the same language in the same script, and of
    /// several, the one for the same region.
    pub fn serving(tag: &str) -> Option<Language> {
        let wanted = full_id(tag)?;
        Language::all()
            .filter(|ours| (ours.full_id().language, ours.full_id().script) == (wanted.language, wanted.script))
            .min_by_key(|ours| ours.full_id().region != wanted.region)
    }

    /// The best language for an `Accept-Language` header, else English.
    pub fn accepted(header: &str) -> Language {
        let mut best = (Language::english(), 0.0);
        for (tag, weight) in header.split(',').take(MOST_ENTRIES).filter_map(weighted) {
            if weight > best.1
                && let Some(language) = Language::serving(tag)
            {
                best = (language, weight);
            }
        }
        best.0
    }
}

fn weighted(entry: &str) -> Option<(&str, f32)> {
    let Some((tag, parameter)) = entry.split_once(';') else {
        return Some((entry, 1.0));
    };
    let (name, weight) = parameter.split_once('=')?;
    let weight = weight.trim().parse().ok().filter(|weight| (0.0..=1.0).contains(weight))?;
    name.trim().eq_ignore_ascii_case("q").then_some((tag, weight))
}

fn full_id(tag: &str) -> Option<LanguageIdentifier> {
    // A one-letter subtag starts an extension, which says nothing about the language.
    let subtags: Vec<&str> = tag.trim().split(['-', '_']).take_while(|subtag| subtag.len() > 1).collect();
    let mut id: LanguageIdentifier = subtags.join("-").parse().ok()?;
    if id.language.is_empty() {
        return None;
    }
    // Old Android and Java still send the codes that Hebrew and Indonesian had before 1989.
    match id.language.as_str() {
        "iw" => id.language = "he".parse().ok()?,
        "in" => id.language = "id".parse().ok()?,
        _ => {}
    }
    id.maximize();
    Some(id)
}
