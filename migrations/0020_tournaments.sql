CREATE TABLE tournaments (
    id           uuid PRIMARY KEY,
    -- Names the state of its log, as a game's does.
    revision     bigint NOT NULL,
    -- The secrets of a duplicate deal's rounds are derived from it.
    secret       bytea NOT NULL,
    name         text NOT NULL,
    -- It has no foreign key, since a tournament outlives its club, and then admits only its own members.
    club         uuid,
    -- The end of a worker's claim on it.
    leased_until timestamptz,
    -- Digests of its creator with their `Idempotency-Key`, and of the request that it came with.
    creation_key bytea UNIQUE,
    fingerprint  bytea,

    -- The rest is a projection of the log.
    creator      uuid NOT NULL,
    status       text NOT NULL,
    summary      text NOT NULL,
    due_at       timestamptz
);
CREATE INDEX tournaments_by_club ON tournaments (club, id);
CREATE INDEX tournaments_by_creator ON tournaments (creator);
CREATE INDEX tournaments_due ON tournaments (due_at) WHERE due_at IS NOT NULL;

-- Appended to only while the tournament's row is locked. `body` is the entry as JSON.
CREATE TABLE tournament_log (
    tournament_id uuid NOT NULL REFERENCES tournaments,
    seq           integer NOT NULL,
    body          text NOT NULL,
    PRIMARY KEY (tournament_id, seq)
);

CREATE FUNCTION refuse_to_change_tournament_log() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION 'tournament_log is append-only: % is refused', TG_OP;
END $$;
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON tournament_log
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_to_change_tournament_log();

-- Why an organiser made an entry. It is beside the log, so that it can be erased with its author.
CREATE TABLE tournament_reasons (
    tournament_id uuid NOT NULL REFERENCES tournaments,
    seq           integer NOT NULL,
    author        uuid NOT NULL,
    reason        text NOT NULL,
    PRIMARY KEY (tournament_id, seq)
);
CREATE INDEX tournament_reasons_by_author ON tournament_reasons (author);

-- A projection: entrants, those who have been replaced, and reserves.
CREATE TABLE tournament_members (
    tournament_id uuid NOT NULL REFERENCES tournaments,
    user_id       uuid NOT NULL,
    PRIMARY KEY (tournament_id, user_id)
);
CREATE INDEX tournament_members_by_user ON tournament_members (user_id);

-- Outsiders who have been shown a table of a duplicate round, as its substitutes. The key keeps each from
-- seeing a second. The rows go when the round ends.
CREATE TABLE duplicate_guests (
    tournament_id uuid NOT NULL,
    user_id       uuid NOT NULL,
    game_id       uuid NOT NULL,
    PRIMARY KEY (tournament_id, user_id)
);

ALTER TABLE games
    ADD tournament uuid,
    -- True for a table of a duplicate round until the round's last table has ended.
    ADD sealed boolean NOT NULL DEFAULT false,
    -- Whether its tournament has noticed its end.
    ADD scored boolean NOT NULL DEFAULT false;
CREATE INDEX games_unscored ON games (tournament) WHERE tournament IS NOT NULL AND NOT scored AND status <> 'running';
