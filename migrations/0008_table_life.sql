-- The latest time at which any server could write. Null until one has run.
CREATE TABLE heartbeat (
    singleton boolean PRIMARY KEY DEFAULT true CHECK (singleton),
    at        timestamptz
) WITH (fillfactor = 10);
INSERT INTO heartbeat DEFAULT VALUES;

-- The gaps in the heartbeat.
CREATE TABLE outages (
    ended_at timestamptz PRIMARY KEY,
    began_at timestamptz NOT NULL,
    -- The games up to this id have been made due, so that they log it. Null once all have.
    swept_to uuid
);

-- Whether a banned or erased user has been taken out of their games.
ALTER TABLE users ADD unseated boolean NOT NULL DEFAULT false;
CREATE INDEX users_to_unseat ON users (id) WHERE NOT unseated AND (banned_at IS NOT NULL OR erased_at IS NOT NULL);
CREATE INDEX users_banned ON users (banned_at) WHERE banned_at IS NOT NULL;

ALTER TABLE game_guests ADD times_told smallint NOT NULL DEFAULT 1;

-- People and programs are rated apart, and a game that was aborted after somebody left counts too.
ALTER TABLE rated_results ADD pool text NOT NULL DEFAULT 'people';
ALTER TABLE ratings ADD pool text NOT NULL DEFAULT 'people', DROP CONSTRAINT ratings_pkey, ADD PRIMARY KEY (user_id, ruleset, pool);
DROP INDEX games_uncounted;
CREATE INDEX games_uncounted ON games (id) WHERE status IN ('finished', 'aborted') AND NOT imported AND NOT counted;

-- A log can go only whole, with its game's row, and only if it is an import, a table that never started,
-- or a fork in which nobody but its creator has acted. The patterns rely on entries being canonical JSON,
-- in whose strings every quote is escaped.
CREATE FUNCTION delete_whole_log() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF NOT OLD.imported AND EXISTS (SELECT FROM game_log WHERE game_id = OLD.id AND body LIKE '%"type":"start"},"actor":%')
        AND EXISTS (
            SELECT FROM game_log WHERE game_id = OLD.id AND (
                seq = 0 AND body LIKE '%"fork":null%'
                OR body LIKE '%"actor":{"user":"%' AND body NOT LIKE '%"actor":{"user":"' || OLD.creator || '"%'))
    THEN
        RAISE EXCEPTION 'game_log is append-only: a game that was played cannot be deleted';
    END IF;
    DELETE FROM game_log WHERE game_id = OLD.id;
    RETURN OLD;
END $$;
CREATE TRIGGER whole_log BEFORE DELETE ON games FOR EACH ROW EXECUTE FUNCTION delete_whole_log();

CREATE OR REPLACE FUNCTION refuse_to_change_log() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    -- Only the trigger above deletes from within a trigger.
    IF TG_OP = 'DELETE' AND pg_trigger_depth() > 1 THEN
        RETURN NULL;
    END IF;
    RAISE EXCEPTION 'game_log is append-only: % is refused', TG_OP;
END $$;
