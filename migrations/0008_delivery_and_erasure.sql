-- From a step until its page is delivered, a match has the time of the next attempt, and whether an
-- earlier one may have posted that page.
ALTER TABLE matches ADD COLUMN retry_at INTEGER;
ALTER TABLE matches ADD COLUMN may_be_out INTEGER NOT NULL DEFAULT 0
    CONSTRAINT matches_may_be_out_is_boolean CHECK (may_be_out IN (0, 1));
UPDATE matches SET retry_at = touched_at
    WHERE ending IS NOT NULL
        AND (stale_since IS NOT NULL OR shown_page <> iif(round = 0, 0, rounds + 1));

-- The interaction tokens through which a match's pages are shown, so that a restart carries it on.
CREATE TABLE match_tokens (
    match_id        INTEGER NOT NULL,
    interaction     INTEGER NOT NULL,
    application     INTEGER NOT NULL,
    token           TEXT NOT NULL,
    expires_at      INTEGER NOT NULL,
    follow_ups_left INTEGER NOT NULL,
    is_public       INTEGER NOT NULL,
    -- The page that it can edit. That page is its own first message, unless a follow-up is named.
    page            INTEGER,
    follow_up       INTEGER,
    CONSTRAINT match_tokens_key PRIMARY KEY (match_id, interaction),
    CONSTRAINT match_tokens_match FOREIGN KEY (match_id) REFERENCES matches ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- The threads of those channels where guesses may be typed, while a game is on in them. A message does
-- not say which channel its thread belongs to.
CREATE TABLE chat_threads (
    thread  INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    CONSTRAINT chat_threads_key PRIMARY KEY (thread),
    CONSTRAINT chat_threads_channel FOREIGN KEY (channel) REFERENCES chat_channels ON DELETE CASCADE
) STRICT;
CREATE INDEX chat_threads_by_channel ON chat_threads (channel);

-- The keyed hashes of a challenger and of an opponent who did not play, once their duel has been
-- erased. It keeps the next challenge from pinging.
CREATE TABLE ignored_challenges (
    challenger BLOB NOT NULL,
    opponent   BLOB NOT NULL,
    last_day   TEXT NOT NULL,
    CONSTRAINT ignored_challenges_key PRIMARY KEY (challenger, opponent)
) STRICT, WITHOUT ROWID;

-- From this format on, an erased member's clues and items go at once, and not when their game ends.
UPDATE games SET note = NULL
    WHERE is_set AND note IS NOT NULL AND starter IN (SELECT id FROM players WHERE user_id IS NULL);
UPDATE match_rounds SET clue = NULL, item = iif(item IS NULL, NULL, '')
    WHERE bringer IN (SELECT id FROM players WHERE user_id IS NULL);

-- How many erasures there have been, and how many of them have been wiped from the file's pages. All
-- those before this format count as one.
ALTER TABLE installation ADD COLUMN erasures INTEGER NOT NULL DEFAULT 0;
ALTER TABLE installation ADD COLUMN scrubbed_erasures INTEGER NOT NULL DEFAULT 0;
UPDATE installation SET erasures = 1 WHERE EXISTS (SELECT 1 FROM sqlite_sequence WHERE name = 'places');
