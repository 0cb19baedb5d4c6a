// Plays and decodes sound, through Web Audio.

import { allowSpeech } from "./speech.js";
import { say } from "./words.js";

/** @type {AudioContext | undefined} */
let speaker;
let isWanted = false;

/** @type {Map<number, AudioBufferSourceNode>} */
const playing = new Map();

/** Notes that a game wants sound, and throws if there is none to be had. */
export function open() {
  if (!window.AudioContext) {
    throw new Error(say("page-no-audio"));
  }
  isWanted = true;
}

/**
 * Tells an iPhone what the page's sound is for. Unless it is "playback", the silent switch mutes it.
 * @param {"playback" | "play-and-record"} type
 */
export function useSoundFor(type) {
  // optional: only Safari has it, and only an iPhone or an iPad needs it.
  const session = Reflect.get(navigator, "audioSession");
  if (session) {
    session.type = type;
  }
}

function start() {
  if (!speaker) {
    useSoundFor("playback");
  }
  speaker ??= new AudioContext();
  void speaker.resume();
  return speaker;
}

function wakeUp() {
  if (isWanted) {
    start();
    allowSpeech();
  }
}

// A page may begin to sound only while somebody is pressing something.
for (const gesture of ["pointerup", "touchend", "keydown"]) {
  addEventListener(gesture, wakeUp, { capture: true });
}

/**
 * Starts a clip in place of whatever its channel was playing. An empty one only stops that.
 * @param {number} channel
 * @param {Float32Array<ArrayBuffer>} samples
 * @param {number} sampleRate
 */
export function play(channel, samples, sampleRate) {
  playing.get(channel)?.stop();
  if (samples.length === 0) {
    return;
  }
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(start(), { buffer });
  source.connect(source.context.destination);
  playing.set(channel, source);
  source.start();
}

/**
 * At `most` so many samples from the start of a recording, mixed down to one channel.
 * @param {Uint8Array<ArrayBuffer>} file
 * @param {number} sampleRate
 * @param {number} most
 */
export async function decode(file, sampleRate, most) {
  const buffer = await new OfflineAudioContext(1, 1, sampleRate).decodeAudioData(file.buffer);
  const mixer = new OfflineAudioContext(1, Math.min(buffer.length, most), sampleRate);
  const source = new AudioBufferSourceNode(mixer, { buffer });
  source.connect(mixer.destination);
  source.start();
  return (await mixer.startRendering()).getChannelData(0);
}
