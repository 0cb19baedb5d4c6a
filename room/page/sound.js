// Plays recordings, and speaks words in the device's own voice if it has one, or else the room's.

import { sleep } from "./dom.js";

/** @typedef {import("./types").Face} Face */

const synthesis = /** @type {SpeechSynthesis | undefined} */ (window.speechSynthesis);
synthesis?.getVoices();

/** @type {AudioContext | undefined} */
let context;
/** Stops what is being heard. Each new sound puts its own in its place. */
let stop = () => {};
let isMuted = false;

/** A browser lets a page make a sound only once it has done so during a press. */
function unlock() {
  if (!context) {
    context = new AudioContext();
    if ("audioSession" in navigator) {
      // optional: it is tested for. Otherwise an iPhone that is set not to ring stays silent.
      Object.assign(navigator.audioSession ?? {}, { type: "playback" });
      synthesis?.speak(new SpeechSynthesisUtterance(""));
    }
  }
  context.resume();
}
addEventListener("click", unlock, true);
addEventListener("keydown", unlock, true);

/** @param {boolean} muted */
export function mute(muted) {
  isMuted = muted;
  if (muted) stop();
}

/**
 * A voice on a server would be sent the teacher's words, so only the device's own will do.
 * @param {string} language
 */
function voiceFor(language) {
  const primary = (/** @type {string} */ tag) => tag.toLowerCase().split(/[-_]/)[0];
  const fitting = (synthesis?.getVoices() ?? []).filter(
    ({ lang, localService, voiceURI }) =>
      localService &&
      primary(lang) === primary(language) &&
      // Hong Kong's voices speak Cantonese, and these of Apple's are novelties.
      !/[-_]HK$/.test(lang) &&
      !/eloquence|speech\.synthesis\.voice/.test(voiceURI),
  );
  const isExact = (/** @type {SpeechSynthesisVoice} */ voice) => voice.lang === language;
  return fitting.find(isExact) ?? fitting.find((voice) => voice.default) ?? fitting[0];
}

/**
 * @param {string} text
 * @param {SpeechSynthesisVoice} voice
 * @returns {Promise<boolean>}
 */
function speak(text, voice) {
  return new Promise((resolve) => {
    const utterance = new SpeechSynthesisUtterance(text);
    Object.assign(utterance, { voice, lang: voice.lang, rate: 0.9 });
    utterance.onend = () => resolve(true);
    utterance.onerror = ({ error }) => resolve(["interrupted", "canceled"].includes(error));
    // This also holds on to the utterance, which would otherwise be collected before it ends.
    stop = () => utterance && synthesis?.cancel();
    synthesis?.speak(utterance);
  });
}

/**
 * @param {string} address
 * @param {AudioContext} context
 */
async function playFile(address, context) {
  let isStopped = false;
  stop = () => {
    isStopped = true;
  };
  try {
    const buffer = await context.decodeAudioData(await (await fetch(address)).arrayBuffer());
    if (isStopped) return true;
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    stop = () => source.stop();
    source.start();
    await new Promise((resolve) => source.addEventListener("ended", resolve));
    return true;
  } catch {
    return false;
  }
}

/**
 * Has a face heard even if the page is muted. Settles when it has ended, with whether it could be.
 * @param {Face} face
 */
export async function listenTo({ sound, speech, language }) {
  stop();
  if (!sound || !context) return false;
  const voice = speech && language && voiceFor(language);
  return (voice && (await speak(speech, voice))) || playFile(sound, context);
}

/**
 * Has a face heard as it appears.
 * @param {Face} face
 */
export async function sound(face) {
  if (!isMuted) await listenTo(face);
}

/**
 * Waits long enough to take something in, and for its sound, unless that never ends.
 * @param {Promise<void>} heard
 */
export async function pauseFor(heard) {
  await Promise.all([sleep(1100), Promise.race([heard, sleep(5000)])]);
}
