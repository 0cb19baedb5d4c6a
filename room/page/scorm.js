// The learning system that has opened the page, by the run-time interface of SCORM 1.2.

/**
 * Each of these answers "true" or "false", apart from the one that gets a value.
 * @typedef {object} Api
 * @property {(nothing: "") => string} LMSInitialize
 * @property {(element: string) => string} LMSGetValue
 * @property {(element: string, value: string) => string} LMSSetValue
 * @property {(nothing: "") => string} LMSCommit
 * @property {(nothing: "") => string} LMSFinish
 */

const LONGEST_SUSPEND_DATA = 4096;

/**
 * The standard puts it in a frame around this one, or around the one that opened this window.
 * @param {Window | null} frame
 * @returns {Api | undefined}
 */
function apiAround(frame) {
  if (!frame) return undefined;
  try {
    const api = Reflect.get(frame, "API");
    if (api) return api;
  } catch {
    // A frame of another site cannot be looked into, but the one around it may be.
  }
  return frame.parent === frame ? undefined : apiAround(frame.parent);
}

/** @param {number} milliseconds */
function asTimespan(milliseconds) {
  const seconds = Math.round(milliseconds / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts.map((count) => String(count).padStart(2, "0")).join(":");
}

export class Course {
  isOpen = true;

  /** There is none if the page has been opened in some other way. */
  static join() {
    const api = apiAround(window) ?? apiAround(window.top?.opener);
    return api && String(api.LMSInitialize("")) === "true" ? new Course(api) : undefined;
  }

  /** @param {Api} api */
  constructor(api) {
    this.api = api;
    // It comes as "Family name, given name".
    const names = this.get("cmi.core.student_name").split(",").reverse();
    this.pupil = names.join(" ").trim();
    // Moodle gives no credit for a visit after the last, unless a new attempt has been started.
    this.isForCredit = this.get("cmi.core.credit") !== "no-credit";
    if (["", "not attempted"].includes(this.get("cmi.core.lesson_status"))) {
      this.set("cmi.core.lesson_status", "incomplete");
    }
    // A browser may refuse requests from a page that is going, so `report` does not wait for this.
    addEventListener("pagehide", () => this.leave());
  }

  /** @param {string} element */
  get(element) {
    return String(this.api.LMSGetValue(element) ?? "");
  }

  /**
   * @param {string} element
   * @param {string} value
   */
  set(element, value) {
    return String(this.api.LMSSetValue(element, value)) === "true";
  }

  commit() {
    this.set("cmi.core.session_time", asTimespan(performance.now()));
    return String(this.api.LMSCommit("")) === "true";
  }

  read() {
    return this.get("cmi.suspend_data");
  }

  /**
   * Returns whether there was room for it.
   * @param {string} _name
   * @param {string} progress
   */
  write(_name, progress) {
    if (!this.isForCredit) return true;
    if (progress.length > LONGEST_SUSPEND_DATA) return false;
    this.set("cmi.suspend_data", progress);
    this.set("cmi.core.exit", "suspend");
    // Each commit is a request that the page waits for, so moves in a row share one.
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.commit(), 2000);
    return true;
  }

  /**
   * Returns whether the system has it. The best attempt stands, so that practising costs nothing.
   * @param {number} percent
   */
  report(percent) {
    clearTimeout(this.timer);
    const best = Math.max(percent, Number(this.get("cmi.core.score.raw")) || 0);
    const values = {
      "cmi.core.score.min": "0",
      "cmi.core.score.max": "100",
      "cmi.core.score.raw": String(best),
      "cmi.core.lesson_status": "completed",
      "cmi.core.exit": "",
    };
    const areSet = Object.entries(values).every(([element, value]) => this.set(element, value));
    return areSet && this.commit();
  }

  leave() {
    clearTimeout(this.timer);
    if (!this.isOpen) return;
    this.isOpen = false;
    this.commit();
    this.api.LMSFinish("");
  }
}
