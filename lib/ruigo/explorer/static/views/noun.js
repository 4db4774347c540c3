// One noun: its neighbours, its place in the tree and its contexts.

import { ask } from "../api.js";
import { h } from "../dom.js";
import { count, t } from "../language.js";
import { neighbourList } from "../parts/neighbours.js";
import { searchBox } from "../parts/search.js";
import { sketch } from "../parts/sketch.js";
import { tree } from "../parts/tree.js";
import { card, unknownWord } from "../parts/widgets.js";
import { compareAddress, wordAddress } from "../routes.js";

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
        card(t("Neighbours"), null, neighbourList(run, profile, neighbours)),
        card(t("Place in the thesaurus"), null, tree(run, profile.places, [profile.entry])),
      ),
      sketch(run, profile),
    ),
  ];
}

export function nounFacts({ entry, match, frequency }) {
  const standIn = match === "ending" ? t("not known whole; read by its ending {0}", entry) : t("read as {0}", entry);
  return [match !== "exact" && standIn, t("frequency {0}", count(frequency))].filter(Boolean).join(" · ");
}
