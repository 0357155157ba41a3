//! What some Fluent source defines, and what each definition needs.

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use std::collections::BTreeSet;

#[derive(Default)]
pub struct Definition {
    /// A term's starts with a hyphen.
    pub id: String,
    pub variables: BTreeSet<String>,
    /// The messages and terms that it quotes.
    pub quotes: BTreeSet<String>,
}

/// The definitions, and the text of each entry that does not parse.
pub fn read(source: &str) -> (Vec<Definition>, Vec<&str>) {
    let resource = fluent_syntax::parser::parse(source).unwrap_or_else(|(readable, _)| readable);
    let (mut definitions, mut junk) = (Vec::new(), Vec::new());
    for entry in resource.body {
        match entry {
            Entry::Message(message) => definitions.extend(
                message
                    .value
                    .map(|value| Definition::of(message.id.name.into(), &value)),
            ),
            // A term gets its variables from the message that quotes it, never from a call.
            Entry::Term(term) => definitions.push(Definition {
                variables: BTreeSet::new(),
                ..Definition::of(format!("-{}", term.id.name), &term.value)
            }),
            Entry::Junk { content } => junk.push(content),
            _ => {}
        }
    }
    (definitions, junk)
}

impl Definition {
    fn of(id: String, pattern: &Pattern<&str>) -> Self {
        let mut definition = Self {
            id,
            ..Self::default()
        };
        definition.pattern(pattern);
        definition
    }

    fn pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.expression(expression);
            }
        }
    }

    fn expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.inline(inline),
            Expression::Select { selector, variants } => {
                self.inline(selector);
                variants
                    .iter()
                    .for_each(|variant| self.pattern(&variant.value));
            }
        }
    }

    fn inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.variables.insert(id.name.into());
            }
            InlineExpression::MessageReference { id, .. } => {
                self.quotes.insert(id.name.into());
            }
            InlineExpression::TermReference { id, .. } => {
                self.quotes.insert(format!("-{}", id.name));
            }
            InlineExpression::FunctionReference { arguments, .. } => {
                arguments
                    .positional
                    .iter()
                    .for_each(|argument| self.inline(argument));
            }
            InlineExpression::Placeable { expression } => self.expression(expression),
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
        }
    }
}
