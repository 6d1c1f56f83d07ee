mod champions;
mod posts;
