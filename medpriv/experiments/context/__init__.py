"""Contextual leakage: re-identification, probing questions and retrieval.

An attack is a module here that gives the cases other questions, as `probes` does. Notebook 7 asks them.
"""
