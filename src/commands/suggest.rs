//! Suggestions for an option, as it is being typed.

use crate::{
    chat::{CommandSpec, Input, OptionKind, Refusal, Response},
    engine::themes,
    game::Theme,
    handler::{Call, HandlerResult},
    store::packs,
    view,
};

/// The themes or packs whose name holds what has been typed.
pub async fn suggest(call: Call, command: &'static CommandSpec) -> HandlerResult {
    let Input::Autocomplete { option, typed, .. } = &call.request.input else {
        return Err(Refusal::Unknown.into());
    };
    let option = command.options.iter().find(|it| it.name == option);
    let mut db = call.lookup().await?;
    let caller = call.load(&mut db).await?;
    let community = &caller.community;
    let on_offer = match option.map(|option| option.kind) {
        Some(OptionKind::Theme) => themes::on_offer(&mut db, community, &command.kinds()).await?,
        Some(OptionKind::Pack) => {
            let listed = packs::list(&mut db, community.place).await?;
            listed.into_iter().map(|it| Theme::Pack(it.name)).collect()
        }
        _ => return Err(Refusal::Unknown.into()),
    };
    let suggestions = view::theme::suggestions(call.localizer(), on_offer, typed);
    Ok(Response::Suggestions(suggestions))
}
