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
    this.keyFor = (/** @type {string} */ name) => `parlour/homework/${homework}/${keyOf(name)}`;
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
   * @param {string} name
   * @param {string} progress
   */
  write(name, progress) {
    this.store(LAST_NAME, name);
    // Where nothing at all can be kept, the first card has said so.
    return this.store(this.keyFor(name), progress) || !this.canKeep;
  }
}
