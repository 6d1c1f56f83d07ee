//! Starting a game: with a secret that the bot draws, with one that a member sets, or like the last one.
//!
//! A secret comes by form only, because other members can read a command's options.

use super::moves;
use crate::{
    chat::{Member, Refusal, Response},
    db::Db,
    features::play::{
        engine::{
            start,
            table::{Intent, SecretChoice, Table},
        },
        store::{drafts, table::Target},
        view::forms::{self, MAX_TRIES, NOTE, SECRET},
    },
    game::{
        BuiltInTheme, Draw, Kind, Lexicon, Mode, Rematch, SecretPolicy, SecretSource, Setup, Theme,
        play::member_secret::{DRAFT_LIFETIME, SecretLot, SecretWord},
        prices::lot::{self, UPTO},
        typed_text::one_line,
        words::{anagram, word},
    },
    handler::{Call, HandlerResult, options::options},
    ids::{GameId, PlayerId},
};

options! {
    /// The options of `/anagram start`.
    pub struct AnagramOptions {
        length: Option<usize> = word::LENGTHS,
        language: Option<Lexicon>,
        max: Option<u32> = anagram::TRIES,
        opponent: Option<Member>,
        mode: Option<Mode>,
        theme: Option<Theme>,
        easy: Option<bool>,
    }
}

options! {
    /// The options of `/prix start`.
    pub struct PriceOptions {
        max: Option<u32> = lot::TRIES,
        upto: Option<u32> = UPTO,
        opponent: Option<Member>,
        mode: Option<Mode>,
        theme: Option<Theme>,
    }
}

/// `/anagram start`.
pub async fn start_anagram(call: Call, options: AnagramOptions) -> HandlerResult {
    let setup = setup_of(Kind::Anagram, options.max, options.opponent, options.mode);
    let draw = Draw {
        theme: options.theme,
        length: options.length,
        lexicon: options.language,
        is_easy: options.easy.unwrap_or_default(),
    };
    start(&call, setup, SecretChoice::Draw(draw)).await
}

/// `/prix start`.
pub async fn start_prix(call: Call, options: PriceOptions) -> HandlerResult {
    let setup = setup_of(Kind::Prix, options.max, options.opponent, options.mode);
    let setup = match options.theme {
        None => setup.with_upto(options.upto),
        Some(_) => setup.for_real_lots(options.upto)?,
    };
    let draw = Draw {
        theme: options.theme,
        ..Draw::default()
    };
    start(&call, setup, SecretChoice::Draw(draw)).await
}

/// A button that starts a game.
pub async fn start_usual(call: Call, kind: Kind) -> HandlerResult {
    let secret = SecretChoice::Draw(Draw::default());
    start(&call, Setup::usual(kind), secret).await
}

/// A button that starts an easy game.
pub async fn start_easy_word(call: Call, (): ()) -> HandlerResult {
    let draw = Draw {
        is_easy: true,
        ..Draw::default()
    };
    start(&call, Setup::usual(Kind::Anagram), SecretChoice::Draw(draw)).await
}

/// A button that starts a game with a real lot.
pub async fn start_real_lot(call: Call, (): ()) -> HandlerResult {
    let setup = Setup::usual(Kind::Prix).for_real_lots(None)?;
    let draw = Draw {
        theme: Some(Theme::BuiltIn(BuiltInTheme::Lots)),
        ..Draw::default()
    };
    start(&call, setup, SecretChoice::Draw(draw)).await
}

/// Starts a game in the member's channel.
pub async fn start(call: &Call, setup: Setup, secret: SecretChoice) -> HandlerResult {
    let intent = Intent::Start(setup, secret);
    moves::play(call, Target::Latest(setup.kind), intent).await
}

/// A game's usual settings, changed by the options that every game has.
fn setup_of(kind: Kind, max: Option<u32>, opponent: Option<Member>, mode: Option<Mode>) -> Setup {
    let usual = Setup::usual(kind);
    Setup {
        max_tries: max.or(usual.max_tries),
        opponent: opponent.map(|opponent| opponent.id),
        mode: mode.unwrap_or(usual.mode),
        ..usual
    }
}

options! {
    /// The options of `/anagram set`.
    pub struct WordOptions {
        max: Option<u32> = anagram::TRIES,
        opponent: Option<Member>,
        mode: Option<Mode>,
    }
}

options! {
    /// The options of `/prix set`.
    pub struct LotOptions {
        max: Option<u32> = lot::TRIES,
        upto: Option<u32> = UPTO,
        opponent: Option<Member>,
        mode: Option<Mode>,
    }
}

/// `/anagram set`.
pub async fn set_anagram(call: Call, options: WordOptions) -> HandlerResult {
    let setup = setup_of(Kind::Anagram, options.max, options.opponent, options.mode);
    if setup.keeps_a_draft(call.request.channel.is_bot_dm()) {
        return Ok(forms::draft(call.localizer()).into());
    }
    ask_for_secret(&call, setup).await
}

/// `/prix set`.
pub async fn set_prix(call: Call, options: LotOptions) -> HandlerResult {
    let setup = setup_of(Kind::Prix, options.max, options.opponent, options.mode);
    ask_for_secret(&call, setup.with_upto(options.upto)).await
}

/// Offers the word kept from a DM if there is one, or else opens the form.
async fn ask_for_secret(call: &Call, setup: Setup) -> HandlerResult {
    let mut db = call.lookup().await?;
    let (policy, player) = check_secret_is_welcome(&mut db, call, setup).await?;
    if setup.kind == Kind::Anagram {
        let draft = drafts::find(&mut db, player, call.context.now()).await?;
        if draft.is_some() {
            return Ok(forms::draft_offer(call.localizer(), setup).into());
        }
    }
    Ok(forms::secret(call.localizer(), setup, policy).into())
}

/// "Type another", which opens the form although a word is kept.
pub async fn open_secret_form(call: Call, setup: Setup) -> HandlerResult {
    let mut db = call.lookup().await?;
    let (policy, _) = check_secret_is_welcome(&mut db, &call, setup).await?;
    Ok(forms::secret(call.localizer(), setup, policy).into())
}

/// The form for a secret has come back.
pub async fn submit_secret(call: Call, setup: Setup) -> HandlerResult {
    let setup = with_typed_tries(&call, setup)?;
    let typed = call.field(SECRET)?;
    let note = read_note(&call)?;
    let secret = match setup.kind {
        Kind::Anagram => SecretChoice::Word(SecretWord::read(typed, note)?),
        Kind::Prix => SecretChoice::Lot(SecretLot::read(typed, note, setup.upto)?),
    };
    start(&call, setup, secret).await
}

/// The form for a secret has come back in a DM, where the word is kept for later.
pub async fn keep_draft(call: Call, (): ()) -> HandlerResult {
    let draft = SecretWord::read(call.field(SECRET)?, read_note(&call)?)?;
    call.write(draft, |db, call, draft| {
        Box::pin(save_draft(db, call, draft))
    })
    .await
}

/// "Use my word".
pub async fn use_draft(call: Call, setup: Setup) -> HandlerResult {
    if setup.kind != Kind::Anagram {
        return Err(Refusal::Unknown.into());
    }
    start(&call, setup, SecretChoice::Draft).await
}

/// A game's settings with the tries typed in the form, if it asked for them.
pub fn with_typed_tries(call: &Call, setup: Setup) -> HandlerResult<Setup> {
    match call.request.field(MAX_TRIES) {
        Some(typed) => Ok(setup.with_typed_tries(typed)?),
        None => Ok(setup),
    }
}

/// Spares the member typing a secret that would be refused. Closing a form tells us nothing, so
/// nothing is reserved, and all is checked again when it comes back.
async fn check_secret_is_welcome(
    db: &mut Db,
    call: &Call,
    setup: Setup,
) -> HandlerResult<(SecretPolicy, Option<PlayerId>)> {
    let (table, caller) = Table::load(db, call, Target::Latest(setup.kind)).await?;
    start::check_start(db, &table, &caller, &setup, SecretSource::Member).await?;
    Ok((caller.community.settings.secrets, caller.account.player))
}

async fn save_draft(db: &mut Db, call: &Call, draft: &SecretWord) -> HandlerResult {
    let caller = call.load(db).await?;
    let player = caller.enrol(db).await?.player;
    let expires_at = caller.world.now + DRAFT_LIFETIME;
    drafts::keep(db, player, draft, expires_at).await?;
    Ok(forms::draft_kept(call.localizer(), expires_at).into())
}

/// The clue or the item of a form, unless it was left empty.
pub fn read_note(call: &Call) -> Result<Option<String>, Refusal> {
    let note = one_line(call.field(NOTE)?);
    Ok((!note.is_empty()).then_some(note))
}

/// "Play again", which keeps a finished game's settings. After a member's secret it asks for the next
/// secret, and a price with no theme asks for its tries.
pub async fn play_again(call: Call, game: GameId) -> HandlerResult {
    let Rematch {
        setup,
        source,
        draw,
    } = rematch(&call, game).await?;
    if source == SecretSource::Member {
        let mut response = ask_for_secret(&call, setup).await?;
        if let Response::Form(form) = &mut response
            && setup.asks_for_tries()
        {
            form.fields
                .push(forms::max_tries(call.localizer(), setup.max_tries));
        }
        return Ok(response);
    }
    if !setup.asks_for_tries() || draw.theme.is_some() {
        return start(&call, setup, SecretChoice::Draw(draw)).await;
    }
    let mut db = call.lookup().await?;
    let (table, caller) = Table::load(&mut db, &call, Target::Latest(setup.kind)).await?;
    start::check_start(&mut db, &table, &caller, &setup, source).await?;
    Ok(forms::again(call.localizer(), game, setup.max_tries).into())
}

/// The form of "Play again" has come back with the number of tries.
pub async fn submit_again(call: Call, game: GameId) -> HandlerResult {
    let rematch = rematch(&call, game).await?;
    let setup = with_typed_tries(&call, rematch.setup)?;
    start(&call, setup, SecretChoice::Draw(rematch.draw)).await
}

async fn rematch(call: &Call, game: GameId) -> HandlerResult<Rematch> {
    let (table, caller) = Table::look(call, Target::Id(game)).await?;
    let game = table.channel_game()?;
    let rematch = game.rematch(caller.account.user);
    Ok(rematch.map_err(Refusal::in_game(game))?)
}
