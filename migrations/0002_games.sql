-- Every component set that a game has been created with, by the hash that its first entry names.
CREATE TABLE component_sets (
    hash bytea PRIMARY KEY,
    body text NOT NULL
);

CREATE TABLE games (
    id           uuid PRIMARY KEY,
    -- Decides races, and no client sees it. Random rather than counted, so that a cached game
    -- cannot pass for current after the database has been restored to an earlier state.
    revision     bigint NOT NULL,
    secret       bytea NOT NULL,
    components   bytea NOT NULL REFERENCES component_sets,
    title        text,
    -- Whose words the title is, so that erasing the account can find it.
    creator      uuid NOT NULL,
    imported     boolean NOT NULL,
    -- The code in a private game's invitation link.
    invitation   text,
    -- Plans, standing orders and sent reminders, as JSON.
    desk         text NOT NULL,
    -- When the operator gave the game up because its log is damaged, which no entry can record.
    abandoned_at timestamptz,

    -- The rest is a projection of the log.
    hash         bytea NOT NULL,
    ruleset      text NOT NULL,
    status       text NOT NULL,
    -- The time per turn, or what a bank starts with.
    pace_seconds integer,
    private      boolean NOT NULL,
    summary      text NOT NULL,
    -- The users who are waited for and, in the same order, their deadlines.
    awaited      uuid[] NOT NULL,
    deadlines    timestamptz[] NOT NULL,
    updated_at   timestamptz NOT NULL,
    -- When a bot, a reminder, a timeout or expiry is due. It may be up to an hour early, and
    -- claiming it pushes it back by a lease.
    due_at       timestamptz,
    -- Whether the ratings have taken account of a finished game, rated or not.
    counted      boolean NOT NULL DEFAULT false
) WITH (fillfactor = 60);
-- A turn seldom changes an indexed column, which keeps its update within the row's page.
CREATE INDEX games_listed ON games (status, id) WHERE NOT private AND NOT imported;
CREATE INDEX games_due ON games (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX games_titled ON games (creator) WHERE title IS NOT NULL;
CREATE INDEX games_uncounted ON games (id) WHERE status = 'finished' AND NOT imported AND NOT counted;

-- `body` is the entry's canonical JSON, exactly as it was hashed. Rows are written only together
-- with their game's, so a foreign key would cost a look-up per turn and catch nothing.
CREATE TABLE game_log (
    game_id uuid NOT NULL,
    seq     integer NOT NULL,
    body    text NOT NULL,
    hash    bytea NOT NULL,
    PRIMARY KEY (game_id, seq)
);

CREATE FUNCTION refuse_to_change_log() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION 'game_log is append-only: % is refused', TG_OP;
END $$;
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON game_log
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_to_change_log();

-- A projection: who holds a seat.
CREATE TABLE game_members (
    game_id  uuid NOT NULL,
    user_id  uuid NOT NULL,
    ended_at timestamptz,
    PRIMARY KEY (game_id, user_id)
);
CREATE INDEX game_members_by_user ON game_members (user_id, ended_at, game_id);

-- Users who may see a private game without holding a seat. One whom nobody invited may only watch.
CREATE TABLE game_guests (
    game_id    uuid NOT NULL REFERENCES games,
    user_id    uuid NOT NULL REFERENCES users,
    invited_by uuid REFERENCES users,
    invited_at timestamptz,
    -- Declined or withdrawn. The row stays, so that inviting again sends no second notice.
    dismissed  boolean NOT NULL DEFAULT false,
    PRIMARY KEY (game_id, user_id)
);
CREATE INDEX game_guests_by_user ON game_guests (user_id, game_id);
CREATE INDEX game_guests_by_host ON game_guests (invited_by);

-- Games that were uploaded as records. Each has an id of ours; its log keeps the one it came with.
CREATE TABLE imports (
    game_id     uuid PRIMARY KEY REFERENCES games,
    user_id     uuid NOT NULL REFERENCES users,
    -- Of its last entry.
    hash        bytea NOT NULL,
    -- The record's key and signature, as JSON.
    endorsement text NOT NULL,
    UNIQUE (user_id, hash)
);

-- The first answer is not stored: replaying the game up to `seq` gives it again.
CREATE TABLE idempotency_keys (
    -- The game that the request was sent to, or the nil UUID if it created one.
    scope       uuid NOT NULL,
    user_id     uuid NOT NULL,
    key         text NOT NULL,
    fingerprint bytea NOT NULL,
    game_id     uuid NOT NULL,
    seq         integer NOT NULL,
    created_at  timestamptz NOT NULL,
    PRIMARY KEY (scope, user_id, key)
);
CREATE INDEX idempotency_keys_by_age ON idempotency_keys USING brin (created_at);

-- What users must be told, committed together with the entries that it is about.
-- It is emptied many times a second, so it is vacuumed early and never locked to be shrunk.
CREATE TABLE outbox (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    game_id    uuid NOT NULL,
    -- The game's latest entry when the notice arose.
    seq        integer NOT NULL,
    user_id    uuid NOT NULL,
    seat       smallint,
    kind       text NOT NULL,
    -- False for a further prompt within one spell, which only programs hear of.
    for_people boolean NOT NULL,
    detail     text,
    created_at timestamptz NOT NULL
) WITH (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 5000, vacuum_truncate = false);
