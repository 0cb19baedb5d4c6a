// Runs beside the browser's audio, and passes the microphone's samples on to the page.

/** @type {{ AudioWorkletProcessor: new () => { port: MessagePort }, registerProcessor(name: string, kind: unknown): void }} */
const worklet = /** @type {never} */ (globalThis);

class Tap extends worklet.AudioWorkletProcessor {
  /** @param {Float32Array[][]} inputs */
  process([[samples]]) {
    // Even with no samples, the page has to hear from it in order to stop it.
    this.port.postMessage(samples?.slice() ?? new Float32Array());
    return true;
  }
}

worklet.registerProcessor("tap", Tap);

export {};
