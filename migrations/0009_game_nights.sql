-- A member who brought the same word as a round's bringer has a 'brought' entry from when it opens.
CREATE INDEX match_entries_of_bringers ON match_entries (round) WHERE effort = 'brought';

-- Who has opened a round's form and not sent it, if the round would not otherwise wait for them. It holds
-- their keyed hash, since a press alone does not make them a player.
CREATE TABLE match_presses (
    round       INTEGER NOT NULL,
    fingerprint BLOB NOT NULL,
    CONSTRAINT match_presses_key PRIMARY KEY (round, fingerprint),
    CONSTRAINT match_presses_round FOREIGN KEY (round) REFERENCES match_rounds ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- Whether a moderator opened it, how many of its rounds have closed before its end, and who stopped it.
ALTER TABLE matches ADD COLUMN is_moderated INTEGER NOT NULL DEFAULT 0
    CONSTRAINT matches_is_moderated_is_boolean CHECK (is_moderated IN (0, 1));
ALTER TABLE matches ADD COLUMN closed_rounds INTEGER NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN stopper INTEGER CONSTRAINT matches_stopper REFERENCES players;
CREATE INDEX matches_by_stopper ON matches (stopper) WHERE stopper IS NOT NULL;
UPDATE matches SET closed_rounds = (
    SELECT count(*) FROM match_rounds
    WHERE match_id = matches.id AND (outcome = 'scored' OR number < matches.round));

-- How many players of that match had fewer points. Those who have since deleted their data have no
-- result any more, so they are counted from their entries.
ALTER TABLE match_results ADD COLUMN beaten INTEGER NOT NULL DEFAULT 0;
WITH totals AS (
    SELECT match_id, player, points FROM match_results
    UNION ALL
    SELECT r.match_id, e.player, sum(e.points)
    FROM match_rounds r JOIN match_entries e ON e.round = r.id
    WHERE r.outcome = 'scored' AND e.player IN (SELECT id FROM players WHERE user_id IS NULL)
    GROUP BY r.match_id, e.player
), ranked AS (
    SELECT match_id, player, rank() OVER (PARTITION BY match_id ORDER BY points) - 1 AS beaten,
        count(*) OVER (PARTITION BY match_id) AS players
    FROM totals
)
-- A past match now counts too if it ended early after five rounds. Nobody noted who stopped one, so that
-- is taken to be its starter. Nor is it known who opened one on a pack, which keeps its verdict.
UPDATE match_results SET beaten = ranked.beaten,
    counts = counts OR (m.closed_rounds >= 5 AND ranked.players >= 2 AND m.pack IS NULL
        AND NOT (m.ending = 'stopped' AND m.starter = ranked.player))
FROM ranked JOIN matches m ON m.id = ranked.match_id
WHERE ranked.match_id = match_results.match_id AND ranked.player = match_results.player;

-- Since when a host has paused it. The time that its round or its interval had left, in milliseconds, is
-- kept until the page that resumes it is delivered.
ALTER TABLE matches ADD COLUMN paused_at INTEGER;
ALTER TABLE matches ADD COLUMN time_left INTEGER;
-- Whether a round has been paused, after which it runs all its time, and the host who skipped it.
ALTER TABLE match_rounds ADD COLUMN was_paused INTEGER NOT NULL DEFAULT 0
    CONSTRAINT match_rounds_was_paused_is_boolean CHECK (was_paused IN (0, 1));
ALTER TABLE match_rounds ADD COLUMN skipper INTEGER CONSTRAINT match_rounds_skipper REFERENCES players;
CREATE INDEX match_rounds_by_skipper ON match_rounds (skipper, match_id) WHERE skipper IS NOT NULL;
-- Whether a host has refused all the secrets that members bring.
ALTER TABLE matches ADD COLUMN refuses_secrets INTEGER NOT NULL DEFAULT 0
    CONSTRAINT matches_refuses_secrets_is_boolean CHECK (refuses_secrets IN (0, 1));

-- How many teams a match has, if it has any, and who is in each.
ALTER TABLE matches ADD COLUMN teams INTEGER CONSTRAINT matches_team_count CHECK (teams BETWEEN 2 AND 4);
-- Their points once it is over, as JSON, so that they stay whole when a member is excluded or erased.
ALTER TABLE matches ADD COLUMN team_points TEXT;
CREATE TABLE match_teams (
    match_id INTEGER NOT NULL,
    player   INTEGER NOT NULL,
    team     TEXT NOT NULL,
    CONSTRAINT match_teams_key PRIMARY KEY (match_id, player),
    CONSTRAINT match_teams_match FOREIGN KEY (match_id) REFERENCES matches ON DELETE CASCADE,
    CONSTRAINT match_teams_player FOREIGN KEY (player) REFERENCES players,
    CONSTRAINT match_teams_known_team CHECK (team IN ('red', 'blue', 'green', 'yellow'))
) STRICT, WITHOUT ROWID;
CREATE INDEX match_teams_by_player ON match_teams (player);

-- The IANA name of the zone on whose clocks a server's posts go out. With none, that is the host's.
ALTER TABLE places ADD COLUMN zone TEXT;

-- A server's daily post, and the post of its weekly night. A row stays when its post is turned off, so
-- that its day gets no second one. The daily post's days are the host's, and a night's are the server's.
CREATE TABLE scheduled_posts (
    place       INTEGER NOT NULL,
    kind        TEXT NOT NULL,
    channel     INTEGER NOT NULL,
    weekday     TEXT,
    -- Since midnight, on the clocks of the server's zone.
    minute      INTEGER NOT NULL,
    role        INTEGER,
    language    TEXT NOT NULL,
    status      TEXT NOT NULL,
    first_day   TEXT NOT NULL,
    -- The last day that has had its post, or may have.
    last_day    TEXT,
    -- The last day whose post a process has claimed, whatever came of it.
    claimed_day TEXT,
    -- Until that post is known to be out, it may be claimed again between these two times.
    retry_from  INTEGER,
    retry_until INTEGER,
    CONSTRAINT scheduled_posts_key PRIMARY KEY (place, kind),
    CONSTRAINT scheduled_posts_place FOREIGN KEY (place) REFERENCES places ON DELETE CASCADE,
    CONSTRAINT scheduled_posts_known_kind CHECK (kind IN ('daily', 'night')),
    CONSTRAINT scheduled_posts_night_has_its_day CHECK ((kind = 'night') = (weekday IS NOT NULL)),
    CONSTRAINT scheduled_posts_minute_in_a_day CHECK (minute BETWEEN 0 AND 1439),
    CONSTRAINT scheduled_posts_known_status
        CHECK (status IN ('on', 'paused', 'off', 'channel-gone', 'forbidden'))
) STRICT, WITHOUT ROWID;
INSERT INTO scheduled_posts
    SELECT place, 'daily', channel, NULL, minute, role, language, status, first_day, last_day,
        claimed_day, retry_from, retry_until
    FROM daily_posts;
DROP TABLE daily_posts;

-- What is played on a server's weekly night. When it is posted is in `scheduled_posts`.
CREATE TABLE nights (
    place   INTEGER NOT NULL,
    games   TEXT NOT NULL,
    rounds  INTEGER NOT NULL,
    seconds INTEGER NOT NULL,
    theme   TEXT,
    pack    TEXT,
    teams   INTEGER,
    CONSTRAINT nights_key PRIMARY KEY (place),
    CONSTRAINT nights_place FOREIGN KEY (place) REFERENCES places ON DELETE CASCADE
) STRICT;

-- A night's match has no starter. It has its day, the role that it pinged, and the message of its lobby.
ALTER TABLE matches ALTER COLUMN starter DROP NOT NULL;
ALTER TABLE matches ADD COLUMN night_day TEXT;
ALTER TABLE matches ADD COLUMN night_role INTEGER;
ALTER TABLE matches ADD COLUMN night_message INTEGER;
CREATE INDEX matches_of_nights ON matches (place) WHERE night_day IS NOT NULL;

-- The role that a server gives to the winners of its weekly night.
CREATE TABLE champion_roles (
    place         INTEGER NOT NULL,
    role          INTEGER NOT NULL,
    -- Once it is turned off, the row stays, so that its champions lose the role if it is turned on again.
    is_on         INTEGER NOT NULL DEFAULT 1,
    -- Who chose it, until they delete their data. The role must still be below theirs when it is given.
    moderator     INTEGER,
    language      TEXT NOT NULL,
    -- The last night whose winners have been looked at.
    last_match    INTEGER NOT NULL,
    -- Why the last changes were not all made.
    fault         TEXT,
    -- Set while they wait for the next night or for a moderator, since no fault of theirs passes by itself.
    is_stuck      INTEGER NOT NULL DEFAULT 0,
    -- Until then, the changes are left to the process that has claimed them, or wait to be tried again.
    claimed_until INTEGER NOT NULL DEFAULT 0,
    CONSTRAINT champion_roles_key PRIMARY KEY (place),
    CONSTRAINT champion_roles_place FOREIGN KEY (place) REFERENCES places ON DELETE CASCADE,
    CONSTRAINT champion_roles_moderator FOREIGN KEY (moderator) REFERENCES players
) STRICT;

-- Who is 'owed' that role, has it ('held'), or is to lose it ('former'). One who has deleted their data is
-- 'erased': their id is kept for one attempt at taking the role back.
CREATE TABLE champions (
    place   INTEGER NOT NULL,
    role    INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    state   TEXT NOT NULL,
    -- Whether the bot has asked Discord to give it. Otherwise there is nothing of the bot's to take back.
    is_sent INTEGER NOT NULL DEFAULT 0,
    CONSTRAINT champions_key PRIMARY KEY (place, role, user_id),
    CONSTRAINT champions_place FOREIGN KEY (place) REFERENCES champion_roles ON DELETE CASCADE,
    CONSTRAINT champions_known_state CHECK (state IN ('owed', 'held', 'former', 'erased'))
) STRICT, WITHOUT ROWID;
CREATE INDEX champions_by_user ON champions (user_id);
