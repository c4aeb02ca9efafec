-- An erased account keeps its row, with nothing personal in it, because game logs name its id.
CREATE TABLE users (
    id            uuid PRIMARY KEY,
    name          text,
    -- The name with case, Unicode form and look-alike letters folded away: as it looks in
    -- capitals, and as it looks in small letters.
    name_key      text UNIQUE,
    small_key     text UNIQUE,
    password_hash text,
    email         text,
    bot           boolean NOT NULL,
    created_at    timestamptz NOT NULL,
    banned_at     timestamptz,
    erased_at     timestamptz,
    CHECK ((erased_at IS NULL) = (name IS NOT NULL))
);

-- An access token works only while its login's row exists.
CREATE TABLE logins (
    id                    uuid PRIMARY KEY,
    user_id               uuid NOT NULL REFERENCES users,
    refresh_hash          bytea NOT NULL,
    previous_refresh_hash bytea,
    created_at            timestamptz NOT NULL,
    refreshed_at          timestamptz NOT NULL,
    expires_at            timestamptz NOT NULL
);
CREATE INDEX logins_by_user ON logins (user_id);

-- A personal API token works only while its row exists.
CREATE TABLE api_tokens (
    id           uuid PRIMARY KEY,
    user_id      uuid NOT NULL REFERENCES users,
    name         text NOT NULL,
    scopes       text[] NOT NULL,
    game_id      uuid,
    created_at   timestamptz NOT NULL,
    expires_at   timestamptz,
    last_used_at timestamptz
);
CREATE INDEX api_tokens_by_user ON api_tokens (user_id);

CREATE TABLE registration_codes (
    code_hash  bytea PRIMARY KEY,
    uses_left  integer NOT NULL CHECK (uses_left >= 0),
    expires_at timestamptz NOT NULL
);

-- Retiring a key forgets its seed. Its public half is published for good.
CREATE TABLE signing_keys (
    kid        text PRIMARY KEY,
    purpose    text NOT NULL,
    public_key bytea NOT NULL,
    seed       bytea,
    created_at timestamptz NOT NULL,
    retired_at timestamptz,
    CHECK ((retired_at IS NULL) = (seed IS NOT NULL))
);
CREATE UNIQUE INDEX signing_keys_current ON signing_keys (purpose) WHERE retired_at IS NULL;
