"""The shipped problem templates, one folder a family."""
