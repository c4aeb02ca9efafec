//! What the document says of games beyond the handlers' attributes.

use parvis_domain::schema;
use serde_json::Value;

use crate::problem::Code;

pub(super) fn describe(document: &mut Value) {
    let schemas = document["components"]["schemas"]
        .as_object_mut()
        .expect("there are schemas");
    schemas.extend(schema::game_schemas());

    for (path, item) in document["paths"].as_object_mut().into_iter().flatten() {
        for operation in item
            .as_object_mut()
            .into_iter()
            .flat_map(|item| item.values_mut())
        {
            if path.starts_with("/v1/games/{id}") {
                add_refusal(operation, Code::GameDamaged);
            }
            let parameters = operation.get("parameters").and_then(Value::as_array);
            if parameters.is_some_and(|all| all.iter().any(|one| one["name"] == "Idempotency-Key"))
            {
                add_refusal(operation, Code::InvalidHeader);
                add_refusal(operation, Code::KeyReused);
            }
        }
    }
}

fn add_refusal(operation: &mut Value, code: Code) {
    let description = &mut operation["responses"][code.status().to_string()]["description"];
    let own = description
        .as_str()
        .map(|own| format!("{own}\n\n"))
        .unwrap_or_default();
    *description = format!("{own}`{}`: {}.", code.name(), code.title()).into();
}
