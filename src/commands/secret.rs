//! A member sets a secret. It comes by form only, because other members can read a command's
//! options.

use super::start;
use crate::{
    chat::{Member, Refusal},
    db::Db,
    engine::{
        self,
        table::{SecretChoice, Table},
    },
    game::{
        Kind, Mode, SecretPolicy, SecretSource, Setup,
        play::member_secret::{DRAFT_LIFETIME, SecretLot, SecretWord},
        prices::lot::{self, UPTO},
        typed_text::one_line,
        words::anagram,
    },
    handler::{Call, HandlerResult, options::options},
    ids::PlayerId,
    store::{drafts, tables::Target},
    view::forms,
};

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
pub async fn anagram(call: Call, options: WordOptions) -> HandlerResult {
    let setup = start::setup(Kind::Anagram, options.max, options.opponent, options.mode);
    if setup.keeps_a_draft(call.request.channel.is_bot_dm()) {
        return Ok(forms::draft(call.localizer()).into());
    }
    ask(&call, setup).await
}

/// `/prix set`.
pub async fn prix(call: Call, options: LotOptions) -> HandlerResult {
    let setup = start::setup(Kind::Prix, options.max, options.opponent, options.mode);
    ask(&call, setup.with_upto(options.upto)).await
}

/// Offers the word kept from a DM if there is one, or else opens the form.
pub async fn ask(call: &Call, setup: Setup) -> HandlerResult {
    let mut db = call.lookup().await?;
    let (policy, player) = check(&mut db, call, setup).await?;
    if setup.kind == Kind::Anagram {
        let draft = drafts::find(&mut db, player, call.context.now()).await?;
        if draft.is_some() {
            return Ok(forms::draft_offer(call.localizer(), setup).into());
        }
    }
    Ok(forms::secret(call.localizer(), setup, policy).into())
}

/// "Type another", which opens the form although a word is kept.
pub async fn open_form(call: Call, setup: Setup) -> HandlerResult {
    let mut db = call.lookup().await?;
    let (policy, _) = check(&mut db, &call, setup).await?;
    Ok(forms::secret(call.localizer(), setup, policy).into())
}

/// The form has come back.
pub async fn submit(call: Call, setup: Setup) -> HandlerResult {
    let setup = with_typed_tries(&call, setup)?;
    let typed = call.field(forms::SECRET)?;
    let note = read_note(&call)?;
    let secret = match setup.kind {
        Kind::Anagram => SecretChoice::Word(SecretWord::read(typed, note)?),
        Kind::Prix => SecretChoice::Lot(SecretLot::read(typed, note, setup.upto)?),
    };
    start::start(&call, setup, secret).await
}

/// The form has come back in a DM.
pub async fn keep_draft(call: Call, (): ()) -> HandlerResult {
    let draft = SecretWord::read(call.field(forms::SECRET)?, read_note(&call)?)?;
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
    start::start(&call, setup, SecretChoice::Draft).await
}

/// A game's settings with the tries typed in the form, if it asked for them.
pub fn with_typed_tries(call: &Call, setup: Setup) -> HandlerResult<Setup> {
    match call.request.field(forms::MAX_TRIES) {
        Some(typed) => Ok(setup.with_typed_tries(typed)?),
        None => Ok(setup),
    }
}

/// Spares the member typing a secret that would be refused. Closing a form tells us nothing, so
/// nothing is reserved, and all is checked again when it comes back.
async fn check(
    db: &mut Db,
    call: &Call,
    setup: Setup,
) -> HandlerResult<(SecretPolicy, Option<PlayerId>)> {
    let (table, caller) = Table::load(db, &call, Target::Latest(setup.kind)).await?;
    engine::start::check_start(db, &table, &caller, &setup, SecretSource::Member).await?;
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
    let note = one_line(call.field(forms::NOTE)?);
    Ok((!note.is_empty()).then_some(note))
}
