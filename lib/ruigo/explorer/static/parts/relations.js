// The relations between a noun and another word, and the headings of their lists.

import { t } from "../language.js";

/**
 * In the order shown. In a pattern, 〜 is the noun and … the other word, whose kind is `other`.
 * `name` says what the list is in the noun's sketch, and `nameFromOther` in the other word's.
 */
const RELATIONS = new Map([
  ["を", { pattern: "〜を…", other: "verb", name: "object of", nameFromOther: "objects" }],
  ["が", { pattern: "〜が…", other: "verb", name: "subject of", nameFromOther: "subjects" }],
  ["に", { pattern: "〜に…", other: "verb", name: "goal of", nameFromOther: "goals, places, times" }],
  ["で", { pattern: "〜で…", other: "verb", name: "means or place of", nameFromOther: "means, places" }],
  ["と", { pattern: "〜と…", other: "verb", name: "partner of", nameFromOther: "partners" }],
  ["から", { pattern: "〜から…", other: "verb", name: "source of", nameFromOther: "sources" }],
  ["へ", { pattern: "〜へ…", other: "verb", name: "direction of", nameFromOther: "directions" }],
  ["は", { pattern: "〜は…", other: "verb", name: "topic of", nameFromOther: "its topics" }],
  ["が-adjective", { pattern: "〜が…", other: "adjective", name: "adjectives said of it", nameFromOther: "subjects" }],
  ["adjective", { pattern: "…〜", other: "adjective", name: "adjectives before it", nameFromOther: "nouns after it" }],
  ["verb", { pattern: "…〜", other: "verb", name: "verbs before it", nameFromOther: "nouns after it" }],
  ["の", { pattern: "〜の…", other: "noun", name: "modifies" }],
  ["の-head", { pattern: "…の〜", other: "noun", name: "modified by" }],
  ["and", { pattern: "〜や…", other: "noun", name: "and, or" }],
  ["compound", { pattern: "〜＋…", other: "noun", name: "compounds" }],
  ["compound-head", { pattern: "…＋〜", other: "noun", name: "compounds that it ends" }],
]);
const VOICES = new Map([
  ["れる・られる", { name: "passive, honorific or potential" }],
  ["causative", { name: "causative" }],
  ["causative passive", { name: "causative passive" }],
  ["potential", { name: "potential" }],
]);
const ORDER = [...RELATIONS.keys()];

export const relationOf = (relation) => RELATIONS.get(relation) ?? { pattern: relation, name: "" };

/** A list is named by its relation and then its voice: を causative. */
const voiceOf = (list) => list.split(" ").slice(1).join(" ");

/** The plain voice comes first. */
export function inOrder(lists) {
  const place = (list) => ORDER.indexOf(list.split(" ")[0]);
  const voicePlace = (list) => [...VOICES.keys()].indexOf(voiceOf(list));
  return [...new Set(lists)].sort((a, b) => voicePlace(a) - voicePlace(b) || place(a) - place(b));
}

/** The pattern and the name of the list that holds `row`, in the sketch of `entry`. */
export function listHeading(entry, kind, row) {
  const { pattern, name, nameFromOther } = relationOf(row.list.split(" ")[0]);
  if (kind === "noun") return [pattern.replace("〜", () => entry), t(name)];
  const voice = voiceOf(row.list);
  // A voice changes what the particle means, so the plain voice's name would mislead.
  const note = voice ? t(VOICES.get(voice)?.name ?? voice) : t(nameFromOther);
  const form = (voice ? row.context : entry) + (row.list === "adjective" && row.takes_na ? "な" : "");
  return [pattern.replace(/[〜…]/g, (slot) => (slot === "〜" ? "…" : form)), note];
}
