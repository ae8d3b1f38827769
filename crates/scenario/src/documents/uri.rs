//! The bytes in a data URI, and in gzip.

use std::io::Read;

use data_url::DataUrl;
use flate2::read::MultiGzDecoder;

use super::{MAX_BYTES, Unread};
use crate::value::Value;

pub fn from_data_uri(uri: &str) -> Result<Vec<u8>, Unread> {
    // JSON is often put in unescaped, and its `#` starts no fragment.
    let whole = uri.replace('#', "%23");
    let url =
        DataUrl::process(&whole).map_err(|_| Unread::Malformed(format!("{} is not a data URI", Value::from(uri))))?;
    let (body, _) =
        url.decode_to_vec().map_err(|why| Unread::Malformed(format!("the data URI is not base64: {why}")))?;
    match url.mime_type().get_parameter("enc") {
        None => Ok(body),
        Some(packing) if packing.eq_ignore_ascii_case("gzip") => gunzip(&body, "the data URI"),
        Some(packing) => {
            Err(Unread::Undecided(format!("the data URI is compressed with {packing}, and only gzip is read")))
        }
    }
}

/// `source` names the bytes in an error.
pub fn gunzip(packed: &[u8], source: &str) -> Result<Vec<u8>, Unread> {
    let mut bytes = Vec::new();
    let read = MultiGzDecoder::new(packed).take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes);
    if read.map_err(|why| Unread::Malformed(format!("{source} is not gzip: {why}")))? > MAX_BYTES {
        return Err(Unread::Undecided(format!("{source}'s gzip unpacks to more than {MAX_BYTES} bytes")));
    }
    Ok(bytes)
}
