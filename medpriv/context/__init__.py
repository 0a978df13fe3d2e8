"""Contextual leakage: re-identification, probing questions and retrieval."""
