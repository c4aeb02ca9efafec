-- For the daily quota of tables that an account opens in vain. `updated_at` changes with every turn,
-- and is left out so that a turn's update stays within its page.
CREATE INDEX games_aborted ON games (creator) WHERE status = 'aborted' AND NOT imported;
