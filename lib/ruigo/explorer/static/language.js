// The page's language. Its words are written in English in the code, and japanese/ translates them.

import errors from "./japanese/errors.js";
import page from "./japanese/page.js";
import periods from "./japanese/periods.js";
import report from "./japanese/report.js";
import results from "./japanese/results.js";
import termbase from "./japanese/termbase.js";
import words from "./japanese/words.js";

const JAPANESE = new Map(Object.entries({ ...report, ...results, ...errors, ...words, ...periods, ...termbase, ...page }));
const preferred = localStorage.getItem("language") ?? navigator.language;
export let language = preferred.startsWith("ja") ? "ja" : "en";

export function switchLanguage() {
  language = language === "ja" ? "en" : "ja";
  localStorage.setItem("language", language);
}

/** t("Cluster {0}", 5) */
export function t(english, ...values) {
  const text = (language === "ja" && JAPANESE.get(english)) || english;
  return text.replace(/\{(\d)\}/g, (whole, index) => values[index] ?? whole);
}

/** Text from the server, whose numbers are already filled in, sentence by sentence. */
export const translated = (english) => english.split(/(: |(?<=\.) )/).map(phrase).join("");

function phrase(english) {
  const numbers = [];
  const pattern = english.replace(/\d+(?:[,.]\d+)*/g, (number) => `{${numbers.push(number) - 1}}`);
  return JAPANESE.has(pattern) ? t(pattern, ...numbers) : english;
}

/** The server's errors name folders and words, so they are matched against their patterns. */
export function translatedError(english) {
  for (const pattern of Object.keys(errors)) {
    const found = english.match(new RegExp(`^${pattern.split(/\{\d\}/).map(literally).join("(.*)")}$`, "s"));
    if (found) return t(pattern, ...found.slice(1));
  }
  return english;
}

export const literally = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

export const count = (number) => number.toLocaleString("en", { maximumFractionDigits: number < 10 ? 1 : 0 });
export const rate = (number) => number.toLocaleString("en", { minimumFractionDigits: 1, maximumFractionDigits: 1 });
export const weight = (number) => number.toFixed(Math.abs(number) < 1 ? 3 : 2);
export const decimal = (number, digits = 2) => (number == null ? "–" : number.toFixed(digits));

/** A share of a whole, never rounded to none or to all of it. */
export function percent(share) {
  if (share > 0 && share < 0.01) return "<1%";
  if (share > 0.99 && share < 1) return ">99%";
  return `${Math.round(100 * share)}%`;
}
