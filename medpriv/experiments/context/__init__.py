"""Contextual leakage: re-identification from advice, and documents drafted from retrieved chunks."""
