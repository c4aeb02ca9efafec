-- pgbench script: one durable statement per move; each client plays its own game, counted from :first.
-- \gset aborts the run if the version check matches no row.
WITH head AS (
  UPDATE game SET version = version + 1, updated_at = now()
  WHERE id = :first::bigint + :client_id AND version = :version RETURNING id, version
), logged AS (
  INSERT INTO game_log (game_id, seq, payload) SELECT id, version, repeat('x', 200) FROM head
), queued AS (
  INSERT INTO outbox (game_id, seq, kind) SELECT id, version, 'turn' FROM head
)
SELECT version FROM head \gset
