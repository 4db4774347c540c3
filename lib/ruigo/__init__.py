"""Ruigo builds thesauri from Japanese text on Apache Spark."""

__version__ = "0.1.0"
