//! Reading the files that a player chooses, and handing files to them.

use std::time::Duration;

use js_sys::{Array, Uint8Array};
use leptos::prelude::{document, set_timeout};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, File, HtmlAnchorElement, Url};

use crate::formats::{self, ReadError};

/// Safari fetches a download's address only once the player has agreed to it.
const DOWNLOAD_LIFETIME: Duration = Duration::from_secs(120);

/// A file that was picked, dropped or pasted.
#[derive(Clone, Debug)]
pub struct ChosenFile {
    /// Its name, without any folder.
    pub name: String,
    /// All of it.
    pub bytes: Result<Vec<u8>, ReadError>,
}

/// Loads a file's bytes. Its text would not do: browsers garble what they cannot decode.
pub async fn load(file: File) -> ChosenFile {
    let unreadable =
        |_| ReadError::new("the browser could not open this. If it is a folder, choose the files in it");
    let bytes = match formats::check_size(file.size() as u64) {
        Ok(()) => JsFuture::from(file.array_buffer()).await.map_err(unreadable),
        Err(too_large) => Err(too_large),
    };
    ChosenFile { name: file.name(), bytes: bytes.map(|buffer| Uint8Array::new(&buffer).to_vec()) }
}

/// Saves text as a file. The browser replaces whatever a file's name may not hold.
pub fn download(name: &str, mime: &str, text: &str) {
    let options = BlobPropertyBag::new();
    options.set_type(mime);
    let parts = Array::of1(&Uint8Array::from(text.as_bytes()));
    let blob = Blob::new_with_u8_array_sequence_and_options(&parts, &options).unwrap_throw();
    let address = Url::create_object_url_with_blob(&blob).unwrap_throw();
    let link: HtmlAnchorElement = document().create_element("a").unwrap_throw().unchecked_into();
    link.set_href(&address);
    link.set_download(name);
    link.click();
    set_timeout(move || _ = Url::revoke_object_url(&address), DOWNLOAD_LIFETIME);
}
