//! Keeps other web sites out. They can send a browser to a loopback port, and can even make their
//! own name resolve to it, but they cannot choose the `Host` and `Origin` that it sends.

use axum::extract::Request;
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::refusal::Refusal;

/// Any port is allowed with these, so that the page works through a forwarded one.
const OWN_NAMES: [&str; 3] = ["127.0.0.1", "localhost", "[::1]"];

/// The headers of every response that does not set its own.
const HEADERS: [(&str, &str); 5] = [
    (
        "content-security-policy",
        "default-src 'self'; img-src 'self' blob:; object-src 'none'; base-uri 'none'; \
         form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'",
    ),
    ("cross-origin-resource-policy", "same-origin"),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "same-origin"),
    ("cache-control", "no-store"),
];

pub(super) async fn guard(request: Request, next: Next) -> Response {
    let mut response = match stranger(request.headers()) {
        Some(why) => Refusal(StatusCode::FORBIDDEN, why.to_owned()).into_response(),
        None => next.run(request).await,
    };
    for (name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

fn stranger(headers: &HeaderMap) -> Option<&'static str> {
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok()).unwrap_or_default();
    let is_own =
        |host: Authority| OWN_NAMES.iter().any(|own| host.host().eq_ignore_ascii_case(own));
    if !host.parse().is_ok_and(is_own) {
        return Some("this server answers only as 127.0.0.1 or localhost");
    }
    let own_origin = format!("http://{host}");
    let is_foreign = headers.get_all(header::ORIGIN).iter().any(|origin| *origin != own_origin);
    is_foreign.then_some("this server takes requests only from its own page")
}
