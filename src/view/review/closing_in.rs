//! A review's chart.

use crate::{
    chat::File,
    game::Kind,
    text::tr,
    ui::{
        Localizer,
        chart::{self, Curve},
    },
};

/// The possibilities left at the start and after each try, beside a reference.
pub fn chart(localizer: Localizer, kind: Kind, played: Vec<u64>, reference: Curve) -> Option<File> {
    let played = Curve {
        name: tr!(localizer, "chart-played"),
        values: played,
    };
    let tries = |curve: &Curve| localizer.tries(kind, curve.values.len() as u32 - 1);
    let title = tr!(localizer, "chart-left", kind = kind.into_str());
    let alt = tr!(
        localizer,
        "chart-left-alt",
        title = title.as_str(),
        first = *played.values.first()?,
        last = *played.values.last()?,
        tries = tries(&played),
        name = reference.name.as_str(),
        others = tries(&reference)
    );
    let x_label = tr!(localizer, "chart-tries", kind = kind.into_str());
    let svg = chart::lines(localizer.language, &title, &x_label, &played, &reference);
    chart::picture("review.png", &svg, alt)
}
