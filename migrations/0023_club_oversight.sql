-- Reports and acts outlast a club, so neither id is a foreign key.
ALTER TABLE player_reports ADD club_id uuid;
ALTER TABLE operator_acts ADD club_id uuid;

-- A code is stored only as its hash, so operators tell it by the reason for which it was made.
ALTER TABLE registration_codes ADD id uuid NOT NULL UNIQUE DEFAULT gen_random_uuid(), ADD reason text;

-- Whether it was opened with a component set that was its club's alone. It never changes.
ALTER TABLE games ADD club_set boolean NOT NULL DEFAULT false;

-- The ranks in those of these games that would otherwise be rated. They count in the club's leaderboard.
CREATE TABLE club_set_results (
    game_id uuid NOT NULL REFERENCES games ON DELETE CASCADE,
    user_id uuid NOT NULL,
    rank    integer NOT NULL,
    PRIMARY KEY (game_id, user_id)
);
