// The page's language. Its words are written in English in the code, and japanese.js translates them.

import { JAPANESE } from "./japanese.js";

const preferred = localStorage.getItem("language") ?? navigator.language;
export let language = preferred.startsWith("ja") ? "ja" : "en";

export function switchLanguage() {
  language = language === "ja" ? "en" : "ja";
  localStorage.setItem("language", language);
}

/** t("Show {0} more", 5) */
export function t(english, ...values) {
  const text = (language === "ja" && JAPANESE.get(english)) || english;
  return text.replace(/\{(\d)\}/g, (whole, index) => values[index] ?? whole);
}

export const count = (number) => number.toLocaleString("en", { maximumFractionDigits: number < 10 ? 1 : 0 });
export const decimal = (number, digits = 2) => (number == null ? "–" : number.toFixed(digits));
