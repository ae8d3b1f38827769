//! Finding a JSON-RPC response in a stream of server-sent events, which may carry other messages and never end.

use std::mem::take;

use reqwest::header::{CONTENT_TYPE, HeaderMap};
use serde_json::Value;

pub fn is_stream(headers: &HeaderMap) -> bool {
    headers.get(CONTENT_TYPE).is_some_and(|kind| kind.as_bytes().to_ascii_lowercase().starts_with(b"text/event-stream"))
}

/// Reads a stream as it arrives. Fields that it does not know are passed over, as the format demands.
pub struct Events {
    /// The id of the request.
    id: Value,
    line: Vec<u8>,
    data: Vec<u8>,
    /// Whether the event so far has a type other than `message`.
    is_foreign: bool,
    after_return: bool,
}

impl Events {
    pub fn answering(request: &[u8]) -> Self {
        let id = serde_json::from_slice::<Value>(request).unwrap_or_default()["id"].clone();
        Self { id, line: Vec::new(), data: Vec::new(), is_foreign: false, after_return: false }
    }

    /// The response, if these bytes complete it.
    pub fn read(&mut self, bytes: &[u8]) -> Option<Vec<u8>> {
        for &byte in bytes {
            match (byte, std::mem::replace(&mut self.after_return, byte == b'\r')) {
                (b'\n', true) => {}
                (b'\r' | b'\n', _) if self.line.is_empty() => {
                    let (data, is_foreign) = (take(&mut self.data), take(&mut self.is_foreign));
                    if !is_foreign && self.is_response(&data) {
                        return Some(data.trim_ascii().to_vec());
                    }
                }
                (b'\r' | b'\n', _) => self.end_line(),
                _ => self.line.push(byte),
            }
        }
        None
    }

    /// The response, if the stream ended with it and without the blank line that should follow.
    pub fn end(mut self) -> Option<Vec<u8>> {
        self.read(b"\r\r")
    }

    fn end_line(&mut self) {
        let line = take(&mut self.line);
        let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line);
        if let Some(data) = line.strip_prefix(b"data:") {
            self.data.extend(data);
            self.data.push(b'\n');
        } else if let Some(kind) = line.strip_prefix(b"event:") {
            self.is_foreign = !matches!(kind.trim_ascii(), b"" | b"message");
        }
    }

    fn is_response(&self, data: &[u8]) -> bool {
        let message: Value = serde_json::from_slice(data).unwrap_or_default();
        // An error has no id if the server could not read the request's.
        let is_ours = message["id"].is_null() || message["id"] == self.id;
        is_ours && (message.get("result").is_some() || message.get("error").is_some())
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    const REQUEST: &[u8] = br#"{"id":1}"#;

    #[test]
    fn the_response_is_found_among_other_events_however_the_stream_is_cut() {
        let lines = [
            ": a comment",
            "id: 0",
            "data:",
            "",
            r#"data: {"method":"notifications/progress","params":{"result":"é"}}"#,
            "",
            r#"data: {"id":1,"method":"ping"}"#,
            "",
            r#"data: {"id":2,"result":"another request's"}"#,
            "",
            "event: other",
            r#"data: {"id":1,"result":"not a message"}"#,
            "",
            "event: message",
            "unknown",
            r#"data: {"id":1,"#,
            r#"data:"result":"é"}"#,
            "",
            r#"data: {"method":"notifications/message"}"#,
            "",
        ];
        for ending in ["\n", "\r\n", "\r"] {
            let stream = lines.join(ending);
            for size in [1, 2, 7, stream.len()] {
                let mut events = Events::answering(REQUEST);
                let found = stream.as_bytes().chunks(size).find_map(|chunk| events.read(chunk)).unwrap();
                assert_eq!(serde_json::from_slice::<Value>(&found).unwrap(), json!({ "id": 1, "result": "é" }));
            }
        }
    }

    #[test]
    fn a_stream_may_begin_with_a_byte_order_mark_and_end_abruptly() {
        let mut events = Events::answering(REQUEST);
        assert_eq!(events.read("\u{feff}data: {\"id\":null,\"error\":{}}".as_bytes()), None);
        assert_eq!(events.end().unwrap(), br#"{"id":null,"error":{}}"#);
    }
}
