// A word's nearest words of its kind. Its own compounds can be hidden, as they may crowd out all else.

import { fill, h } from "../dom.js";
import { count, decimal, t, translated } from "../language.js";
import { compareAddress } from "../routes.js";
import { frequencyHeading } from "./figures.js";
import { growing, kindLink, meter, none } from "./widgets.js";

const FIRST_ROWS = 12;
let hidingCompounds = false; // it lasts from word to word

export function neighbourList(run, { word, entry }, kind, neighbours) {
  if (!neighbours.length) {
    const isRare = run.part && kind === "noun";
    return isRare ? h("p.muted", null, t("This word stands alone too seldom in {0} to have neighbours there.", run.part)) : none();
  }
  const row = neighbourRow(run, word, kind, neighbours);
  const plain = neighbours.filter((near) => !near.word.includes(entry));
  const list = h("div");
  const draw = () => fill(list, growing(hidingCompounds ? plain : neighbours, FIRST_ROWS, row));
  const change = (event) => ((hidingCompounds = event.target.checked), draw());
  const checkbox = h("input", { type: "checkbox", checked: hidingCompounds, change });
  return [
    plain.length < neighbours.length && h("label.muted", null, checkbox, t("Hide words that contain {0}", entry)),
    neighbourHeader(run),
    draw(),
  ];
}

export const neighbourHeader = (run) =>
  h("div.row.neighbour.heading", null, h("span"), frequencyHeading(run), h("span", null, t("distance")));

/** Gives a function that draws any of the neighbours, all to one scale. */
export function neighbourRow(run, word, kind, neighbours) {
  const farthest = Math.max(...neighbours.map((near) => near.distance));
  return (near) => {
    const compare = t("Compare {0} with {1}", word, near.word);
    return h(
      "div.row.neighbour",
      null,
      h("span.label", null, kindLink(run, near.word, kind)),
      h("span.number.muted", null, count(near.frequency)),
      h("span.number", { title: translated(near.source) }, decimal(near.distance, 3)),
      meter(1 - near.distance / (1.25 * farthest || 1)),
      kind === "noun" &&
        !run.part && // two nouns are compared in the whole corpus only
        h("a.versus", { href: compareAddress(run, word, near.word), title: compare, "aria-label": compare }, "⇄"),
    );
  };
}
