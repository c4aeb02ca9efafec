# Statistics, search and records in bulk.

limited-downloads = downloads of records
api-filter-wrong = `{ $name }` cannot be read: { $cause }.
api-filter-unknown = This route has no parameter `{ $name }`. It takes { $known }.
api-filter-time = `{ $name }` must be a date such as 2026-03-01, or a time such as 2026-03-01T18:00:00Z. In an address, a plus is written %2B.
api-filter-needs-ruleset = `options` needs a `ruleset`.
api-filter-no-option = This game has no option `{ $name }`.
api-filter-option-values = The option `{ $name }` takes one of { $values }.
api-filter-other-ruleset = `ruleset` names another game than the path does.
api-filter-own-opponent = Nobody is their own opponent. Name two different players, or only one.
api-records-limit = `limit` is a whole number from 1 up. Leave it out to get all the records.
api-since-wrong = `since` must be the `game` of a record, a date such as 2026-03-01, or a time such as 2026-03-01T18:00:00Z. In an address, a plus is written %2B.
api-since-unknown = `since` names no game whose record you can download. If it has been deleted, or you have left its club, give an earlier game or the time of its last entry.
