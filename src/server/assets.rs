//! The page's files, embedded in the program.

use axum::http::{StatusCode, Uri, header};
use axum::response::IntoResponse;
use include_dir::{Dir, include_dir};

use super::refusal::Refusal;

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/web/page");

pub(super) async fn file(uri: Uri) -> Result<impl IntoResponse, Refusal> {
    let name = if uri.path() == "/" { "index.html" } else { uri.path().trim_start_matches('/') };
    let kind = match name.rsplit('.').next() {
        Some("html") => Some("text/html; charset=utf-8"),
        Some("css") => Some("text/css; charset=utf-8"),
        Some("svg") => Some("image/svg+xml"),
        Some("js") => Some("text/javascript; charset=utf-8"),
        _ => None,
    };
    let (kind, file) = kind.zip(FILES.get_file(name)).ok_or_else(nothing_here)?;
    Ok(([(header::CONTENT_TYPE, kind)], file.contents()))
}

pub(super) fn nothing_here() -> Refusal {
    Refusal(StatusCode::NOT_FOUND, "there is nothing at this address".to_owned())
}
