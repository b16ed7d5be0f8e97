//! Every language has each message with its variables, and the code asks for no other.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use gsa::rating::Unrated;
use gsa::record::{Estimate, level_words};
use gsa::words::Language;
use regex_lite::Regex;

/// A message passes these on, so any other may use them.
const INHERITED: [&str; 2] = ["case", "game"];
const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// What a translation has to keep of a message.
#[derive(Debug, Default, PartialEq)]
struct Shape {
    variables: BTreeSet<String>,
    /// Each as "variable: key".
    variants: BTreeSet<String>,
}

impl Shape {
    fn add(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { .. } => {}
                PatternElement::Placeable { expression } => self.add_expression(expression),
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&str>) {
        let (Expression::Inline(inline)
        | Expression::Select {
            selector: inline, ..
        }) = expression;
        let name = match inline {
            InlineExpression::VariableReference { id } => id.name.split('-').next().unwrap(),
            InlineExpression::StringLiteral { .. } => return,
            other => panic!("a message may not use {other:?}"),
        };
        let is_own = !INHERITED.contains(&name);
        self.variables.extend(is_own.then(|| name.into()));
        let Expression::Select { variants, .. } = expression else {
            return;
        };
        for variant in variants {
            self.add(&variant.value);
            if let VariantKey::Identifier { name: key } = variant.key
                && is_own
                && !PLURAL_FORMS.contains(&key)
            {
                self.variants.insert(format!("{name}: {key}"));
            }
        }
    }
}

fn shapes(language: Language) -> BTreeMap<String, Shape> {
    let source = language.source();
    let resource = fluent_syntax::parser::parse(source.as_str());
    let resource = resource.unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", language.code()));
    let mut shapes = BTreeMap::new();
    for entry in resource.body {
        if let Entry::Message(message) = entry {
            let mut shape = Shape::default();
            shape.add(&message.value.unwrap());
            let id = message.id.name;
            assert!(
                shapes.insert(id.into(), shape).is_none(),
                "{id} is there twice"
            );
        }
    }
    shapes
}

#[test]
fn each_language_has_every_message_with_its_variables_and_variants() {
    let english = shapes(Language::ENGLISH);
    let mut faults = Vec::new();
    for language in Language::all() {
        let own = shapes(language);
        for id in BTreeSet::from_iter(english.keys().chain(own.keys())) {
            let (expected, found) = (english.get(id), own.get(id));
            let fits = expected.zip(found).is_some_and(|(expected, found)| {
                expected.variables == found.variables
                    && expected.variants.is_subset(&found.variants)
            });
            if !fits {
                faults.push(format!(
                    "{}, {id}: {found:?} for {expected:?}",
                    language.code()
                ));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_message_that_the_code_names_is_there() {
    let english = shapes(Language::ENGLISH);
    let call = Regex::new(r#"\b(?:message|t|called|counted)\(\s*"([a-z0-9-]+)""#).unwrap();
    let mut named = 0;
    for folder in ["src", "web/src"] {
        let root = format!("{}/{folder}", env!("CARGO_MANIFEST_DIR"));
        for entry in walkdir::WalkDir::new(root).into_iter().flatten() {
            let code = std::fs::read_to_string(entry.path()).unwrap_or_default();
            for (_, [id]) in call.captures_iter(&code).map(|found| found.extract()) {
                assert!(english.contains_key(id), "{}: {id}", entry.path().display());
                named += 1;
            }
        }
    }
    assert!(named > 500, "only {named} were found");
}

#[test]
fn an_estimates_english_words_are_known_again() {
    let reasons = [
        Unrated::TooFewMoves(10),
        Unrated::OtherBoard("9x9".into()),
        Unrated::Variant("Atomic"),
        Unrated::OtherStart,
        Unrated::Partial,
        Unrated::OtherSide,
    ];
    for reason in reasons.map(|reason| reason.to_string()) {
        let estimate = Estimate {
            reason: Some(reason.clone()),
            ..Estimate::default()
        };
        let words = estimate.reason_words().unwrap();
        assert!(words.is_in_catalogue(), "{reason}");
        assert_eq!(words.in_english(), reason);
    }
    let interval = level_words("25k or below to 2d").text("zh".parse().unwrap());
    assert!(
        interval.contains("25级") && interval.contains("2段"),
        "{interval}"
    );
    assert!(
        !interval.contains(|letter: char| letter.is_ascii_alphabetic()),
        "{interval}"
    );
}
