"""Review sheets, and who filled them in: what the review of cases, verdicts and scenarios shares."""
