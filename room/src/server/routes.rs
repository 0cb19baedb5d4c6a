//! The addresses that a room answers at. All but the page's own files have its code in them, so a proxy
//! can route by that.

use std::sync::Arc;
use std::sync::mpsc::Sender;

use axum::extract::ws::WebSocketUpgrade;
use axum::extract::{Path, RawQuery, State};
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router, middleware};

use parlour_host::words::Locale;

use super::assets::{Assets, File};
use super::clerk::Input;
use super::gate::{Permit, Verdict};
use super::{pages, socket};
use crate::secrets::Secret;

/// Nothing is run or fetched that the room did not serve, and no other site can frame it.
const POLICY: &str =
    "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

pub(super) struct Site {
    pub(super) secret: Secret,
    pub(super) locale: Locale,
    pub(super) assets: Assets,
    pub(super) clerk: Sender<Input>,
}

pub(super) fn router(site: Site) -> Router {
    Router::new()
        .route("/", get(|| async { page_file("pupil.html") }))
        .route("/{code}", get(pupil_page))
        .route("/{code}/", get(pupil_page))
        .route("/{code}/teacher", get(|| async { page_file("teacher.html") }))
        .route("/page/words.json", get(words))
        .route("/page/{name}", get(|Path(name): Path<String>| async move { page_file(&name) }))
        .route("/media/{code}/{key}", get(asset))
        .route("/ws/{code}", get(open_socket))
        .layer(middleware::map_response(with_guards))
        .with_state(Arc::new(site))
}

async fn with_guards(mut response: Response) -> Response {
    let guards = [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
    ];
    response
        .headers_mut()
        .extend(guards.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}

fn respond(file: Option<File>, caching: &'static str) -> Response {
    let Some(File { content_type, bytes }) = file else {
        return StatusCode::NOT_FOUND.into_response();
    };
    ([(header::CONTENT_TYPE, content_type), (header::CACHE_CONTROL, caching)], bytes)
        .into_response()
}

fn page_file(name: &str) -> Response {
    respond(pages::file(name), "no-cache")
}

/// The query lists the languages that the page would like, with commas between them.
async fn words(State(site): State<Arc<Site>>, RawQuery(preferred): RawQuery) -> Response {
    let locale = Locale::first_among(preferred.unwrap_or_default().split(','));
    respond(Some(pages::words(locale.unwrap_or(site.locale))), "no-cache")
}

impl Site {
    async fn status_for(&self, code: &str, permit: &Permit) -> StatusCode {
        // Browsers ask for such things as favicon.ico of their own accord, and those are no guesses.
        if !code.bytes().all(|byte| byte.is_ascii_digit()) {
            return StatusCode::NOT_FOUND;
        }
        match permit.judge(code == self.secret.code().to_string()).await {
            Verdict::Right => StatusCode::OK,
            Verdict::Wrong => StatusCode::NOT_FOUND,
            Verdict::Busy => StatusCode::TOO_MANY_REQUESTS,
        }
    }
}

/// The page comes whatever the verdict, so that it can say what is wrong, or go on with a token.
async fn pupil_page(
    State(site): State<Arc<Site>>,
    Extension(permit): Extension<Arc<Permit>>,
    Path(code): Path<String>,
) -> Response {
    (site.status_for(&code, &permit).await, page_file("pupil.html")).into_response()
}

/// A key cannot be guessed, so the code is not looked at, and this is no way to test one.
async fn asset(State(site): State<Arc<Site>>, Path((_, key)): Path<(String, String)>) -> Response {
    let Ok(key) = key.parse() else { return StatusCode::NOT_FOUND.into_response() };
    respond(site.assets.get(key).await, "private, max-age=3600")
}

async fn open_socket(
    State(site): State<Arc<Site>>,
    Extension(permit): Extension<Arc<Permit>>,
    Path(code): Path<String>,
    RawQuery(query): RawQuery,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    if is_from_another_site(&headers) {
        return StatusCode::FORBIDDEN.into_response();
    }
    let query = query.unwrap_or_default();
    let has_badge = query.split('&').any(|part| part.parse().ok() == Some(site.secret.badge()));
    let locale =
        Locale::first_among(query.split('&').filter_map(|part| part.strip_prefix("language=")));
    let status = if has_badge { StatusCode::OK } else { site.status_for(&code, &permit).await };
    if status != StatusCode::OK {
        return status.into_response();
    }
    socket::accept(upgrade, locale, site.clerk.clone(), permit)
}

/// A browser always says which page a socket is from. Other programs need not.
fn is_from_another_site(headers: &HeaderMap) -> bool {
    let Some(origin) = headers.get(header::ORIGIN) else { return false };
    let origin = origin.to_str().unwrap_or_default();
    let site = origin.strip_prefix("http://").or(origin.strip_prefix("https://"));
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok());
    !site.zip(host).is_some_and(|(site, host)| site.eq_ignore_ascii_case(host))
}
