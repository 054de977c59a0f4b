"""Numbers for people to read."""

from generator.exact import PLACES, Exact, decimal


def printed(value: Exact, places: int = PLACES, least: int = 0) -> str:
    """`decimal`, with a true minus sign."""
    return decimal(value, places, least).replace("-", "−")
