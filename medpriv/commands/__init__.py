"""The `medpriv` command and what lies behind each subcommand."""
