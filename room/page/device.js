// Keeps a pupil's way through homework on the device. A file may be given no storage at all.

const LAST_NAME = "parlour/homework/name";

export class Device {
  /** What has been written since the page was opened. @type {Map<string, string>} */
  written = new Map();

  /**
   * @param {string} homework
   * @param {(name: string) => string} keyOf
   */
  constructor(homework, keyOf) {
    this.keyFor = (/** @type {string} */ name) =>
      `parlour/homework/${homework}/${encodeURIComponent(keyOf(name))}`;
    this.lastName = this.stored(LAST_NAME);
    this.canKeep = this.store(LAST_NAME, this.lastName);
  }

  /** @param {string} key */
  stored(key) {
    try {
      return this.written.get(key) ?? localStorage.getItem(key) ?? "";
    } catch {
      return "";
    }
  }

  /**
   * @param {string} key
   * @param {string} value
   */
  store(key, value) {
    this.written.set(key, value);
    try {
      localStorage.setItem(key, value);
      return true;
    } catch {
      return false;
    }
  }

  /** @param {string} name */
  read(name) {
    return this.stored(this.keyFor(name));
  }

  /**
   * The last attempt that was finished. It has a key of its own, so that beginning another, or a tab
   * that was left open, does not lose a result that has yet to be handed in.
   * @param {string} name
   */
  readFinished(name) {
    return this.stored(`${this.keyFor(name)}/finished`);
  }

  /**
   * @param {string} name
   * @param {string} progress
   */
  writeFinished(name, progress) {
    this.store(`${this.keyFor(name)}/finished`, progress);
  }

  /**
   * @param {string} name
   * @param {string} progress
   */
  write(name, progress) {
    this.store(LAST_NAME, name);
    // Where nothing at all can be kept, the first card has said so.
    return this.store(this.keyFor(name), progress) || !this.canKeep;
  }
}
