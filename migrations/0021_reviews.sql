-- A projection: what the expert has found in a game that has ended. The row is also the job of finding it.
CREATE TABLE reviews (
    game_id  uuid PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    -- As JSON: numbers and commands, for the first `judged` of the game's `steps`.
    findings text NOT NULL,
    judged   integer NOT NULL,
    steps    integer NOT NULL,
    -- When its next slice is due; claiming it pushes that back by a lease. Null once it is whole.
    due_at   timestamptz,
    -- Those whom one party asked for wait in one line, in order. The number is too short to name anybody.
    line     smallint,
    asked_at timestamptz NOT NULL,
    -- Claims since the last slice that was stored.
    attempts smallint NOT NULL DEFAULT 0
);
CREATE INDEX reviews_waiting ON reviews (line, asked_at, game_id) WHERE due_at IS NOT NULL;

-- A projection of entry 0: the seed of a fork's first deal, or the one that the creator chose.
ALTER TABLE games ADD deal bytea;
-- The patterns rely on entries being canonical JSON, in whose strings every quote is escaped. A chosen seed
-- with such an escape in it is left to `parvis admin rebuild`.
UPDATE games SET deal = (
    SELECT CASE WHEN body LIKE '%"fork":{%' THEN decode(substring(body FROM '"seed":"([0-9a-f]{64})"'), 'hex')
                ELSE sha256('parvis/chosen-seed'::bytea || decode('00', 'hex')
                            || convert_to(substring(body FROM $$"seed":"([^"\\]*)"$$), 'UTF8')) END
    FROM game_log WHERE game_id = id AND seq = 0
) WHERE summary LIKE '%"fork":{%' OR summary LIKE '%"seeded":true%';
CREATE INDEX games_by_deal ON games (deal) WHERE deal IS NOT NULL AND status = 'running';
