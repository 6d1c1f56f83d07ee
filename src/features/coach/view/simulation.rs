//! A simulation's report. The theory is under a spoiler, so that a class can predict it first.

use crate::{
    chat::{Message, Sketch, Tone, Visibility},
    game::{
        Feedback, Kind,
        prices::simulation::{
            SimulatedGame, SimulationPlan, Strategy, StrategyResult, TriesSummary,
            worst_of_bisection,
        },
    },
    text::{decimal, percent, tr},
    ui::{
        Localizer,
        chart::{self, Histogram, Labels},
        markdown::small,
        price,
    },
};

/// Bisection never needs more than 20. A random game this long is very rare, and is cut.
const GUESSES_SHOWN: usize = 60;
/// Keeps an item of a list on one line.
const NO_BREAK_SPACE: &str = "\u{A0}";

/// The public report of one strategy's games, or the comparison of several.
pub fn message(localizer: Localizer, plan: &SimulationPlan, trials: &[StrategyResult]) -> Message {
    let mut lines = Vec::new();
    if let [trial] = trials {
        lines.extend(first_game(localizer, trial));
        lines.extend(listed_games(localizer, plan, trial));
    }
    for trial in trials {
        let strategy = name(localizer, trial.strategy);
        lines.push(tr!(
            localizer,
            "simulation-sample-title",
            strategy,
            games = plan.games
        ));
        lines.push(summary(localizer, trial.sample, 2));
    }
    // As text, the seed gets no separators, and so can be copied.
    let seed = tr!(localizer, "simulation-seed", seed = plan.seed.to_string());
    lines.push(small(&seed));
    lines.push(String::new());
    lines.push(tr!(localizer, "simulation-theory-title"));
    for trial in trials {
        lines.push(format!("||{}||", theory(localizer, plan, trial)));
    }

    let text = tr!(
        localizer,
        "simulation-heading",
        games = plan.games,
        upto = plan.upto,
        max = plan.max_tries.unwrap_or(0)
    );
    let title = tr!(localizer, "simulation-title");
    Message::new(Visibility::Public, text)
        .card(Tone::Neutral, title, lines.join("\n"))
        .picture(Some(picture(localizer, plan, trials)))
}

fn first_game(localizer: Localizer, trial: &StrategyResult) -> [String; 3] {
    let mut guesses = Vec::new();
    for feedback in trial.first_game.iter().take(GUESSES_SHOWN) {
        if let Feedback::Price { guess, versus } = *feedback {
            let shown = price::feedback(localizer, guess, versus);
            guesses.push(shown.replace(' ', NO_BREAK_SPACE));
        }
    }
    if trial.first_game.len() > GUESSES_SHOWN {
        guesses.push("…".to_owned());
    }
    [
        tr!(localizer, "simulation-first-game"),
        guesses.join(" → "),
        String::new(),
    ]
}

fn listed_games(
    localizer: Localizer,
    plan: &SimulationPlan,
    trial: &StrategyResult,
) -> Vec<String> {
    let entry = |game: &SimulatedGame| {
        let price = localizer.language.number(game.price);
        let mark = if game.won { "" } else { "✗" };
        format!("{price}{NO_BREAK_SPACE}({}{mark})", game.tries)
    };
    let entries: Vec<String> = trial.listed.iter().map(entry).collect();
    let title = if plan.games as usize > entries.len() {
        tr!(localizer, "simulation-first-games", count = entries.len())
    } else {
        tr!(localizer, "simulation-games")
    };
    let mut lines = vec![title, entries.join(" · ")];
    if trial.listed.iter().any(|game| !game.won) {
        lines.push(small(&tr!(localizer, "simulation-lost-mark")));
    }
    lines.push(String::new());
    lines
}

fn summary(localizer: Localizer, summary: TriesSummary, decimals: usize) -> String {
    tr!(
        localizer,
        "simulation-summary",
        mean = decimal(summary.mean, decimals),
        worst = summary.worst,
        won = percent(summary.won)
    )
}

fn theory(localizer: Localizer, plan: &SimulationPlan, trial: &StrategyResult) -> String {
    let line = tr!(
        localizer,
        "simulation-theory",
        strategy = name(localizer, trial.strategy),
        summary = summary(localizer, trial.theory, 3)
    );
    match trial.strategy {
        Strategy::Bisect => format!("{line} {}", logarithm(localizer, plan.upto)),
        Strategy::Random => line,
    }
}

/// Why bisection's worst case is what it is.
fn logarithm(localizer: Localizer, upto: u32) -> String {
    let log = f64::from(upto).log2();
    // With too few decimals, a logarithm just over 10 would not be seen to round up to 11.
    let digits = (2..=6).find(|&digits| decimal(log, digits).value.fract() != 0.0);
    let key = if upto.is_power_of_two() {
        "simulation-exact-logarithm"
    } else {
        "simulation-logarithm"
    };
    tr!(
        localizer,
        key,
        upto = upto.to_string(),
        log = decimal(log, digits.unwrap_or(0)),
        worst = worst_of_bisection(upto)
    )
}

fn name(localizer: Localizer, strategy: Strategy) -> String {
    tr!(localizer, "strategy-name", strategy)
}

fn picture(localizer: Localizer, plan: &SimulationPlan, trials: &[StrategyResult]) -> Sketch {
    let mut panels = Vec::new();
    let mut descriptions = Vec::new();
    for trial in trials {
        let strategy = name(localizer, trial.strategy);
        panels.push(Histogram {
            title: strategy.clone(),
            counts: trial.wins_by_tries.clone(),
            lost: trial.lost,
        });
        descriptions.push(tr!(
            localizer,
            "chart-games-alt",
            strategy,
            mean = decimal(trial.sample.mean, 2),
            worst = trial.sample.worst,
            lost = trial.lost
        ));
    }
    let labels = Labels {
        title: tr!(localizer, "chart-games", games = plan.games),
        tries: tr!(localizer, "chart-tries", kind = Kind::Prix),
        lost: tr!(localizer, "chart-lost"),
    };
    let svg = chart::histograms(localizer.language, &labels, &panels);
    Sketch {
        name: "simulation.png",
        svg,
        alt: descriptions.join(" "),
    }
}
