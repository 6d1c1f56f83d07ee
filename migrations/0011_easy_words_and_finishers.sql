-- In an easy game, players are told which letters are well placed.
ALTER TABLE games ADD COLUMN is_easy INTEGER NOT NULL DEFAULT 0;
