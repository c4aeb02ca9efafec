CREATE TABLE backups (
    singleton boolean PRIMARY KEY DEFAULT true CHECK (singleton),
    -- Part of the name of each scheduled backup, so that a server never counts or prunes another's.
    mark      text NOT NULL DEFAULT left(gen_random_uuid()::text, 8),
    -- When the latest whole backup was begun, by `parvis backup` or on a schedule.
    latest    timestamptz
);
INSERT INTO backups DEFAULT VALUES;
