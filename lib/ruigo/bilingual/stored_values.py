"""The values that the stages write and the queries read."""

LANGUAGES = ("ja", "en")
PAIR_KEYS = ["ja_key", "en_key"]  # the columns that name a pair of terms
ONE = 1000  # weights are stored in thousandths, so that their sums are exact
EXAMPLES = 3  # rows kept for each link
CHANGES = ("added", "lost", "split", "merged")  # what may befall a cluster between two builds

# Why a link is cut.
WEAK_CUT = "weak cut"
LOW_CONFIDENCE = "low confidence"
OVERLAP = "overlap"
FORBIDDEN = "forbidden"

MISALIGNED = "row seems misaligned"  # why the stage `matches` drops a row

# A link's `verdict` is this, or the decision "forbidden term" or "not a term" that reaches it.
APPROVED = "approved"
