// One noun: its senses, its neighbours, its place in the tree and its contexts.

import { ask } from "../api.js";
import { fill, h } from "../dom.js";
import { count, t } from "../language.js";
import { neighbourList } from "../parts/neighbours.js";
import { searchBox } from "../parts/search.js";
import { nounSenses } from "../parts/senses.js";
import { sketch } from "../parts/sketch.js";
import { tree } from "../parts/tree.js";
import { card, unknownWord } from "../parts/widgets.js";
import { compareAddress, wordAddress } from "../routes.js";

let showingAll = false; // it lasts from word to word

export async function nounView(run, { q = "" }) {
  const askWord = () => ask("word", { run: run.name, q, all: showingAll });
  const answer = await askWord();
  if ("unknown" in answer) return unknownWord(answer, (word) => wordAddress(run, word));
  const { profile } = answer;
  const [remark, senses, neighbours] = [h("div"), h("section"), h("div")];

  function draw(lists) {
    fill(remark, lists.thin && h("p.notice", { role: "status" }, thinLine()));
    fill(senses, nounSenses(run, profile, lists.senses));
    fill(neighbours, neighbourList(run, profile, lists.neighbours));
  }

  async function change(event) {
    const wanted = (showingAll = event.target.checked);
    try {
      const lists = await askWord();
      if (wanted === showingAll) draw(lists); // or else a later click's answer is on its way
    } catch (error) {
      fill(remark, h("p.card.error", { role: "alert" }, error.message));
    }
  }

  draw(answer);
  const checkbox = h("input", { type: "checkbox", checked: showingAll, change });
  return [
    h(
      "header.headword",
      null,
      h("h1", { lang: "ja" }, profile.word),
      h("p.muted", null, nounFacts(profile)),
      answer.has_floor && h("label.muted", null, checkbox, t("Include rare and unsure neighbours")),
      searchBox(run, t("Compare with…"), (other) => compareAddress(run, profile.word, other)),
    ),
    remark,
    senses,
    h(
      "div.noun",
      null,
      h(
        "div.stack",
        null,
        card(t("Neighbours"), null, neighbours),
        card(t("Place in the thesaurus"), null, tree(run, profile.places, [profile.entry])),
      ),
      sketch(run, profile),
    ),
  ];
}

const thinLine = () =>
  showingAll
    ? t("The corpus says little of this word, so its senses are not told apart, and some neighbours are unsure.")
    : t("The corpus says little of this word, so its senses are not told apart, and only its surest neighbours are shown.");

export function nounFacts({ entry, match, frequency }) {
  const standIn = match === "ending" ? t("not known whole; read by its ending {0}", entry) : t("read as {0}", entry);
  return [match !== "exact" && standIn, t("frequency {0}", count(frequency))].filter(Boolean).join(" · ");
}
