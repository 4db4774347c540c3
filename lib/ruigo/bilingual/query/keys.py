"""The keys under which a run has stored the terms that a text may mean."""

from ruigo.bilingual.query.format_1_keys import format_1_key
from ruigo.store.run import Run
from ruigo.text.variants import lookup_keys


def query_keys(run: Run, language: str, text: str) -> list[str]:
    """The plainest first."""
    variants = run.settings["units"]["variants"]
    if variants and run.manifest["ruigo_format"] == 1:
        return [format_1_key(language, text)]
    return lookup_keys(language, text, variants=variants)
