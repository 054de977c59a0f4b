import re


def rows(table):
    """Each key of a table with each of its entries, which are separated by ¦ or a new line."""
    return [(key, entry.strip()) for key, entries in table.items() for entry in re.split("[¦\n]", entries.strip())]
