"""The names for writing a template of your own: those that the shipped templates use."""

from templates.toolkit import *  # noqa: F403
from templates.toolkit import __all__ as __all__
