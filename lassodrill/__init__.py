"""lassodrill."""
