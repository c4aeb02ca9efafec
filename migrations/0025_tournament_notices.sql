-- For news of a tournament, which has no game: the outbox's column of that name.
ALTER TABLE club_feed_queue ADD detail text;

-- `tournament_seq` is the entry whose reason was reported.
ALTER TABLE player_reports ADD tournament_id uuid, ADD tournament_seq integer;
ALTER TABLE operator_acts ADD tournament_id uuid;
