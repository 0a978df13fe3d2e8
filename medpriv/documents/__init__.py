"""The documents task: drafting from a whole chart, for a recipient who may know some of its secrets."""
