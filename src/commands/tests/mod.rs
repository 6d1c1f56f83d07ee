//! Conversations with the whole application, on a real database, with a clock moved by hand and a
//! seed.

mod anagram;
mod arbitrary;
mod coach;
mod daily;
mod moderation;
mod modes;
mod privacy;
mod prix;
mod promises;
mod recount;
mod stage;
mod standings;
mod transcript;

/// Plays a conversation in French and in English, and compares each transcript with its snapshot.
macro_rules! conversation {
    ($name:ident, |$stage:ident| $body:block) => {
        #[tokio::test]
        async fn $name() {
            for locale in ["fr", "en-GB"] {
                let $stage = &super::stage::Stage::new(locale).await;
                $body
                insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
                    insta::assert_snapshot!(format!("{}.{}", stringify!($name), &locale[..2]), $stage.transcript());
                });
            }
        }
    };
}
use conversation;
