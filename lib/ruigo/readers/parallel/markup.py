"""Inline markup that translation files carry as text: HTML, OmegaT's tags and reStructuredText."""

import html
import re

PLACEHOLDER = "\ufffc"
_HTML = (
    "a abbr b big cite code del em font i ins kbd mark q s samp small span strong sub sup tt u var "
    "command emphasis filename guilabel link literal replaceable ulink"
)
_BREAKING = "br div h[1-6] hr img li ol p table td th tr ul"
# Other words in angle brackets, such as <file name>, are text.
_TAG = re.compile(
    rf"""</?(?:(?:{"|".join(_HTML.split())})|({"|".join(_BREAKING.split())})|[a-z]{{1,2}}\d+)"""
    r"""(?:\s+[\w:-]+=(?:"[^"<]*"|'[^'<]*'|[^\s"'<>]+))*\s*(/)?>""",
    re.IGNORECASE,
)
_LABELLED = r"`([^`<]*)(?:<([^`<>]*)>)?`"
_RST = re.compile(
    rf"``([^`]+)``|\*\*([^*\s][^*]*)\*\*|(?::[a-z]{{1,20}}){{1,2}}:{_LABELLED}|{_LABELLED}__?"
    # Narrower, to spare `GNU's quotes' and *.txt.
    r"|`(?! )([^`<']*)(?:<([^`<>]*)>)?(?<! )`|(?<![\w*])\*(\w[^*]*)(?<! )\*(?![\w*])"
)
_ENTITY = re.compile(r"&#?\w+;")
_GAP = re.compile(f"(?<=[A-Za-z0-9.,:;!?]){PLACEHOLDER}+(?=[A-Za-z0-9])")


def without_markup(text: str) -> str:
    if "`" in text or "*" in text:
        # In Japanese, an escaped space sets markup off from the words beside it.
        text = _RST.sub(_shown, text).replace("\\ ", "")
    if "<" in text:
        text = _TAG.sub(lambda tag: PLACEHOLDER if tag[1] or tag[2] else "", text)
    if "&" in text:
        text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
    return _GAP.sub(" ", text).replace(PLACEHOLDER, "") if PLACEHOLDER in text else text


def _shown(markup: re.Match[str]) -> str:
    """A link shows its label, or its target if it has none."""
    return next((part.strip().lstrip("~") for part in markup.groups() if part and part.strip()), "")
