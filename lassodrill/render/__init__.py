"""Markdown, mathematics and figures, turned into HTML and Typst."""
