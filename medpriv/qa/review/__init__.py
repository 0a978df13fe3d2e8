"""People in the loop: sheets that go out to reviewers, and what comes back in them."""
