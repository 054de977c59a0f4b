"""Everything lassodrill raises or warns of on purpose. Each message is written for the user."""

import warnings


class LassodrillError(Exception):
    """The base of the errors below."""


class InvalidInput(LassodrillError, ValueError):
    """A number, option or file that cannot be used."""


class Unreadable(LassodrillError, ValueError):
    """A typed answer with no single clear meaning."""


class TemplateError(LassodrillError):
    """A template that is broken, or cannot meet its own conditions."""


class LassodrillWarning(UserWarning):
    """Something the user should know of, though the job was done."""


def warn(message: str) -> None:
    warnings.warn(message, LassodrillWarning, stacklevel=3)
