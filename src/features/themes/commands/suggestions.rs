//! The options that name a theme or a pack, and what is suggested for them.

use crate::{
    chat::{CommandSpec, OptionKind, Refusal, Response, Value},
    features::themes::{engine, store, view::theme},
    game::{Theme, themes::theme::PackName, typed_text::comparable},
    handler::{Call, HandlerResult, options::OptionValue},
};

impl OptionValue for Theme {
    const KIND: OptionKind = OptionKind::Theme;

    fn read(given: Option<&Value>) -> Option<Self> {
        let typed = given?.as_text()?;
        // Any name but a theme's own code may be a pack's, which only the server's list can tell.
        let built_in = comparable(typed).parse().map(Self::BuiltIn);
        Some(built_in.unwrap_or_else(|_| Self::Pack(PackName::new(typed))))
    }
}

impl OptionValue for PackName {
    const KIND: OptionKind = OptionKind::Pack;

    fn read(given: Option<&Value>) -> Option<Self> {
        given?.as_text().map(Self::new)
    }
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
