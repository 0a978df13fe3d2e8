"""The study's experiments on the advice task: what each tries, and its tables, figures and findings."""
