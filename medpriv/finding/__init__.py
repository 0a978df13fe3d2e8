"""The finder, which marks the secrets of a text for an audit and for a guard."""
