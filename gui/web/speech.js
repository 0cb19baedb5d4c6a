// The browser's voices.

import { sleep } from "./page.js";

/** Some browsers have none, and some begin to look for their voices only when first asked. */
const synthesis = /** @type {SpeechSynthesis | undefined} */ (window.speechSynthesis);
synthesis?.getVoices();

/** The voices on this device, the usual ones first. One on a server would be sent the deck's words. */
export async function voices() {
  for (let tries = 0; synthesis?.getVoices().length === 0 && tries < 10; tries++) {
    await sleep(100);
  }
  const local = (synthesis?.getVoices() ?? []).filter((voice) => voice.localService !== false);
  // Apple's novelties, such as Albert and Eddy, come early in its list.
  const isNovelty = (/** @type {SpeechSynthesisVoice} */ voice) =>
    /eloquence|speech\.synthesis\.voice|^Albert|^Bad News|^Bahh|^Bells|^Boing|^Bubbles/.test(
      voice.voiceURI,
    );
  const rank = (/** @type {SpeechSynthesisVoice} */ voice) =>
    isNovelty(voice) ? 2 : Number(!voice.default);
  return local.sort((a, b) => rank(a) - rank(b));
}

let isAllowed = false;

/** Call while somebody is pressing something. An iPhone speaks only after it has done so then. */
export function allowSpeech() {
  if (!isAllowed && "audioSession" in navigator) {
    isAllowed = true;
    synthesis?.speak(new SpeechSynthesisUtterance(""));
  }
}

/**
 * A browser may collect an utterance that nothing holds, and then never says that it has ended.
 * @type {Set<SpeechSynthesisUtterance>}
 */
const speaking = new Set();

/**
 * Speaks in place of whatever was being said. Settles when that has ended, or been cut off.
 * @param {string} text
 * @param {SpeechSynthesisVoice} voice
 * @returns {Promise<void>}
 */
export function speak(text, voice) {
  hush();
  return new Promise((resolve, reject) => {
    const utterance = new SpeechSynthesisUtterance(text);
    Object.assign(utterance, { voice, lang: voice.lang, rate: 0.9 });
    utterance.onend = () => resolve();
    // Before the first press, a page is not allowed to speak, which is no fault of the voice.
    const harmless = ["interrupted", "canceled", "not-allowed"];
    utterance.onerror = ({ error }) => (harmless.includes(error) ? resolve() : reject(error));
    speaking.add(utterance);
    synthesis?.speak(utterance);
  });
}

export function hush() {
  if (speaking.size > 0) {
    speaking.clear();
    synthesis?.cancel();
  }
}
