-- The channels of servers in which guesses may be typed. In a DM with the bot they always may.
CREATE TABLE chat_channels (
    channel INTEGER NOT NULL,
    place   INTEGER NOT NULL,
    CONSTRAINT chat_channels_key PRIMARY KEY (channel),
    CONSTRAINT chat_channels_place FOREIGN KEY (place) REFERENCES places ON DELETE CASCADE
) STRICT;
CREATE INDEX chat_channels_by_place ON chat_channels (place);

-- A server's daily post. The row stays when it is turned off, so that its day gets no second post.
CREATE TABLE daily_posts (
    place       INTEGER NOT NULL,
    channel     INTEGER NOT NULL,
    -- Since midnight, on the clocks of the host's time zone.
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
    CONSTRAINT daily_posts_key PRIMARY KEY (place),
    CONSTRAINT daily_posts_place FOREIGN KEY (place) REFERENCES places ON DELETE CASCADE,
    CONSTRAINT daily_posts_minute_in_a_day CHECK (minute BETWEEN 0 AND 1439),
    CONSTRAINT daily_posts_known_status
        CHECK (status IN ('on', 'paused', 'off', 'channel-gone', 'forbidden'))
) STRICT;
