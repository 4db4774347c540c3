// A list of links, each of which opens to the rows of the corpus that gave it.

import { ask } from "../api.js";
import { h } from "../dom.js";
import { count, decimal, t } from "../language.js";
import { opensToRows } from "./rows.js";
import { growing, meter, wordLink } from "./widgets.js";

const FIRST_ROWS = 8;
const FIRST_EXAMPLES = 3; // of a link, before the reader asks for more

export const linkKind = (link) => (link.cut ? "cut" : link.protected ? "protected" : "kept");

/** `sides` are the languages whose terms are named, and the first `opened` rows start open. */
export function linkList(run, links, sides, opened = 0) {
  const headings = ["frequency", "confidence"].map((name) => h("span", null, t(name)));
  return [
    h("div.row.link.heading", null, h("span"), headings),
    growing(links, FIRST_ROWS, (link) => row(run, link, sides, links.indexOf(link) < opened)),
  ];
}

function row(run, link, sides, open) {
  const reason = link.cut ?? link.protected;
  const kind = linkKind(link);
  const summary = h(
    "summary.row.link",
    null,
    h(
      "span.label",
      null,
      sides.map((side) => wordLink(run, link[side], side)),
      reason && h(`span.badge.${kind}`, { title: hint(reason) }, `${t(kind)}: ${t(reason)}`),
    ),
    h("span.number.muted", null, count(link.frequency)),
    h("span.number", null, decimal(link.confidence)),
    meter(link.confidence),
  );
  const examples = (stretch) => ask("examples", { run: run.name, ja: link.ja, en: link.en, ...stretch });
  return opensToRows(run, summary, examples, FIRST_EXAMPLES, open);
}

/** For the reasons whose names do not explain them. */
function hint(reason) {
  if (reason === "only link") return t("One of its terms has no other link in this sense.");
  if (reason === "overlap") return t("It holds, or lies within, a far likelier translation.");
  return null;
}
