//! Reading a list as people have it: typed, pasted, or saved by a spreadsheet, Quizlet or Anki.
//!
//! The list is read as a whole. `separators` finds what parts its cells, `rows` cuts it, `tables` gathers the
//! rows under their `headers`, `columns` gives each column its role, and `cards` reads the cells.

pub mod cards;
mod column;
mod columns;
mod decoration;
pub mod flaw;
mod headers;
mod headings;
mod preamble;
pub mod reading;
pub mod rows;
pub mod separators;
pub mod tables;
