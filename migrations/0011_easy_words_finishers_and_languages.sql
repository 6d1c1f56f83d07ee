-- In an easy game, players are told which letters are well placed.
ALTER TABLE games ADD COLUMN is_easy INTEGER NOT NULL DEFAULT 0;

-- The message of a server's latest daily post, which is edited as its members finish that day's puzzle.
CREATE TABLE daily_messages (
    place         INTEGER NOT NULL,
    day           TEXT NOT NULL,
    language      TEXT NOT NULL,
    channel       INTEGER NOT NULL,
    message       INTEGER NOT NULL,
    -- A hash of the card that it shows, if that is known.
    digest        INTEGER,
    -- How often its list may have changed, and how many of those times it has caught up with. It starts one
    -- behind, since someone may have finished while it was on its way.
    changes       INTEGER NOT NULL DEFAULT 1,
    shown_changes INTEGER NOT NULL DEFAULT 0,
    next_edit_at  INTEGER NOT NULL DEFAULT 0,
    CONSTRAINT daily_messages_key PRIMARY KEY (place),
    CONSTRAINT daily_messages_place FOREIGN KEY (place) REFERENCES places ON DELETE CASCADE
) STRICT;
CREATE INDEX daily_messages_to_edit ON daily_messages (next_edit_at) WHERE changes > shown_changes;

-- The languages of those who have set or played a puzzle, from its author's, which say what is masked
-- there. Earlier puzzles were masked for French and English.
ALTER TABLE games ADD COLUMN audience TEXT NOT NULL DEFAULT 'en fr';
ALTER TABLE match_rounds ADD COLUMN audience TEXT NOT NULL DEFAULT 'en fr';
ALTER TABLE quiz_questions ADD COLUMN audience TEXT NOT NULL DEFAULT 'en fr';

-- Each language's folder names the catalogue's items, and has every name that these columns held.
ALTER TABLE games DROP COLUMN french_item;
ALTER TABLE match_rounds DROP COLUMN french_item;
ALTER TABLE quiz_questions DROP COLUMN french_item;

-- A pack with no language has the letters from a to z alone, as earlier packs did.
ALTER TABLE packs ADD COLUMN language TEXT;
ALTER TABLE matches ADD COLUMN pack_language TEXT;
-- Headings and prices are now read in more languages.
UPDATE packs SET needs_reading = 1;
