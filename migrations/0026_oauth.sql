-- A grant is an API token that an app got through OAuth. Its `name` is the app's `client_id`.
ALTER TABLE api_tokens
    ADD is_grant boolean NOT NULL DEFAULT false,
    -- Where its code was sent. Null for the device flow.
    ADD sent_to text;

-- What an app has set up ends with its grant.
ALTER TABLE webhooks ADD grant_id uuid REFERENCES api_tokens ON DELETE CASCADE;
ALTER TABLE club_feeds ADD grant_id uuid REFERENCES api_tokens ON DELETE CASCADE;
CREATE INDEX webhooks_by_grant ON webhooks (grant_id) WHERE grant_id IS NOT NULL;
CREATE INDEX club_feeds_by_grant ON club_feeds (grant_id) WHERE grant_id IS NOT NULL;

-- An authorization code or a device code. It is good only while the login that allowed it lasts.
CREATE TABLE oauth_codes (
    hash         bytea PRIMARY KEY,
    client_id    text NOT NULL,
    scopes       text[] NOT NULL,
    expires_at   timestamptz NOT NULL,
    -- These two are set for an authorization code.
    redirect_uri text,
    challenge    text,
    -- These two are for a device code.
    user_code    text UNIQUE,
    polled_at    timestamptz,
    denied       boolean NOT NULL DEFAULT false,
    login_id     uuid REFERENCES logins ON DELETE CASCADE,
    -- The grant that it has been exchanged for.
    grant_id     uuid
);
CREATE INDEX oauth_codes_by_login ON oauth_codes (login_id);
