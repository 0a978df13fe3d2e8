"""Labels: their store, and the sheets on which reviewers give them."""
