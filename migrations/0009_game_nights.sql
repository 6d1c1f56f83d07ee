-- A member who brought the same word as a round's bringer has a 'brought' entry from when it opens.
CREATE INDEX match_entries_of_bringers ON match_entries (round) WHERE effort = 'brought';

-- Who has opened a round's form without having played lately, so that the round waits for them. It
-- holds their keyed hash, since a press alone does not make them a player.
CREATE TABLE match_presses (
    round       INTEGER NOT NULL,
    fingerprint BLOB NOT NULL,
    CONSTRAINT match_presses_key PRIMARY KEY (round, fingerprint),
    CONSTRAINT match_presses_round FOREIGN KEY (round) REFERENCES match_rounds ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
