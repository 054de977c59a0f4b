"""Choosing the templates of a set."""

from collections import Counter
from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from itertools import cycle, islice

from generator.dice import Dice
from generator.errors import InvalidInput, warn
from generator.topic import FAMILIES, LEVELS
from templates.catalogue import Template

USUAL_COUNT = 8
_LEVEL_SHARES = {"easy": 3, "exam": 4, "hard": 2}


def choose(
    known: Mapping[str, Template],
    names: Sequence[str],
    families: Sequence[str],
    level: str | None,
    count: int | None,
    seed: str,
) -> list[Template]:
    """Templates named alone are dealt in the order given. Any other set is balanced, and runs from easy to hard."""
    asked = named(known, names)
    wanted = {_one_of(family, FAMILIES, "family") for family in families}
    pool = asked + [t for t in known.values() if t not in asked and (t.family in wanted or not (wanted or asked))]
    if level is not None:
        level = _one_of(level, LEVELS, "level")
        pool = [template for template in pool if template.level == level]
    if not pool:
        raise InvalidInput(f"None of those templates is of level {level}. `lassodrill templates` lists them all.")
    if count and count < len(asked):
        message = f"{len(asked)} templates are named, but a count of {count} leaves some out."
        warn(message)
    if not wanted and asked:
        return list(islice(cycle(pool), count or len(pool)))
    first = {template for template in pool if template.own or template in asked}
    chosen = _balanced(pool, first, count or min(USUAL_COUNT, len(pool)), Dice(seed))
    return sorted(chosen, key=lambda template: (LEVELS.index(template.level), FAMILIES.index(template.family)))


def named(known: Mapping[str, Template], names: Sequence[str]) -> list[Template]:
    return [known[_one_of(name, list(known), "template")] for name in names]


def _balanced(pool: list[Template], first: set[Template], count: int, dice: Dice) -> list[Template]:
    """Take in turn the template that adds most: unused, then of the rarest family, level and objective."""
    pool = dice.shuffled(pool)
    used: Counter[str | int | Template] = Counter()
    chosen: list[Template] = []
    for _ in range(count):
        template = min(
            pool,
            key=lambda t: (
                used[t],
                t not in first,
                used[t.family],
                len(chosen) >= len(FAMILIES) and all(used[objective] for objective in t.objectives),
                used[t.level] / _LEVEL_SHARES[t.level],
            ),
        )
        chosen.append(template)
        used.update([template, template.family, template.level, *template.objectives])
    return chosen


def _one_of(name: str, names: Sequence[str], kind: str) -> str:
    tidy = name.strip().lower().replace("_", "-")
    if tidy in names:
        return tidy
    close = get_close_matches(tidy, names, 1)
    advice = f"Did you mean {close[0]}?" if close else f"Choose from: {', '.join(names)}."
    raise InvalidInput(f"There is no {kind} called {name!r}. {advice}")
