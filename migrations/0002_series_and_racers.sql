-- Migrations run with foreign keys off, so dropping a table leaves the rows that refer to it.
-- Constraints are named, so that an error says which one failed and a later migration can too.

-- `mode` now says only whose tries they are. That a game is a daily word follows from its `run`.
CREATE TABLE new_games (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    kind          TEXT NOT NULL,
    mode          TEXT NOT NULL,
    -- A game is played either in a channel of a place, or in a series.
    place         INTEGER,
    channel       INTEGER,
    run           INTEGER,
    number        INTEGER NOT NULL,
    language      TEXT NOT NULL,
    starter       INTEGER NOT NULL,
    opponent      INTEGER,
    -- The starter chose the secret, rather than the bot.
    is_set        INTEGER NOT NULL,
    max_tries     INTEGER,
    -- The setter's clue, or the name of the item.
    note          TEXT,
    spelling      TEXT,
    shuffled      TEXT,
    word_language TEXT,
    asked_length  INTEGER,
    price         INTEGER,
    upto          INTEGER,
    started_at    INTEGER NOT NULL,
    ended_at      INTEGER,
    ending        TEXT,
    CONSTRAINT games_place FOREIGN KEY (place) REFERENCES places ON DELETE CASCADE,
    CONSTRAINT games_run FOREIGN KEY (run) REFERENCES daily_runs ON DELETE CASCADE,
    CONSTRAINT games_starter FOREIGN KEY (starter) REFERENCES players,
    CONSTRAINT games_opponent FOREIGN KEY (opponent) REFERENCES players,
    CONSTRAINT games_known_kind CHECK (kind IN ('anagram', 'prix')),
    CONSTRAINT games_known_mode CHECK (mode IN ('together', 'race')),
    CONSTRAINT games_known_ending
        CHECK (ending IN ('won', 'lost', 'stopped', 'withheld', 'expired')),
    CONSTRAINT games_number_from_one CHECK (number > 0),
    CONSTRAINT games_is_set_is_boolean CHECK (is_set IN (0, 1)),
    CONSTRAINT games_have_a_try CHECK (max_tries > 0),
    CONSTRAINT games_price_in_range CHECK (price BETWEEN 1 AND upto),
    CONSTRAINT games_ending_has_its_time CHECK ((ended_at IS NULL) = (ending IS NULL)),
    CONSTRAINT games_have_one_home
        CHECK ((run IS NULL) = (place IS NOT NULL AND channel IS NOT NULL)),
    CONSTRAINT games_anagram_has_its_word CHECK (
        (kind = 'anagram')
        = (spelling IS NOT NULL AND shuffled IS NOT NULL AND word_language IS NOT NULL)
    ),
    CONSTRAINT games_prix_has_its_price
        CHECK ((kind = 'prix') = (price IS NOT NULL AND upto IS NOT NULL)),
    CONSTRAINT games_duel_has_two_players
        CHECK (opponent IS NULL OR (mode = 'together' AND opponent <> starter))
) STRICT;

-- The highest id ever given is carried over. Its game may be erased while its buttons live on.
INSERT INTO sqlite_sequence (name, seq)
    SELECT 'new_games', seq FROM sqlite_sequence WHERE name = 'games';
INSERT INTO new_games
    SELECT id, kind, iif(mode = 'daily', 'together', mode), place, channel, run, number, language,
        starter, opponent, is_set, max_tries, note, spelling, shuffled, word_language, asked_length,
        price, upto, started_at, ended_at, ending
    FROM games;
DROP TABLE games;
ALTER TABLE new_games RENAME TO games;

CREATE UNIQUE INDEX games_in_channel ON games (place, channel, kind, number);
CREATE UNIQUE INDEX one_live_game ON games (place, channel, kind)
    WHERE ended_at IS NULL AND place IS NOT NULL;
CREATE UNIQUE INDEX games_in_run ON games (run, number) WHERE run IS NOT NULL;
CREATE INDEX live_games_in_runs ON games (run) WHERE ended_at IS NULL AND run IS NOT NULL;
CREATE INDEX games_by_setter ON games (starter, ended_at) WHERE is_set;

-- A process of the first release that is still running would add moves without their row in
-- `racers`. With this new name its statements fail instead, and it says that nothing was saved.
ALTER TABLE moves RENAME COLUMN at TO played_at;

-- A racer's guess reads their own moves alone. The flag keeps every other move out of the index.
ALTER TABLE moves ADD COLUMN in_race INTEGER NOT NULL DEFAULT 0
    CONSTRAINT moves_in_race_is_boolean CHECK (in_race IN (0, 1));
UPDATE moves SET in_race = 1 WHERE game IN (SELECT id FROM games WHERE mode = 'race');
CREATE INDEX moves_of_racer ON moves (game, player) WHERE in_race;

-- A row per player of a race, kept in step with its moves, so that a board need not read those.
CREATE TABLE racers (
    game        INTEGER NOT NULL,
    player      INTEGER NOT NULL,
    -- 1 for the first to join, and so on. The highest is the number of racers.
    arrival     INTEGER NOT NULL,
    tries       INTEGER NOT NULL,
    last_try_at INTEGER NOT NULL,
    CONSTRAINT racers_key PRIMARY KEY (game, player),
    CONSTRAINT racers_game FOREIGN KEY (game) REFERENCES games ON DELETE CASCADE,
    CONSTRAINT racers_player FOREIGN KEY (player) REFERENCES players,
    CONSTRAINT racers_arrival_from_one CHECK (arrival > 0),
    CONSTRAINT racers_tries_from_zero CHECK (tries >= 0)
) STRICT, WITHOUT ROWID;
INSERT INTO racers (game, player, arrival, tries, last_try_at)
    SELECT game, player, row_number() OVER (PARTITION BY game ORDER BY first_move), tries,
        (SELECT played_at FROM moves WHERE game = field.game AND number = last_move)
    FROM (
        SELECT game, player, count(*) AS tries, min(number) AS first_move, max(number) AS last_move
        FROM moves INDEXED BY moves_of_racer WHERE in_race GROUP BY game, player
    ) AS field;
CREATE UNIQUE INDEX racers_by_arrival ON racers (game, arrival);
