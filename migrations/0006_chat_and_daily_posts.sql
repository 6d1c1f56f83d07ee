-- The channels of servers in which guesses may be typed. In a DM with the bot they always may.
CREATE TABLE chat_channels (
    channel INTEGER NOT NULL,
    place   INTEGER NOT NULL,
    CONSTRAINT chat_channels_key PRIMARY KEY (channel),
    CONSTRAINT chat_channels_place FOREIGN KEY (place) REFERENCES places ON DELETE CASCADE
) STRICT;
CREATE INDEX chat_channels_by_place ON chat_channels (place);
