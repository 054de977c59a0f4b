"""The mathematics, the problem record, the drawing of sets and the set file."""
