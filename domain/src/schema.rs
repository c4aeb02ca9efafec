//! The JSON Schemas of each game's options, orders, commands, events and view.

use serde_json::{Map, Value, json};
use utoipa::ToSchema;

use crate::canonical::to_value;
use crate::rules::Ruleset;

/// Stands for a union that [`merge`] defines; only its name is used.
macro_rules! union {
    ($($name:ident = $schema:ident),*) => {$(
        #[derive(ToSchema)]
        #[schema(as = $schema)]
        pub struct $name {}
    )*};
}
union!(
    AnyOptions = Options,
    AnyOrders = Orders,
    AnyCommand = Command,
    AnyEvent = GameEvent,
    AnyView = View
);

const SCHEMAS: &str = "#/components/schemas/";

pub(crate) struct GameSchemas {
    /// The names of the options, orders, command, event and view schemas.
    roots: [String; 5],
    named: Vec<(String, Value)>,
}

pub(crate) fn of_game<R: Ruleset>() -> GameSchemas {
    fn collect<T: ToSchema>(into: &mut Vec<(String, Value)>) -> String {
        let mut found = vec![(T::name().into_owned(), T::schema())];
        T::schemas(&mut found);
        into.extend(
            found
                .into_iter()
                .map(|(name, schema)| (name, to_value(&schema))),
        );
        T::name().into_owned()
    }
    let mut named = Vec::new();
    let roots = [
        collect::<R::Options>(&mut named),
        collect::<R::Orders>(&mut named),
        collect::<R::Command>(&mut named),
        collect::<R::Event>(&mut named),
        collect::<R::View>(&mut named),
    ];
    GameSchemas { roots, named }
}

/// The games' schemas under names prefixed with the game's, and the unions `Options`, `Orders`,
/// `Command`, `GameEvent` and `View` over them all. Each game comes with its id.
pub(crate) fn merge(
    games: impl Iterator<Item = (&'static str, GameSchemas)>,
) -> Map<String, Value> {
    let mut all = Map::new();
    let mut unions: [Vec<Value>; 5] = Default::default();
    let mut views = Map::new();
    for (id, GameSchemas { roots, named }) in games {
        let prefix = pascal_case(id);
        for (name, mut schema) in named {
            prefix_references(&mut schema, &prefix);
            if name == roots[4] {
                tag_view(&mut schema, id);
            }
            let earlier = all.insert(prefixed(&prefix, &name), schema.clone());
            assert!(
                earlier.is_none_or(|earlier| earlier == schema),
                "two schemas are named {name}"
            );
        }
        let roots = roots.map(|root| format!("{SCHEMAS}{prefix}{root}"));
        views.insert(id.to_owned(), json!(roots[4]));
        for (union, root) in unions.iter_mut().zip(roots) {
            union.push(json!({ "$ref": root }));
        }
    }
    let [options, orders, commands, events, view] = unions;
    let any = |text: &str, of: Vec<Value>| json!({ "description": text, "anyOf": of });
    all.extend([
        (
            "Options".to_owned(),
            any("The options of the game's ruleset.", options),
        ),
        (
            "Orders".to_owned(),
            any("The standing orders of the game's ruleset.", orders),
        ),
        (
            "Command".to_owned(),
            any("A command of the game's ruleset.", commands),
        ),
        (
            "GameEvent".to_owned(),
            any("An event of the game's ruleset.", events),
        ),
        (
            "View".to_owned(),
            json!({
                "description": "The position, as far as the viewer may know it.",
                "oneOf": view,
                "discriminator": { "propertyName": "ruleset", "mapping": views },
            }),
        ),
    ]);
    all
}

/// Gives each variant of every union tagged by `type` or `kind` a name, and the union a discriminator,
/// which is what client generators need to make one class per variant.
pub fn name_variants(schemas: &mut Map<String, Value>) {
    let tagged_by = |field: &'static str, variants: &[Value]| {
        let tags = variants.iter().map(|variant| {
            let tag = variant["properties"][field]["enum"][0].as_str();
            tag.map(str::to_owned)
        });
        Some((field, tags.collect::<Option<Vec<_>>>()?))
    };
    let mut named = Vec::new();
    for (name, schema) in schemas.iter_mut() {
        let Some(variants) = schema.get_mut("oneOf").and_then(Value::as_array_mut) else {
            continue;
        };
        let Some((field, tags)) = tagged_by("type", variants).or(tagged_by("kind", variants))
        else {
            continue;
        };
        let mut mapping = Map::new();
        for (variant, tag) in variants.iter_mut().zip(tags) {
            let variant_name = format!("{name}{}", pascal_case(&tag));
            let reference = format!("{SCHEMAS}{variant_name}");
            named.push((
                variant_name,
                std::mem::replace(variant, json!({ "$ref": reference })),
            ));
            mapping.insert(tag, reference.into());
        }
        schema["discriminator"] = json!({ "propertyName": field, "mapping": mapping });
    }
    for (name, variant) in named {
        assert!(!schemas.contains_key(&name), "two schemas are named {name}");
        schemas.insert(name, variant);
    }
}

fn pascal_case(words: &str) -> String {
    let capitalise = |word: &str| word[..1].to_ascii_uppercase() + &word[1..];
    words.split(['-', '_', '.']).map(capitalise).collect()
}

fn prefixed(prefix: &str, name: &str) -> String {
    match name {
        "Seat" | "Outcome" => name.to_owned(),
        _ => format!("{prefix}{name}"),
    }
}

fn prefix_references(schema: &mut Value, prefix: &str) {
    match schema {
        Value::String(text) => {
            if let Some(name) = text.strip_prefix(SCHEMAS) {
                *text = format!("{SCHEMAS}{}", prefixed(prefix, name));
            }
        }
        Value::Array(items) => items
            .iter_mut()
            .for_each(|item| prefix_references(item, prefix)),
        Value::Object(fields) => {
            fields
                .values_mut()
                .for_each(|field| prefix_references(field, prefix));
        }
        _ => {}
    }
}

fn tag_view(schema: &mut Value, ruleset: &str) {
    schema["properties"]["ruleset"] = json!({ "type": "string", "enum": [ruleset] });
    if let Some(required) = schema["required"].as_array_mut() {
        required.insert(0, "ruleset".into());
    }
}
