//! How handlers get a file that a member has attached, which a request only names.

use std::{sync::OnceLock, time::Duration};

use futures_util::future::BoxFuture;

use crate::chat::Attachment;

/// Why a file has not come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FetchFault {
    /// It has more bytes than were allowed.
    TooLarge,
    /// It is not where it was said to be, or not where files are fetched from, or it was too slow.
    Unreachable,
}

/// The bytes of a file.
pub type Fetched = Result<Vec<u8>, FetchFault>;

type Fetcher = Box<dyn Fn(String, usize) -> BoxFuture<'static, Fetched> + Send + Sync>;

/// The link between handlers and whoever fetches files: from Discord, or in the console from the disk.
#[derive(Default)]
pub struct FileAccess(OnceLock<Fetcher>);

impl FileAccess {
    /// The longest that a file may take to come.
    pub const TIMEOUT: Duration = Duration::from_secs(10);

    /// Says how to fetch a file from now on, given its address and the most bytes that it may have.
    pub fn connect(&self, fetcher: Fetcher) {
        self.0.get_or_init(|| fetcher);
    }

    /// Fetches a file of so many bytes at most.
    pub async fn fetch(&self, file: &Attachment, most: usize) -> Fetched {
        let fetcher = self.0.get().ok_or(FetchFault::Unreachable)?;
        fetcher(file.address.clone(), most).await
    }
}
