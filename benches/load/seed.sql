-- Fills a database of the first format with one busy server: 2,000 members, and as many finished games as the table
-- `wanted` says, spread over a year and 50 channels. Half are anagrams, one in four has a second player, and one in
-- eight is a race.

CREATE TEMP TABLE n AS
    WITH RECURSIVE up(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM up WHERE i + 1 < (SELECT games FROM wanted))
    SELECT i FROM up;
CREATE TEMP TABLE step(k INTEGER PRIMARY KEY, price TEXT, word TEXT);
INSERT INTO step VALUES (1, 500, 'tecnpoe'), (2, 750, 'petonce'), (3, 875, 'pontece'), (4, 938, 'potenec'),
    (5, 906, 'poetnce'), (6, 922, 'optence'), (7, 914, NULL), (8, 918, NULL), (9, 916, NULL), (10, 917, NULL);

INSERT INTO places (id, discord_id, is_server, used_at) SELECT 1, server, 1, now FROM wanted;
INSERT INTO players SELECT i + 1, first_user + i, randomblob(16) FROM n, wanted WHERE i < 2000;
INSERT INTO members SELECT 1, id, 'Member ' || (id - 1) FROM players;

INSERT INTO games (id, kind, mode, place, channel, number, language, starter, is_set, spelling, shuffled, word_language,
        price, upto, started_at, ended_at, ending)
    SELECT i + 1, iif(i % 2, 'prix', 'anagram'), iif((i + 1) / 2 % 8 = 1, 'race', 'together'), 1,
        channel + i / 2 % 50, i / 100 + 1, 'fr',
        i / 2 * 7919 % 1999 + 1, 0, iif(i % 2, NULL, 'potence'), iif(i % 2, NULL, 'eteconp'), iif(i % 2, NULL, 'fr'),
        iif(i % 2, 917, NULL), iif(i % 2, 1000, NULL),
        now - (games - i) * (31536000000 / games), now - (games - i) * (31536000000 / games), 'won'
    FROM n, wanted;
CREATE TEMP VIEW finished AS
    SELECT *, iif(kind = 'prix', 8 + id / 2 % 3, 3 + id / 2 % 5) AS tries, id / 2 % 4 = 0 AS is_shared FROM games;
INSERT INTO moves
    SELECT id, k, starter + (is_shared AND k = 1), 'guess',
        iif(k = tries, coalesce(spelling, g.price), iif(kind = 'prix', step.price, word)), ended_at
    FROM finished g CROSS JOIN step ON k <= tries;
INSERT INTO results
    SELECT starter + helper, 1, ended_at, id, channel, 1, kind, NOT helper, tries, 1, NOT is_shared, NOT is_shared
    FROM finished CROSS JOIN (SELECT 0 AS helper UNION SELECT 1) ON helper <= is_shared;

-- Each member has also played the daily puzzle, on one day for every 2,000 games.
INSERT INTO daily_runs (player, day, language, started_at, finished_at, solved, tries, streak, counts)
    SELECT i % 2000 + 1, date(now / 1000 - i / 2000 * 86400, 'unixepoch'), 'fr', now - i / 2000 * 86400000 - 200000,
        now - i / 2000 * 86400000, 1 + i % 3, 9 + i % 11, (games - i) / 2000 + 1, 1
    FROM n, wanted;

-- 10,000 live games, three guesses in: 200 in that server, and the rest in another.
INSERT INTO places (id, discord_id, is_server, used_at) SELECT 2, server + 1, 1, now FROM wanted;
INSERT INTO games (kind, mode, place, channel, number, language, starter, is_set, price, upto, started_at)
    SELECT 'prix', 'together', iif(i < 200, 1, 2), channel + 100 + i, 1, 'fr', i % 2000 + 1, 0, 917, 1000, now - 3600000
    FROM n, wanted WHERE i < 10000;
INSERT INTO moves
    SELECT id, k, starter, 'guess', step.price, started_at FROM games CROSS JOIN step ON k <= 3 WHERE ended_at IS NULL;
