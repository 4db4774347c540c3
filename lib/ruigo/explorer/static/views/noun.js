// One noun: its neighbours, its place in the tree and its contexts.

import { ask } from "../api.js";
import { h } from "../dom.js";
import { count, decimal, t } from "../language.js";
import { searchBox } from "../parts/search.js";
import { sketch } from "../parts/sketch.js";
import { tree } from "../parts/tree.js";
import { card, growing, meter, unknownWord, wordLink } from "../parts/widgets.js";
import { compareAddress, wordAddress } from "../routes.js";

const FIRST_NEIGHBOURS = 12;

export async function nounView(run, { q = "" }) {
  const answer = await ask("word", { run: run.name, q });
  if ("unknown" in answer) return unknownWord(answer, (word) => wordAddress(run, word));
  const { profile, neighbours } = answer;
  return [
    h(
      "header.headword",
      null,
      h("h1", { lang: "ja" }, profile.word),
      h("p.muted", null, nounFacts(profile)),
      searchBox(run, t("Compare with…"), (other) => compareAddress(run, profile.word, other)),
    ),
    h(
      "div.noun",
      null,
      h(
        "div.stack",
        null,
        card(t("Neighbours"), null, neighbourList(run, profile.word, neighbours)),
        card(t("Place in the thesaurus"), null, tree(run, profile.places, [profile.entry])),
      ),
      sketch(run, profile),
    ),
  ];
}

export function nounFacts({ entry, match, frequency }) {
  const standIn = { variant: t("read as {0}", entry), ending: t("not known whole; read by its ending {0}", entry) };
  return [standIn[match], t("frequency {0}", count(frequency))].filter(Boolean).join(" · ");
}

function neighbourList(run, word, neighbours) {
  if (!neighbours.length) return h("p.muted", null, t("None."));
  const farthest = Math.max(...neighbours.map((each) => each.distance));
  const row = (near) => {
    const compare = t("Compare {0} with {1}", word, near.word);
    return h(
      "div.row.neighbour",
      null,
      h("span.label", null, wordLink(run, near.word)),
      h("span.number.muted", null, count(near.frequency)),
      h("span.number", { title: t(near.source) }, decimal(near.distance, 3)),
      meter(1 - near.distance / (1.25 * farthest || 1)),
      h("a.versus", { href: compareAddress(run, word, near.word), title: compare, "aria-label": compare }, "⇄"),
    );
  };
  const headings = ["frequency", "distance"].map((name) => h("span", null, t(name)));
  return [h("div.row.neighbour.heading", null, h("span"), headings), growing(neighbours, FIRST_NEIGHBOURS, row)];
}
