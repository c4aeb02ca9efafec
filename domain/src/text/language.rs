//! One language: its catalogues, and saying a text in it.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;
use std::sync::{Arc, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use rustc_hash::FxHashMap;
use unic_langid::LanguageIdentifier;

use super::catalogue::{self, CatalogueError, Needs, Patterns, TRANSLATED_FROM, argument_and_form};
use super::{Joint, Part, Text, Word};
use crate::text;

/// The messages of one language.
pub struct Language {
    tag: String,
    /// By name, such as `orleans.terms` for `orleans/terms.ftl`.
    pub(super) catalogues: BTreeMap<String, Arc<FluentResource>>,
    /// The content of its [`TRANSLATED_FROM`].
    pub(super) translated_from: String,
    /// Made on first use, since most servers never speak most languages.
    speaker: OnceLock<Speaker>,
}

struct Speaker {
    bundle: FluentBundle<Arc<FluentResource>>,
    /// By message, and then by attribute; the value's is empty.
    wordings: FxHashMap<String, Vec<(String, Wording)>>,
    /// Those messages, in order.
    ids: Vec<String>,
}

enum Wording {
    Constant(String),
    /// Fluent takes only finished strings, so we must know which forms of the arguments it needs.
    WithVariables(Vec<String>),
}

/// Why a text cannot be said in a language.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Unsayable(String);

type Said<'a> = Result<Cow<'a, str>, Unsayable>;

impl Language {
    /// `files` are sources by their paths within the language's folder.
    pub(super) fn read(
        tag: &str,
        files: &BTreeMap<String, Cow<'static, str>>,
    ) -> Result<Language, CatalogueError> {
        let tag: LanguageIdentifier = tag.parse().map_err(|_| CatalogueError {
            place: tag.to_owned(),
            cause: "a language's folder is named by its tag, such as `de` or `pt-BR`".into(),
        })?;
        let mut catalogues = BTreeMap::new();
        for (path, source) in files.iter().filter(|(path, _)| *path != TRANSLATED_FROM) {
            let name = path.trim_end_matches(".ftl").replace('/', ".");
            catalogues.insert(name, catalogue::parse(&format!("{tag}/{path}"), source)?);
        }
        Ok(Language {
            tag: tag.to_string(),
            catalogues,
            translated_from: files
                .get(TRANSLATED_FROM)
                .cloned()
                .unwrap_or_default()
                .into(),
            speaker: OnceLock::new(),
        })
    }

    /// Such as `ru` or `pt-BR`.
    pub fn tag(&self) -> &str {
        &self.tag
    }

    /// What the language calls itself.
    pub fn name(&self) -> String {
        let name = text!("language-name");
        self.try_say(&name).map_or(self.tag.clone(), String::from)
    }

    pub fn catalogue_names(&self) -> impl Iterator<Item = &str> {
        self.catalogues.keys().map(String::as_str)
    }

    /// A catalogue as it was written.
    pub fn source(&self, catalogue: &str) -> Option<&str> {
        Some(self.catalogues.get(catalogue)?.source())
    }

    fn speaker(&self) -> &Speaker {
        self.speaker.get_or_init(|| Speaker::of(self))
    }

    /// The first message whose id begins with `kind` and whose value is just these words.
    pub(super) fn id_of(&self, kind: &str, words: &str) -> Option<&str> {
        let Speaker { ids, wordings, .. } = self.speaker();
        let later = &ids[ids.partition_point(|id| id.as_str() < kind)..];
        let mut of_kind = later.iter().take_while(|id| id.starts_with(kind));
        let reads_so =
            |forms: &[_]| matches!(forms, [(_, Wording::Constant(ours)), ..] if ours == words);
        Some(of_kind.find(|id| reads_so(&wordings[*id]))?)
    }

    /// # Errors
    /// If the language lacks a message or a form, or a message wants an argument that is not given.
    pub fn try_say<'a>(&'a self, text: &'a Text) -> Said<'a> {
        self.say_part(text, None)
    }

    /// `form` is an attribute of the text's message, such as a case. Names and numbers have none.
    pub(super) fn say_part<'a>(&'a self, text: &'a Text, form: Option<&str>) -> Said<'a> {
        match &text.0 {
            Part::Verbatim(words) => Ok(Cow::Borrowed(words)),
            Part::Number(number) => Ok(number.to_string().into()),
            Part::Seat(seat) => self.say_now(text!("seat-unnamed", seat)),
            Part::Message { id, .. } if form == Some("id") => {
                Ok(id.rsplit('-').next().unwrap_or(id).into())
            }
            Part::Message { id, args } => match id.split_once('.') {
                Some((id, attribute)) => self.say_message(id, attribute, args),
                None => self.say_message(id, form.unwrap_or_default(), args),
            },
            Part::List { joint, items } => self.say_list(*joint, items, form),
        }
    }

    fn say_now(&self, text: Text) -> Said<'static> {
        Ok(self.try_say(&text)?.into_owned().into())
    }

    fn say_list<'a>(&'a self, joint: Joint, items: &'a [Text], form: Option<&str>) -> Said<'a> {
        let items = items.iter().map(|item| self.say_part(item, form));
        let mut items = items.collect::<Result<Vec<_>, _>>()?;
        let last = match (joint, items.pop()) {
            (Joint::And | Joint::Or, None) => {
                return self.say_message("list-empty", form.unwrap_or_default(), &[]);
            }
            (_, last) if items.is_empty() => return Ok(last.unwrap_or_default()),
            (_, last) => last.unwrap_or_default(),
        };
        let comma = self.say_message("list-comma", "", &[])?;
        let gap = match joint {
            Joint::And => self.say_message("list-and", "", &[])?,
            Joint::Or => self.say_message("list-or", "", &[])?,
            Joint::Commas => comma.clone(),
            Joint::Sentences => return Ok(format!("{} {last}", items.join(" ")).into()),
        };
        Ok([&*items.join(&*comma), &gap, &last].concat().into())
    }

    fn say_message<'a>(&'a self, id: &str, form: &str, args: &'a [(Word, Text)]) -> Said<'a> {
        let fault = |cause: &dyn fmt::Display| {
            let dot = if form.is_empty() { "" } else { "." };
            Unsayable(format!("{}: {id}{dot}{form} {cause}", self.tag))
        };
        let missing = || fault(&"is missing");
        let speaker = self.speaker();
        let mut forms = speaker.wordings.get(id).into_iter().flatten();
        let variables = match forms.find(|(name, _)| name == form).ok_or_else(missing)? {
            (_, Wording::Constant(words)) => return Ok(Cow::Borrowed(words)),
            (_, Wording::WithVariables(variables)) => variables,
        };
        let mut values = FluentArgs::with_capacity(variables.len());
        for variable in variables {
            let (argument, form) = argument_and_form(variable);
            let value = match args.iter().find(|(name, _)| name == argument) {
                Some((_, Text(Part::Number(number)))) => FluentValue::from(*number),
                Some((_, text)) => FluentValue::String(self.say_part(text, form)?),
                None => return Err(fault(&format_args!("is given no ${argument}"))),
            };
            values.set(variable.as_str(), value);
        }
        let message = speaker.bundle.get_message(id).ok_or_else(missing)?;
        let pattern = match form {
            "" => message.value(),
            _ => message.get_attribute(form).map(|one| one.value()),
        };
        let (mut said, mut errors) = (String::with_capacity(64), Vec::new());
        let pattern = pattern.ok_or_else(missing)?;
        let bundle = &speaker.bundle;
        let written = bundle.write_pattern(&mut said, pattern, Some(&values), &mut errors);
        written.expect("a string takes all that is written");
        match errors.first() {
            Some(error) => Err(fault(&format_args!("fails: {error}"))),
            None => Ok(said.into()),
        }
    }
}

impl Speaker {
    fn of(language: &Language) -> Speaker {
        let locale = language.tag.parse().expect("the tag has been checked");
        let mut bundle = FluentBundle::new_concurrent(vec![locale]);
        // Isolation marks show as boxes in terminals and some mail programs.
        bundle.set_use_isolating(false);
        let functions = bundle.add_builtins();
        let functions = functions.and(bundle.add_function("CAPITAL", capital));
        functions.expect("the bundle is empty");
        let mut all = Patterns::new();
        for (name, file) in &language.catalogues {
            if !name.starts_with("web.") {
                bundle.add_resource_overriding(file.clone());
                all.extend(catalogue::patterns(file));
            }
        }
        let mut wordings = FxHashMap::<_, Vec<_>>::default();
        for (key, pattern) in &all {
            let variables = Needs::of(pattern, &all).variables;
            let mut errors = Vec::new();
            let constant = variables.is_empty();
            let constant = constant.then(|| bundle.format_pattern(pattern, None, &mut errors));
            let wording = match constant {
                Some(words) if errors.is_empty() => Wording::Constant(words.into_owned()),
                _ => Wording::WithVariables(variables.into_iter().collect()),
            };
            let (id, form) = key.split_once('.').unwrap_or((key, ""));
            let forms = wordings.entry(id.to_owned()).or_default();
            forms.push((form.to_owned(), wording));
        }
        let mut ids = Vec::from_iter(wordings.keys().cloned());
        ids.sort_unstable();
        Speaker {
            bundle,
            wordings,
            ids,
        }
    }
}

/// `CAPITAL($noun)` begins a sentence or a label.
fn capital<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    match arguments {
        [FluentValue::String(words)] => {
            let mut letters = words.chars();
            let first = letters.next().into_iter().flat_map(char::to_uppercase);
            first.chain(letters).collect::<String>().into()
        }
        [other] => other.clone(),
        _ => FluentValue::Error,
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.tag)
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Language) -> bool {
        self.tag == other.tag
    }
}
