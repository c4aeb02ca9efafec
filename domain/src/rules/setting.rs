//! Options and standing orders, as clients are told of them.

use serde::Serialize;
use utoipa::ToSchema;

use crate::text;
use crate::text::Text;

/// An option or a standing order, described so that a client can build a form for it.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Setting {
    /// The field that it sets.
    pub(crate) name: &'static str,
    #[schema(value_type = String)]
    pub(crate) label: Text,
    #[schema(value_type = String)]
    pub(crate) help: Text,
    pub(crate) default: SettingValue,
    /// Every value that it can take.
    pub(crate) choices: Vec<SettingChoice>,
    /// Of a standing order: it matters only in games that have this option on.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub(crate) option: Option<&'static str>,
    /// Of a standing order: its default may settle a real choice, unless [`ASK_IF_UNSURE`] is on.
    #[serde(skip)]
    pub(crate) is_rule_of_thumb: bool,
}

/// The standing order that holds back every rule of thumb. Each game with one has it.
pub(crate) const ASK_IF_UNSURE: &str = "ask_if_unsure";

/// Why options that are each valid do not go together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OptionConflict(pub(crate) Text);

/// One value of a setting.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub(crate) struct SettingChoice {
    pub(crate) value: SettingValue,
    #[schema(value_type = String)]
    pub(crate) label: Text,
}

/// A setting is a switch or one of a few words.
#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
#[serde(untagged)]
pub(crate) enum SettingValue {
    Switch(bool),
    Word(&'static str),
}

impl Setting {
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Every value that it can take, as JSON.
    pub fn values(&self) -> Vec<serde_json::Value> {
        let choices = self.choices.iter();
        choices.map(|one| serde_json::json!(one.value)).collect()
    }

    pub(crate) fn switch(name: &'static str, label: Text, help: Text, default: bool) -> Setting {
        let choices = [default, !default].map(|on| {
            (
                SettingValue::Switch(on),
                if on {
                    text!("setting-on")
                } else {
                    text!("setting-off")
                },
            )
        });
        Setting::new(name, label, help, choices)
    }

    /// `choices` pairs each word with its label; the first is the default.
    pub(crate) fn one_of<const N: usize>(
        name: &'static str,
        label: Text,
        help: Text,
        choices: [(&'static str, Text); N],
    ) -> Setting {
        let choices = choices.map(|(word, label)| (SettingValue::Word(word), label));
        Setting::new(name, label, help, choices)
    }

    /// `help` says where it makes the game ask.
    pub(crate) fn ask_if_unsure(help: Text) -> Setting {
        let label = text!("setting-ask-if-unsure");
        Setting::switch(ASK_IF_UNSURE, label, help, true)
    }

    pub(crate) fn rule_of_thumb(self) -> Setting {
        Setting {
            is_rule_of_thumb: true,
            ..self
        }
    }

    pub(crate) fn only_with(self, option: &'static str) -> Setting {
        Setting {
            option: Some(option),
            ..self
        }
    }

    fn new<const N: usize>(
        name: &'static str,
        label: Text,
        help: Text,
        choices: [(SettingValue, Text); N],
    ) -> Setting {
        Setting {
            name,
            label,
            help,
            default: choices[0].0,
            choices: choices
                .map(|(value, label)| SettingChoice { value, label })
                .into(),
            option: None,
            is_rule_of_thumb: false,
        }
    }
}
