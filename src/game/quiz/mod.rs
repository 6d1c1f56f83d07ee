//! A **quiz** is a set of **questions** that someone chose, and that each member plays once, in private and
//! in their own order. After its end, playing it again is **practice**.

pub mod report;
pub mod rules;
pub mod run;
