-- The built-in theme that a game was drawn from, or else the name that its pack then had. A game
-- holds all that it needs, so that a change to its theme or pack does not change it.
ALTER TABLE games ADD COLUMN theme TEXT;
ALTER TABLE games ADD COLUMN pack TEXT
    CONSTRAINT games_have_one_theme CHECK (theme IS NULL OR pack IS NULL);

-- When each channel last drew each card of a deck, so that it comes back as late as it can.
CREATE TABLE draws (
    place   INTEGER NOT NULL,
    deck    TEXT NOT NULL,
    channel INTEGER NOT NULL,
    card    TEXT NOT NULL,
    -- Counts this channel's draws from this deck.
    turn    INTEGER NOT NULL,
    CONSTRAINT draws_key PRIMARY KEY (place, deck, channel, card),
    CONSTRAINT draws_place FOREIGN KEY (place) REFERENCES places ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- A real lot: a thing with an exact price. Its game's `price` is that price rounded up.
ALTER TABLE games ADD COLUMN item TEXT;
ALTER TABLE games ADD COLUMN french_item TEXT;
ALTER TABLE games ADD COLUMN country TEXT;
ALTER TABLE games ADD COLUMN year INTEGER;
ALTER TABLE games ADD COLUMN currency TEXT;
ALTER TABLE games ADD COLUMN cents INTEGER
    CONSTRAINT games_real_lot_has_its_price CHECK ((cents IS NULL) = (item IS NULL));

-- A server's own words and lots. The text is kept as it was typed, and read again at each draw.
CREATE TABLE packs (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    place     INTEGER NOT NULL,
    name      TEXT NOT NULL,
    -- What the text has, so that packs can be listed without reading it.
    has_words INTEGER NOT NULL,
    has_lots  INTEGER NOT NULL,
    text      TEXT NOT NULL,
    CONSTRAINT packs_place FOREIGN KEY (place) REFERENCES places ON DELETE CASCADE,
    CONSTRAINT packs_have_their_own_name UNIQUE (place, name)
) STRICT;
