//! `/manage pack`: writing, uploading and deleting a pack, and answering its question.

use super::upload;
use crate::{
    chat::{Attachment, DestructiveAction, Field, Message, Outgoing, Refusal, Response},
    db::Db,
    features::themes::{
        store::{self, ListedPack},
        view::{editing, report, theme},
    },
    game::themes::{
        list::reading::Reading,
        pack::Pack,
        source::PackSource,
        theme::{PackFoul, PackName, PackVersion},
    },
    handler::{Call, Caller, HandlerResult, files::FileAccess, log_moderation, options::options},
    ids::PackId,
    ui::markdown::length,
};

options! {
    /// The options of `/manage pack`.
    pub struct PackOptions {
        name: PackName,
        file: Option<Attachment>,
    }
}

/// A server's pack as it is now, or one that may be made.
struct Found {
    id: Option<PackId>,
    name: PackName,
    source: PackSource,
}

/// `/manage pack`.
pub async fn manage_pack(call: Call, options: PackOptions) -> HandlerResult {
    match options.file {
        None => open_pack_form(call, options.name).await,
        Some(file) => {
            upload_pack(call.with_more_time(FileAccess::TIMEOUT), options.name, file).await
        }
    }
}

/// Opens the form, filled with the pack if it exists. One that is too long for it comes as a file.
pub async fn open_pack_form(call: Call, name: PackName) -> HandlerResult {
    let Found { name, source, .. } = look_up(&call, &name).await?;
    if length(&source.text) > usize::from(Field::LARGE_LENGTH) {
        return Ok(editing::as_a_file(call.localizer(), name, &source.text).into());
    }
    Ok(editing::form(call.localizer(), name, source.text).into())
}

/// The form has come back. It was opened on this version of the pack.
pub async fn submit_pack(call: Call, (opened, name): (PackVersion, PackName)) -> HandlerResult {
    let text = call.request.field(editing::TEXT).ok_or(Refusal::Unknown)?;
    if text.chars().count() > usize::from(Field::LARGE_LENGTH) {
        return Err(Refusal::TooLong(Field::LARGE_LENGTH).into());
    }
    if text.trim().is_empty() {
        return ask_to_delete(&call, &name, Some(opened)).await;
    }
    let input = (opened, name, text.to_owned());
    let saved = call.write(input, |db, call, (opened, name, text)| {
        Box::pin(save_typed(db, call, *opened, name, text))
    });
    Ok(logged(&call, saved.await?))
}

/// A moderator has said how to read a version of a pack.
pub async fn read_pack(call: Call, answer: (PackId, PackVersion, Reading)) -> HandlerResult {
    let saved = call.write(answer, |db, call, &answer| {
        Box::pin(save_answer(db, call, answer))
    });
    Ok(logged(&call, saved.await?))
}

/// The Delete button of a pack that is too long for its form.
pub async fn ask_to_delete_pack(call: Call, name: PackName) -> HandlerResult {
    ask_to_delete(&call, &name, None).await
}

/// Deletes a pack, once that has been confirmed.
pub async fn delete_pack(call: &Call, pack: PackId) -> HandlerResult<()> {
    let deleted = call.write(pack, |db, call, &pack| {
        Box::pin(async move {
            let place = call.load(db).await?.community.place;
            Ok(store::delete_pack(db, place, pack).await?)
        })
    });
    if !deleted.await? {
        return Err(Refusal::StaleConfirmation.into());
    }
    log_moderation!(call, "pack deleted");
    Ok(())
}

async fn upload_pack(call: Call, name: PackName, file: Attachment) -> HandlerResult {
    let reading = look_up(&call, &name).await?.source.reading;
    let text = upload::text_of(&call, &file).await?;
    let (writer, words) = (call.localizer().lexicon(), call.context.words);
    let written = move || PackSource::written(text, reading, writer, words);
    let (source, pack) = call.heavy(written).await?;
    if pack.is_too_long() {
        return Err(Refusal::Pack(PackFoul::FileTooLarge).into());
    }
    // The wrong file must not take the place of a pack.
    if pack.cards.is_empty() && pack.question.is_none() {
        return Ok(report::nothing_in_file(call.localizer(), &pack).into());
    }
    let saved = call.write((name, source, pack), |db, call, (name, source, pack)| {
        Box::pin(save_uploaded(db, call, name, (source, pack)))
    });
    Ok(logged(&call, saved.await?))
}

fn logged(call: &Call, report: Message) -> Response {
    log_moderation!(call, "pack saved");
    Outgoing::own_board(report, call.request.pressed_message()).into()
}

async fn save_uploaded(
    db: &mut Db,
    call: &Call,
    name: &PackName,
    (source, pack): (&PackSource, &Pack),
) -> HandlerResult<Message> {
    let caller = call.load(db).await?;
    let found = find(db, &caller, name).await?;
    let report = save(db, &caller, &found.name, (source, pack)).await?;
    let (old, new) = (&found.source.text, &source.text);
    Ok(editing::with_replaced(caller.localizer, report, old, new))
}

async fn save_typed(
    db: &mut Db,
    call: &Call,
    opened: PackVersion,
    name: &PackName,
    text: &str,
) -> HandlerResult<Message> {
    let caller = call.load(db).await?;
    let Found { id, name, source } = find(db, &caller, name).await?;
    if id.is_some() && source.version() != opened && source.text != text {
        let (theirs, own) = (source.text, text.to_owned());
        return Err(Refusal::PackOvertaken { name, theirs, own }.into());
    }
    let (source, pack) = written_by(&caller, text.to_owned(), source.reading);
    save(db, &caller, &name, (&source, &pack)).await
}

async fn save_answer(
    db: &mut Db,
    call: &Call,
    (id, version, reading): (PackId, PackVersion, Reading),
) -> HandlerResult<Message> {
    let caller = call.load(db).await?;
    let listed = store::list_packs(db, caller.community.place).await?;
    let listed = listed.into_iter().find(|it| it.id == id);
    let name = listed.ok_or(Refusal::Pack(PackFoul::Changed))?.name;
    let source = store::load_pack(db, id).await?;
    if source.version() != version {
        return Err(Refusal::Pack(PackFoul::Changed).into());
    }
    // The answer says which column has the words, and so what language they are in.
    let (source, pack) = written_by(&caller, source.text, Some(reading));
    save(db, &caller, &name, (&source, &pack)).await
}

fn written_by(caller: &Caller, text: String, reading: Option<Reading>) -> (PackSource, Pack) {
    PackSource::written(
        text,
        reading,
        caller.localizer.lexicon(),
        caller.world.words,
    )
}

/// Stores a pack, and says how it was read.
async fn save(
    db: &mut Db,
    caller: &Caller<'_>,
    name: &PackName,
    (source, pack): (&PackSource, &Pack),
) -> HandlerResult<Message> {
    let place = caller.enrol_community(db).await?;
    let id = store::save_pack(db, place, name, (source, pack)).await?;
    Ok(report::saved(
        caller.localizer,
        (id, source.version()),
        name,
        pack,
    ))
}

/// `opened` is the version that the moderator has emptied, if that is how they asked.
async fn ask_to_delete(call: &Call, name: &PackName, opened: Option<PackVersion>) -> HandlerResult {
    let mut db = call.lookup().await?;
    let caller = call.load(&mut db).await?;
    let found = find(&mut db, &caller, name).await?;
    let id = found.id.ok_or(Refusal::Pack(PackFoul::Empty))?;
    if opened.is_some_and(|opened| opened != found.source.version()) {
        return Err(Refusal::Pack(PackFoul::Changed).into());
    }
    let confirmation = caller.confirmation(DestructiveAction::DeletePack(id));
    Ok(editing::delete_question(call.localizer(), confirmation, &found.name).into())
}

async fn look_up(call: &Call, name: &PackName) -> HandlerResult<Found> {
    let mut db = call.lookup().await?;
    let caller = call.load(&mut db).await?;
    find(&mut db, &caller, name).await
}

/// The server's pack of this name. If there is none, checks that it may be made.
async fn find(db: &mut Db, caller: &Caller<'_>, name: &PackName) -> HandlerResult<Found> {
    let listed = store::list_packs(db, caller.community.place).await?;
    let count = listed.len();
    if let Some(ListedPack { id, name, .. }) = listed.into_iter().find(|it| it.name.matches(name)) {
        let source = store::load_pack(db, id).await?;
        return Ok(Found {
            id: Some(id),
            name,
            source,
        });
    }
    // A moderator cannot be expected to know what the themes are called in other languages.
    if theme::built_in_named(name.as_str(), [caller.localizer.language].into_iter()).is_some() {
        return Err(Refusal::Pack(PackFoul::NameTaken).into());
    }
    name.check_new(count).map_err(Refusal::Pack)?;
    Ok(Found {
        id: None,
        name: name.clone(),
        source: PackSource::default(),
    })
}
