// The parts of a run's corpus, which may be periods: what a name stands for, and the controls that choose some.

import { ask } from "../api.js";
import { h } from "../dom.js";
import { t } from "../language.js";

const FIRST_COMPARED_YEARS = 10; // at most, at each end of the corpus

// A period is named 2000 or 2000-2004.
export const firstYear = (period) => Number(period.split("-")[0]);
export const lastYear = (period) => Number(period.split("-").at(-1));

export const changesTitle = (run) => (run.period_years ? t("Changes") : t("Differences"));

function rangeName(periods) {
  const inOrder = [...new Set(periods)].sort();
  return inOrder.length > 1 ? `${firstYear(inOrder[0])}-${lastYear(inOrder.at(-1))}` : inOrder[0];
}

/** The earliest years and the latest, or else the two largest parts. */
export function defaultPair(run) {
  if (!run.period_years) return run.parts.toSorted((a, b) => b.words - a.words).slice(0, 2).map(({ part }) => part);
  const periods = run.parts.map(({ part }) => part);
  const [start, end] = [firstYear(periods[0]), lastYear(periods.at(-1))];
  const years = Math.min(FIRST_COMPARED_YEARS, Math.floor((end - start + 1) / 2));
  const early = periods.filter((period) => lastYear(period) < start + years);
  const late = periods.filter((period) => firstYear(period) > end - years);
  return [rangeName(early), rangeName(late)];
}

/** A name from an address, with the single parts that it stands for, or the error if there are none. */
export async function selection(run, name) {
  try {
    return { name, members: name ? await ask("members", { run: run.name, part: name }) : [] };
  } catch (error) {
    return { name, members: [], error };
  }
}

/** Gives the element, and a function for the name of what it has chosen: a range of periods, or another part. */
export function partChooser(run, label, { name, members }) {
  const parts = run.parts.map(({ part }) => part);
  const menu = (options, current, description) =>
    h(
      "select",
      { "aria-label": description },
      options.map((value) => h("option", { value, selected: value === current }, value || t("in the whole corpus"))),
    );
  const menus = run.period_years
    ? [menu(parts, members[0] ?? parts[0], t("{0}, from", label)), menu(parts, members.at(-1) ?? parts.at(-1), t("{0}, to", label))]
    : [menu(parts.includes(name) ? parts : [name, ...parts], name, label)];
  return {
    element: h("span.chooser", null, menus[0], menus[1] && ["–", menus[1]]),
    value: () => (run.period_years ? rangeName(menus.map((each) => each.value)) : menus[0].value),
  };
}

/** Menus take effect only by the button, as a range is chosen in several steps. */
export function choiceForm(addressOf, ...controls) {
  const submit = (event) => (event.preventDefault(), (location.hash = addressOf()));
  return h("form.choice", { submit }, controls, h("button.go", null, t("Show")));
}
