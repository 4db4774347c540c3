// Rows of the parallel text, with their terms marked and their places, fetched as the reader asks for them.

import { fill, h } from "../dom.js";
import { count, literally, t } from "../language.js";
import { failure } from "./widgets.js";

const MORE_ROWS = 50; // that a click adds

/** `summary` opens to the `first` rows. `askRows({start, n})` gives some of them. */
export function opensToRows(run, summary, askRows, first, open = false) {
  const [list, foot] = [h("div"), h("div")];
  const more = h("button.more", { click: () => load(MORE_ROWS) });
  let isLoading = false;

  async function load(n) {
    if (isLoading) return;
    isLoading = true;
    if (!list.hasChildNodes()) fill(foot, h("p.legend", null, t("Working…")));
    try {
      show(await askRows({ start: list.children.length, n }));
    } catch (error) {
      fill(foot, failure(error), list.hasChildNodes() && more);
    }
    isLoading = false;
  }

  function show({ items, total, note }) {
    const added = items.map(quoted);
    list.append(...added);
    // Reading goes on at the first new row, and Tab leads from there to the button again.
    if (document.activeElement === more) added[0]?.focus({ preventScroll: true });
    const left = total - list.children.length;
    const line = note ? t(note, run.name) : !total && t("The run holds no examples of this link.");
    fill(foot, left > 0 && fill(more, t("Show more ({0})", count(left))), line && h("p.legend", null, line));
  }

  const toggle = (event) => event.target.open && !list.hasChildNodes() && load(first);
  return h("details", { open, toggle }, summary, h("div.examples", null, list, foot));
}

function quoted({ ja, en, ja_term, en_term, file, name, line, unit }) {
  const place = [[name, line].filter(Boolean).join(":"), unit && `[${unit}]`].filter(Boolean).join(" ");
  return h(
    "blockquote",
    { tabindex: -1 },
    h("p.example", { lang: "ja" }, marked(ja, ja_term)),
    h("p.example", { lang: "en" }, marked(en, en_term)),
    place ? h("cite", { title: file }, place) : null,
  );
}

/** Within a longer word only if it is nowhere else: フィルタ is not marked in フィルター, nor "line" in "outline". */
function marked(sentence, term) {
  if (!term) return sentence;
  const anywhere = `(${literally(term)})`;
  const apart = `${/^[a-z]/i.test(term) ? "(?<![a-z])" : ""}${anywhere}(?!ー)`;
  const pieces = [apart, anywhere].map((pattern) => sentence.split(new RegExp(pattern, "i"))).find((each) => each.length > 1);
  return pieces?.map((piece, index) => (index % 2 ? h("mark", null, piece) : piece)) ?? sentence;
}
