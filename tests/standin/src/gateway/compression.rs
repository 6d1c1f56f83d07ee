//! Compressing each frame by itself, which a bot asks for when it logs in.

use std::io::Write;

use axum::extract::ws::{Message, Utf8Bytes};
use flate2::write::ZlibEncoder;

/// The frame that carries a text.
pub(super) fn frame(text: Utf8Bytes, is_compressed: bool) -> Message {
    if !is_compressed {
        return Message::Text(text);
    }
    let mut encoder = ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder
        .write_all(text.as_bytes())
        .expect("a write to memory");
    Message::Binary(encoder.finish().expect("a write to memory").into())
}
