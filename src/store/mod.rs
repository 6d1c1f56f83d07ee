//! All the SQL. Writes go through one writer, and reads have their own connections.
