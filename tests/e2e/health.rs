//! Asking a running bot at its `HTTP_ADDR`.

use std::time::Duration;

use standin::{Bot, WAIT_TIMEOUT};
use tokio::time::{sleep, timeout};

use crate::stage::{Stage, connected};

/// A connected bot, and the address that it listens on.
pub async fn watched(stage: &Stage) -> (Bot, String) {
    let bot = connected(stage.launch(&["run"]).env("HTTP_ADDR", "127.0.0.1:0")).await;
    let address = bot
        .wait_for_log("health and metrics at")
        .await
        .split_once("http://")
        .unwrap()
        .1
        .to_owned();
    (bot, address)
}

/// Asks until the body holds `wanted`, since the bot announces no change. Returns the status and
/// the body.
pub async fn poll(address: &str, path: &str, wanted: &str) -> (u16, String) {
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let mut last = (0, String::new());
    let asking = async {
        loop {
            let response = client
                .get(format!("http://{address}{path}"))
                .send()
                .await
                .unwrap();
            last = (response.status().as_u16(), response.text().await.unwrap());
            if last.1.contains(wanted) {
                break;
            }
            sleep(Duration::from_millis(50)).await;
        }
    };
    assert!(
        timeout(WAIT_TIMEOUT, asking).await.is_ok(),
        "{wanted:?} is not in {last:?}"
    );
    last
}
