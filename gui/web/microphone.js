// The browser's microphone.

import { messageOf } from "./page.js";
import { useSoundFor } from "./sound.js";
import { say } from "./words.js";

/** @param {unknown} thrown */
function inPlainWords(thrown) {
  switch (thrown instanceof DOMException && thrown.name) {
    case "NotAllowedError":
    case "SecurityError":
      return say("page-microphone-refused");
    case "NotFoundError":
      return say("microphone-missing");
    case "NotReadableError":
      return say("page-microphone-busy");
    default:
      return messageOf(thrown);
  }
}

/**
 * Hands what is heard to `take`, until that wants no more.
 * @param {(samples: Float32Array, rate: number) => boolean} take
 */
export async function listen(take) {
  if (!navigator.mediaDevices) {
    throw new Error(say("page-microphone-insecure"));
  }
  useSoundFor("play-and-record");
  /** @type {MediaStream | undefined} */
  let stream;
  /** @type {AudioContext | undefined} */
  let context;
  try {
    stream = await navigator.mediaDevices.getUserMedia({ audio: true });
    context = new AudioContext();
    await tap(context, stream, take);
  } catch (error) {
    throw new Error(inPlainWords(error));
  } finally {
    for (const track of stream?.getTracks() ?? []) {
      track.stop();
    }
    void context?.close();
    useSoundFor("playback");
  }
}

/**
 * @param {AudioContext} context
 * @param {MediaStream} stream
 * @param {(samples: Float32Array, rate: number) => boolean} take
 * @returns {Promise<void>}
 */
async function tap(context, stream, take) {
  await context.audioWorklet.addModule(new URL("tap.js", import.meta.url));
  const node = new AudioWorkletNode(context, "tap", {
    channelCount: 1,
    channelCountMode: "explicit",
  });
  // It puts out only silence, but a browser may not run a node that leads nowhere.
  context.createMediaStreamSource(stream).connect(node).connect(context.destination);
  void context.resume();
  return new Promise((resolve) => {
    node.port.onmessage = ({ data }) => {
      if (!take(data, context.sampleRate)) {
        node.port.onmessage = null;
        resolve();
      }
    };
  });
}
