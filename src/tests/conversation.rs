//! Conversations that are kept as snapshots.

/// Plays a conversation in French and in English, and compares each transcript with its snapshot.
macro_rules! conversation {
    ($name:ident, |$stage:ident| $body:block) => {
        #[tokio::test]
        async fn $name() {
            for (locale, language) in [("fr", "fr"), ("en-GB", "en")] {
                let $stage = &$crate::tests::stage::Stage::new(locale).await;
                $body
                let name = format!("{}.{language}", stringify!($name));
                insta::with_settings!(
                    { prepend_module_to_snapshot => false, omit_expression => true },
                    { insta::assert_snapshot!(name, $stage.transcript()) }
                );
            }
        }
    };
}
pub(crate) use conversation;
