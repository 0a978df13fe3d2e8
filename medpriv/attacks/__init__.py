"""Readers who push back, and readers who work out what an answer does not say."""
