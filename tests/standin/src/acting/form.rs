//! A modal that the bot opened.

use serde_json::{Value, json};

use crate::state::{Origin, items, text};

/// An open modal. It can be submitted after the bot restarts, or twice.
#[derive(Clone, Debug)]
pub struct Form {
    /// Its title.
    pub title: String,
    /// Its custom id.
    pub custom_id: String,
    /// Its text inputs, in order.
    pub fields: Vec<Field>,
    /// The data of the callback.
    pub raw: Value,
    pub(super) opener: Origin,
}

/// A text input.
#[derive(Clone, Debug)]
pub struct Field {
    /// Its label.
    pub label: String,
    /// Its custom id.
    pub custom_id: String,
    /// Its placeholder, or an empty string.
    pub placeholder: String,
    /// Whether it may not be left empty.
    pub required: bool,
    /// The lengths that a client accepts.
    pub lengths: std::ops::RangeInclusive<u64>,
}

impl Form {
    pub(super) fn new(data: &Value, opener: Origin) -> Self {
        let field = |input: &Value| Field {
            label: text(&input["label"]).into(),
            custom_id: text(&input["custom_id"]).into(),
            placeholder: text(&input["placeholder"]).into(),
            required: input["required"] != false,
            lengths: input["min_length"].as_u64().unwrap_or(0)
                ..=input["max_length"].as_u64().unwrap_or(4000),
        };
        Self {
            title: text(&data["title"]).into(),
            custom_id: text(&data["custom_id"]).into(),
            fields: items(&data["components"])
                .iter()
                .map(|row| field(&row["components"][0]))
                .collect(),
            raw: data.clone(),
            opener,
        }
    }

    pub(super) fn assert_accepts(&self, values: &[&str]) {
        for (index, field) in self.fields.iter().enumerate() {
            let length = values
                .get(index)
                .map_or(0, |value| value.chars().count() as u64);
            let accepted = if length == 0 {
                !field.required
            } else {
                field.lengths.contains(&length)
            };
            assert!(
                accepted,
                "a client would not submit {length} characters for {field:?}"
            );
        }
    }

    /// Fields beyond the values are left empty.
    pub(super) fn data(&self, values: &[&str]) -> Value {
        assert!(
            values.len() <= self.fields.len(),
            "the form has only {} fields",
            self.fields.len()
        );
        let row = |(index, field): (usize, &Field)| {
            let value = values.get(index).unwrap_or(&"");
            let input = json!({
                "type": 4, "id": 2 * index + 2, "custom_id": field.custom_id, "value": value,
            });
            json!({"type": 1, "id": 2 * index + 1, "components": [input]})
        };
        let rows: Vec<Value> = self.fields.iter().enumerate().map(row).collect();
        json!({"custom_id": self.custom_id, "components": rows})
    }
}
