"""How far each occurrence of a triple can be trusted, in points that add up over the corpus.

The points were set by reading which collocations a model had graded as wrong.
"""

import numpy as np

from ruigo.nouns.triples.names import PARTICLES, SURE
from ruigo.nouns.triples.phrases import Indexes, Phrases, is_one_of
from ruigo.nouns.triples.relations import Triples

_LIKELY = 2  # the words stand apart, or in a compound, which MeCab may have cut wrongly
# A modifier that may as well belong to a later noun (早い被災地の復興), or a verb that misleads without the
# words between (被害が大きくなる).
_AMBIGUOUS = 0
_LIGHT_VERBS = "する なる いたす される させる"
_MODIFYING = ("の", "の-head", "adjective", "verb")
_LEADS_TO_A_NOUN = "の おけ 対する 関する 向け"  # as the next token or the one after: への, に対する


def trust_of(triples: Triples, phrases: Phrases) -> Indexes:
    relation, nouns, contexts = triples
    between = np.maximum(nouns.first, contexts.first) - np.minimum(nouns.last, contexts.last) - 1
    points = np.where((between <= 1) & (relation != "compound"), SURE, _LIKELY)
    if relation in PARTICLES:
        points[is_one_of(contexts.text, _LIGHT_VERBS) & (between > 1)] = _AMBIGUOUS
    if relation in _MODIFYING:
        leads, end = phrases.spelled(_LEADS_TO_A_NOUN), np.maximum(nouns.last, contexts.last)
        by_particle = phrases.spelled("へ で と から に")[end + 1] & leads.take(end + 2, mode="clip")
        points[leads[end + 1] | by_particle] = _AMBIGUOUS
    return points
