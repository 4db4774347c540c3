// Two parts of a corpus side by side: the words that rose, those that fell, and those whose use changed.

import { ask } from "../api.js";
import { h } from "../dom.js";
import { t } from "../language.js";
import { changedWords, keywordLists } from "../parts/changed.js";
import { changesTitle, choiceForm, defaultPair, partChooser, selection } from "../parts/periods.js";
import { failure } from "../parts/widgets.js";
import { changesAddress } from "../routes.js";

export async function changesView(run, parameters) {
  if (run.parts.length < 2) {
    const line = t("This run has no two parts to compare. Build it with --by year, --by folder or --by COLUMN.");
    return [h("h1", null, changesTitle(run)), h("p", { role: "status" }, line)];
  }
  const defaults = defaultPair(run);
  const first = parameters.first || defaults.find((name) => name !== parameters.second);
  const second = parameters.second || defaults.findLast((name) => name !== first);
  const [one, other, lists] = await Promise.all([
    selection(run, first).then((chosen) => partChooser(run, t("First part"), chosen)),
    selection(run, second).then((chosen) => partChooser(run, t("Second part"), chosen)),
    // The controls stay above an error, to mend the choice with.
    ask("changes", { run: run.name, first, second }).then((answer) => [keywordLists(run, answer), changedWords(run, answer)], failure),
  ]);
  const swap = h("a.tab", { href: changesAddress(run, second, first) }, "⇄ ", t("Swap"));
  return [
    h(
      "header.headword.pair",
      null,
      h("h1", null, h("span.first", null, first), run.period_years ? " → " : " · ", h("span.second", null, second)),
      choiceForm(
        () => changesAddress(run, one.value(), other.value()),
        h("span.first", null, one.element),
        swap,
        h("span.second", null, other.element),
      ),
    ),
    lists,
  ];
}
