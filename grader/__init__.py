"""Typed text to value to verdict; answer sheets; class results."""
