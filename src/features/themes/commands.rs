//! `/manage pack`, and the suggestions for an option that names a theme.

use super::{
    engine,
    store::{self, ListedPack},
    view::{pack, theme},
};
use crate::{
    chat::{CommandSpec, DestructiveAction, Field, OptionKind, Refusal, Response, Value},
    db::Db,
    game::{
        Theme,
        themes::{
            pack::Pack,
            theme::{PackFoul, PackName},
        },
    },
    handler::{
        Call, Caller, HandlerResult, log_moderation,
        options::{OptionValue, options},
    },
    ids::PackId,
};

impl OptionValue for Theme {
    const KIND: OptionKind = OptionKind::Theme;

    fn read(given: Option<&Value>) -> Option<Self> {
        given?.as_text().map(theme::named)
    }
}

impl OptionValue for PackName {
    const KIND: OptionKind = OptionKind::Pack;

    fn read(given: Option<&Value>) -> Option<Self> {
        given?.as_text().map(Self::new)
    }
}

options! {
    /// The options of `/manage pack`.
    pub struct PackOptions {
        name: PackName,
    }
}

/// `/manage pack`.
pub async fn manage_pack(call: Call, options: PackOptions) -> HandlerResult {
    open_pack_form(call, options.name).await
}

/// Opens the form, filled with the pack if it exists.
pub async fn open_pack_form(call: Call, name: PackName) -> HandlerResult {
    let mut db = call.lookup().await?;
    let caller = call.load(&mut db).await?;
    let (name, text) = match find_or_check(&mut db, &caller, &name).await? {
        Some(pack) => (pack.name, store::pack_text(&mut db, pack.id).await?),
        None => (name, String::new()),
    };
    Ok(pack::form(call.localizer(), name, text).into())
}

/// The form has come back.
pub async fn submit_pack(call: Call, name: PackName) -> HandlerResult {
    let text = call.request.field(pack::TEXT).ok_or(Refusal::Unknown)?;
    if text.chars().count() > usize::from(Field::LARGE_LENGTH) {
        return Err(Refusal::TooLong(Field::LARGE_LENGTH).into());
    }
    if text.trim().is_empty() {
        return ask_to_delete(&call, &name).await;
    }
    let input = (name, text.to_owned(), Pack::read(text));
    let saved = call.write(input, |db, call, (name, text, pack)| {
        Box::pin(save(db, call, name, (text, pack)))
    });
    let response = saved.await?;
    log_moderation!(call, "pack saved");
    Ok(response)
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

async fn save(
    db: &mut Db,
    call: &Call,
    name: &PackName,
    (text, pack): (&str, &Pack),
) -> HandlerResult {
    let caller = call.load(db).await?;
    let existing = find_or_check(db, &caller, name).await?;
    let name = existing.as_ref().map_or(name, |it| &it.name);
    let place = caller.enrol_community(db).await?;
    store::save_pack(db, place, name, (text, pack)).await?;
    Ok(pack::saved(&caller.reader(), name, pack).into())
}

async fn ask_to_delete(call: &Call, name: &PackName) -> HandlerResult {
    let mut db = call.lookup().await?;
    let caller = call.load(&mut db).await?;
    let pack = find_or_check(&mut db, &caller, name).await?;
    let pack = pack.ok_or(Refusal::Pack(PackFoul::Empty))?;
    let confirmation = caller.confirmation(DestructiveAction::DeletePack(pack.id));
    Ok(pack::delete_question(call.localizer(), confirmation, &pack.name).into())
}

/// The server's pack of this name. If there is none, checks that it may be made.
async fn find_or_check(
    db: &mut Db,
    caller: &Caller<'_>,
    name: &PackName,
) -> HandlerResult<Option<ListedPack>> {
    let listed = store::list_packs(db, caller.community.place).await?;
    let count = listed.len();
    if let Some(pack) = listed.into_iter().find(|pack| pack.name.matches(name)) {
        return Ok(Some(pack));
    }
    if let Theme::BuiltIn(_) = theme::named(name.as_str()) {
        return Err(Refusal::Pack(PackFoul::NameTaken).into());
    }
    name.check_new(count).map_err(Refusal::Pack)?;
    Ok(None)
}

/// The themes or packs whose name holds what has been typed.
pub async fn suggest(
    call: &Call,
    command: &CommandSpec,
    kind: OptionKind,
    typed: &str,
) -> HandlerResult {
    let mut db = call.lookup().await?;
    let caller = call.load(&mut db).await?;
    let community = &caller.community;
    let on_offer = match kind {
        OptionKind::Theme => engine::on_offer(&mut db, community, &command.kinds()).await?,
        OptionKind::Pack => {
            let listed = store::list_packs(&mut db, community.place).await?;
            listed.into_iter().map(|it| Theme::Pack(it.name)).collect()
        }
        _ => return Err(Refusal::Unknown.into()),
    };
    let suggestions = theme::suggestions(call.localizer(), on_offer, typed);
    Ok(Response::Suggestions(suggestions))
}
