//! The command table: every command, button and form, with its guards and its handler.
//!
//! It drives registration, routing, `/help` and the console's parser. Descriptions are in
//! each language's `menus.ftl`: `command-prix-start`, and for an option `option-prix-start-max`, or else
//! `option-prix-max`, or else `option-max`. A choice is `choice-OPTION-VALUE`, and `{ $NAME }` in a text of
//! `/help` mentions a command. After a change, accept the registered commands with
//! `INSTA_UPDATE=always cargo test --test e2e startup`.

use std::sync::LazyLock;

use futures_util::future::BoxFuture;

use super::{confirm, games, help};
use crate::{
    chat::{
        Action, CommandSpec, DestructiveAction, Guard, Input, MatchAction, MatchButton, OptionKind,
        QuickStart, QuizAction, Refusal,
        Visibility::{Private, Public},
    },
    features::{
        champion, coach, daily,
        matches::{self, engine::hosting::HostIntent},
        moderation, night,
        play::{self, store::table::Target::Id},
        privacy, quiz, schedule, standings, themes, typing,
    },
    game::Kind::{Anagram, Prix},
    handler::{
        Call, HandlerResult,
        options::{NoOptions, Options},
    },
};

type Guards = &'static [Guard];

const ANYONE: Guards = &[];
const PLAYERS: Guards = &[Guard::NotExcluded];
/// A moderator may stop a game even while excluded.
const STOPPERS: Guards = &[Guard::NotExcludedUnlessModerating];
const AUTHORS: Guards = &[Guard::ModeratorIfInServer, Guard::NotExcluded];
const MODERATORS: Guards = &[Guard::ServerOnly, Guard::Moderator];
const MANAGERS: Guards = &[Guard::ServerOnly, Guard::Manager];

/// A command's options are those that its handler takes.
static COMMANDS: LazyLock<Vec<Command>> = LazyLock::new(|| {
    use DestructiveAction::{Erase, Forget, Season};
    vec![
        command("anagram start", PLAYERS, play::start_anagram),
        command("anagram set", PLAYERS, play::set_anagram),
        command("anagram guess", PLAYERS, games::guess_word),
        bare("anagram hint", PLAYERS, games::hint, Anagram),
        bare("anagram status", ANYONE, games::status, Anagram),
        bare("anagram stop", STOPPERS, games::stop, Anagram),
        bare("anagram review", ANYONE, coach::review_last_game, Anagram),
        command("prix start", PLAYERS, play::start_prix),
        command("prix set", PLAYERS, play::set_prix),
        command("prix guess", PLAYERS, games::guess_price),
        bare("prix status", ANYONE, games::status, Prix),
        bare("prix stop", STOPPERS, games::stop, Prix),
        bare("prix review", ANYONE, coach::review_last_game, Prix),
        command("prix simulate", PLAYERS, coach::simulate),
        command("match", PLAYERS, matches::open_match),
        command("quiz", AUTHORS, quiz::open_quiz),
        command("daily", PLAYERS, daily::command),
        command("leaderboard", ANYONE, standings::show_leaderboard),
        command("stats", ANYONE, standings::show_stats),
        command("help", ANYONE, help),
        command("privacy export", ANYONE, privacy::export_member),
        bare("privacy delete", guards_of(Forget), confirm::ask, Forget),
        command("manage settings", MODERATORS, moderation::settings),
        command("manage chat", MODERATORS, typing::manage_chat),
        command("manage daily", MODERATORS, daily::manage_daily),
        command("manage night", MODERATORS, night::manage_night),
        command("manage champion", MODERATORS, champion::manage_champion),
        bare("manage season", guards_of(Season), confirm::ask, Season),
        command("manage exclude", MODERATORS, moderation::exclude),
        command("manage include", MODERATORS, moderation::include),
        command("manage pack", MODERATORS, themes::manage_pack),
        command("manage export", MODERATORS, privacy::export_server),
        bare("manage erase", guards_of(Erase), confirm::ask, Erase),
    ]
});

/// A command and its confirmation share their guards, since a right may be taken away in between.
fn guards_of(action: DestructiveAction) -> Guards {
    match action {
        DestructiveAction::Forget => ANYONE,
        DestructiveAction::Season | DestructiveAction::DeletePack(_) => MODERATORS,
        DestructiveAction::Erase => MANAGERS,
        DestructiveAction::CloseQuiz(_) => PLAYERS,
    }
}

/// What pressing a button does. `None` for an action that only a form has.
pub fn button(action: Action) -> Option<Route> {
    Some(match action {
        Action::Start(kind) => route(PLAYERS, play::start_usual, kind),
        Action::QuickStart(QuickStart::EasyWord) => route(PLAYERS, play::start_easy_word, ()),
        Action::QuickStart(QuickStart::RealLot) => route(PLAYERS, play::start_real_lot, ()),
        Action::QuickStart(QuickStart::Match) => route(PLAYERS, matches::open_usual_match, ()),
        Action::Rules => route(ANYONE, rules, ()),
        Action::Guess(game, order) => route(PLAYERS, games::guess_form, (game, order)),
        Action::Hint(game, order) => route(PLAYERS, games::take_hint, (game, order)),
        Action::Shuffle(game) => route(PLAYERS, games::shuffle, game),
        Action::Status(game) => route(ANYONE, play::status, Id(game)),
        Action::Stop(game) => route(STOPPERS, games::stop_game, (game, None)),
        Action::Moderate(game, choice) => route(STOPPERS, games::stop_game, (game, Some(choice))),
        Action::Again(game) => route(PLAYERS, play::play_again, game),
        Action::Review(game) => route(ANYONE, games::review, (game, Private)),
        Action::ShareReview(game) => route(PLAYERS, games::review, (game, Public)),
        Action::Set(setup) => route(PLAYERS, play::open_secret_form, setup),
        Action::UseDraft(setup) => route(PLAYERS, play::use_draft, setup),
        Action::Daily(lexicon) => route(PLAYERS, daily::open, lexicon),
        Action::ShareDaily(run) => route(PLAYERS, daily::share, run),
        // A daily word or a quiz's question is its player's own game, so giving it up is stopping it.
        Action::GiveUp(game) => route(PLAYERS, games::stop_game, (game, None)),
        Action::Page(query, owner) => route(ANYONE, standings::turn_page, (query, owner)),
        Action::Overview(season, owner) => route(ANYONE, standings::open_overview, (season, owner)),
        Action::ShareStats(user) => route(PLAYERS, standings::share_stats, user),
        Action::Match(button) => match_button(button),
        Action::PickTeam(id, team) => route(PLAYERS, matches::pick_team, (id, team)),
        Action::DropSecret(id, bringer, part) => route(
            STOPPERS,
            matches::manage,
            (id, HostIntent::Drop(bringer), part),
        ),
        Action::Quiz(QuizAction::Play, id) => route(PLAYERS, quiz::play, id),
        Action::Quiz(QuizAction::Results, id) => route(ANYONE, quiz::results, (id, None)),
        Action::Quiz(QuizAction::Answers, id) => route(ANYONE, quiz::answers, id),
        Action::Quiz(QuizAction::Report, id) => route(STOPPERS, quiz::report, id),
        Action::Quiz(QuizAction::Close, id) => route(PLAYERS, quiz::ask_to_close, id),
        Action::QuizPage(id, page) => route(ANYONE, quiz::results, (id, Some(page))),
        Action::Pack(name) => route(MODERATORS, themes::open_pack_form, name),
        Action::Confirm(asked) => route(guards_of(asked.action), confirm::go_ahead, asked),
        Action::Cancel => route(ANYONE, confirm::cancel, ()),
        Action::ReadPack(pack, version, reading) => {
            route(MODERATORS, themes::read_pack, (pack, version, reading))
        }
        Action::DeletePack(name) => route(MODERATORS, themes::ask_to_delete_pack, name),
        Action::KeepDraft | Action::SavePack(..) => return None,
    })
}

/// What submitting a form does. `None` for an action that only a button has.
pub fn form(action: Action) -> Option<Route> {
    Some(match action {
        Action::Guess(game, order) => route(PLAYERS, games::guess, (game, order)),
        Action::Again(game) => route(PLAYERS, play::submit_again, game),
        Action::Set(setup) => route(PLAYERS, play::submit_secret, setup),
        Action::KeepDraft => route(ANYONE, play::keep_draft, ()),
        Action::SavePack(opened, name) => route(MODERATORS, themes::submit_pack, (opened, name)),
        Action::Match(button) => match button.action {
            MatchAction::BringWord => route(PLAYERS, matches::bring, (button.id, Anagram)),
            MatchAction::BringLot => route(PLAYERS, matches::bring, (button.id, Prix)),
            MatchAction::Guess | MatchAction::Estimate => route(PLAYERS, matches::answer, button),
            _ => return None,
        },
        _ => return None,
    })
}

fn match_button(button: MatchButton) -> Route {
    let manage = |intent| route(STOPPERS, matches::manage, (button.id, intent, 0));
    match button.action {
        MatchAction::BringWord => route(PLAYERS, matches::bring_form, (button, Anagram)),
        MatchAction::BringLot => route(PLAYERS, matches::bring_form, (button, Prix)),
        MatchAction::Start => route(PLAYERS, matches::start, button.id),
        MatchAction::Manage | MatchAction::MoreSecrets => {
            route(STOPPERS, matches::open_panel, button)
        }
        MatchAction::Pause => manage(HostIntent::Pause),
        MatchAction::Resume => manage(HostIntent::Resume),
        MatchAction::Skip => manage(HostIntent::Skip(button.page)),
        MatchAction::RefuseSecrets => manage(HostIntent::RefuseSecrets(true)),
        MatchAction::AcceptSecrets => manage(HostIntent::RefuseSecrets(false)),
        MatchAction::AskToStop => route(STOPPERS, matches::ask_to_stop, button.id),
        MatchAction::Stop => route(STOPPERS, matches::stop, button),
        MatchAction::Guess | MatchAction::Estimate => route(PLAYERS, matches::answer_form, button),
        MatchAction::Points | MatchAction::MorePoints => route(ANYONE, matches::points, button),
        MatchAction::Again => route(PLAYERS, matches::again, button.id),
    }
}

/// What a slash command does. `None` for a path that is not in the table.
pub fn slash(path: &str) -> Option<Route> {
    let command = COMMANDS.iter().find(|command| command.spec.path == path)?;
    Some(Route {
        guards: command.spec.guards,
        run: Box::new(|call| (command.run)(call)),
    })
}

/// What typing in an option of a command does. The command's guards apply.
pub fn autocomplete(path: &str) -> Option<Route> {
    let spec = specs().find(|spec| spec.path == path)?;
    Some(route(spec.guards, suggest, spec))
}

/// Every command, in the order in which the docs give them.
pub fn specs() -> impl Iterator<Item = &'static CommandSpec> + Clone {
    COMMANDS.iter().map(|command| &command.spec)
}

/// Suggests values for the option that is being typed.
async fn suggest(call: Call, command: &'static CommandSpec) -> HandlerResult {
    let Input::Autocomplete { option, typed, .. } = &call.request.input else {
        return Err(Refusal::Unknown.into());
    };
    let option = command.options.iter().find(|it| it.name == option);
    match option.ok_or(Refusal::Unknown)?.kind {
        OptionKind::Zone => schedule::commands::suggest_zones(&call, typed).await,
        kind => themes::suggest(&call, command, kind, typed).await,
    }
}

/// `/help`. It is here because it reads this table.
async fn help(call: Call, _: NoOptions) -> HandlerResult {
    let support_url = call.context.support_url.as_deref();
    Ok(help::welcome(call.localizer(), specs(), support_url).into())
}

/// The small print of the help.
async fn rules(call: Call, (): ()) -> HandlerResult {
    Ok(help::rules(call.localizer(), specs()).into())
}

type Running = BoxFuture<'static, HandlerResult>;

/// What answers one request.
pub struct Route {
    /// What the member must pass.
    pub guards: Guards,
    /// The handler, with its argument.
    pub run: Box<dyn FnOnce(Call) -> Running + Send>,
}

struct Command {
    spec: CommandSpec,
    run: Box<dyn Fn(Call) -> Running + Send + Sync>,
}

fn command<O, H, F>(path: &'static str, guards: Guards, handler: H) -> Command
where
    O: Options + Send,
    H: Fn(Call, O) -> F + Copy + Send + Sync + 'static,
    F: Future<Output = HandlerResult> + Send,
{
    let run = move |call: Call| -> Running {
        Box::pin(async move {
            let options = O::read(&call.request)?;
            handler(call, options).await
        })
    };
    Command {
        spec: CommandSpec {
            path,
            options: O::SPECS,
            guards,
        },
        run: Box::new(run),
    }
}

/// A command with no option, whose handler takes a fixed argument instead.
fn bare<A, F>(path: &'static str, guards: Guards, handler: fn(Call, A) -> F, argument: A) -> Command
where
    A: Copy + Send + Sync + 'static,
    F: Future<Output = HandlerResult> + Send + 'static,
{
    command(path, guards, move |call, NoOptions| handler(call, argument))
}

fn route<A, F>(guards: Guards, handler: fn(Call, A) -> F, argument: A) -> Route
where
    A: Send + 'static,
    F: Future<Output = HandlerResult> + Send + 'static,
{
    Route {
        guards,
        run: Box::new(move |call| Box::pin(handler(call, argument))),
    }
}
