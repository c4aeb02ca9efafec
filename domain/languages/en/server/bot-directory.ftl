api-listing-empty = Name at least one game.
api-listing-for-bots = Only an account that is marked as a program's can be listed. Mark it in its settings, or with `bot` in `PATCH /v1/me`.
