-- When the latest whole backup was begun, by `parvis backup` or on a schedule.
CREATE TABLE latest_backup (
    singleton boolean PRIMARY KEY DEFAULT true CHECK (singleton),
    began_at  timestamptz NOT NULL
);
