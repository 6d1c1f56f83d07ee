//! Conversations that are kept as snapshots.

/// Plays a conversation in every language, which checks that each of its messages can be worded and fits. The
/// French and English transcripts are compared with their snapshots.
macro_rules! conversation {
    ($name:ident, |$stage:ident| $body:block) => {
        #[tokio::test]
        async fn $name() {
            for language in $crate::text::Language::all().map(|it| it.code()) {
                let $stage = &$crate::tests::stage::Stage::new(language).await;
                $body
                if ["fr", "en"].contains(&language) {
                    let name = format!("{}.{language}", stringify!($name));
                    insta::with_settings!(
                        { prepend_module_to_snapshot => false, omit_expression => true },
                        { insta::assert_snapshot!(name, $stage.transcript()) }
                    );
                }
            }
        }
    };
}
pub(crate) use conversation;
