"""What all else stands on: errors, files, records and settings."""
