//! A match that is waiting is read again only when it has changed.

use crate::tests::stage::Stage;

#[tokio::test]
async fn a_watcher_hears_of_a_find_an_exclusion_or_an_erasure_and_not_of_a_miss_or_another_match() {
    let stage = Stage::new("en").await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    let mut evening = stage.evening(&lea, "game:anagram").await;
    let mut changes = stage.context.database.changes.watch(evening.id);

    evening
        .answer(&tom, &evening.round("shuffled").await)
        .await
        .done();
    stage.evening(&lea.in_channel(9), "").await;
    assert!(!changes.has_changed().unwrap());

    evening.find(&tom).await;
    assert!(changes.has_changed().unwrap());
    changes.mark_unchanged();
    lea.managing().run("/manage exclude Tom").await.done();
    assert!(changes.has_changed().unwrap());
    changes.mark_unchanged();
    let question = tom.run("/privacy delete").await;
    tom.press(&question, "confirm").await.done();
    assert!(changes.has_changed().unwrap());
}

#[tokio::test]
async fn a_watcher_hears_of_another_process_only_once_that_has_written() {
    let stage = Stage::new("en").await;
    let evening = stage.lobby(&stage.member("Léa"), "").await;
    let other = stage.another_process().await;
    let database = &stage.context.database;
    let mut changes = database.changes.watch(evening.id);
    let mut hears_of_it = async || {
        changes.mark_unchanged();
        database.look_for_other_writers().await;
        // The writer runs its errands in order, so the look is over once this one is.
        database.checkpoint().await.unwrap();
        changes.has_changed().unwrap()
    };

    // The first look has nothing to compare with.
    assert!(hears_of_it().await);
    database.probe().await.unwrap();
    assert!(!hears_of_it().await);
    other.database.probe().await.unwrap();
    assert!(hears_of_it().await);
    assert!(!hears_of_it().await);
}
