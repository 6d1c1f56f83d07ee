//! In the console, a `file` option is a path.

use std::{fs::File, io::Read};

use crate::handler::{
    Context,
    files::{FetchFault, Fetched},
};

/// Has handlers' files read from the disk from now on.
pub fn connect_disk(context: &Context) {
    let fetcher = |path, most| Box::pin(async move { read_file(path, most) }) as _;
    context.files.connect(Box::new(fetcher));
}

fn read_file(path: String, most: usize) -> Fetched {
    let mut bytes = Vec::new();
    let file = File::open(path).map(|file| file.take(most as u64 + 1));
    match file.and_then(|mut file| file.read_to_end(&mut bytes)) {
        Ok(length) if length > most => Err(FetchFault::TooLarge),
        Ok(_) => Ok(bytes),
        Err(_) => Err(FetchFault::Unreachable),
    }
}
