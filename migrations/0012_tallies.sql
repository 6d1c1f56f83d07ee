-- How many of a match's players have each total, and how many are in each team, as JSON. It spares each
-- answer a reading of every player. NULL means that the next answer must count them again.
ALTER TABLE match_rounds ADD COLUMN tally TEXT;

-- A tally leaves out the excluded, so it is counted again when a moderator changes who they are.
CREATE TRIGGER recount_after_exclusion AFTER INSERT ON exclusions BEGIN
    UPDATE match_rounds SET tally = NULL
    WHERE match_id IN (SELECT id FROM matches WHERE place = new.place AND ending IS NULL);
END;
CREATE TRIGGER recount_after_inclusion AFTER DELETE ON exclusions BEGIN
    UPDATE match_rounds SET tally = NULL
    WHERE match_id IN (SELECT id FROM matches WHERE place = old.place AND ending IS NULL);
END;
