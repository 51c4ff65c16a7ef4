//! Numbers as each language writes them, and the plural form that they take.

use fluent_templates::fluent_bundle::FluentValue;
use icu_decimal::{DecimalFormatter, input::Decimal};
use icu_locale_core::Locale;
use icu_plurals::{PluralCategory, PluralRules};

/// With the language's separators. The digits stay Latin, like those in the names of cells.
pub fn format(tag: &str, number: u64) -> String {
    if number < 1000 {
        return number.to_string();
    }
    let locale = format!("{tag}-u-nu-latn").parse::<Locale>().ok();
    let formatter = locale.and_then(|locale| DecimalFormatter::try_new(locale.into(), Default::default()).ok());
    formatter.map_or_else(|| number.to_string(), |formatter| formatter.format(&Decimal::from(number)).to_string())
}

/// The catalogues' `PLURAL($count)`. Fluent's own rules are wrong above 100 in several languages.
pub fn plural(tag: &str, count: Option<&FluentValue>) -> FluentValue<'static> {
    let category = || {
        let FluentValue::String(written) = count? else { return None };
        let count: u64 = written.replace(|c: char| !c.is_ascii_digit(), "").parse().ok()?;
        Some(PluralRules::try_new_cardinal(tag.parse::<Locale>().ok()?.into()).ok()?.category_for(count))
    };
    FluentValue::from(match category() {
        Some(PluralCategory::Zero) => "zero",
        Some(PluralCategory::One) => "one",
        Some(PluralCategory::Two) => "two",
        Some(PluralCategory::Few) => "few",
        Some(PluralCategory::Many) => "many",
        Some(PluralCategory::Other) | None => "other",
    })
}
