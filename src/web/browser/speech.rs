//! Speaking with a voice that is on the device. Any other kind would send the words to a server.

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice};

/// Marks of Apple's joke and robot voices, which come first in its list.
const ODD_VOICES: [&str; 2] = ["speech.synthesis.voice", "eloquence"];

fn synthesis() -> Option<SpeechSynthesis> {
    window().speech_synthesis().ok().filter(|synthesis| !synthesis.is_undefined())
}

/// The best English voice on the device: an ordinary one, of the player's region, and their default.
fn voice() -> Option<SpeechSynthesisVoice> {
    let region = window().navigator().language();
    let voices = synthesis()?.get_voices().into_iter().map(SpeechSynthesisVoice::unchecked_from_js);
    voices.filter(|voice| voice.local_service() && voice.lang().starts_with("en")).min_by_key(|voice| {
        let uri = voice.voice_uri();
        (ODD_VOICES.iter().any(|mark| uri.contains(mark)), Some(voice.lang()) != region, !voice.default())
    })
}

/// Whether there is a voice to speak with. The browser may list its voices late.
pub fn has_voice() -> RwSignal<bool> {
    let has_voice = RwSignal::new(voice().is_some());
    if let Some(synthesis) = synthesis() {
        let on_change = Closure::<dyn Fn()>::new(move || _ = has_voice.try_set(voice().is_some()));
        synthesis.set_onvoiceschanged(Some(on_change.into_js_value().unchecked_ref()));
    }
    has_voice
}

/// Says this in place of anything that is being said. Without a voice it says nothing.
pub fn say(words: &str) {
    stop();
    if let (Some(synthesis), Some(voice), Ok(utterance)) =
        (synthesis(), voice(), SpeechSynthesisUtterance::new_with_text(words))
    {
        // Chrome on Android goes by the language alone.
        utterance.set_lang(&voice.lang());
        utterance.set_voice(Some(&voice));
        synthesis.speak(&utterance);
    }
}

/// Stops speaking.
pub fn stop() {
    if let Some(synthesis) = synthesis() {
        synthesis.cancel();
    }
}
