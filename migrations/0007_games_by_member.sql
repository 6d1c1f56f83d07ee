-- These two indexes find a member's games without reading those of their server.
CREATE INDEX games_by_starter ON games (starter);

-- Whether a move is its player's first in its game. The flag keeps every other move out of the
-- index, so that most guesses do not pay for it.
ALTER TABLE moves ADD COLUMN is_first INTEGER NOT NULL DEFAULT 0
    CONSTRAINT moves_is_first_is_boolean CHECK (is_first IN (0, 1));
UPDATE moves SET is_first = 1
    WHERE (game, number) IN (SELECT game, min(number) FROM moves GROUP BY game, player);
CREATE INDEX first_moves ON moves (player) WHERE is_first;
