//! What was typed in a form, in either of the shapes in which Discord sends it back.

use serde::Deserialize;

use super::event::Unreadable;

/// A field, or what holds one: a row has a list of them, and the newer Label has one.
#[derive(Deserialize)]
pub struct Component {
    custom_id: Option<String>,
    value: Option<String>,
    components: Option<Vec<Component>>,
    component: Option<Box<Component>>,
}

/// Each field's name and text.
///
/// Every form of ours has a field in each of its rows. Serenity makes an empty row of any other shape
/// and loses its text, which must not pass for a field that was left empty.
pub fn fields(components: Vec<Component>) -> Result<Vec<(String, String)>, Unreadable> {
    let is_empty_row = |row: &Component| row.components.as_ref().is_some_and(Vec::is_empty);
    let has_lost_text = components.iter().any(is_empty_row);
    let mut fields = Vec::new();
    for component in components {
        collect(component, &mut fields);
    }
    if has_lost_text || fields.is_empty() {
        return Err(Unreadable::at("data.components"));
    }
    Ok(fields)
}

fn collect(component: Component, fields: &mut Vec<(String, String)>) {
    if let Some(name) = component.custom_id {
        fields.push((name, component.value.unwrap_or_default()));
    }
    for in_row in component.components.unwrap_or_default() {
        collect(in_row, fields);
    }
    if let Some(labelled) = component.component {
        collect(*labelled, fields);
    }
}
