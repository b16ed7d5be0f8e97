//! Each language's messages, and the variables that they use.

use std::collections::{BTreeSet, HashMap};
use std::sync::OnceLock;

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use super::Language;

/// The variables that a message passes on to the phrases inside it.
pub const INHERITED: [&str; 2] = ["case", "game"];

pub struct Catalogue {
    pub bundle: FluentBundle<FluentResource>,
    /// By the message's id.
    variables: HashMap<String, BTreeSet<String>>,
}

impl Catalogue {
    pub fn of(language: Language) -> &'static Catalogue {
        static ALL: [OnceLock<Catalogue>; Language::COUNT] =
            [const { OnceLock::new() }; Language::COUNT];
        ALL[language.0].get_or_init(|| Catalogue::read(language))
    }

    fn read(language: Language) -> Catalogue {
        let resource = FluentResource::try_new(language.source()).expect("a test reads each one");
        let mut variables = HashMap::new();
        for entry in resource.entries() {
            if let Entry::Message(message) = entry {
                let mut names = BTreeSet::new();
                (message.value.iter()).for_each(|pattern| add_variables(pattern, &mut names));
                variables.insert(message.id.name.to_owned(), names);
            }
        }
        let code = language.code().parse().expect("it is a language");
        let mut bundle = FluentBundle::new_concurrent(vec![code]);
        // The marks for text that runs from right to left would end up in the games' files.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(resource);
        Catalogue { bundle, variables }
    }

    pub fn variables(&self, id: &str) -> impl Iterator<Item = &str> {
        self.variables
            .get(id)
            .into_iter()
            .flatten()
            .map(String::as_str)
    }
}

/// `$piece-dative` is `$piece` in that case.
pub fn name_and_case(variable: &str) -> (&str, Option<&str>) {
    match variable.split_once('-') {
        Some((name, case)) => (name, Some(case)),
        None => (variable, None),
    }
}

pub fn has(id: &str) -> bool {
    Catalogue::of(Language::ENGLISH).variables.contains_key(id)
}

/// A translation has the variables of the English, and may add the inherited ones.
pub fn is_used(id: &str, name: &str) -> bool {
    let mut variables = Catalogue::of(Language::ENGLISH).variables(id);
    INHERITED.contains(&name) || variables.any(|variable| name_and_case(variable).0 == name)
}

fn add_variables(pattern: &Pattern<&str>, names: &mut BTreeSet<String>) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else {
            continue;
        };
        let (Expression::Inline(inline)
        | Expression::Select {
            selector: inline, ..
        }) = expression;
        if let InlineExpression::VariableReference { id } = inline {
            names.insert(id.name.into());
        }
        if let Expression::Select { variants, .. } = expression {
            (variants.iter()).for_each(|variant| add_variables(&variant.value, names));
        }
    }
}
