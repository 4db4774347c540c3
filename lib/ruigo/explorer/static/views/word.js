// One noun, verb or adjective: its timeline, its senses, its neighbours and its sketch, and a noun's place in the tree.

import { ask } from "../api.js";
import { fill, h } from "../dom.js";
import { t } from "../language.js";
import { frequencyNote, wordFacts } from "../parts/figures.js";
import { neighbourList } from "../parts/neighbours.js";
import { selection } from "../parts/periods.js";
import { searchBox } from "../parts/search.js";
import { nounSenses } from "../parts/senses.js";
import { sketch } from "../parts/sketch.js";
import { timeline } from "../parts/timeline.js";
import { tree } from "../parts/tree.js";
import { verbSenses } from "../parts/verb-senses.js";
import { card, tab, unknownWord } from "../parts/widgets.js";
import { compareAddress, within, wordAddress } from "../routes.js";

const KINDS = {
  noun: { name: "noun", title: "Neighbours" },
  verb: { name: "verb", title: "Similar verbs" },
  adjective: { name: "adjective", title: "Similar adjectives" },
};
let showingAll = false; // it lasts from word to word

export async function wordView(whole, { q = "", kind: wantedKind = "", part = "" }) {
  // The part in an address may be one that only another run has.
  const chosen = await selection(whole, whole.parts.length ? part : "");
  const askWord = () => ask("word", { run: whole.name, q, kind: wantedKind, all: showingAll, part: chosen.error ? "" : chosen.name });
  const answer = await askWord();
  const run = within(whole, answer.part);
  if ("unknown" in answer) return unknownWord(answer, (word) => wordAddress(run, word));
  const { profile, kind, comparable } = answer;
  const [collocations, trend] = await Promise.all([sketch(run, answer), run.parts.length > 0 && timeline(run, answer, chosen)]);
  const [remark, senses, neighbours] = [h("div"), h("section"), h("div")];

  function draw(lists) {
    fill(remark, lists.thin && h("p.notice", { role: "status" }, thinLine()));
    fill(senses, nounSenses(run, profile, lists.senses));
    fill(neighbours, neighbourList(kind === "noun" ? run : whole, profile, kind, lists.neighbours));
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
      kindSwitch(run, answer),
      run.part && h("p.within", null, t("within {0}", run.part)),
      h("p.muted", null, wordFacts(run, profile)),
      answer.has_floor && h("label.muted", null, checkbox, t("Include rare and unsure neighbours")),
      comparable && searchBox(run, t("Compare with…"), (other) => compareAddress(run, profile.word, other)),
      h("p.legend", null, frequencyNote(run)),
    ),
    trend,
    remark,
    kind === "verb" && !run.part ? h("section", null, await verbSenses(run, profile, collocations.lists)) : senses,
    h(
      "div.word",
      null,
      h(
        "div.stack",
        null,
        card(t(KINDS[kind].title), run.part && (kind === "noun" ? t("within {0}", run.part) : t("in the whole corpus")), neighbours),
        comparable && card(t("Place in the thesaurus"), null, tree(run, profile.places, [profile.entry])),
      ),
      collocations.element,
    ),
  ];
}

function kindSwitch(run, { profile, kind, kinds }) {
  if (kinds.length < 2) return h("p.muted.kind", null, t(KINDS[kind].name));
  const kindTab = (each) => tab(wordAddress(run, profile.word, each), each === kind, t(KINDS[each].name));
  return h("nav.kinds", { "aria-label": t("Kind of word") }, kinds.map(kindTab));
}

const thinLine = () =>
  showingAll
    ? t("The corpus says little of this word, so its senses are not told apart, and some neighbours are unsure.")
    : t("The corpus says little of this word, so its senses are not told apart, and only its surest neighbours are shown.");
