-- A notice need not be about a game. This only admits more rows, so a process of the version before
-- can go on running beside a new one.
ALTER TABLE outbox ALTER game_id DROP NOT NULL, ALTER seq DROP NOT NULL;
ALTER TABLE feed_events ALTER game_id DROP NOT NULL, ALTER seq DROP NOT NULL;
-- Its `address` alone tells mail about the account from a notice.
ALTER TABLE mail_queue DROP CONSTRAINT mail_queue_check, ADD CHECK (game_id IS NULL OR address IS NULL);
