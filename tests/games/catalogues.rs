//! Every language has every message, with the same variables, and the code uses them all.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    fs,
    path::{Path, PathBuf},
};

use fluent_syntax::{ast, parser};
use fluent_templates::fluent_bundle::FluentValue;
use parlour::i18n::{CATALOGUES, Language};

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
    files(root).into_iter().map(|file| fs::read_to_string(file).unwrap()).collect()
}

fn variables(pattern: &ast::Pattern<&str>, found: &mut BTreeSet<String>) {
    for element in &pattern.elements {
        let ast::PatternElement::Placeable { expression } = element else { continue };
        let (ast::Expression::Inline(inline) | ast::Expression::Select { selector: inline, .. }) = expression;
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
fn every_language_has_the_english_messages_and_variables() {
    let english = catalogue(Language::english());
    assert_eq!(Language::all().count(), fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/locales")).unwrap().count());
    for language in Language::all() {
        let translated = catalogue(language);
        for id in english.keys().chain(translated.keys()) {
            assert_eq!(translated.get(id), english.get(id), "{id} in {language:?}");
        }
    }
}

#[test]
fn every_message_formats_in_every_language_and_plural() {
    for (id, names) in catalogue(Language::english()) {
        for (language, count) in
            Language::all().flat_map(|language| [0, 1, 2, 5, 11, 100].map(|count| (language, count)))
        {
            let values: HashMap<&str, FluentValue> = names.iter().map(|name| (name.as_str(), count.into())).collect();
            let text = CATALOGUES.lookup_single_language(&language.tag().parse().unwrap(), &id, Some(&values));
            assert!(text.is_ok_and(|text| !text.trim().is_empty()), "{id} in {language:?}");
        }
    }
}

#[test]
fn the_code_uses_every_message_and_no_other() {
    let english = catalogue(Language::english());
    let code = [texts_under("src"), texts_under("templates")].concat().concat();
    let unused: Vec<_> = english.keys().filter(|id| !code.contains(&format!("\"{id}\""))).collect();
    assert!(unused.is_empty(), "unused: {unused:?}");
    for call in ["Message::new(\"", "language.text(\"", "Refusal::conflict(\"", "Refusal::forbidden(\"", ".say(\""] {
        for id in code.split(call).skip(1).map(|rest| rest.split('"').next().unwrap()) {
            assert!(english.contains_key(id), "{id} is not in the catalogue");
        }
    }
}
