//! What is said to students, in their language. Each language is one Fluent file in `messages`.

mod text;

use std::str::FromStr;
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use include_dir::{Dir, include_dir};

pub(crate) use self::text::{Text, text};
use crate::runtime::words::{grouped, joined};
use crate::runtime::{Error, Result};

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/messages");

/// English comes first. A file is parsed when it is first needed.
static CATALOGUES: LazyLock<Vec<Catalogue>> = LazyLock::new(|| {
    let catalogue = |file: &'static include_dir::File<'static>| {
        let tag = file.path().to_str()?.strip_suffix(".ftl")?;
        Some(Catalogue { tag, source: file.contents_utf8()?, bundle: OnceLock::new() })
    };
    let mut all: Vec<Catalogue> = FILES.files().filter_map(catalogue).collect();
    all.sort_by_key(|catalogue| (catalogue.tag != "en", catalogue.tag));
    all
});

struct Catalogue {
    tag: &'static str,
    source: &'static str,
    bundle: OnceLock<FluentBundle<FluentResource>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Language(usize);

impl Language {
    pub(crate) const ENGLISH: Language = Language(0);

    pub(crate) fn all() -> impl Iterator<Item = Language> {
        (0..CATALOGUES.len()).map(Language)
    }

    /// Such as `zh-Hant`.
    pub(crate) fn tag(self) -> &'static str {
        CATALOGUES[self.0].tag
    }

    /// The language that goes by this tag, or by the most of its start: `zh-Hant` for `zh-TW`, and
    /// for `zh-Hant-HK`.
    pub(crate) fn matching(tag: &str) -> Option<Language> {
        let is_it = |other: &str| other.eq_ignore_ascii_case(&tag.replace('_', "-"));
        let also =
            |language: &Language| language.format("language-also", None).split(' ').any(is_it);
        let exact = Language::all().find(|language| is_it(language.tag()));
        exact
            .or_else(|| Language::all().find(also))
            .or_else(|| Language::matching(tag.rsplit_once(['-', '_', '.'])?.0))
    }

    /// A message that has no variables, if there is one of this name.
    pub(crate) fn find(self, id: &str) -> Option<String> {
        Language::ENGLISH.bundle().has_message(id).then(|| self.format(id, None))
    }

    /// The messages whose names start so, less that start. Each variable stands as `{$name}`.
    pub(crate) fn templates(self, start: &str) -> impl Iterator<Item = (&'static str, String)> {
        let ids = Language::ENGLISH.ids();
        ids.filter_map(move |id| Some((id.strip_prefix(start)?, self.format(id, None))))
    }

    fn ids(self) -> impl Iterator<Item = &'static str> {
        let starts = CATALOGUES[self.0].source.lines().filter(|line| !line.starts_with([' ', '#']));
        starts.filter_map(|line| Some(line.split_once('=')?.0.trim()))
    }

    /// A message that a language lacks is given in English.
    fn format(self, id: &str, arguments: Option<&FluentArgs<'_>>) -> String {
        let formatted = |language: Language| {
            let bundle = language.bundle();
            let pattern = bundle.get_message(id)?.value()?;
            Some(bundle.format_pattern(pattern, arguments, &mut Vec::new()).into_owned())
        };
        formatted(self).or_else(|| formatted(Language::ENGLISH)).unwrap_or_else(|| id.to_owned())
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        let Catalogue { tag, source, bundle } = &CATALOGUES[self.0];
        bundle.get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(tag.parse().into_iter().collect());
            // Terminals and judges would show the marks that isolate a variable's direction.
            bundle.set_use_isolating(false);
            bundle.set_formatter(Some(|value, _| match value {
                FluentValue::Number(number) => Some(grouped(number.value)),
                _ => None,
            }));
            // What is malformed is left out here, and found by the tests.
            let resource = FluentResource::try_new((*source).to_owned());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(rest, _)| rest));
            bundle
        })
    }
}

impl FromStr for Language {
    type Err = Error;

    fn from_str(tag: &str) -> Result<Language> {
        let tags = || joined(Language::all().map(Language::tag), "or");
        Language::matching(tag.trim()).ok_or_else(|| Error::input(format!("choose {}", tags())))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_language_has_every_message_with_the_same_variables() {
        let variables = |language: Language, id: &str| {
            let (bundle, mut missing) = (language.bundle(), Vec::new());
            let pattern = bundle.get_message(id).unwrap().value().unwrap();
            bundle.format_pattern(pattern, None, &mut missing);
            missing.iter().map(ToString::to_string).collect::<std::collections::BTreeSet<_>>()
        };
        for language in Language::all() {
            let source = CATALOGUES[language.0].source.to_owned();
            assert_eq!(FluentResource::try_new(source).err().map(|(_, errors)| errors), None);
            assert!(language.ids().eq(Language::ENGLISH.ids()), "{}", language.tag());
            for id in language.ids() {
                assert_eq!(variables(language, id), variables(Language::ENGLISH, id), "{id}");
            }
        }
    }

    #[test]
    fn a_tag_finds_its_nearest_language() {
        let found = |tag| Language::matching(tag).map(Language::tag);
        assert_eq!(["zh-Hans-CN", "zh-hant-HK"].map(found), [Some("zh"), Some("zh-Hant")]);
        assert_eq!(["zh-TW", "zh_HK.UTF-8"].map(found), [Some("zh-Hant"); 2]);
        assert_eq!(["en-GB", "xx", ""].map(found), [Some("en"), None, None]);
    }

    #[test]
    fn counts_are_grouped_and_agree_with_their_nouns() {
        let pieces = |count: u32| Text::counted("pieces", count);
        assert_eq!([1, 1024].map(|n| pieces(n).to_string()), ["1 piece", "1,024 pieces"]);
        assert_eq!(pieces(1).said(Language::matching("zh").unwrap()), "1 块骨牌");
    }
}
