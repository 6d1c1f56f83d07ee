//! Time zones by their IANA names, as moderators type them.

use jiff::tz::{self, TimeZone};

use super::{
    calendar::Calendar,
    typed_text::{comparable, visible_part},
};

/// How the names that are suggested begin. The others mislead: `Etc/GMT+1` is behind UTC, and `EST` has
/// no summer time.
const AREAS: [&str; 10] = [
    "Europe/",
    "America/",
    "Africa/",
    "Asia/",
    "Australia/",
    "Pacific/",
    "Atlantic/",
    "Indian/",
    "Antarctica/",
    "UTC",
];

/// Names that are refused, since those who type them mean a zone with summer time, and these have none.
const MISLEADING: [&str; 2] = ["est", "mst"];

/// The zone of this name, or else the one zone of this city: `Europe/Paris`, `america/new york`, `Montréal`.
pub fn read(typed: &str) -> Option<Calendar> {
    let wanted = plain(typed);
    if MISLEADING.contains(&wanted.as_str()) {
        return None;
    }
    let mut names = tz::db().available().map(|name| name.to_string());
    let name = names.find(|name| plain(name) == wanted).or_else(|| {
        let mut in_city = suggested().filter(|name| city(name) == wanted);
        in_city.next().filter(|_| in_city.next().is_none())
    })?;
    named(&name)
}

/// The zone of exactly this name, as it is stored.
pub fn named(name: &str) -> Option<Calendar> {
    TimeZone::get(name).ok().map(Calendar::new)
}

/// The names with a word that starts with what has been typed. Those whose city does so come first.
pub fn matching(typed: &str) -> Vec<String> {
    let wanted = plain(typed);
    let as_words = |name: &str| format!(" {}", name.replace('/', " "));
    let has_it = |name: &String| as_words(&plain(name)).contains(&as_words(&wanted));
    let mut names = Vec::from_iter(suggested().filter(has_it));
    names.sort_by_cached_key(|name| (!city(name).starts_with(&wanted), area(name), name.clone()));
    names
}

fn suggested() -> impl Iterator<Item = String> {
    let names = tz::db().available().map(|name| name.to_string());
    names.filter(|name| area(name).is_some())
}

/// The place in [`AREAS`] of a name's area.
fn area(name: &str) -> Option<usize> {
    AREAS.iter().position(|area| name.starts_with(area))
}

fn city(name: &str) -> String {
    plain(name.rsplit('/').next().unwrap_or(name))
}

fn plain(name: &str) -> String {
    comparable(&visible_part(name).replace('_', " "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_zone_is_read_by_its_name_or_its_city_however_it_is_typed() {
        for (name, spellings) in [
            ("Europe/Paris", "Europe/Paris| europe/PARIS |Paris"),
            ("America/New_York", "America/New York|new-york"),
            ("America/Montreal", "Montréal"),
            ("Etc/GMT-1", "etc/gmt-1"),
            ("Etc/GMT+1", "Etc/GMT+1"),
            ("UTC", "utc"),
        ] {
            for typed in spellings.split('|') {
                assert_eq!(read(typed).unwrap().zone_name(), name, "{typed}");
            }
        }
        for typed in [
            "",
            "Europe",
            "Lyon",
            "UTC+1",
            "EST",
            "Etc/Unknown",
            "Cordoba",
        ] {
            assert!(read(typed).is_none(), "{typed}");
        }
    }

    #[test]
    fn cities_are_suggested_first_and_fixed_offsets_never() {
        assert_eq!(matching("par")[..2], ["Europe/Paris", "America/Paramaribo"]);
        assert_eq!(matching("new y"), ["America/New_York"]);
        assert_eq!(
            matching("europe/br"),
            ["Europe/Bratislava", "Europe/Brussels"]
        );
        assert!(matching("gmt").is_empty() && matching("EST").is_empty());
        assert!(
            matching("")
                .iter()
                .all(|name| read(name).unwrap().zone_name() == name)
        );
    }
}
