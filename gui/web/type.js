// Sets text on a canvas. The browser shapes a line in any script, but does not wrap one.

const FAMILY = "Parlour Sans";

/**
 * @param {Uint8Array<ArrayBuffer>} file
 * @param {boolean} isBold
 */
export async function installFont(file, isBold) {
  const face = new FontFace(FAMILY, file, { weight: isBold ? "700" : "400" });
  // Without it, text is in the browser's own font.
  await face.load().then(
    () => document.fonts.add(face),
    () => {},
  );
}

const sheet = document.createElement("canvas");
const brush = /** @type {CanvasRenderingContext2D} */ (
  sheet.getContext("2d", { willReadFrequently: true })
);

/**
 * @param {string} text
 * @param {"word" | "grapheme"} granularity
 * @returns {{segment: string, isWordLike?: boolean}[]}
 */
function segments(text, granularity) {
  // optional: Firefox has had it only since version 125.
  const Segmenter = Intl.Segmenter;
  if (Segmenter) {
    return [...new Segmenter(undefined, { granularity }).segment(text)];
  }
  // Without it, Thai breaks only where it must, and each Chinese character is a word.
  const word = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]\p{M}*|[\p{L}\p{N}][\p{L}\p{M}\p{N}]*|./gsu;
  const grapheme = /.(?:\p{M}|\p{Emoji_Modifier}|\u200d.)*/gsu;
  const pieces = text.match(granularity === "word" ? word : grapheme) ?? [];
  return pieces.map((segment) => ({ segment, isWordLike: /^[\p{L}\p{N}]/u.test(segment) }));
}

/**
 * The pieces that a line may end after. Thai and Chinese have no spaces to go by.
 * @param {string} text
 */
function wordsOf(text) {
  // A slash after a digit is in a date.
  const mayEndLine = /(?:[\s\-\p{sc=Han}\p{sc=Hira}\p{sc=Kana}、。，]|(?:^|[^\d\u200f])\/)$/u;
  const words = [""];
  let followsWord = false;
  for (const { segment, isWordLike = false } of segments(text, "word")) {
    const last = words.length - 1;
    const isOpening = isWordLike || /^[^\s\u2069\p{Pe}\p{Pf}\p{Po}]/u.test(segment);
    if ((followsWord && isWordLike) || (isOpening && mayEndLine.test(words[last]))) {
      words.push(segment);
    } else {
      words[last] += segment;
    }
    followsWord = isWordLike;
  }
  return words;
}

/** @param {string} text */
function widthOf(text) {
  return brush.measureText(text.trimEnd()).width;
}

/** Text that is being fitted to a box. Lengths are in pixels. */
export class Paragraph {
  /**
   * @param {string} text
   * @param {boolean} isBold
   * @param {boolean} isJapanese
   * @param {number} lineHeight As a multiple of the size.
   */
  constructor(text, isBold, isJapanese, lineHeight) {
    this.text = text;
    const isPageChinese = document.documentElement.lang === "zh";
    this.language = isJapanese ? "ja" : isPageChinese ? "zh" : navigator.language;
    /** @type {"ltr" | "rtl"} */
    this.direction = text.startsWith("\u200f") ? "rtl" : "ltr";
    this.parts = text.split("\n").map(wordsOf);
    this.weight = isBold ? 700 : 400;
    this.lineHeight = lineHeight;
    this.size = 1;
    this.width = 0;
    /** @type {string[]} */
    this.lines = [];
  }

  /** Setting the canvas's size undoes this. */
  takeUpBrush() {
    sheet.lang = this.language;
    brush.font = `${this.weight} ${this.size}px "${FAMILY}", sans-serif`;
    brush.direction = this.direction;
  }

  /** The left and the right of each character in one line. A canvas cannot tell, but the page can. */
  edges() {
    const line = document.createElement("div");
    Object.assign(line, { textContent: this.text, dir: this.direction, lang: this.language });
    Object.assign(line.style, { font: brush.font, position: "fixed", whiteSpace: "pre" });
    document.body.append(line);
    const range = new Range();
    const edges = [];
    for (const character of this.text) {
      const start = range.endContainer === line.firstChild ? range.endOffset : 0;
      range.setStart(/** @type {Node} */ (line.firstChild), start);
      range.setEnd(range.startContainer, start + character.length);
      const { left, right } = range.getBoundingClientRect();
      edges.push(left, right);
    }
    line.remove();
    return Float32Array.from(edges);
  }

  /**
   * Breaks it into lines, and returns their width and height.
   * @param {"never" | "between-words" | "anywhere"} wrap
   * @param {number} size
   * @param {number} width
   */
  layOut(wrap, size, width) {
    this.size = size;
    this.width = width;
    this.takeUpBrush();
    const piecesOf = (/** @type {string} */ word) =>
      wrap === "anywhere" && widthOf(word) > width
        ? segments(word, "grapheme").map(({ segment }) => segment)
        : [word];
    this.lines = this.parts.flatMap((words) => {
      const lines = [""];
      for (const piece of words.flatMap(piecesOf)) {
        const line = lines[lines.length - 1];
        if (wrap !== "never" && line && widthOf(line + piece) > width) {
          lines.push(piece);
        } else {
          lines[lines.length - 1] += piece;
        }
      }
      return lines;
    });
    const height = this.lines.length * size * this.lineHeight;
    return Float32Array.of(Math.max(...this.lines.map(widthOf)), height);
  }

  /**
   * Ends it with an ellipsis in the last line that fits.
   * @param {number} height
   */
  cutShort(height) {
    const kept = Math.max(1, Math.floor(height / (this.size * this.lineHeight)));
    if (kept < this.lines.length) {
      const last = segments(this.lines[kept - 1], "grapheme").map(({ segment }) => segment);
      while (last.length > 0 && widthOf(`${last.join("")}…`) > this.width) {
        last.pop();
      }
      this.lines.splice(kept - 1, this.lines.length, `${last.join("").trimEnd()}…`);
    }
  }

  /**
   * Its pixels, halfway down a box.
   * @param {number} width
   * @param {number} height
   * @param {number} align From 0 at the left to 1 at the right.
   * @param {string} colour
   */
  draw(width, height, align, colour) {
    sheet.width = width;
    sheet.height = height;
    this.takeUpBrush();
    brush.fillStyle = colour;
    brush.textAlign = "left";
    const pitch = this.size * this.lineHeight;
    const top = Math.max(0, (height - pitch * this.lines.length) / 2);
    const { fontBoundingBoxAscent: ascent, fontBoundingBoxDescent: descent } =
      brush.measureText("x");
    for (const [index, line] of this.lines.entries()) {
      const baseline = top + (index + 0.5) * pitch + (ascent - descent) / 2;
      brush.fillText(line.trimEnd(), align * (width - widthOf(line)), baseline);
    }
    return new Uint8Array(brush.getImageData(0, 0, width, height).data.buffer);
  }
}
