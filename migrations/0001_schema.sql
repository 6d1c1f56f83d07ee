-- Times are Unix milliseconds. Discord's ids are stored as signed 64-bit integers.

CREATE TABLE installation (
    id              INTEGER PRIMARY KEY CHECK (id = 1),
    fingerprint_key BLOB NOT NULL,
    -- Rewritten by the health probe, which must prove that a write succeeds.
    probes          INTEGER NOT NULL DEFAULT 0
) STRICT;
INSERT INTO installation (id, fingerprint_key) VALUES (1, randomblob(32));

-- Interactions already acted on: Discord may deliver one twice.
CREATE TABLE interactions (
    id INTEGER PRIMARY KEY,
    at INTEGER NOT NULL
) STRICT;

-- The only table with a member's Discord id. An erased member's row stays, empty, so that games stay whole.
CREATE TABLE players (
    id          INTEGER PRIMARY KEY,
    user_id     INTEGER UNIQUE,
    fingerprint BLOB,
    CHECK ((user_id IS NULL) = (fingerprint IS NULL))
) STRICT;

-- A server, or a DM conversation. Erasing one clears its Discord id at once; its games are then swept.
CREATE TABLE places (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    discord_id INTEGER UNIQUE,
    is_server  INTEGER NOT NULL CHECK (is_server IN (0, 1)),
    used_at    INTEGER NOT NULL,
    season     INTEGER NOT NULL DEFAULT 1,
    language   TEXT,
    cooldown   INTEGER NOT NULL DEFAULT 10 CHECK (cooldown >= 0),
    secrets    TEXT NOT NULL DEFAULT 'anything' CHECK (secrets IN ('anything', 'dictionary', 'off'))
) STRICT;

-- The only table with names: one per place, so that a nickname never shows in another server.
CREATE TABLE members (
    place  INTEGER NOT NULL REFERENCES places ON DELETE CASCADE,
    player INTEGER NOT NULL REFERENCES players,
    -- NULL for an opponent who was named in a duel and has not played yet.
    name   TEXT,
    PRIMARY KEY (place, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX members_by_player ON members (player);

CREATE TABLE past_seasons (
    place    INTEGER NOT NULL REFERENCES places ON DELETE CASCADE,
    number   INTEGER NOT NULL,
    ended_at INTEGER NOT NULL,
    PRIMARY KEY (place, number)
) STRICT, WITHOUT ROWID;

-- A word typed in a DM, waiting to be played in a channel.
CREATE TABLE drafts (
    player     INTEGER PRIMARY KEY REFERENCES players,
    spelling   TEXT NOT NULL,
    clue       TEXT,
    expires_at INTEGER NOT NULL
) STRICT;

CREATE TABLE daily_words (
    language TEXT NOT NULL,
    slot     INTEGER NOT NULL CHECK (slot BETWEEN 1 AND 3),
    day      TEXT NOT NULL,
    -- Counts the passes through the pool: a word comes once in each.
    cycle    INTEGER NOT NULL,
    spelling TEXT NOT NULL,
    shuffled TEXT NOT NULL,
    PRIMARY KEY (day, language, slot),
    UNIQUE (language, slot, cycle, spelling)
) STRICT, WITHOUT ROWID;

CREATE TABLE daily_runs (
    id          INTEGER PRIMARY KEY,
    player      INTEGER NOT NULL REFERENCES players,
    day         TEXT NOT NULL,
    language    TEXT NOT NULL,
    started_at  INTEGER NOT NULL,
    finished_at INTEGER,
    solved      INTEGER CHECK (solved BETWEEN 0 AND 3),
    tries       INTEGER,
    streak      INTEGER,
    -- Only the puzzle in which a member made their first guess of the day is ranked.
    counts      INTEGER NOT NULL DEFAULT 0 CHECK (counts IN (0, 1)),
    UNIQUE (player, day, language)
) STRICT;
CREATE INDEX daily_standings ON daily_runs (player, finished_at, started_at, solved, tries, counts) WHERE counts;

CREATE TABLE games (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    kind          TEXT NOT NULL CHECK (kind IN ('anagram', 'prix')),
    mode          TEXT NOT NULL CHECK (mode IN ('together', 'race', 'daily')),
    -- A daily word has a run instead of a place and a channel.
    place         INTEGER REFERENCES places ON DELETE CASCADE,
    channel       INTEGER,
    run           INTEGER REFERENCES daily_runs ON DELETE CASCADE,
    number        INTEGER NOT NULL CHECK (number > 0),
    language      TEXT NOT NULL,
    starter       INTEGER NOT NULL REFERENCES players,
    opponent      INTEGER REFERENCES players,
    is_set        INTEGER NOT NULL CHECK (is_set IN (0, 1)),
    max_tries     INTEGER CHECK (max_tries > 0),
    -- The setter's clue, or the name of the item.
    note          TEXT,
    spelling      TEXT,
    shuffled      TEXT,
    word_language TEXT,
    asked_length  INTEGER,
    price         INTEGER CHECK (price BETWEEN 1 AND upto),
    upto          INTEGER,
    started_at    INTEGER NOT NULL,
    ended_at      INTEGER,
    ending        TEXT CHECK (ending IN ('won', 'lost', 'stopped', 'withheld')),
    CHECK ((ended_at IS NULL) = (ending IS NULL)),
    CHECK ((mode = 'daily') = (run IS NOT NULL) AND (run IS NULL) = (place IS NOT NULL AND channel IS NOT NULL)),
    CHECK ((kind = 'anagram') = (spelling IS NOT NULL AND shuffled IS NOT NULL AND word_language IS NOT NULL)),
    CHECK ((kind = 'prix') = (price IS NOT NULL AND upto IS NOT NULL)),
    CHECK (opponent IS NULL OR (mode = 'together' AND opponent <> starter))
) STRICT;
CREATE UNIQUE INDEX games_in_channel ON games (place, channel, kind, number);
CREATE UNIQUE INDEX one_live_game ON games (place, channel, kind) WHERE ended_at IS NULL AND place IS NOT NULL;
CREATE UNIQUE INDEX games_in_run ON games (run, number) WHERE run IS NOT NULL;
CREATE INDEX games_by_setter ON games (starter, ended_at) WHERE is_set;

-- A move's team follows from the game's mode: its player in a race, otherwise the channel.
CREATE TABLE moves (
    game   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL CHECK (number > 0),
    player INTEGER NOT NULL REFERENCES players,
    kind   TEXT NOT NULL CHECK (kind IN ('guess', 'hint')),
    -- The word or price guessed, or the position that a hint revealed, from 0.
    value  TEXT NOT NULL,
    at     INTEGER NOT NULL,
    PRIMARY KEY (game, number)
) STRICT, WITHOUT ROWID;

-- A row per participant of a finished game. The key's order makes the table its own covering index.
CREATE TABLE results (
    player   INTEGER NOT NULL REFERENCES players,
    place    INTEGER NOT NULL,
    ended_at INTEGER NOT NULL,
    game     INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    channel  INTEGER NOT NULL,
    season   INTEGER NOT NULL,
    kind     TEXT NOT NULL CHECK (kind IN ('anagram', 'prix')),
    won      INTEGER NOT NULL CHECK (won IN (0, 1)),
    tries    INTEGER NOT NULL CHECK (tries > 0),
    -- False for practice, and past a setter's three games a day for one winner.
    counts   INTEGER NOT NULL CHECK (counts IN (0, 1)),
    -- The tries were this player's alone.
    own      INTEGER NOT NULL CHECK (own IN (0, 1)),
    -- Own tries on a puzzle of standard size: what the ranking by tries reads.
    rated    INTEGER NOT NULL CHECK (rated IN (0, 1)),
    PRIMARY KEY (player, place, ended_at, game)
) STRICT, WITHOUT ROWID;
CREATE INDEX results_by_game ON results (game);

-- The next three tables outlive a member's erasure, so they hold a keyed hash of the id and not the id.

CREATE TABLE exclusions (
    place       INTEGER NOT NULL REFERENCES places ON DELETE CASCADE,
    fingerprint BLOB NOT NULL,
    PRIMARY KEY (place, fingerprint)
) STRICT, WITHOUT ROWID;

CREATE TABLE spent_dailies (
    day         TEXT NOT NULL,
    language    TEXT NOT NULL,
    fingerprint BLOB NOT NULL,
    PRIMARY KEY (day, language, fingerprint)
) STRICT, WITHOUT ROWID;

-- An erased member must not come back as a stranger to a live game that they set or played in.
CREATE TABLE left_games (
    game        INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    fingerprint BLOB NOT NULL,
    PRIMARY KEY (game, fingerprint)
) STRICT, WITHOUT ROWID;
