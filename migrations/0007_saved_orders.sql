-- A user's standing orders for all their games of one ruleset. Each game keeps its own copy.
CREATE TABLE saved_orders (
    user_id uuid  NOT NULL REFERENCES users,
    ruleset text  NOT NULL,
    orders  jsonb NOT NULL,
    PRIMARY KEY (user_id, ruleset)
);
