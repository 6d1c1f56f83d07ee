//! Reading a list as people have it: typed, pasted, or saved by a spreadsheet, Quizlet or Anki.
//!
//! The list is read as a whole. `rows` finds its separator and cuts it into cells, `tables` gathers the
//! rows under their headers, `columns` gives each column its role, and `cards` reads the cells.

pub mod cards;
pub mod columns;
mod decoration;
pub mod flaw;
mod headings;
pub mod rows;
pub mod tables;
