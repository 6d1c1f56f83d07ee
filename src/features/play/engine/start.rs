//! Starting a game in a channel, with a secret that is drawn or that a member gives.

use std::sync::Arc;

use super::table::{Event, SecretChoice, Table};
use crate::{
    chat::Refusal,
    db::{Account, BufferedDb, Db, DbError, accounts},
    features::{
        play::store::{drafts, games},
        themes::{
            self,
            engine::{NewPuzzle, from_deck},
        },
    },
    game::{
        Draw, Home, Kind, Lexicon, Puzzle, Rules, Seat, Secret, SecretSource, Setup, StartContext,
        play::member_secret::SecretWord,
        prices::lot::{LEAST_PRICE, Lot},
        themes::deck::Deck,
        words::anagram::{Anagram, LAST_WORDS, RECENT_WORDS},
    },
    handler::{Caller, HandlerResult, World},
    ids::{ChannelId, PlaceId, PlayerId},
};

/// Checks that a member may start this game here and now, and returns its opponent's account.
///
/// It writes nothing, so a handler also calls it before opening a form for the secret.
pub async fn check_start(
    db: &mut Db,
    table: &Table,
    caller: &Caller<'_>,
    setup: &Setup,
    source: SecretSource,
) -> HandlerResult<Option<Account>> {
    let mut opponent = None;
    if let Some(user) = setup.opponent {
        opponent = Some(caller.account_of(db, user).await?);
    }
    setup.check(&StartContext {
        starter: caller.account.user,
        source,
        is_alone: caller.channel.is_bot_dm(),
        is_opponent_excluded: opponent.as_ref().is_some_and(|it| it.is_excluded),
    })?;
    if let Some(game) = table.game.as_ref().filter(|game| game.is_live()) {
        let team = game.team_of(caller.account.player);
        return Err(Refusal::AlreadyLive(Arc::clone(game), team).into());
    }
    if source == SecretSource::Member {
        caller.community.settings.secrets.check_secrets()?;
    }
    Ok(opponent)
}

/// Starts the next game at a table that holds the channel's latest of that kind.
pub async fn start(
    db: &mut BufferedDb<'_>,
    caller: &Caller<'_>,
    table: &mut Table,
    setup: &Setup,
    secret: &SecretChoice,
) -> HandlerResult<Event> {
    let source = secret.source();
    let opponent_account = check_start(db, table, caller, setup, source).await?;
    let mut choice = match secret {
        SecretChoice::Draw(wanted) => draw_secret(db, caller, setup, wanted).await?,
        SecretChoice::Word(word) => shuffle_word(caller, word)?,
        SecretChoice::Lot(typed) => {
            NewPuzzle::without_theme(Puzzle::Prix(typed.lot.clone()), typed.item.clone())
        }
        SecretChoice::Draft => {
            let draft = drafts::find(db, caller.account.player, caller.world.now).await?;
            shuffle_word(caller, &draft.ok_or(Refusal::NoDraft)?)?
        }
    };
    if source == SecretSource::Member {
        let policy = caller.community.settings.secrets;
        policy.check_note(choice.note.as_deref())?;
    }

    let starter = caller.enrol(db).await?;
    if matches!(secret, SecretChoice::Draft) {
        drafts::discard(db, starter.player).await?;
    }
    let mut opponent = None;
    let mut is_muted = false;
    if let Some(account) = &opponent_account {
        let player = accounts::enrol(db, account, starter.place, None).await?;
        is_muted = games::was_last_ignored(db, &caller.account, account).await?;
        opponent = Some(seat(player, account));
    }
    choice.puzzle.welcome(caller.localizer.lexicon());
    let rules = Rules {
        puzzle: choice.puzzle,
        mode: setup.mode,
        max_tries: setup.max_tries,
        starter: seat(starter.player, &caller.account),
        source,
        theme: choice.theme,
        opponent,
        note: choice.note,
        is_spelling: false,
        is_easy: matches!(secret, SecretChoice::Draw(draw) if draw.is_easy),
        language: caller.language().to_owned(),
    };
    let home = Home::Channel(starter.place, caller.channel.id);
    let number = table.game.as_ref().map_or(1, |last| last.number() + 1);
    let mut game = games::insert(db, home, number, rules, caller.world.now).await?;
    game.set_name(starter.player, caller.name);
    let opponent_name = opponent_account.and_then(|account| account.name);
    if let (Some(seat), Some(name)) = (opponent, opponent_name) {
        game.set_name(seat.player, &name);
    }

    let game = Arc::new(game);
    table.game = Some(Arc::clone(&game));
    Ok(Event::Started { game, is_muted })
}

fn seat(player: PlayerId, account: &Account) -> Seat {
    let user = Some(account.user);
    Seat { player, user }
}

/// A member's word as a puzzle, with its clue.
fn shuffle_word(caller: &Caller<'_>, word: &SecretWord) -> HandlerResult<NewPuzzle> {
    let world = &caller.world;
    let lexicon = caller.lexicon();
    word.check(caller.community.settings.secrets, lexicon, world.words)?;
    let mut rng = world.randomness.rng();
    let anagram = word.anagram(lexicon, world.words, &mut rng);
    Ok(NewPuzzle::without_theme(
        Puzzle::Anagram(anagram),
        word.clue.clone(),
    ))
}

/// Draws a game's secret.
async fn draw_secret(
    db: &mut Db,

    caller: &Caller<'_>,
    setup: &Setup,
    draw: &Draw,
) -> HandlerResult<NewPuzzle> {
    let world = &caller.world;
    let community = &caller.community;
    let lexicon = draw.lexicon.unwrap_or(caller.lexicon());
    let Some(theme) = &draw.theme else {
        if setup.kind == Kind::Anagram {
            let channel = (community.place, caller.channel.id);
            return Ok(common_word(db, world, channel, (lexicon, draw.length), Vec::new()).await?);
        }
        let lot = Lot::draw(setup.upto, &mut world.randomness.rng());
        return Ok(NewPuzzle::without_theme(Puzzle::Prix(lot), None));
    };

    let fit = |deck: Deck| match setup.kind {
        Kind::Anagram => deck.words(draw.length),
        Kind::Prix => deck.lots(LEAST_PRICE),
    };
    let deck = themes::engine::fitted(db, caller, theme, lexicon, &[setup.kind], fit).await?;
    let place = caller.enrol_community(db).await?;
    Ok(from_deck(db, world, (place, caller.channel.id), deck, draw.length).await?)
}

/// Draws a common word that is not in `avoid`, reserved by a feature, or among a channel's last games.
pub async fn common_word(
    db: &mut Db,
    world: &World<'_>,
    (place, channel): (Option<PlaceId>, ChannelId),
    (lexicon, length): (Lexicon, Option<usize>),
    mut avoid: Vec<Secret<String>>,
) -> Result<NewPuzzle, DbError> {
    for reserved_words in world.features.iter().filter_map(|it| it.reserved_words) {
        avoid.extend(reserved_words(db, world).await?);
    }
    let mut recent = Vec::new();
    if let Some(place) = place {
        recent = games::recent_words(db, place, channel, RECENT_WORDS).await?;
    }
    let mut rng = world.randomness.rng();
    let mut draw = |recent_count| {
        let avoid = Vec::from_iter(
            avoid
                .iter()
                .chain(recent.iter().take(recent_count))
                .cloned(),
        );
        Anagram::draw(lexicon, length, &avoid, world.words, &mut rng)
    };
    let anagram = draw(recent.len()).or_else(|| draw(LAST_WORDS));
    let anagram = anagram.ok_or(DbError::Unreadable("word list"))?;
    Ok(NewPuzzle::without_theme(Puzzle::Anagram(anagram), None))
}
