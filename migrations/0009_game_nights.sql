-- A member who brought the same word as a round's bringer has a 'brought' entry from when it opens.
CREATE INDEX match_entries_of_bringers ON match_entries (round) WHERE effort = 'brought';
