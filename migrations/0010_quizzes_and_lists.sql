-- A moderator's answer to the question of which columns to read. A live match keeps a copy of it.
ALTER TABLE packs ADD COLUMN reading TEXT;
ALTER TABLE matches ADD COLUMN pack_reading TEXT;
-- Lists are now read as a whole, so `has_words` and `has_lots` must be worked out again, which SQL cannot do.
ALTER TABLE packs ADD COLUMN needs_reading INTEGER NOT NULL DEFAULT 0;
UPDATE packs SET needs_reading = 1;
CREATE INDEX packs_to_read ON packs (id) WHERE needs_reading;
