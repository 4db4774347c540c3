// A long list, a page at a time. The address says where the page starts, so that Back returns to it.

import { h } from "../dom.js";
import { count, t } from "../language.js";
import { address, currentRoute } from "../routes.js";

/** What to ask the server for. `from` counts from 1, and anything else in an address means the top. */
export const stretchFrom = (from, n) => ({ start: /^[1-9]\d{0,8}$/.test(from) ? from - 1 : 0, n });

export function pager({ start, n }, total) {
  if (start === 0 && total <= n) return null;
  const { view, parameters } = currentRoute();
  const link = (to, rel, ...label) => h("a.tab", { href: address(view, { ...parameters, from: to + 1 }), rel }, label);
  const end = Math.min(start + n, total);
  return h(
    "nav.pager",
    { "aria-label": t("Pages") },
    start > 0 && link(Math.max(0, Math.min(start, total) - n), "prev", "← ", t("Previous")),
    h("span.muted", null, start < end ? t("{0}–{1} of {2}", count(start + 1), count(end), count(total)) : t("The list ends at {0}.", count(total))),
    end < total && link(end, "next", t("Next"), " →"),
  );
}
