"""How much an answer may ask of the reader. Each limit is far above real use, and keeps a refusal to milliseconds."""

LONGEST_ANSWER = 500
"""Characters."""
DEEPEST_BRACKETS = 20
LARGEST_EXPONENT = 100
"""Of a power, and of ten in scientific notation, either side of zero."""
LARGEST_VALUE = 10**30
MOST_BITS = 4096
"""In the numerator or denominator of any step of a calculation."""
