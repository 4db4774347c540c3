// What a noun run's figures are called, and what they mean.

import { h } from "../dom.js";
import { count, t } from "../language.js";

const frequencyName = (run) => (run.counts_in_text ? t("frequency") : t("triples"));

export const frequencyNote = (run) =>
  run.counts_in_text
    ? t("Frequency: the times that a word occurs in the text, in any spelling or form, compounds included.")
    : t("Triples: the number of triples (noun, relation, other word) that a word is in. This run did not count the whole text.");

export const frequencyHeading = (run) => h("span", { title: frequencyNote(run) }, frequencyName(run));

export const logDiceNote = () =>
  t("logDice: how strongly two words go together, 14 + log₂(2 × count ÷ the sum of their frequencies). One more is twice as strong.");

export const noTextNote = (run) =>
  !run.keeps_text && h("p.legend", null, t("This run keeps no text, so it has no examples (triples.examples=false)."));

/** The figure of a word that only borrows an entry is the entry's, and is named so. */
export function wordFacts(run, { entry, match, frequency }) {
  const figure = `${frequencyName(run)} ${count(frequency)}`;
  if (match === "exact") return figure;
  if (match === "variant") return `${t("read as {0}", entry)} · ${figure}`;
  const standIn = match === "ending" ? t("not known whole; read by its ending {0}", entry) : t("read as {0}", entry);
  return `${standIn} · ${entry}: ${figure}`;
}
