"""One blueprint for each section of the app."""
