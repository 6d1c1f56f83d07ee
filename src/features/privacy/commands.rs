//! `/manage export`, `/manage erase`, `/privacy export` and `/privacy delete`.

use std::io;

use futures_util::TryFutureExt;
use serde_json::{Map, Value};

use super::{store, view};
use crate::{
    chat::File,
    features::typing::commands::reload_channels,
    handler::{Call, HandlerResult, log_moderation, options::NoOptions},
    ids::ServerId,
    ui::sheet::{Dialect, fit},
};

/// `/manage export`.
pub async fn export_server(call: Call, _: NoOptions) -> HandlerResult {
    let mut db = call.report().await?;
    let caller = call.load(&mut db).await?;
    let dialect = Dialect::of(&call.request.locale);
    let sheets = store::server_sheets(&mut db, &caller.world, &caller.community, dialect).await?;
    drop(db);
    let mut files = Vec::new();
    let mut room = call.request.file_limit;
    for sheet in sheets {
        let mut file = None;
        if !sheet.is_too_large() {
            file = call.heavy(move || fit(sheet.finish()?, room)).await??;
        }
        room -= file.as_ref().map_or(0, |file| file.bytes.len());
        files.push(file);
    }
    log_moderation!(call, "server exported");
    Ok(view::for_moderator(call.localizer(), files).into())
}

/// `/privacy export`.
pub async fn export_member(call: Call, _: NoOptions) -> HandlerResult {
    let mut db = call.report().await?;
    let account = call.load(&mut db).await?.account;
    let parts = store::member_data(&mut db, call.context.features, &account).await?;
    drop(db);
    let limit = call.request.file_limit;
    let file = call
        .heavy(move || fit(as_one_file(&parts)?, limit))
        .await??;
    Ok(view::for_member(call.localizer(), file).into())
}

/// Some JSON objects as a single one, laid out to be read.
fn as_one_file(objects: &[String]) -> io::Result<File> {
    let mut data = Map::new();
    for object in objects {
        // Serde's own error may quote the data.
        let fields = serde_json::from_str::<Map<String, Value>>(object);
        data.extend(fields.map_err(|_| io::Error::other("a member's data is not JSON"))?);
    }
    Ok(File::new("my-data.json", serde_json::to_vec_pretty(&data)?))
}

/// `/manage erase`, once it has been confirmed.
pub async fn erase_server(call: &Call) -> HandlerResult<()> {
    let server = ServerId(call.request.channel.community().0);
    let erased = call.write(server, |db, call, &server| {
        let (features, today) = (call.context.features, call.context.today());
        Box::pin(store::forget_server(db, features, server, today).err_into())
    });
    erased.await?;
    log_moderation!(call, "server erased");
    reload_channels(&call.context).await;
    call.context.sweep_soon();
    Ok(())
}

/// `/privacy delete`, once it has been confirmed.
pub async fn erase_member(call: &Call) -> HandlerResult<()> {
    let erased = call.write(call.request.member.id, |db, call, &user| {
        let (features, today) = (call.context.features, call.context.today());
        Box::pin(store::forget_user(db, features, user, today).err_into())
    });
    erased.await?;
    // The member's id is left out, or the log would keep what they have just had deleted.
    tracing::info!("a member deleted their data");
    call.context.roles.changed.notify_one();
    call.context.sweep_soon();
    Ok(())
}
