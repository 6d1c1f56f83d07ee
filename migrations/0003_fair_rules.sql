-- A challenge looks up the last duel between the same two players.
CREATE INDEX duels ON games (opponent, starter) WHERE opponent IS NOT NULL;

-- What has been shared lately. A keyed hash of the channel and the thing names neither of them, so
-- there is nothing here to erase or export.
CREATE TABLE shares (
    fingerprint BLOB NOT NULL,
    shared_at   INTEGER NOT NULL,
    CONSTRAINT shares_key PRIMARY KEY (fingerprint)
) STRICT, WITHOUT ROWID;

-- Whether a move cost no try. It is stored, so that no later rule or dictionary changes a past game.
ALTER TABLE moves ADD COLUMN is_free INTEGER NOT NULL DEFAULT 0
    CONSTRAINT moves_is_free_is_boolean CHECK (is_free IN (0, 1));

-- A daily puzzle is scored from its first play on, finished or not. This is the time of its latest
-- score. Puzzles that were left unfinished before now keep having none.
ALTER TABLE daily_runs ADD COLUMN scored_at INTEGER;
UPDATE daily_runs SET scored_at = finished_at;
DROP INDEX daily_standings;
CREATE INDEX daily_standings ON daily_runs (player, scored_at, started_at, solved, tries, counts)
    WHERE counts;

-- From this format on, `results.ended_at` is the time of a game's last move, however late it is stopped.

-- The ranking by tries reads drawn games of standard size that are not races, and each goes to the
-- player who spent most of its tries. Past games are read the same way; their results are unchanged.
UPDATE results SET rated = 0
    WHERE rated AND game IN (SELECT id FROM games WHERE is_set OR mode = 'race');
UPDATE results SET rated = 1
    WHERE NOT own
        AND EXISTS (
            SELECT 1 FROM games
            WHERE id = results.game AND NOT is_set AND (upto = 1000 OR length(shuffled) >= 5)
        )
        AND player = (
            SELECT player FROM moves WHERE game = results.game
            GROUP BY player
            ORDER BY count(*) DESC, min(number) FILTER (WHERE kind = 'guess') NULLS LAST, min(number)
            LIMIT 1
        );

-- A setter who erases their data comes back as a new player. Until the day and their games end,
-- this keyed hash tells that the two are one, so that neither their cap nor an exclusion misses them.
CREATE TABLE former_setters (
    player      INTEGER NOT NULL,
    fingerprint BLOB NOT NULL,
    day         TEXT NOT NULL,
    CONSTRAINT former_setters_key PRIMARY KEY (player),
    CONSTRAINT former_setters_player FOREIGN KEY (player) REFERENCES players
) STRICT;
