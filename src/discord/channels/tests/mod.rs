mod champions;
mod edits;
mod podiums;
mod posts;
