// A list of links, each of which opens to the rows of the corpus that gave it.

import { ask } from "../api.js";
import { fill, h } from "../dom.js";
import { count, decimal, t } from "../language.js";
import { failure, growing, marked, meter, wordLink } from "./widgets.js";

const FIRST_ROWS = 8;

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
  const examples = h("div.examples");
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
  const load = async () => examples.hasChildNodes() || fill(examples, await examplesOf(run, link));
  return h("details", { open, toggle: load }, summary, examples);
}

/** For the reasons whose names do not explain them. */
function hint(reason) {
  if (reason === "only link") return t("One of its terms has no other link in this sense.");
  if (reason === "overlap") return t("It holds, or lies within, a far likelier translation.");
  return null;
}

async function examplesOf(run, { ja, en }) {
  try {
    const rows = await ask("examples", { run: run.name, ja, en });
    if (!rows.length) return h("p.muted", null, t("The run holds no examples of this link."));
    return rows.map((each) => h("blockquote", null, marked(each.ja, [ja]), marked(each.en, [en], "en")));
  } catch (error) {
    return failure(error);
  }
}
