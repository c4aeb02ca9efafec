-- A user's choices about mail, and what is known of the address in `users.email`.
CREATE TABLE mailboxes (
    user_id           uuid PRIMARY KEY REFERENCES users,
    verified          boolean NOT NULL DEFAULT false,
    -- Replaces a verified address once it is verified itself.
    pending           text,
    rejected_address  text,
    rejection         text,
    rejected_at       timestamptz,
    mode              text NOT NULL DEFAULT 'immediate',
    chat              boolean NOT NULL DEFAULT true,
    time_zone         text NOT NULL DEFAULT 'UTC',
    digest_at         time NOT NULL DEFAULT '08:00',
    quiet_from        time,
    quiet_until       time,
    -- Kept readable, since every mail carries it. All it can do is switch notices off.
    unsubscribe_token uuid NOT NULL UNIQUE DEFAULT gen_random_uuid(),
    -- One worker at a time mails a user, so that it sees all that can be merged.
    leased_until      timestamptz
);

-- What is to be mailed: notices of a game, and mail about the account, which has an address.
CREATE TABLE mail_queue (
    id         uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    user_id    uuid NOT NULL REFERENCES mailboxes ON DELETE CASCADE,
    kind       text NOT NULL,
    game_id    uuid,
    seq        integer,
    seat       smallint,
    detail     text,
    address    text,
    created_at timestamptz NOT NULL,
    failures   integer NOT NULL DEFAULT 0,
    -- Null once mail about the account has gone. Its row stays, to limit how much more can be asked for.
    due_at     timestamptz,
    CHECK ((game_id IS NULL) <> (address IS NULL))
);
CREATE INDEX mail_queue_due ON mail_queue (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX mail_queue_by_user ON mail_queue (user_id);
CREATE INDEX mail_queue_by_address ON mail_queue (lower(address)) WHERE address IS NOT NULL;

CREATE TABLE mail_tokens (
    hash       bytea PRIMARY KEY,
    user_id    uuid NOT NULL REFERENCES mailboxes ON DELETE CASCADE,
    kind       text NOT NULL,
    address    text NOT NULL,
    expires_at timestamptz NOT NULL
);
CREATE INDEX mail_tokens_by_user ON mail_tokens (user_id);
CREATE INDEX users_by_email ON users (lower(email)) WHERE email IS NOT NULL;

CREATE TABLE webhooks (
    id              uuid PRIMARY KEY,
    user_id         uuid NOT NULL REFERENCES users,
    url             text NOT NULL,
    format          text NOT NULL,
    -- Null for all, those of later versions too.
    event_types     text[],
    secret          bytea NOT NULL,
    previous_secret bytea,
    previous_until  timestamptz,
    created_at      timestamptz NOT NULL,
    succeeded_at    timestamptz,
    -- Set by a `Retry-After`.
    paused_until    timestamptz,
    -- Null while it is enabled.
    disabled_reason text
);
CREATE INDEX webhooks_by_user ON webhooks (user_id);

-- The body is not stored: replaying the game up to `seq` gives it again.
CREATE TABLE webhook_deliveries (
    id         uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    webhook_id uuid NOT NULL REFERENCES webhooks ON DELETE CASCADE,
    kind       text NOT NULL,
    -- Null for a ping.
    game_id    uuid,
    seq        integer,
    seat       smallint,
    detail     text,
    created_at timestamptz NOT NULL,
    status     text NOT NULL DEFAULT 'pending',
    failures   integer NOT NULL DEFAULT 0,
    -- The latest ones, newest first.
    attempts   jsonb NOT NULL DEFAULT '[]',
    -- Claiming it pushes this back by a lease.
    due_at     timestamptz,
    CHECK ((status = 'pending') = (due_at IS NOT NULL))
);
CREATE INDEX webhook_deliveries_due ON webhook_deliveries (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX webhook_deliveries_pending ON webhook_deliveries (webhook_id, due_at) WHERE due_at IS NOT NULL;
CREATE INDEX webhook_deliveries_listed ON webhook_deliveries (webhook_id, created_at, id);

-- Users who have had their stream open lately. Only their notices are kept for it.
CREATE TABLE feeds (
    user_id    uuid PRIMARY KEY REFERENCES users,
    expires_at timestamptz NOT NULL
);

-- One statement at a time inserts here, so ids appear in order and `id > cursor` loses nothing.
CREATE TABLE feed_events (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    user_id    uuid NOT NULL REFERENCES feeds ON DELETE CASCADE,
    kind       text NOT NULL,
    game_id    uuid NOT NULL,
    seq        integer NOT NULL,
    seat       smallint,
    detail     text,
    created_at timestamptz NOT NULL
);
CREATE INDEX feed_events_by_user ON feed_events (user_id, id);
