//! A simulation's report. The theory is under a spoiler, so that a class can predict it first.

use super::{
    Localizer, board,
    chart::{self, Histogram},
    small,
};
use crate::{
    chat::{File, Message, Tone, Visibility},
    game::simulation::{Plan, SimulatedGame, Strategy, Trial},
    text::{decimal, percent, tr},
};

/// Bisection never needs more than 20. A random game this long is very rare, and is cut.
const GUESSES_SHOWN: usize = 60;

/// The public report of one strategy's games, or the comparison of several.
pub fn message(localizer: Localizer, plan: &Plan, trials: &[Trial]) -> Message {
    let mut lines = Vec::new();
    if let [trial] = trials {
        lines.extend(games(localizer, plan, trial));
    }
    for trial in trials {
        let sample = trial.sample;
        let (mean, won) = (decimal(sample.mean, 2), percent(sample.won));
        lines.push(tr!(
            localizer,
            "simulation-sample-title",
            strategy = name(localizer, trial.strategy),
            games = plan.games
        ));
        lines.push(tr!(
            localizer,
            "simulation-summary",
            mean = mean,
            worst = sample.worst,
            won = won
        ));
    }
    lines.extend([
        small(&tr!(
            localizer,
            "simulation-seed",
            seed = plan.seed.to_string()
        )),
        String::new(),
    ]);
    lines.push(tr!(localizer, "simulation-theory-title"));
    lines.extend(
        trials
            .iter()
            .map(|trial| format!("||{}||", theory(localizer, plan, trial))),
    );

    let text = tr!(
        localizer,
        "simulation-heading",
        games = plan.games,
        upto = plan.upto,
        max = plan.max_tries.unwrap_or(0)
    );
    let message = Message::new(Visibility::Public, text);
    message
        .card(
            Tone::Neutral,
            tr!(localizer, "simulation-title"),
            lines.join("\n"),
        )
        .files(picture(localizer, plan, trials))
}

fn games(localizer: Localizer, plan: &Plan, trial: &Trial) -> Vec<String> {
    let mut guesses: Vec<String> = trial
        .first_game
        .iter()
        .take(GUESSES_SHOWN)
        .map(|play| board::play(localizer, play).replace(' ', "\u{A0}"))
        .collect();
    guesses.extend((trial.first_game.len() > GUESSES_SHOWN).then(|| "…".to_owned()));
    let entry = |played: &SimulatedGame| {
        format!(
            "{}\u{A0}({}{})",
            localizer.language.number(played.price),
            played.tries,
            if played.won { "" } else { "✗" }
        )
    };
    let list_title = match plan.games as usize > trial.listed.len() {
        true => tr!(
            localizer,
            "simulation-first-games",
            count = trial.listed.len()
        ),
        false => tr!(localizer, "simulation-games"),
    };
    let mut lines = vec![
        tr!(localizer, "simulation-first-game"),
        guesses.join(" → "),
        String::new(),
        list_title,
    ];
    lines.push(
        trial
            .listed
            .iter()
            .map(entry)
            .collect::<Vec<_>>()
            .join(" · "),
    );
    lines.extend(
        trial
            .listed
            .iter()
            .any(|played| !played.won)
            .then(|| small(&tr!(localizer, "simulation-lost-mark"))),
    );
    lines.push(String::new());
    lines
}

fn theory(localizer: Localizer, plan: &Plan, trial: &Trial) -> String {
    let (mean, won) = (decimal(trial.theory.mean, 3), percent(trial.theory.won));
    let summary = tr!(
        localizer,
        "simulation-summary",
        mean = mean,
        worst = trial.theory.worst,
        won = won
    );
    let line = tr!(
        localizer,
        "simulation-theory",
        strategy = name(localizer, trial.strategy),
        summary = summary
    );
    match trial.strategy {
        Strategy::Bisect => {
            let log = decimal(f64::from(plan.upto).log2(), 2);
            format!(
                "{line} {}",
                tr!(
                    localizer,
                    "simulation-logarithm",
                    upto = plan.upto.to_string(),
                    log = log
                )
            )
        }
        Strategy::Random => line,
    }
}

fn name(localizer: Localizer, strategy: Strategy) -> String {
    tr!(localizer, "strategy-name", strategy = strategy.name())
}

fn picture(localizer: Localizer, plan: &Plan, trials: &[Trial]) -> Option<File> {
    let panel = |trial: &Trial| Histogram {
        title: tr!(
            localizer,
            "chart-games",
            strategy = name(localizer, trial.strategy),
            games = plan.games
        ),
        counts: trial.wins_by_tries.clone(),
        lost: trial.lost,
    };
    let describe = |trial: &Trial| {
        let (strategy, mean) = (
            name(localizer, trial.strategy),
            decimal(trial.sample.mean, 2),
        );
        tr!(
            localizer,
            "chart-games-alt",
            strategy = strategy,
            mean = mean,
            worst = trial.sample.worst,
            lost = trial.lost
        )
    };
    let panels: Vec<Histogram> = trials.iter().map(panel).collect();
    let svg = chart::histograms(
        localizer.language,
        &tr!(localizer, "chart-tries-to-win"),
        &tr!(localizer, "chart-lost"),
        &panels,
    );
    chart::picture(
        "simulation.png",
        &svg,
        trials.iter().map(describe).collect::<Vec<_>>().join(" "),
    )
}
