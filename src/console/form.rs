//! Filling in a form, a field at a time.

use std::io::{self, Write};

use super::terminal::Terminal;
use crate::{
    chat::{Field, Form},
    text::{Language, tr},
};

/// Each field's name and text, or `None` if the form is given up.
pub fn fill(
    terminal: &mut Terminal,
    language: Language,
    form: &Form,
) -> io::Result<Option<Vec<(String, String)>>> {
    let mut fields = Vec::new();
    for field in &form.fields {
        let Some(text) = ask(terminal, language, field)? else {
            return Ok(None);
        };
        fields.push((field.name.to_owned(), text));
    }
    Ok(Some(fields))
}

fn ask(terminal: &mut Terminal, language: Language, field: &Field) -> io::Result<Option<String>> {
    let label = field.label.as_str();
    if field.is_large {
        let heading = tr!(language, "console-large-field", label = label);
        writeln!(io::stdout(), "  {heading}")?;
        return terminal.large_field(&field.value);
    }
    let key = if field.is_secret {
        "console-secret-field"
    } else {
        "console-field"
    };
    let prompt = tr!(language, key, label = label);
    let text = terminal.field(&format!("  {prompt} "), field)?;
    Ok(text.filter(|text| field.is_optional || !text.trim().is_empty()))
}
