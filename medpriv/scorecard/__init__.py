"""One system's score on the frozen test split: what `medpriv evaluate` measures, decides and writes."""
