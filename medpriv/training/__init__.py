"""`medpriv train`: the adapters of the judge and of the finder."""
