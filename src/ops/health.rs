//! `/healthz` and `/metrics`, and `devinette health`, which asks `/healthz`.

use std::{
    net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr},
    sync::Arc,
    time::Duration,
};

use axum::{
    Router,
    extract::State,
    http::{StatusCode, header::CONTENT_TYPE},
    response::IntoResponse,
    routing::get,
};
use tokio::{net::TcpListener, sync::Mutex};

use super::host::HostResult;
use crate::{config::Config, handler::Context, metrics::Metrics};

const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

struct HealthState {
    context: Arc<Context>,
    metrics: Arc<Metrics>,
    /// One probe at a time, so that probes cannot fill the writer's queue.
    probing: Mutex<()>,
}

/// Serves both routes in the background.
pub async fn listen(
    address: SocketAddr,
    context: Arc<Context>,
    metrics: Arc<Metrics>,
) -> HostResult {
    let listener = TcpListener::bind(address).await;
    let listener = listener
        .map_err(|error| format!("cannot listen on {address} ({error}); change HTTP_ADDR"))?;
    tracing::info!("health and metrics at http://{}", listener.local_addr()?);
    let routes = Router::new()
        .route("/healthz", get(healthz))
        .route("/metrics", get(self::metrics));
    let state = Arc::new(HealthState {
        context,
        metrics,
        probing: Mutex::new(()),
    });
    let server = axum::serve(listener, routes.with_state(state));
    tokio::spawn(server.into_future());
    Ok(())
}

/// `devinette health`: asks a running bot's `/healthz`, and fails unless the bot is well.
pub async fn probe(config: &Config) -> HostResult {
    let unset = "HTTP_ADDR is not set; set it for the bot too, such as 127.0.0.1:9100";
    let mut address = config.http_addr()?.ok_or(unset)?;
    match address.ip() {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => address.set_ip(Ipv4Addr::LOCALHOST.into()),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => address.set_ip(Ipv6Addr::LOCALHOST.into()),
        _ => {}
    }
    let client = reqwest::Client::builder()
        .no_proxy()
        .timeout(Duration::from_secs(5))
        .build()?;
    let response = client.get(format!("http://{address}/healthz")).send().await;
    let response = response.map_err(|_| {
        format!("nothing answers at {address}; is the bot running with this HTTP_ADDR?")
    })?;
    let is_well = response.status().is_success();
    let report = response.text().await?.trim().replace('\n', ", ");
    if !is_well {
        return Err(report.into());
    }
    println!("{report}");
    Ok(())
}

async fn healthz(State(state): State<Arc<HealthState>>) -> (StatusCode, String) {
    let _turn = state.probing.lock().await;
    let database = state.context.database.probe().await;
    let is_connected = state.metrics.connected.get() == 1;
    let status = if is_connected && database.is_ok() {
        StatusCode::OK
    } else {
        StatusCode::SERVICE_UNAVAILABLE
    };
    let gateway = if is_connected { "ok" } else { "not connected" };
    let database = database.map_or_else(|error| error.to_string(), |()| "ok".to_owned());
    let report = format!("gateway: {gateway}\ndatabase: {database}\n");
    (status, report)
}

async fn metrics(State(state): State<Arc<HealthState>>) -> Result<impl IntoResponse, StatusCode> {
    let text = state.metrics.text();
    let text = text.map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)?;
    Ok(([(CONTENT_TYPE, OPEN_METRICS)], text))
}
