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
    formatter(tag).map_or_else(|| number.to_string(), |formatter| formatter.format(&Decimal::from(number)).to_string())
}

/// Whether one and a half is written "1,5".
pub fn has_decimal_comma(tag: &str) -> bool {
    let mut one_and_a_half = Decimal::from(15);
    one_and_a_half.multiply_pow10(-1);
    formatter(tag).is_some_and(|formatter| formatter.format(&one_and_a_half).to_string().contains(','))
}

fn formatter(tag: &str) -> Option<DecimalFormatter> {
    let locale: Locale = format!("{tag}-u-nu-latn").parse().ok()?;
    DecimalFormatter::try_new(locale.into(), Default::default()).ok()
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
