//! Numbers as each language writes them, and the plural form that they take.

use fluent_templates::fluent_bundle::FluentValue;
use icu_decimal::{DecimalFormatter, input::Decimal};
use icu_locale_core::Locale;
use icu_plurals::{PluralCategory, PluralRules};

use crate::rules::with_ascii_digits;

/// With the language's separators and digits.
pub fn format(tag: &str, zero: char, number: u64) -> String {
    if number < 1000 {
        return with_digits_from(zero, number.to_string());
    }
    formatter(tag).map_or_else(|| number.to_string(), |formatter| formatter.format(&Decimal::from(number)).to_string())
}

/// The language's own zero. The other nine digits follow it in Unicode.
pub fn zero(tag: &str) -> char {
    formatter(tag).and_then(|formatter| formatter.format(&Decimal::from(0)).to_string().chars().next()).unwrap_or('0')
}

pub fn with_digits_from(zero: char, text: String) -> String {
    if zero == '0' {
        return text;
    }
    let own = |sign: char| sign.to_digit(10).and_then(|digit| char::from_u32(u32::from(zero) + digit)).unwrap_or(sign);
    text.chars().map(own).collect()
}

/// Whether one and a half is written "1,5".
pub fn has_decimal_comma(tag: &str) -> bool {
    let mut one_and_a_half = Decimal::from(15);
    one_and_a_half.multiply_pow10(-1);
    formatter(tag).is_some_and(|formatter| formatter.format(&one_and_a_half).to_string().contains(','))
}

fn formatter(tag: &str) -> Option<DecimalFormatter> {
    let locale: Locale = tag.parse().ok()?;
    DecimalFormatter::try_new(locale.into(), Default::default()).ok()
}

/// The catalogues' `PLURAL($count)`. Fluent's own rules are wrong above 100 in several languages.
pub fn plural(tag: &str, count: Option<&FluentValue>) -> FluentValue<'static> {
    let category = || {
        let FluentValue::String(written) = count? else { return None };
        let count: u64 = with_ascii_digits(written).replace(|c: char| !c.is_ascii_digit(), "").parse().ok()?;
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
