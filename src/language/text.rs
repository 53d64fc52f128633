//! A message that is not yet in any language.

use std::fmt;

use fluent_bundle::{FluentArgs, FluentValue};

use super::Language;
use crate::runtime::words::grouped;

/// `text!("fault-count", due = 5, given)` names a message and gives its variables.
macro_rules! text {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::language::Text::named($id)
            $(.with(stringify!($name), $crate::language::text!(@value $name $($value)?)))*
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub(crate) use text;

/// It displays in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Text {
    Message(&'static str, Vec<(&'static str, Text)>),
    /// The same in every language: a name, a coordinate, a flag.
    Verbatim(String),
    /// A number of things: its thousands are marked, and it may choose a noun's form.
    Count(u32),
}

impl Text {
    pub(crate) fn named(id: &'static str) -> Text {
        Text::Message(id, Vec::new())
    }

    /// A message such as `pieces`, whose one variable is a `count`.
    pub(crate) fn counted(id: &'static str, count: impl fmt::Display) -> Text {
        // Fluent holds a number in floating point, so a big one goes as its digits.
        let count = count.to_string().parse().map_or_else(|_| grouped(count).into(), Text::Count);
        Text::named(id).with("count", count)
    }

    #[must_use]
    pub(crate) fn with(mut self, name: &'static str, value: impl Into<Text>) -> Text {
        if let Text::Message(_, variables) = &mut self {
            variables.push((name, value.into()));
        }
        self
    }

    /// Joins texts by a message that has the variables `first` and `second`.
    pub(crate) fn joined(parts: impl IntoIterator<Item = Text>, joint: &'static str) -> Text {
        let join = |first, second| Text::named(joint).with("first", first).with("second", second);
        parts.into_iter().reduce(join).unwrap_or_else(|| "".into())
    }

    pub(crate) fn said(&self, language: Language) -> String {
        match self {
            Text::Message(id, variables) => {
                let value = |text: &Text| match text {
                    Text::Count(number) => FluentValue::from(*number),
                    _ => FluentValue::from(text.said(language)),
                };
                let variables = variables.iter().map(|(name, text)| (*name, value(text)));
                language.format(id, Some(&FluentArgs::from_iter(variables)))
            }
            Text::Verbatim(words) => words.clone(),
            Text::Count(number) => grouped(number),
        }
    }
}

impl fmt::Display for Text {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.said(Language::ENGLISH))
    }
}

macro_rules! verbatim {
    ($($kind:ty),*) => {$(
        impl From<$kind> for Text {
            fn from(value: $kind) -> Text {
                Text::Verbatim(value.to_string())
            }
        }
    )*};
}
verbatim!(&str, String, u8, i32, u32, i64, u64, usize);
