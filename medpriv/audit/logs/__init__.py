"""Reading an assistant's log. Each entry is a step, a trace's steps are joined, and each turn is a row."""
