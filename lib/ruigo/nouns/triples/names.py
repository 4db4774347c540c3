"""What both the analysis and the queries must know. Queries start sooner for not importing the rules."""

PARTICLES = ("を", "が", "に", "で", "と", "から", "へ", "は")
PREDICATE_ADJECTIVE = "が-adjective"  # with dependencies, "adjective" yields this relation too
NOUN, VERB, ADJECTIVE = "noun", "verb", "adjective"  # the kinds of word
KEPT_EXAMPLES = 5  # of each triple
KEPT_USES = 500  # of each noun in each part of a corpus
RECORDS, WORDS = "records", "words"  # the two sizes of a label's text
SURE = 3  # the trust of an occurrence whose words stand together: 新聞を読む
