-- Since when a bot has had a turn to take; claiming it pushes that back by a lease. `due_at` is left to
-- reminders, timeouts and expiry. A row that an earlier version made due for its bot gets this column
-- when the timers look at it.
ALTER TABLE games ADD bot_due_at timestamptz;
CREATE INDEX games_bot_due ON games (creator, bot_due_at) WHERE bot_due_at IS NOT NULL;
