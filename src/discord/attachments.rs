//! Downloading a file that a member has attached to a command. No token goes with the request, and no
//! redirect is followed.

use reqwest::Url;

use super::rest::{Rest, is_loopback};
use crate::handler::{
    Context,
    files::{FetchFault, Fetched, FileAccess},
};

/// Where Discord keeps attachments.
const HOSTS: [&str; 2] = ["cdn.discordapp.com", "media.discordapp.net"];

/// Has handlers' files downloaded from Discord from now on.
pub fn connect_files(rest: &Rest, context: &Context) {
    let rest = rest.clone();
    let fetcher = move |address, most| Box::pin(download(rest.clone(), address, most)) as _;
    context.files.connect(Box::new(fetcher));
}

async fn download(rest: Rest, address: String, most: usize) -> Fetched {
    let url = Url::parse(&address).ok();
    let Some(url) = url.filter(|url| may_download(url, rest.base())) else {
        tracing::warn!("an attachment was not on one of Discord's hosts, so it was not downloaded");
        return Err(FetchFault::Unreachable);
    };
    let request = rest.client().get(url).timeout(FileAccess::TIMEOUT);
    let response = request.send().await.map_err(unreachable)?;
    let mut response = response.error_for_status().map_err(unreachable)?;
    if response.status().is_redirection() {
        return Err(FetchFault::Unreachable);
    }
    let mut bytes = Vec::new();
    while let Some(chunk) = response.chunk().await.map_err(unreachable)? {
        if bytes.len() + chunk.len() > most {
            return Err(FetchFault::TooLarge);
        }
        bytes.extend_from_slice(&chunk);
    }
    Ok(bytes)
}

/// Whether a URL is on Discord's own hosts, or on the stand-in that the bot has been pointed at.
fn may_download(url: &Url, api_base: &str) -> bool {
    let is_discords = url.scheme() == "https"
        && url.port().is_none()
        && url.host_str().is_some_and(|host| HOSTS.contains(&host));
    let has_the_origin = Url::parse(api_base).is_ok_and(|base| base.origin() == url.origin());
    is_discords || (has_the_origin && is_loopback(api_base))
}

/// The URL is left out of the log, since whoever has it can read the file.
fn unreachable(error: reqwest::Error) -> FetchFault {
    tracing::warn!(error = %error.without_url(), "an attachment could not be downloaded");
    FetchFault::Unreachable
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn files_come_only_from_discords_hosts_or_the_stand_in() {
        let (discord, stand_in) = ("https://discord.com", "http://127.0.0.1:4000");
        for (url, base, is_allowed) in [
            (
                "https://cdn.discordapp.com/attachments/1/2/a.csv?ex=1",
                discord,
                true,
            ),
            ("https://media.discordapp.net/a", discord, true),
            ("http://127.0.0.1:4000/attachments/1", stand_in, true),
            ("http://127.0.0.1:4001/attachments/1", stand_in, false),
            ("http://127.0.0.1:4000/attachments/1", discord, false),
            ("http://cdn.discordapp.com/a", discord, false),
            ("https://cdn.discordapp.com:8443/a", discord, false),
            ("https://cdn.discordapp.com.example.org/a", discord, false),
            ("https://cdn.discordapp.com@example.org/a", discord, false),
            ("https://discord.com/a", discord, false),
        ] {
            assert_eq!(
                may_download(&Url::parse(url).unwrap(), base),
                is_allowed,
                "{url}"
            );
        }
    }
}
