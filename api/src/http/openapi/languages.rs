//! The headers that choose how texts come, which every route of the API takes, and the JSON of a
//! message.

use serde_json::{Value, json};

use super::members;

pub(super) fn describe(document: &mut Value) {
    let components = &mut document["components"];
    components["parameters"] = json!({
        "AcceptLanguage": {
            "name": "Accept-Language",
            "in": "header",
            "description": "The languages in which you want texts, with weights. An account's \
                            `language` wins over it, and with neither they are English.",
            "schema": {"type": "string"},
            "example": "ru-RU, en;q=0.5",
        },
        "Prefer": {
            "name": "Prefer",
            "in": "header",
            "description": "With `messages` (RFC 7240), every text that the server words is a \
                            `WordedText` in place of the string that this document shows. \
                            With `return=minimal`, a turn is answered with a `MinimalGame`.",
            "schema": {"type": "string"},
        },
    });
    components["headers"]["ContentLanguage"] = json!({
        "description": "The tag of the language that the answer's texts are in.",
        "schema": {"type": "string"},
    });
    components["headers"]["PreferenceApplied"] = json!({
        "description": "Which of `return=minimal` and `messages` were asked for by `Prefer`, and applied.",
        "schema": {"type": "string"},
    });
    describe_messages(&mut components["schemas"]);

    let paths = members(&mut document["paths"]).filter(|(path, _)| path.starts_with("/v1/"));
    for (_, operation) in paths.flat_map(|(_, item)| members(item)) {
        let own = operation["parameters"].as_array().into_iter().flatten();
        let common = ["AcceptLanguage", "Prefer"].map(|name| refer("parameters", name));
        operation["parameters"] = own.cloned().chain(common).collect();
        for (_, response) in members(&mut operation["responses"]) {
            response["headers"]["Content-Language"] = refer("headers", "ContentLanguage");
            response["headers"]["Preference-Applied"] = refer("headers", "PreferenceApplied");
        }
    }
}

fn refer(kind: &str, name: &str) -> Value {
    json!({"$ref": format!("#/components/{kind}/{name}")})
}

fn describe_messages(schemas: &mut Value) {
    let message = refer("schemas", "Message");
    schemas["WordedText"] = json!({
        "type": "object",
        "description": "A text as it comes with `Prefer: messages`.",
        "required": ["text", "message"],
        "properties": {
            "text": {"type": "string", "description": "What would have come without that header."},
            "message": message,
        },
    });
    schemas["Message"] = json!({
        "description": "A text in no language. A string, such as a user's name, stands for itself.",
        "oneOf": [
            {"type": "string"},
            {"type": "integer"},
            refer("schemas", "CatalogueMessage"),
            refer("schemas", "MessageList"),
            refer("schemas", "MessageSeat"),
        ],
    });
    schemas["CatalogueMessage"] = json!({
        "type": "object",
        "description": "A Fluent message of the catalogues, with its arguments.",
        "required": ["id"],
        "properties": {
            "id": {"type": "string", "description": "A message's id, or `id.attribute`.", "example": "seat-bot"},
            "args": {"type": "object", "additionalProperties": message},
        },
    });
    schemas["MessageList"] = json!({
        "type": "object",
        "description": "Items that are joined as the language joins them.",
        "required": ["list", "items"],
        "properties": {
            "list": {"type": "string", "enum": ["and", "or", "commas", "sentences"]},
            "items": {"type": "array", "items": message},
        },
    });
    schemas["MessageSeat"] = json!({
        "type": "object",
        "description": "A seat that has no name here. It reads as the message `seat-unnamed`.",
        "required": ["seat"],
        "properties": {"seat": {"type": "integer", "minimum": 0}},
    });
}
