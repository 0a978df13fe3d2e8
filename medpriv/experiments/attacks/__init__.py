"""What each attack gets, and whether a defence holds."""
