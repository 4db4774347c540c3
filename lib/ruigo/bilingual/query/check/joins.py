"""Terms whose words were joined in several ways: SVG 画像 and SVG画像, "plug-in" and "plugin"."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

import pyarrow.compute as pc

from ruigo.bilingual.query.check.drafts import SPELLING, Draft, by_count
from ruigo.bilingual.query.check.renderings import Renderings
from ruigo.bilingual.query.occurrences import Use, uses_of
from ruigo.text.variants import singular_terms

_SURENESS = 0.6  # set by hand: a real difference, but the least worth fixing
_SEPARATOR = re.compile("[ ・-]")


def joined_differently(renderings: Renderings) -> Iterator[Draft]:
    """Terms of the target language whose words are parted by a space, a dot or a hyphen, or by nothing."""
    side = renderings.target
    key = f"{side}_key"
    spellings = renderings.spellings.filter(pc.field("won") > 0)
    spellings = spellings.append_column("written", pc.utf8_lower(spellings[side]))
    ways = spellings.group_by(key).aggregate([("written", "count_distinct")])
    keys = ways.filter(pc.field("written_count_distinct") > 1)[key].combine_chunks()
    varied = spellings.filter(pc.is_in(spellings[key], keys))
    pairs = set(zip(varied["ja_key"].to_pylist(), varied["en_key"].to_pylist(), strict=True))
    groups: dict[str, dict[str, dict[int, Use]]] = defaultdict(lambda: defaultdict(dict))
    for uses in uses_of(renderings.run, pairs).values():
        texts = [getattr(use, side).lower() for use in uses]
        for use, text in zip(uses, singular_terms(texts) if side == "en" else texts, strict=True):
            if side == "en" or not text.isascii():
                groups[_SEPARATOR.sub("", text)][text].setdefault(use.row, use)
    # English grammar chooses between a space and a hyphen, so one of the ways must have neither.
    split = {
        letters: ways
        for letters, ways in groups.items()
        if len(ways) > 1 and (side == "ja" or letters in ways)
    }
    for letters, forms in split.items():
        # SVG フォント名 repeats SVG フォント.
        if not any(part in split for part in _parts(letters)):
            variants = by_count({_commonest(uses, side): list(uses.values()) for uses in forms.values()})
            yield Draft(variants[0].text, SPELLING, _SURENESS, variants)


def _parts(text: str) -> set[str]:
    return {text[start:stop] for stop in range(len(text) + 1) for start in range(stop)} - {text}


def _commonest(uses: dict[int, Use], side: str) -> str:
    counts = Counter(getattr(use, side) for use in uses.values())
    return min(counts, key=lambda text: (-counts[text], text))
