-- A match is in its lobby while `round` is 0 and it has no pause, and is over once it has an ending.
CREATE TABLE matches (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    place         INTEGER NOT NULL,
    channel       INTEGER NOT NULL,
    starter       INTEGER NOT NULL,
    language      TEXT NOT NULL,
    is_alone      INTEGER NOT NULL,
    games         TEXT NOT NULL,
    rounds        INTEGER NOT NULL,
    seconds       INTEGER NOT NULL,
    word_language TEXT NOT NULL,
    theme         TEXT,
    pack          TEXT,
    -- That pack as it was, until the match ends, so that editing it changes no live match.
    pack_id       INTEGER,
    pack_text     TEXT,
    opened_at     INTEGER NOT NULL,
    round         INTEGER NOT NULL DEFAULT 0,
    pause_until   INTEGER,
    ending        TEXT,
    empty_rounds  INTEGER NOT NULL DEFAULT 0,
    answers       INTEGER NOT NULL DEFAULT 0,
    -- When it last moved on, which for one that is over is when it ended.
    touched_at    INTEGER NOT NULL,
    -- What its channel was last shown. It is claimed here, so that two processes show it once.
    shown_page    INTEGER NOT NULL DEFAULT 0,
    shown_at      INTEGER NOT NULL,
    stale_since   INTEGER,
    CONSTRAINT matches_place FOREIGN KEY (place) REFERENCES places ON DELETE CASCADE,
    CONSTRAINT matches_starter FOREIGN KEY (starter) REFERENCES players,
    CONSTRAINT matches_known_games CHECK (games IN ('anagram', 'prix', 'mixed')),
    CONSTRAINT matches_known_ending
        CHECK (ending IN ('finished', 'deserted', 'stopped', 'lapsed', 'abandoned')),
    CONSTRAINT matches_round_in_range CHECK (round BETWEEN 0 AND rounds)
) STRICT;
CREATE INDEX matches_in_channel ON matches (place, channel);
CREATE INDEX matches_by_starter ON matches (starter);
CREATE UNIQUE INDEX one_live_match ON matches (place, channel) WHERE ending IS NULL;

-- A secret that is brought to a lobby is a round with no number yet.
CREATE TABLE match_rounds (
    id              INTEGER PRIMARY KEY,
    match_id        INTEGER NOT NULL,
    number          INTEGER,
    bringer         INTEGER,
    kind            TEXT NOT NULL,
    clue            TEXT,
    opened_at       INTEGER,
    deadline        INTEGER,
    helped_position INTEGER,
    closed_at       INTEGER,
    outcome         TEXT,
    -- The rest are as in `games`.
    spelling        TEXT,
    shuffled        TEXT,
    word_language   TEXT,
    asked_length    INTEGER,
    price           INTEGER,
    upto            INTEGER,
    theme           TEXT,
    pack            TEXT,
    item            TEXT,
    french_item     TEXT,
    country         TEXT,
    year            INTEGER,
    currency        TEXT,
    cents           INTEGER,
    CONSTRAINT match_rounds_match FOREIGN KEY (match_id) REFERENCES matches ON DELETE CASCADE,
    CONSTRAINT match_rounds_bringer FOREIGN KEY (bringer) REFERENCES players,
    CONSTRAINT match_rounds_have_their_own_number UNIQUE (match_id, number),
    CONSTRAINT match_rounds_known_kind CHECK (kind IN ('anagram', 'prix')),
    CONSTRAINT match_rounds_known_outcome CHECK (outcome IN ('scored', 'stopped', 'withheld')),
    CONSTRAINT match_rounds_open_with_a_deadline CHECK ((number IS NULL) = (deadline IS NULL)),
    CONSTRAINT match_rounds_outcome_has_its_time CHECK ((closed_at IS NULL) = (outcome IS NULL))
) STRICT;
CREATE UNIQUE INDEX one_secret_per_bringer ON match_rounds (bringer, match_id)
    WHERE bringer IS NOT NULL;

-- A row for each member who answered in a round, and once it is scored, for its bringer.
CREATE TABLE match_entries (
    round    INTEGER NOT NULL,
    player   INTEGER NOT NULL,
    effort   TEXT NOT NULL,
    -- When they found the word, ran out or first estimated, and the match's `answers` just then.
    done_at  INTEGER,
    turn     INTEGER,
    -- Their latest estimate, in cents.
    estimate INTEGER,
    points   INTEGER NOT NULL DEFAULT 0,
    CONSTRAINT match_entries_key PRIMARY KEY (round, player),
    CONSTRAINT match_entries_round FOREIGN KEY (round) REFERENCES match_rounds ON DELETE CASCADE,
    CONSTRAINT match_entries_player FOREIGN KEY (player) REFERENCES players,
    CONSTRAINT match_entries_known_effort
        CHECK (effort IN ('searching', 'found', 'out', 'estimated', 'brought')),
    CONSTRAINT match_entries_have_their_estimate
        CHECK ((effort = 'estimated') = (estimate IS NOT NULL))
) STRICT, WITHOUT ROWID;
CREATE INDEX match_entries_by_player ON match_entries (player);

CREATE TABLE match_guesses (
    round     INTEGER NOT NULL,
    player    INTEGER NOT NULL,
    number    INTEGER NOT NULL,
    word      TEXT NOT NULL,
    is_free   INTEGER NOT NULL,
    played_at INTEGER NOT NULL,
    CONSTRAINT match_guesses_key PRIMARY KEY (round, player, number),
    CONSTRAINT match_guesses_round FOREIGN KEY (round) REFERENCES match_rounds ON DELETE CASCADE,
    CONSTRAINT match_guesses_player FOREIGN KEY (player) REFERENCES players
) STRICT, WITHOUT ROWID;

-- A row for each player of a match that is over. As in `results`, the key covers the leaderboard.
CREATE TABLE match_results (
    player   INTEGER NOT NULL,
    place    INTEGER NOT NULL,
    ended_at INTEGER NOT NULL,
    match_id INTEGER NOT NULL,
    channel  INTEGER NOT NULL,
    season   INTEGER NOT NULL,
    rank     INTEGER NOT NULL,
    points   INTEGER NOT NULL,
    won      INTEGER NOT NULL,
    counts   INTEGER NOT NULL,
    CONSTRAINT match_results_key PRIMARY KEY (player, place, ended_at, match_id),
    CONSTRAINT match_results_player FOREIGN KEY (player) REFERENCES players,
    CONSTRAINT match_results_match FOREIGN KEY (match_id) REFERENCES matches ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE UNIQUE INDEX match_results_by_match ON match_results (match_id, player);

-- As `left_games`: an erased member must not come back as a stranger to a live match.
CREATE TABLE left_matches (
    match_id    INTEGER NOT NULL,
    fingerprint BLOB NOT NULL,
    CONSTRAINT left_matches_key PRIMARY KEY (match_id, fingerprint),
    CONSTRAINT left_matches_match FOREIGN KEY (match_id) REFERENCES matches ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
