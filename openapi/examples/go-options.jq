# Reads the OpenAPI document, and prints the options that openapi-generator's `go` needs for it.
.components.schemas as $schemas
| {
  additionalProperties: {
    # Otherwise two lists with the same word declare the same constant.
    enumClassPrefix: true,
    # Otherwise a field that is added later is an error.
    disallowAdditionalPropertiesIfNotPresent: false,
    # Otherwise a union's members are told apart by their fields, and not by their tag.
    useOneOfDiscriminatorLookup: true
  },
  # The constructor of `Game` is called `NewGame`, so the schema `NewGame` becomes `GameInput`.
  modelNameMappings: [$schemas | keys[] | select($schemas["New" + .]) | {("New" + .): (. + "Input")}] | add
}
