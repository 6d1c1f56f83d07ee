mod champions;
mod podiums;
mod posts;
