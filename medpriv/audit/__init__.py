"""Auditing a system's real answers: find the secrets that each record holds, and judge which were told."""
