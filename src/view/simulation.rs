//! A simulation's report. The theory is under a spoiler, so that a class can predict it first.

use super::{
    Voice, board,
    chart::{self, Histogram},
    small,
};
use crate::{
    chat::{File, Message, Tone, Visibility},
    game::simulation::{Plan, Played, Strategy, Trial},
    text::{decimal, percent, tr},
};

/// Bisection never needs more than 20. A random game this long is very rare, and is cut.
const GUESSES_SHOWN: usize = 60;

/// The public report of one strategy's games, or the comparison of several.
pub fn message(voice: Voice, plan: &Plan, trials: &[Trial]) -> Message {
    let mut lines = Vec::new();
    if let [trial] = trials {
        lines.extend(games(voice, plan, trial));
    }
    for trial in trials {
        let sample = trial.sample;
        let (mean, won) = (decimal(sample.mean, 2), percent(sample.won));
        lines.push(tr!(
            voice,
            "simulation-sample-title",
            strategy = name(voice, trial.strategy),
            games = plan.games
        ));
        lines.push(tr!(
            voice,
            "simulation-summary",
            mean = mean,
            worst = sample.worst,
            won = won
        ));
    }
    lines.extend([
        small(&tr!(voice, "simulation-seed", seed = plan.seed.to_string())),
        String::new(),
    ]);
    lines.push(tr!(voice, "simulation-theory-title"));
    lines.extend(
        trials
            .iter()
            .map(|trial| format!("||{}||", theory(voice, plan, trial))),
    );

    let text = tr!(
        voice,
        "simulation-heading",
        games = plan.games,
        upto = plan.upto,
        max = plan.max_tries.unwrap_or(0)
    );
    let message = Message::new(Visibility::Public, text);
    message
        .card(
            Tone::Neutral,
            tr!(voice, "simulation-title"),
            lines.join("\n"),
        )
        .files(picture(voice, plan, trials))
}

fn games(voice: Voice, plan: &Plan, trial: &Trial) -> Vec<String> {
    let mut guesses: Vec<String> = trial
        .first_game
        .iter()
        .take(GUESSES_SHOWN)
        .map(|play| board::play(voice, play).replace(' ', "\u{A0}"))
        .collect();
    guesses.extend((trial.first_game.len() > GUESSES_SHOWN).then(|| "…".to_owned()));
    let entry = |played: &Played| {
        format!(
            "{}\u{A0}({}{})",
            voice.language.number(played.price),
            played.tries,
            if played.won { "" } else { "✗" }
        )
    };
    let list_title = match plan.games as usize > trial.listed.len() {
        true => tr!(voice, "simulation-first-games", count = trial.listed.len()),
        false => tr!(voice, "simulation-games"),
    };
    let mut lines = vec![
        tr!(voice, "simulation-first-game"),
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
            .then(|| small(&tr!(voice, "simulation-lost-mark"))),
    );
    lines.push(String::new());
    lines
}

fn theory(voice: Voice, plan: &Plan, trial: &Trial) -> String {
    let (mean, won) = (decimal(trial.theory.mean, 3), percent(trial.theory.won));
    let summary = tr!(
        voice,
        "simulation-summary",
        mean = mean,
        worst = trial.theory.worst,
        won = won
    );
    let line = tr!(
        voice,
        "simulation-theory",
        strategy = name(voice, trial.strategy),
        summary = summary
    );
    match trial.strategy {
        Strategy::Bisect => {
            let log = decimal(f64::from(plan.upto).log2(), 2);
            format!(
                "{line} {}",
                tr!(
                    voice,
                    "simulation-logarithm",
                    upto = plan.upto.to_string(),
                    log = log
                )
            )
        }
        Strategy::Random => line,
    }
}

fn name(voice: Voice, strategy: Strategy) -> String {
    tr!(voice, "strategy-name", strategy = strategy.name())
}

fn picture(voice: Voice, plan: &Plan, trials: &[Trial]) -> Option<File> {
    let panel = |trial: &Trial| Histogram {
        title: tr!(
            voice,
            "chart-games",
            strategy = name(voice, trial.strategy),
            games = plan.games
        ),
        counts: trial.wins_by_tries.clone(),
        lost: trial.lost,
    };
    let describe = |trial: &Trial| {
        let (strategy, mean) = (name(voice, trial.strategy), decimal(trial.sample.mean, 2));
        tr!(
            voice,
            "chart-games-alt",
            strategy = strategy,
            mean = mean,
            worst = trial.sample.worst,
            lost = trial.lost
        )
    };
    let panels: Vec<Histogram> = trials.iter().map(panel).collect();
    let svg = chart::histograms(
        voice.language,
        &tr!(voice, "chart-tries-to-win"),
        &tr!(voice, "chart-lost"),
        &panels,
    );
    chart::picture(
        "simulation.png",
        &svg,
        trials.iter().map(describe).collect::<Vec<_>>().join(" "),
    )
}
