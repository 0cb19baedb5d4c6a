// Finds what a script uses that the oldest supported browsers lack, by MDN's tables.
//
// It goes by names, not by types: a member is too new only if every interface that has one of that
// name got it too late. A line is let through after a comment that starts with "optional:".

import tables from "@mdn/browser-compat-data/forLegacyNode";
import { parse } from "acorn";
import { full } from "acorn-walk";

/** As docs/reference/browser.md states them. */
export const OLDEST = { chrome: 109, firefox: 115, safari: 16, safari_ios: 16 };

const interfaces = { ...tables.api, ...tables.javascript.builtins };

/** The browsers that lack a feature. */
function lacking({ __compat: { support } }) {
  const has = (browser) =>
    [support[browser] ?? []].flat().some((range) => {
      const isPlain = !(range.flags || range.prefix || range.alternative_name);
      const [from, until] = [range.version_added, range.version_removed ?? "Infinity"].map((text) =>
        Number.parseFloat(String(text).replace("≤", "")),
      );
      return isPlain && from <= OLDEST[browser] && OLDEST[browser] < until;
    });
  return Object.keys(OLDEST).filter((browser) => !has(browser));
}

const own = (object, name) => (Object.hasOwn(object ?? {}, name) ? [object[name]] : []);

/** The features that a name could be, as a member of `owner` if that is given. */
function candidates(name, owner) {
  const statics = [`${name}_static`, name].flatMap((key) => own(own(interfaces, owner)[0], key));
  if (statics.length > 0) {
    return statics.slice(0, 1);
  }
  const keys = [name, `${name.replace(/^on/, "")}_event`];
  return Object.values(interfaces).flatMap((members) => keys.flatMap((key) => own(members, key)));
}

/**
 * A sentence for each use of something too new. Syntax after ES2022 throws. The `ownFields` are
 * those of the script's own objects, which only happen to share a name with a browser's.
 */
export function tooNew(source, ownFields = []) {
  const comments = [];
  const options = { ecmaVersion: 2022, sourceType: "module", locations: true, onComment: comments };
  const tree = parse(source, options);
  const excused = comments.filter(({ value }) => value.trim().startsWith("optional:"));
  const found = [];
  const check = (node, name, features) => {
    const { line } = node.loc.start;
    const lacks = features.filter((feature) => feature.__compat).map(lacking);
    const isExcused = excused.some(({ loc }) => loc.end.line + 1 === line);
    if (lacks.length > 0 && lacks.every((browsers) => browsers.length > 0) && !isExcused) {
      found.push(`line ${line}: ${name} is not in ${lacks[0].join(", ")}`);
    }
  };
  full(tree, (node) => {
    if (
      node.type === "MemberExpression" &&
      !node.computed &&
      node.object.type !== "ThisExpression" &&
      !ownFields.includes(node.property.name)
    ) {
      check(node.property, node.property.name, candidates(node.property.name, node.object.name));
    } else if (node.type === "Identifier") {
      check(node, node.name, own(interfaces, node.name));
    } else if (node.regex && /\(\?<[=!]/.test(node.regex.pattern)) {
      check(node, "lookbehind", [tables.javascript.regular_expressions.lookbehind_assertion]);
    }
  });
  return found;
}
