-- The programs that take invitations. A program renews its row, so one that has stopped drops out.
CREATE TABLE listed_bots (
    user_id  uuid PRIMARY KEY REFERENCES users,
    rulesets text[] NOT NULL,
    until    timestamptz NOT NULL
);
