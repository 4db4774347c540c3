// A search box that suggests as one types. While an IME is composing, the keys are the IME's.

import { ask } from "../api.js";
import { fill, h } from "../dom.js";
import { count } from "../language.js";
import { frequencyNote } from "./figures.js";

const SUGGESTIONS = 10;
const HALF_TYPED_KANA = /(?<=[ぁ-ヿ])[a-zａ-ｚ]+$/; // the b of しんb
let boxes = 0;

export function searchBox(run, prompt, addressOf, { predicates = false } = {}) {
  const id = `suggestions-${++boxes}`;
  let found = [];
  let chosen = -1;
  let latest = 0;
  const list = h("ul", { id, role: "listbox", hidden: true, mousedown: (event) => event.preventDefault() });
  const input = h("input", {
    type: "search",
    role: "combobox",
    placeholder: prompt,
    maxlength: 1000,
    autocomplete: "off",
    spellcheck: "false",
    "aria-label": prompt,
    "aria-autocomplete": "list",
    "aria-controls": id,
    "aria-expanded": "false",
    input: (event) => suggest(event.isComposing ? input.value.replace(HALF_TYPED_KANA, "") : input.value),
    keydown: pressed,
    blur: () => suggest(""),
  });

  async function suggest(text) {
    const turn = ++latest;
    choose(-1);
    const question = { run: run.name, q: text, n: SUGGESTIONS, predicates };
    const answer = text.trim() ? await ask("search", question).catch(() => []) : [];
    if (turn !== latest) return;
    found = answer;
    if ("counts_in_text" in run) list.dataset.note = frequencyNote(run);
    fill(list, found.map(option)).hidden = !found.length;
    input.setAttribute("aria-expanded", String(!list.hidden));
    choose(-1);
  }

  function option({ text, language, frequency }, index) {
    return h(
      "li",
      { id: `${id}-${index}`, role: "option", click: () => go(text) },
      h("span", { lang: language }, text),
      frequency > 0 && h("span.muted.number", null, count(frequency)),
    );
  }

  function choose(index) {
    chosen = index;
    [...list.children].forEach((item, at) => item.setAttribute("aria-selected", String(at === chosen)));
    input.setAttribute("aria-activedescendant", list.children[chosen]?.id ?? "");
  }

  function go(text) {
    if (!text) return;
    input.blur();
    location.hash = addressOf(text);
  }

  function pressed(event) {
    // Safari ends the composition before it sends the Enter that confirmed it, but marks that key 229.
    if (event.isComposing || event.keyCode === 229) return;
    if (event.key === "Enter") go(found[chosen]?.text ?? input.value.trim());
    else if (event.key === "ArrowDown") choose(chosen + 1 < found.length ? chosen + 1 : -1);
    else if (event.key === "ArrowUp") choose((chosen < 0 ? found.length : chosen) - 1);
    else if (event.key === "Escape" && found.length) suggest("");
    else return;
    event.preventDefault();
  }

  return h("div.search", { role: "search" }, input, list);
}
