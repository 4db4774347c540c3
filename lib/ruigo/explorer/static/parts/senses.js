// A noun's senses side by side, each with its share, its neighbours and its telling contexts.

import { h } from "../dom.js";
import { percent, t } from "../language.js";
import { collocationHeader, collocationRow, contextOf, weighed } from "./collocations.js";
import { neighbourHeader, neighbourRow } from "./neighbours.js";
import { growing, meter } from "./widgets.js";

const FIRST_ROWS = 6;
const NAMING_NEIGHBOURS = 3; // a sense is named by this many of its nearest

/** Nothing for a word of one sense, whose plain list says it all. */
export function nounSenses(run, { word, entry }, senses) {
  if (senses.length < 2) return null;
  const nearRow = neighbourRow(run, word, "noun", senses.flatMap((sense) => sense.neighbours));
  const heaviest = Math.max(...senses.flatMap((sense) => sense.contexts).map((context) => context.weight));
  const tellingRow = (context) => collocationRow(run, contextOf(entry, context), context.phrase, weighed(run, context, heaviest));

  function senseCard(sense, index) {
    const names = sense.neighbours.slice(0, NAMING_NEIGHBOURS).map((near) => near.word);
    return h(
      "section.card",
      null,
      senseHeader(index, names, sense.share),
      h("div", null, neighbourHeader(run), growing(sense.neighbours, FIRST_ROWS, nearRow)),
      h("div.telling", null, collocationHeader(t("count"), t("weight")), sense.contexts.map(tellingRow)),
    );
  }

  const note = t("A share is the sense's part of the word's count in the contexts that tell its senses apart.");
  return [
    h("h2", null, t("{0} senses", senses.length), h("small", null, note)),
    h("div.noun-senses", null, senses.map(senseCard)),
  ];
}

export function senseHeader(index, names, share) {
  const title = h("h3", null, t("Sense {0}", index + 1), ": ", h("span", { lang: "ja" }, names.join(", ")));
  return h("header.sense-name", null, title, h("span.number", null, percent(share)), meter(share));
}
