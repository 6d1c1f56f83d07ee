-- A moderator's answer to the question of which columns to read. A live match keeps a copy of it.
ALTER TABLE packs ADD COLUMN reading TEXT;
ALTER TABLE matches ADD COLUMN pack_reading TEXT;
-- Lists are now read as a whole, so `has_words` and `has_lots` must be worked out again, which SQL cannot do.
ALTER TABLE packs ADD COLUMN needs_reading INTEGER NOT NULL DEFAULT 0;
UPDATE packs SET needs_reading = 1;
CREATE INDEX packs_to_read ON packs (id) WHERE needs_reading;

-- A quiz. Its id is at least the time, as a game's is.
CREATE TABLE quizzes (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    place         INTEGER NOT NULL,
    channel       INTEGER NOT NULL,
    -- Who set it, until they delete their data.
    author        INTEGER,
    language      TEXT NOT NULL,
    theme         TEXT,
    pack          TEXT,
    length        INTEGER NOT NULL,
    is_spelling   INTEGER NOT NULL,
    opened_at     INTEGER NOT NULL,
    -- Its deadline, or the time at which it was closed before that.
    ends_at       INTEGER NOT NULL,
    -- Set once its answers may be out, so that a clock which goes back does not open it again.
    is_closed     INTEGER NOT NULL DEFAULT 0,
    -- Whether its podium is out, and whether the bot could post that by itself.
    is_announced  INTEGER NOT NULL DEFAULT 0,
    may_post      INTEGER NOT NULL,
    -- Until then, the podium is left to the process that has claimed it.
    claimed_until INTEGER NOT NULL DEFAULT 0,
    CONSTRAINT quizzes_place FOREIGN KEY (place) REFERENCES places ON DELETE CASCADE,
    CONSTRAINT quizzes_author FOREIGN KEY (author) REFERENCES players,
    CONSTRAINT quizzes_have_one_theme CHECK ((theme IS NULL) <> (pack IS NULL))
) STRICT;
CREATE INDEX quizzes_by_place ON quizzes (place, ends_at);
CREATE INDEX quizzes_by_author ON quizzes (author) WHERE author IS NOT NULL;
CREATE INDEX quizzes_to_post ON quizzes (ends_at) WHERE may_post AND NOT is_announced;

-- Its own copy of each question, numbered from 1. The columns from `spelling` on are as in `games`.
CREATE TABLE quiz_questions (
    quiz          INTEGER NOT NULL,
    number        INTEGER NOT NULL,
    kind          TEXT NOT NULL,
    clue          TEXT,
    spelling      TEXT,
    shuffled      TEXT,
    word_language TEXT,
    asked_length  INTEGER,
    price         INTEGER,
    upto          INTEGER,
    theme         TEXT,
    pack          TEXT,
    item          TEXT,
    french_item   TEXT,
    country       TEXT,
    year          INTEGER,
    currency      TEXT,
    cents         INTEGER,
    CONSTRAINT quiz_questions_key PRIMARY KEY (quiz, number),
    CONSTRAINT quiz_questions_quiz FOREIGN KEY (quiz) REFERENCES quizzes ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- A member's one go at a quiz, or their latest practice once it is over.
CREATE TABLE quiz_runs (
    id          INTEGER PRIMARY KEY,
    quiz        INTEGER NOT NULL,
    player      INTEGER NOT NULL,
    is_practice INTEGER NOT NULL,
    -- The numbers of the questions in this member's order, as a JSON list.
    sequence    TEXT NOT NULL,
    -- Whether they have guessed or given up, how many questions they have finished and solved, and the
    -- tries that the solved ones took.
    has_played  INTEGER NOT NULL DEFAULT 0,
    finished    INTEGER NOT NULL DEFAULT 0,
    solved      INTEGER NOT NULL DEFAULT 0,
    tries       INTEGER NOT NULL DEFAULT 0,
    CONSTRAINT quiz_runs_quiz FOREIGN KEY (quiz) REFERENCES quizzes ON DELETE CASCADE,
    CONSTRAINT quiz_runs_player FOREIGN KEY (player) REFERENCES players,
    CONSTRAINT quiz_runs_one_each UNIQUE (quiz, is_practice, player)
) STRICT;
CREATE INDEX quiz_runs_by_player ON quiz_runs (player);

-- A member who deletes their data must not get a second go at a quiz that is still open.
CREATE TABLE left_quizzes (
    quiz        INTEGER NOT NULL,
    fingerprint BLOB NOT NULL,
    CONSTRAINT left_quizzes_key PRIMARY KEY (quiz, fingerprint),
    CONSTRAINT left_quizzes_quiz FOREIGN KEY (quiz) REFERENCES quizzes ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- Each question that a member reaches is a game of their run. In a spelling test, guesses keep their accents.
ALTER TABLE games ADD COLUMN quiz_run INTEGER CONSTRAINT games_quiz_run REFERENCES quiz_runs ON DELETE CASCADE;
ALTER TABLE games ADD COLUMN is_spelling INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games DROP CONSTRAINT games_have_one_home;
ALTER TABLE games ADD CONSTRAINT games_have_one_home
    CHECK ((place IS NOT NULL AND channel IS NOT NULL) + (run IS NOT NULL) + (quiz_run IS NOT NULL) = 1);
CREATE UNIQUE INDEX games_in_quiz_run ON games (quiz_run, number) WHERE quiz_run IS NOT NULL;
