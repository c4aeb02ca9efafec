# Prepares the document for schemathesis's stateful phase. A chain of requests gets nowhere unless its first one
# creates something, which made-up terms seldom do, and unless its turns are those that the game offers.
def operations($prefix): .paths | to_entries[] | select(.key | startswith($prefix)) | .value[].operationId;
def links($prefix): [operations($prefix) | {(.): {operationId: ., parameters: {"path.id": "$response.body#/id"}}}] | add;
def turn: {
  requestBody: {prompt: "$response.body#/you/prompt/id", commands: ["$response.body#/you/prompt/choices/0/command"]},
  "x-schemathesis": {merge_body: false}
};
def after($path; $status; $links): .paths[$path].post.responses[$status].links = $links;

# Any POST with links may begin a chain, with a made-up id, so only these few have them.
(links("/v1/games/{id}") | (.take_turn, .preview_turn) += turn) as $game
| after("/v1/games"; "201"; $game)
| after("/v1/games/{id}/turns"; "200"; $game)
| after("/v1/clubs"; "201"; links("/v1/clubs/{id}"))
| after("/v1/tournaments"; "201"; links("/v1/tournaments/{id}"))
| .components.schemas.NewGame = {
  enum: [
    {ruleset: ("notre-dame", "court-of-miracles", "orleans"), seats: 2, clock: {per_turn_seconds: 86400}}
    | ., . + {bots: ["random"]}
  ]
}
| .components.schemas.NewTournament = {
  enum: [{name: "Cup", ruleset: "notre-dame", seats: 2, rounds: 2, format: ("league", "swiss")}]
}
