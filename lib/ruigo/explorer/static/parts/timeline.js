// A word's frequency and nearest nouns in each part of the corpus. A part leads to the word's page within it.

import { ask } from "../api.js";
import { h } from "../dom.js";
import { count, rate, t } from "../language.js";
import { within, wordAddress } from "../routes.js";
import { choiceForm, firstYear, partChooser } from "./periods.js";
import { card, failure, meter, nounLinks } from "./widgets.js";

const MOST_TICKS = 8; // so many years fit under the chart in a narrow window

export async function timeline(run, { profile: { word }, kind, kinds }, chosen) {
  const title = run.period_years ? t("Timeline") : t("By part");
  if (!kinds.length) {
    return h("div.timeline", null, card(title, null, h("p.muted", null, t("The corpus has too little of this word to follow it from part to part."))));
  }
  const addressIn = (part) => wordAddress(within(run, part), word, kind);
  const trend = await ask("trend", { run: run.name, q: word, kind });
  const highest = Math.max(...trend.map((point) => point.per_million));
  const points = trend.map((point, at) => ({
    ...point,
    words: run.parts[at].words,
    share: point.per_million / (highest || 1),
    href: addressIn(point.part),
    isChosen: chosen.members.includes(point.part),
  }));
  if (!run.period_years) points.sort((a, b) => b.per_million - a.per_million || b.words - a.words);
  const figures = figureTable(run, points, kind);
  const chooser = partChooser(run, t("Part"), chosen);
  return h(
    "section.card.timeline",
    null,
    h(
      "div.controls",
      null,
      h("h2", null, title, h("small", null, t("frequency per million words"))),
      run.part && h("a", { href: addressIn(null) }, t("Back to the whole corpus")),
      choiceForm(() => addressIn(chooser.value()), chooser.element),
    ),
    chosen.error && failure(chosen.error),
    h("div.trend", null, run.period_years && chart(run.period_years, points, highest, figures.point), figures.element),
    h("p.legend", null, legend(run, points, kind)),
  );
}

function legend(run, points, kind) {
  const hasGaps = run.period_years && columnOf(points.at(-1), points, run.period_years) > points.length;
  const lacksNouns = kind === "noun" && points.some((point) => !point.nearest.length);
  const sentences = [
    !run.part && t("Choose a part to see the word within it."),
    run.part && kind === "noun" && t("Distances within parts can be compared with each other, but not with the whole corpus's."),
    hasGaps && t("A break in the axis is a time with no text."),
    lacksNouns && t("A part has no nearest nouns where the word stands alone too seldom."),
  ];
  return sentences.filter(Boolean).join(" ");
}

const columnOf = (point, points, years) => (firstYear(point.part) - firstYear(points[0].part)) / years + 1;

/** It only pictures the table, which is what the keyboard and screen readers get. */
function chart(years, points, highest, pointAt) {
  const columns = columnOf(points.at(-1), points, years);

  function bar(point, at) {
    const { part, href, share, isChosen, per_million: perMillion } = point;
    const style = { gridColumn: columnOf(point, points, years) };
    const attributes = { href, style, tabindex: -1, title: `${part}: ${rate(perMillion)}`, mouseenter: () => pointAt(at) };
    return h(isChosen ? "a.bar.chosen" : "a.bar", attributes, share > 0 && h("span", { style: { height: `${100 * share}%` } }));
  }

  const ticks = [];
  let free = 0; // the first column where a year would not touch the last
  for (const point of points) {
    const column = columnOf(point, points, years);
    if (column < free) continue;
    ticks.push(h("span.tick", { style: { gridColumn: column } }, firstYear(point.part)));
    free = column + columns / MOST_TICKS;
  }

  const style = { gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))` };
  const scale = h("div.scale", null, h("span", null, highest > 0 && count(highest)), h("span", null, 0));
  return h("div.chart", { "aria-hidden": "true" }, scale, h("div.bars", { style }, points.map(bar), ticks));
}

/** Gives the element, and a function that brings a row into sight. */
function figureTable(run, points, kind) {
  const hasNouns = kind === "noun";
  const row = ({ part, href, isChosen, share, per_million: perMillion, frequency, words, nearest }) =>
    h(
      isChosen ? "tr.chosen" : "tr",
      null,
      h("th", { scope: "row" }, h("a", { href, "aria-current": isChosen && "true" }, part)),
      !run.period_years && h("td.length", null, meter(share)),
      h("td.number", null, rate(perMillion)),
      h("td.number.muted", null, count(frequency)),
      h("td.number.muted.size", null, count(words)),
      hasNouns && h("td.nearest", null, nounLinks(within(run, part), nearest)),
    );
  const header = h(
    "tr",
    null,
    h("th", null, t("Part")),
    !run.period_years && h("td.length"),
    h("th.number", null, t("per million")),
    h("th.number", null, t("frequency")),
    h("th.number.size", null, t("words of text")),
    hasNouns && h("th.nearest", null, t("nearest nouns")),
  );
  const rows = points.map(row);
  const element = h("div.scroll", null, h("table", null, h("thead", null, header), h("tbody", null, rows)));
  const scrollTo = (at) => (element.scrollTop = rows[at].offsetTop - element.clientHeight / 2);

  function point(at) {
    rows.forEach((each) => each.classList.toggle("pointed", each === rows[at]));
    scrollTo(at);
  }

  // The table can scroll only once it is on the page. It starts at the chosen part, or else at the peak.
  const start = [points.findIndex((each) => each.isChosen), points.findIndex((each) => each.share === 1), 0].find((at) => at >= 0);
  const placed = new ResizeObserver(() => element.isConnected && (scrollTo(start), placed.disconnect()));
  placed.observe(element);
  return { element, point };
}
