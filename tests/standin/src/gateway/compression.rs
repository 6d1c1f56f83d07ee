//! The two ways in which Discord compresses its frames, each of which a bot must ask for.

use std::io::Write;

use axum::extract::ws::{Message, Utf8Bytes};
use flate2::write::ZlibEncoder;

/// How a connection's frames are sent.
pub(super) enum Compression {
    None,
    /// Each frame by itself, asked for in Identify.
    PerPayload,
    /// All as one stream, asked for in the URL.
    Stream(Box<ZlibEncoder<Vec<u8>>>),
}

impl Compression {
    pub fn of_url(query: &str) -> Self {
        if query.split('&').any(|pair| pair == "compress=zlib-stream") {
            return Self::Stream(Box::new(encoder()));
        }
        Self::None
    }

    pub fn frame(&mut self, text: Utf8Bytes) -> Message {
        let bytes = match self {
            Self::None => return Message::Text(text),
            Self::PerPayload => {
                let mut alone = encoder();
                alone.write_all(text.as_bytes()).expect("a write to memory");
                alone.finish().expect("a write to memory")
            }
            Self::Stream(stream) => {
                stream
                    .write_all(text.as_bytes())
                    .expect("a write to memory");
                // This ends the frame with the four bytes by which a bot knows that it is whole.
                stream.flush().expect("a write to memory");
                std::mem::take(stream.get_mut())
            }
        };
        Message::Binary(bytes.into())
    }
}

fn encoder() -> ZlibEncoder<Vec<u8>> {
    ZlibEncoder::new(Vec::new(), flate2::Compression::fast())
}
