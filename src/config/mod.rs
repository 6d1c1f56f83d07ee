//! The settings, from the environment and `.env`. An error says what to do, and never quotes a
//! value, except for the paths of a database that must be moved.

mod database;
mod env_file;

use std::{
    collections::HashMap,
    env, fs, io,
    net::SocketAddr,
    path::{Path, PathBuf},
    time::Duration,
};

use jiff::tz::TimeZone;
use reqwest::Url;

/// A setting that cannot be used.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct ConfigError(String);

/// The variables. Each is checked when it is asked for, so that the console does not trip over the
/// bot's.
pub struct Config(HashMap<String, String>);

impl Config {
    /// Reads `.env` in the working folder, then the environment, which wins unless its value is
    /// empty.
    pub fn load() -> Result<Self, ConfigError> {
        let bytes = match fs::read(".env") {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
            read => read.map_err(|error| {
                ConfigError(format!(
                    ".env cannot be read ({error}); check its permissions"
                ))
            })?,
        };
        let from_file = env_file::parse(&bytes).map_err(|error| ConfigError(error.to_string()))?;
        let from_process = env::vars_os()
            .filter_map(|(name, value)| name.into_string().ok().zip(value.into_string().ok()));
        Ok(Self::from_iter(from_file.into_iter().chain(from_process)))
    }

    /// Whether `DISCORD_TOKEN` is set at all.
    pub fn has_token(&self) -> bool {
        self.get("DISCORD_TOKEN").is_some()
    }

    /// `DISCORD_TOKEN`, without any `Bot ` pasted before it.
    pub fn token(&self) -> Result<&str, ConfigError> {
        const WHERE: &str = "copy it from Bot > Reset Token at \
            https://discord.com/developers/applications into .env";
        let pasted = self.get("DISCORD_TOKEN");
        let pasted = pasted
            .ok_or_else(|| ConfigError(format!("DISCORD_TOKEN is missing or empty; {WHERE}")))?;
        let token = match pasted.split_once(char::is_whitespace) {
            Some((prefix, token)) if prefix.eq_ignore_ascii_case("bot") => token.trim(),
            _ => pasted,
        };
        if !token.bytes().all(|byte| byte.is_ascii_graphic()) {
            let why = format!("DISCORD_TOKEN holds a space or a stray character; {WHERE}");
            return Err(ConfigError(why));
        }
        Ok(token)
    }

    /// `DISCORD_API_BASE`, without a final slash.
    pub fn api_base(&self) -> Result<String, ConfigError> {
        let base = self.web_address("DISCORD_API_BASE", "http://127.0.0.1:8080")?;
        let base = base.as_deref().unwrap_or("https://discord.com");
        Ok(base.trim_end_matches('/').to_owned())
    }

    /// The file of `DATABASE_URL`, which is a `sqlite:` URL or a plain path.
    pub fn database(&self) -> Result<PathBuf, ConfigError> {
        let written = self.0.get("DATABASE_URL").map_or("", String::as_str);
        let home = self.0.get("HOME").or(self.0.get("USERPROFILE"));
        database::locate(written, home.map(Path::new))
            .map_err(|error| ConfigError(error.to_string()))
    }

    /// `TIMEZONE`. The zones are in the binary, so the machine needs no time-zone files.
    pub fn zone(&self) -> Result<TimeZone, ConfigError> {
        let name = self.get("TIMEZONE");
        let zone = name.map_or(Ok(TimeZone::UTC), TimeZone::get);
        zone.map_err(|_| invalid("TIMEZONE", "an IANA time zone", "Europe/Paris"))
    }

    /// Whether `TZ` is set. Most programs follow it, so a host may expect this one to.
    pub fn has_tz(&self) -> bool {
        self.get("TZ").is_some()
    }

    /// `SUPPORT_URL`.
    pub fn support_url(&self) -> Result<Option<String>, ConfigError> {
        self.web_address("SUPPORT_URL", "https://example.org/support")
    }

    /// `HTTP_ADDR`.
    pub fn http_addr(&self) -> Result<Option<SocketAddr>, ConfigError> {
        let parse = |text: &str| text.replace("localhost", "127.0.0.1").parse();
        let address = self.get("HTTP_ADDR").map(parse).transpose();
        address.map_err(|_| invalid("HTTP_ADDR", "an address and a port", "127.0.0.1:9100"))
    }

    /// `GATEWAY_TIMEOUT`: how long a shard may stay unconnected.
    pub fn gateway_timeout(&self) -> Result<Duration, ConfigError> {
        let text = self.get("GATEWAY_TIMEOUT").unwrap_or("120");
        match text.parse::<u32>() {
            Ok(seconds @ 1..) => Ok(Duration::from_secs(seconds.into())),
            _ => Err(invalid("GATEWAY_TIMEOUT", "a number of seconds", "120")),
        }
    }

    /// `CHAT_GUESSES`: whether the bot may read messages, to find guesses in them.
    pub fn chat_guesses(&self) -> Result<bool, ConfigError> {
        let text = self.get("CHAT_GUESSES").unwrap_or("false");
        match text.to_ascii_lowercase().as_str() {
            "true" | "yes" | "on" | "1" => Ok(true),
            "false" | "no" | "off" | "0" => Ok(false),
            _ => Err(ConfigError("CHAT_GUESSES must be true or false".to_owned())),
        }
    }

    /// `RUST_LOG`.
    pub fn log_filter(&self) -> Option<&str> {
        self.get("RUST_LOG")
    }

    fn get(&self, name: &str) -> Option<&str> {
        let value = env_file::bare_value(self.0.get(name)?);
        (!value.is_empty()).then_some(value)
    }

    fn web_address(&self, name: &str, example: &str) -> Result<Option<String>, ConfigError> {
        // The length keeps `/help` within Discord's limit.
        let fits =
            |url: &Url| ["http", "https"].contains(&url.scheme()) && url.as_str().len() <= 500;
        match self.get(name).map(Url::parse) {
            None => Ok(None),
            Some(Ok(url)) if fits(&url) => Ok(Some(url.into())),
            Some(_) => Err(invalid(name, "a web address", example)),
        }
    }
}

impl FromIterator<(String, String)> for Config {
    /// Later values win. Quotes are dropped, since `docker run --env-file` leaves them in.
    fn from_iter<I: IntoIterator<Item = (String, String)>>(variables: I) -> Self {
        let unquote =
            |(name, value): (String, String)| (name, env_file::unquoted(&value).to_owned());
        let unquoted = variables.into_iter().map(unquote);
        Self(unquoted.filter(|(_, value)| !value.is_empty()).collect())
    }
}

fn invalid(name: &str, what: &str, example: &str) -> ConfigError {
    ConfigError(format!("{name} must be {what}, such as {example}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn config(name: &str, value: &str) -> Config {
        Config::from_iter([(name.to_owned(), value.to_owned())])
    }

    #[test]
    fn a_token_is_read_however_it_was_pasted() {
        for pasted in [
            "a.b.c",
            " a.b.c\r",
            "Bot a.b.c",
            "bot  a.b.c",
            "\"Bot a.b.c\"",
            "'a.b.c'",
            "a.b.c # from the portal",
            "\"a.b.c\" #mine",
        ] {
            assert_eq!(config("DISCORD_TOKEN", pasted).token().unwrap(), "a.b.c");
        }
        assert!(!config("DISCORD_TOKEN", " ").has_token());
        assert!(
            !config("DISCORD_TOKEN", "a.b c")
                .token()
                .unwrap_err()
                .to_string()
                .contains("a.b")
        );
    }

    #[test]
    fn chat_guesses_are_off_unless_clearly_asked_for() {
        let read = |value| config("CHAT_GUESSES", value).chat_guesses().ok();
        assert_eq!(["true", "TRUE", "1", "'yes'"].map(read), [Some(true); 4]);
        assert_eq!(["", "False", "0", "off"].map(read), [Some(false); 4]);
        assert_eq!(read("ture"), None);
    }

    #[test]
    fn a_wrong_setting_is_named_with_an_example() {
        let error = config("TIMEZONE", "Paris").zone().unwrap_err().to_string();
        assert_eq!(
            error,
            "TIMEZONE must be an IANA time zone, such as Europe/Paris"
        );
        assert!(config("HTTP_ADDR", "9100").http_addr().is_err());
        assert!(config("SUPPORT_URL", "javascript:x").support_url().is_err());
        assert!(config("GATEWAY_TIMEOUT", "0").gateway_timeout().is_err());
        assert_eq!(
            config("", "").gateway_timeout().unwrap(),
            Duration::from_secs(120)
        );
    }
}
