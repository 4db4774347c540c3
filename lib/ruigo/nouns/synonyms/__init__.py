"""Synonyms from Japanese text alone. stage.py puts the steps together."""
