//! Every translation has its English message's variables, and the code uses every message.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use fluent_syntax::{ast, parser};
use parlour::{i18n::Language, rules::Message};

/// Each message's variables.
type Catalogue = BTreeMap<String, BTreeSet<String>>;

fn texts_under(folder: &str) -> Vec<String> {
    fn files(path: PathBuf) -> Vec<PathBuf> {
        if path.is_dir() {
            fs::read_dir(path).unwrap().flat_map(|entry| files(entry.unwrap().path())).collect()
        } else {
            vec![path]
        }
    }
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    let is_text = |file: &PathBuf| file.extension().is_none_or(|extension| extension != "bin");
    files(root).into_iter().filter(is_text).map(|file| fs::read_to_string(file).unwrap()).collect()
}

fn variables(pattern: &ast::Pattern<&str>, found: &mut BTreeSet<String>) {
    for element in &pattern.elements {
        let ast::PatternElement::Placeable { expression } = element else { continue };
        let (ast::Expression::Inline(inline) | ast::Expression::Select { selector: inline, .. }) = expression;
        let inline = match inline {
            ast::InlineExpression::FunctionReference { arguments, .. } => &arguments.positional[0],
            inline => inline,
        };
        if let ast::InlineExpression::VariableReference { id } = inline {
            found.insert(id.name.to_owned());
        }
        if let ast::Expression::Select { variants, .. } = expression {
            variants.iter().for_each(|variant| variables(&variant.value, found));
        }
    }
}

fn catalogue(language: Language) -> Catalogue {
    let mut catalogue = Catalogue::new();
    for text in texts_under(&format!("locales/{}", language.tag())) {
        for entry in parser::parse(text.as_str()).unwrap().body {
            let ast::Entry::Message(message) = entry else { continue };
            let mut found = BTreeSet::new();
            variables(message.value.as_ref().unwrap(), &mut found);
            assert!(catalogue.insert(message.id.name.to_owned(), found).is_none(), "{} twice", message.id.name);
        }
    }
    catalogue
}

#[test]
fn every_translation_has_an_english_message_with_the_same_variables() {
    let english = catalogue(Language::english());
    assert_eq!(Language::all().count(), fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/locales")).unwrap().count());
    for language in Language::all() {
        let translated = catalogue(language);
        for id in translated.keys() {
            assert_eq!(translated.get(id), english.get(id), "{id} in {language:?}");
        }
    }
}

/// A missing message is shown in English, so it fails nothing. `cargo test --test games missing -- --nocapture` lists them.
#[test]
fn a_missing_translation_is_listed_and_every_other_formats() {
    let english = catalogue(Language::english());
    for language in Language::all() {
        let translated = catalogue(language);
        let missing: Vec<&str> =
            english.keys().filter(|id| !translated.contains_key(*id)).map(String::as_str).collect();
        println!("{language:?} lacks {}: {}", missing.len(), missing.join(" "));
        for ((id, names), count) in
            translated.iter().flat_map(|message| [0, 1, 2, 5, 11, 100, 1_000_000].map(|count| (message, count)))
        {
            assert!(!formatted(language, id, names, count).trim().is_empty(), "{id} in {language:?}");
        }
    }
}

fn formatted(language: Language, id: &str, names: &BTreeSet<String>, count: u64) -> String {
    let with_count = |message: Message, name: &String| message.number(name.clone().leak(), count);
    language.translation(&names.iter().fold(Message::new(id.to_owned().leak()), with_count)).unwrap_or_default()
}

/// The words after a count, as the catalogue writes them for each plural form.
fn forms_of_moves(language: Language) -> BTreeMap<String, String> {
    let text = texts_under(&format!("locales/{}", language.tag())).concat();
    let variants =
        text.split("\nhome-moves =").nth(1).unwrap().lines().skip(2).map(|line| line.trim_start_matches([' ', '*']));
    let variants = variants.map_while(|line| line.strip_prefix('[')?.split_once("] "));
    variants.map(|(form, words)| (form.to_owned(), words.to_owned())).collect()
}

#[test]
fn plurals_follow_cldr_to_a_thousand_and_at_a_million() {
    let shown =
        |language: Language, count| language.counting("home-moves", count).replace(['\u{2068}', '\u{2069}'], "");
    for language in Language::all() {
        let locale: icu_locale_core::Locale = language.tag().parse().unwrap();
        let (rules, forms) =
            (icu_plurals::PluralRules::try_new_cardinal(locale.into()).unwrap(), forms_of_moves(language));
        for count in (0..=1000u64).chain([1_000_000]).filter(|_| !forms.is_empty()) {
            let words =
                forms.get(&format!("{:?}", rules.category_for(count)).to_lowercase()).unwrap_or(&forms["other"]);
            assert_eq!(shown(language, count), words.replace("{ $count }", &language.number(count)), "{language:?}");
        }
    }
    let romanian = Language::serving("ro").unwrap();
    assert_eq!([shown(romanian, 105), shown(romanian, 120)], ["105 mutări", "120 de mutări"]);
}

#[test]
fn the_code_uses_every_message_and_no_other() {
    let english = catalogue(Language::english());
    let code = [texts_under("src"), texts_under("templates")].concat().concat() + include_str!("../../build.rs");
    let unused: Vec<_> = english.keys().filter(|id| !code.contains(&format!("\"{id}\""))).collect();
    assert!(unused.is_empty(), "unused: {unused:?}");
    for call in ["Message::new(\"", "language.text(\"", "Refusal::conflict(\"", "Refusal::forbidden(\"", ".say(\""] {
        for id in code.split(call).skip(1).map(|rest| rest.split('"').next().unwrap()) {
            assert!(english.contains_key(id), "{id} is not in the catalogue");
        }
    }
}

#[test]
fn a_missing_empty_or_broken_message_comes_in_english() {
    let source = "action-undo = Cofnij\naction-hint = { \"\" }\naction-save = { $nothing }\naction-copy = {";
    let mut gzipped = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    std::io::Write::write_all(&mut gzipped, source.as_bytes()).unwrap();
    let polish = Language::of_catalogue("pl", gzipped.finish().unwrap().leak());
    let texts = ["action-undo", "action-join", "action-hint", "action-save", "action-copy"].map(|id| polish.text(id));
    assert_eq!(texts, ["Cofnij", "Join", "Hint", "Save", "Copy"]);
}

#[test]
fn a_list_of_names_has_its_languages_and_and_each_name_is_isolated() {
    let listed = |tag, names: &[&str]| {
        Language::serving(tag).unwrap().names(names).replace('\u{2068}', "<").replace('\u{2069}', ">")
    };
    assert_eq!([listed("en", &[]), listed("en", &["Ann"])], ["", "<Ann>"]);
    assert_eq!(listed("en", &["Ann", "Ann", "and"]), "<Ann>, <Ann> and <and>");
    assert_eq!(listed("es", &["Ana", "Inés"]), "<Ana> e <Inés>");
    assert_eq!(listed("zh-Hans", &["甲", "乙", "丙"]), "<甲>、<乙>和<丙>");
    assert_eq!(listed("he", &["דן", "Bea"]), "<דן> ו\u{2011}<Bea>");
}
