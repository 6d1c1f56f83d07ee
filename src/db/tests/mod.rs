//! The writer and the migrations, on real files.

mod helpers;
mod migrations;
mod scrub;
mod waves;
mod writer;
