//! Proxies, certificates, blocks and sockets: what stands between the bot and Discord.

use std::{sync::Arc, time::Duration};

use standin::{Config, Fault, Route, json};
use tokio::net::TcpListener;
use tokio_rustls::{
    TlsAcceptor,
    rustls::{ServerConfig, crypto::ring, pki_types::PrivatePkcs8KeyDer},
};

use crate::{
    member::{Plays, Reads},
    stage::{BINARY, Stage, assert_contains, connected, fails, succeeds},
};

/// A port on loopback that presents a certificate which nobody has signed.
#[expect(
    deprecated,
    reason = "ring is the provider that the bot itself is built with"
)]
async fn impostor() -> u16 {
    let made = rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()]).unwrap();
    let key = PrivatePkcs8KeyDer::from(made.signing_key.serialize_der());
    let config = ServerConfig::builder_with_provider(Arc::new(ring::default_provider()))
        .with_safe_default_protocol_versions()
        .unwrap()
        .with_no_client_auth()
        .with_single_cert(vec![made.cert.der().clone()], key.into());
    let acceptor = TlsAcceptor::from(Arc::new(config.unwrap()));
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let port = listener.local_addr().unwrap().port();
    tokio::spawn(async move {
        while let Ok((socket, _)) = listener.accept().await {
            assert!(acceptor.accept(socket).await.is_err());
        }
    });
    port
}

const CERTIFICATE: [&str; 2] = ["invalid peer certificate", "a proxy or an antivirus"];

#[tokio::test]
async fn a_bad_certificate_is_named_for_the_api_and_for_the_gateway() {
    let port = impostor().await;
    let stage = Stage::new().await;
    let check = tokio::process::Command::new(BINARY)
        .arg("check")
        .current_dir(stage.path(""))
        .env_clear()
        .env("DISCORD_TOKEN", standin::TOKEN)
        .env("DISCORD_API_BASE", format!("https://127.0.0.1:{port}"))
        .output();
    let report = String::from_utf8(check.await.unwrap().stdout).unwrap();
    assert_contains(&report, &CERTIFICATE);

    let url = format!("wss://127.0.0.1:{port}");
    stage
        .discord
        .configure(|config| config.gateway_url = Some(url));
    assert_contains(&fails(&mut stage.launch(&["check"])).await, &CERTIFICATE);
    let log = fails(stage.launch(&["run"]).env("GATEWAY_TIMEOUT", "1")).await;
    assert_contains(log.lines().last().unwrap(), &CERTIFICATE);
}

#[tokio::test]
async fn check_fails_when_only_the_gateway_is_out_of_reach() {
    let stage = Stage::new().await;
    stage.discord.refuse_connections(true);
    let report = fails(&mut stage.launch(&["check"])).await;
    let lines = [
        "FAIL  gateway: it could not be opened",
        "503",
        "HTTPS_PROXY",
        "1 check failed",
    ];
    assert_contains(&report, &lines);
}

#[tokio::test]
async fn loopback_never_goes_through_a_proxy() {
    let stage = Stage::new().await;
    // A second stand-in counts whatever is sent to it.
    let proxy = Stage::new().await;
    let mut check = stage.launch(&["check"]);
    for name in ["HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY", "http_proxy"] {
        check.env(name, proxy.discord.api_base());
    }
    succeeds(&mut check).await;
    assert_eq!(
        (proxy.discord.log().len(), proxy.discord.connections()),
        (0, 0)
    );
}

#[tokio::test]
async fn a_block_by_cloudflare_is_named_and_not_retried() {
    let (stage, bot) = Stage::running().await;
    stage
        .discord
        .fail(Route::Callback, 100, Fault::Cloudflare(429));
    stage.alice().build_command("help", json!({})).send();
    let line = bot.wait_for_log("an answer was not delivered").await;
    assert_contains(
        &line,
        &["Cloudflare has blocked this machine's address", "3600 s"],
    );
    assert_eq!(stage.discord.calls(Route::Callback), 1);

    stage
        .discord
        .fail(Route::Application, 1, Fault::Cloudflare(403));
    let report = fails(&mut stage.launch(&["check"])).await;
    assert_contains(&report, &["Cloudflare or a proxy answered HTTP 403"]);
}

#[tokio::test]
async fn a_second_copy_is_reported_only_if_it_has_another_database() {
    const WARNING: &str = "a second copy of the bot answered first";
    for (database, is_reported) in [("devinette.db", false), ("other.db", true)] {
        let (stage, mut first) = Stage::running().await;
        let mut second = connected(stage.launch(&["run"]).env("DATABASE_URL", database)).await;
        stage.alice().runs("prix start", json!({})).await;
        stage.alice().runs("help", json!({})).await;
        // Each bot reads its events in order, so both have taken the first command by now.
        let calls = 3 + usize::from(is_reported);
        stage.discord.wait_for_calls(Route::Callback, calls).await;
        for bot in [&mut first, &mut second] {
            bot.terminate();
            bot.wait().await;
        }
        let warnings = (first.log() + &second.log()).matches(WARNING).count();
        assert_eq!(warnings, usize::from(is_reported), "{database}");
    }
}

#[tokio::test]
async fn a_burst_leaves_the_database_its_file_descriptors() {
    const BURST: usize = 700;
    let stage = Stage::with(Config {
        deadline: standin::WAIT_TIMEOUT,
        ..Config::default()
    })
    .await;
    let mut limited = stage.discord.bot("sh");
    limited
        .args(["-c", "ulimit -n 512 && exec \"$0\" run", BINARY])
        .cwd(stage.path(""));
    let bot = connected(&mut limited).await;
    let slow = Fault::SlowReceipt(Duration::from_secs(1));
    stage.discord.fail(Route::Callback, BURST, slow);
    // An unknown command needs no database, so no connection is opened before the burst is over.
    let unknown = json!({"id": "1", "name": "retired", "type": 1});
    let pupils = stage.pupils(BURST as u64);
    let burst: Vec<_> = pupils
        .iter()
        .map(|pupil| pupil.build_raw(2, unknown.clone()))
        .collect();
    let pending: Vec<_> = burst.iter().map(|interaction| interaction.send()).collect();
    for each in &pending {
        each.answer().await;
    }

    let alice = stage.alice();
    alice
        .runs("stats", json!({}))
        .await
        .assert_private(&["Alice"]);
    assert!(!bot.log().contains("Too many open files"), "{}", bot.log());
}
