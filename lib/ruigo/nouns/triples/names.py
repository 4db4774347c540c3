"""What both the analysis and the queries must know. Queries start sooner for not importing the rules."""

PARTICLES = ("を", "が", "に", "で", "と", "から", "へ", "は")
PREDICATE_ADJECTIVE = "が-adjective"  # with dependencies, "adjective" yields this relation too
NOUN, VERB, ADJECTIVE = "noun", "verb", "adjective"  # the kinds of word
KEPT_EXAMPLES = 5  # of each triple
KEPT_USES = 500  # of each noun in each part of a corpus
SIZE = "size"  # the relation of the rows that count the text under each label...
RECORDS, WORDS = "records", "words"  # ...and their contexts
SUMS = ("count", "trust")  # what adds up over the occurrences of a triple
SURE = 3  # the trust of an occurrence whose words stand together: 新聞を読む
