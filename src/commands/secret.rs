//! A member sets a secret. It comes by form only, because other members can read a command's
//! options.

use super::{
    again,
    call::{Call, HandlerResult},
    start::{Vacancy, setup_from_options},
};
use crate::{
    chat::{Location, Outgoing, Setup},
    game::{
        Kind, Puzzle, Secret,
        price::{self, Lot, read_number},
        word::Spelled,
    },
    store::{
        Db,
        drafts::{self, Draft},
        places::Secrets,
        scene::Target,
    },
    view::{Refusal, escape, forms, verdict},
    words,
};

/// `/anagram set` and `/prix set`.
pub async fn command(call: &Call, kind: Kind) -> HandlerResult {
    let setup = setup_from_options(call, kind)?;
    if call.request.place == Location::BotDm && kind == Kind::Anagram && setup.opponent.is_none() {
        return Ok(forms::secret(call.localizer(), None, true).into());
    }
    ask(call, setup).await
}

/// Offers the word kept from a DM if there is one, or else opens the form.
pub async fn ask(call: &Call, setup: Setup) -> HandlerResult {
    let db = &mut *call.lookup().await?;
    let vacancy = check(db, call, setup).await?;
    if setup.kind == Kind::Anagram
        && drafts::find(db, vacancy.scene.player, call.context.now())
            .await?
            .is_some()
    {
        return Ok(forms::draft_offer(call.localizer(), setup).into());
    }
    Ok(forms::secret(call.localizer(), Some(setup), takes_note(&vacancy)).into())
}

/// Opens the form. Closing a form tells us nothing, so nothing is reserved until it comes back.
pub async fn form(call: &Call, setup: Setup) -> HandlerResult {
    let vacancy = check(&mut *call.lookup().await?, call, setup).await?;
    Ok(forms::secret(call.localizer(), Some(setup), takes_note(&vacancy)).into())
}

/// The form has come back.
pub async fn submit(call: &Call, setup: Setup) -> HandlerResult {
    let setup = again::with_typed_tries(call, setup)?;
    call.write(move |db, call| {
        Box::pin(async move {
            let vacancy = check(db, call, setup).await?;
            match setup.kind {
                Kind::Anagram => open_word(db, call, &vacancy, read_word(call)?).await,
                Kind::Prix => {
                    let (lot, item) = read_lot(call, setup.upto)?;
                    open(db, call, &vacancy, Puzzle::Prix(lot), item).await
                }
            }
        })
    })
    .await
}

/// The form has come back in a DM.
pub async fn keep_draft(call: &Call) -> HandlerResult {
    call.write(|db, call| {
        Box::pin(async move {
            let (draft, now) = (read_word(call)?, call.context.now());
            let enrolled = call
                .scene(db, Target::Nothing)
                .await?
                .enrol(db, &call.visitor(), now)
                .await?;
            drafts::keep(db, enrolled.player, &draft, now).await?;
            Ok(forms::draft_kept(call.localizer(), now + drafts::LIFETIME).into())
        })
    })
    .await
}

/// "Use my word".
pub async fn use_draft(call: &Call, setup: Setup) -> HandlerResult {
    call.write(move |db, call| {
        Box::pin(async move {
            let vacancy = check(
                db,
                call,
                Setup {
                    kind: Kind::Anagram,
                    ..setup
                },
            )
            .await?;
            let draft = drafts::find(db, vacancy.scene.player, call.context.now()).await?;
            let (draft, player) = draft.zip(vacancy.scene.player).ok_or(Refusal::NoDraft)?;
            let response = open_word(db, call, &vacancy, draft).await?;
            drafts::discard(db, player).await?;
            Ok(response)
        })
    })
    .await
}

async fn check(db: &mut Db, call: &Call, setup: Setup) -> HandlerResult<Vacancy> {
    if call.request.place == Location::BotDm {
        return Err(Refusal::NobodyElseHere.into());
    }
    let vacancy = Vacancy::check(db, call, setup).await?;
    if vacancy.scene.settings.secrets == Secrets::Off {
        return Err(Refusal::SecretsOff.into());
    }
    Ok(vacancy)
}

fn takes_note(vacancy: &Vacancy) -> bool {
    vacancy.scene.settings.secrets == Secrets::Anything
}

async fn open_word(
    db: &mut Db,
    call: &Call,
    vacancy: &Vacancy,
    Draft { secret, clue }: Draft,
) -> HandlerResult {
    if vacancy.scene.settings.secrets == Secrets::Dictionary && !words::exists(&secret.word) {
        return Err(Refusal::NotInDictionary.into());
    }
    let lexicon = words::lexicon_of(&secret.word, vacancy.lexicon(call));
    let anagram = words::shuffled(secret, lexicon, &mut call.rng());
    open(db, call, vacancy, Puzzle::Anagram(anagram), clue).await
}

async fn open(
    db: &mut Db,
    call: &Call,
    vacancy: &Vacancy,
    puzzle: Puzzle,
    note: Option<String>,
) -> HandlerResult {
    if note.is_some() && !takes_note(vacancy) {
        return Err(Refusal::NotesOff.into());
    }
    let game = vacancy.fill(db, call, puzzle, true, note).await?;
    let board = verdict::opening(call.public_localizer(&vacancy.scene, Some(&game)), &game);
    Ok(vec![
        Outgoing::reply(board),
        Outgoing::reply(verdict::secret_set(call.localizer(), &game)),
    ]
    .into())
}

fn read_word(call: &Call) -> Result<Draft, Refusal> {
    let secret = Spelled::read(call.field(forms::SECRET)?).map_err(Refusal::Word)?;
    let clue = read_note(call)?;
    if clue
        .as_ref()
        .is_some_and(|clue| secret.word.appears_in(clue))
    {
        return Err(Refusal::NoteTells(Kind::Anagram));
    }
    Ok(Draft { secret, clue })
}

fn read_lot(call: &Call, upto: u32) -> Result<(Lot, Option<String>), Refusal> {
    let price = read_number(call.field(forms::SECRET)?).map_err(Refusal::Number)?;
    let price = price::within(upto, price).ok_or(Refusal::PriceOutOfRange(upto))?;
    let item = read_note(call)?;
    let is_the_price =
        |number: &str| read_number(number.trim_matches([' ', ',', '.'])) == Ok(price.into());
    let names_the_price = |item: &String| {
        let mut grouped = item.split(|c: char| !c.is_ascii_digit() && !" ,.".contains(c));
        grouped.any(|run| is_the_price(run) || run.split(' ').any(is_the_price))
    };
    if item.as_ref().is_some_and(names_the_price) {
        return Err(Refusal::NoteTells(Kind::Prix));
    }
    Ok((
        Lot {
            secret: Secret::new(price),
            upto,
        },
        item,
    ))
}

fn read_note(call: &Call) -> Result<Option<String>, Refusal> {
    Ok(Some(escape::one_line(call.field(forms::NOTE)?)).filter(|note| !note.is_empty()))
}
