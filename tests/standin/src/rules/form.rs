//! Limits on a modal. Only action rows of text inputs are modelled, since the bot sends no other kind.

use serde_json::Value;

use super::{custom_id, integer, list, string};
use crate::refusal::{Verdict, require};

pub(crate) fn check(data: &Value) -> Verdict {
    string("modal title", &data["title"], 1..=45)?;
    string("modal custom_id", &data["custom_id"], 1..=100)?;
    let mut seen = Vec::new();
    for row in list("modal components", &data["components"], 1..=5)? {
        require!(row["type"] == 1, "a modal component is not an action row");
        let input = &list("modal row", &row["components"], 1..=1)?[0];
        require!(input["type"] == 4, "a modal row holds no text input");
        require!(
            input["style"] == 1 || input["style"] == 2,
            "a text input needs style 1 or 2"
        );
        require!(
            input["disabled"] != true,
            "a modal cannot hold a disabled component"
        );
        custom_id(input, &mut seen)?;
        string("input label", &input["label"], 1..=45)?;
        string("input placeholder", &input["placeholder"], 0..=100)?;
        integer("max_length", &input["max_length"], 1..=4000)?;
        let longest = input["max_length"].as_u64().unwrap_or(4000);
        integer("min_length", &input["min_length"], 0..=longest)?;
        if !input["value"].is_null() {
            let shortest = input["min_length"].as_u64().unwrap_or(0);
            string(
                "input value",
                &input["value"],
                shortest as usize..=longest as usize,
            )?;
        }
    }
    Ok(())
}
