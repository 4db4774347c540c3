"""The parts of a corpus, and what changes between them. stages.py lists the steps."""
