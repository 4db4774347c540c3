"""The formats of a noun run's synonyms."""
