"""The one record of an exchange, and all that every task and command does with it."""
