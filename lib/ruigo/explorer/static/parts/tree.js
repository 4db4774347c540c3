// Places in the thesaurus, drawn as one tree in which paths share their common steps.

import { h } from "../dom.js";
import { t } from "../language.js";
import { kindLink } from "./widgets.js";

const SHOWN_WORDS = 10;

export function tree(run, places, ownWords) {
  if (!places.length) return h("p.muted", null, t("The thesaurus does not list this word."));
  return h("div.tree", { lang: "ja" }, branches(run, places, 0, ownWords));
}

function branches(run, places, depth, ownWords) {
  const below = Map.groupBy(
    places.filter((place) => place.path.length > depth),
    (place) => place.path[depth],
  );
  const items = [...below].map(([label, group]) =>
    h(
      "li",
      null,
      h("span.step", null, label),
      group.filter((place) => place.path.length === depth + 1).map((place) => leaf(run, place, ownWords)),
      branches(run, group, depth + 1, ownWords),
    ),
  );
  return items.length > 0 && h("ul", null, items);
}

function leaf(run, place, ownWords) {
  const words = place.words.filter((word, index) => index < SHOWN_WORDS || ownWords.includes(word));
  const shown = words.map((word) => (ownWords.includes(word) ? h("mark", null, word) : kindLink(run, word, "noun")));
  return [place.code !== place.path.join("/") && h("small.muted", null, ` ${place.code}`), h("p.words", null, shown)];
}
