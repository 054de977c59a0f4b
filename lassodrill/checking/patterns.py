"""Checking many draws together: they must vary, and no pattern may pass them."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from math import comb, sqrt

from generator.exact import decimal, exact
from generator.record import ChoicePart, Problem
from grader.marking import mark_problem
from lassodrill.checking.marks import key_sheet

ENOUGH_DRAWS = 100
"""With fewer, chance would be taken for a pattern."""
LEAST_VARIETY = 10_000
BEST_FIXED_SCORE = 0.4
COMMONEST_ANSWER = 0.8
CUE_SUCCESS = 0.5
_BORROWED_KEYS = 4
_SHOWN = re.compile(r"(-?\d+\.\d+|\d+(?=%))(%?)")


def survey(problems: Sequence[Problem]) -> tuple[str, list[str]]:
    """A line that sums the draws up, and their faults."""
    if len(problems) < ENOUGH_DRAWS:
        return f"variety and balance need {ENOUGH_DRAWS} seeds", []
    pairs = comb(len(problems), 2)
    repeats = sum(comb(count, 2) for count in Counter(problem.fingerprint for problem in problems).values())
    scores = {name: fixed_score(problems, sheet) for name, sheet in fixed_sheets(problems).items()}
    best = max(scores, key=scores.__getitem__)

    faults = [*_lopsided_parts(problems), *_leaks(problems)]
    expected = pairs / LEAST_VARIETY  # of n draws from m equally likely ones, about C(n, 2)/m pairs are alike
    if repeats > expected + 3 * sqrt(expected) + 1:
        faults.append(f"poor variety: there are about {pairs // repeats:,} different draws, not {LEAST_VARIETY:,}")
    if scores[best] > BEST_FIXED_SCORE:
        faults.append(f"lopsided outcomes: one fixed sheet, {best}, scores {scores[best]:.0%}")
    return f"{repeats} repeated, best fixed sheet {scores[best]:.0%}", faults


def fixed_sheets(problems: Sequence[Problem]) -> dict[str, dict[str, str]]:
    """Answer sheets that someone could fill in without reading their own problem."""
    keys = [key_sheet(problem) for problem in problems]
    commonest = {letter: Counter(key[letter] for key in keys).most_common(1)[0][0] for letter in keys[0]}
    by_text = {
        letter: Counter(part.options[part.answer].text for part in parts).most_common(1)[0][0]
        for letter, parts in _choices(problems).items()
    }
    zeros = {part.letter: "0" if part.kind == "number" else "{}" for part in problems[0].parts}
    return {
        "the commonest answers": commonest,
        "the commonest answers, with choices by their wording": commonest | by_text,
        "all zeros": commonest | {letter: zeros[letter] for letter in commonest if letter not in by_text},
        **{f"the key of seed {seed}": key for seed, key in enumerate(keys[:_BORROWED_KEYS], 1)},
    }


def fixed_score(problems: Sequence[Problem], sheet: Mapping[str, str]) -> float:
    earned = sum(float(mark.credit) for problem in problems for mark in mark_problem(problem, sheet))
    return earned / sum(part.points for problem in problems for part in problem.parts if part.letter in sheet)


def _choices(problems: Sequence[Problem]) -> dict[str, list[ChoicePart]]:
    choices: dict[str, list[ChoicePart]] = {}
    for part in (part for problem in problems for part in problem.parts if isinstance(part, ChoicePart)):
        choices.setdefault(part.letter, []).append(part)
    return choices


def _leaks(problems: Sequence[Problem]) -> Iterator[str]:
    """An answer that stands in a question or an option more often than chance could put it there."""
    leaked: Counter[str] = Counter()
    for problem in problems:
        texts: list[str] = [part.prompt for part in problem.parts]
        texts += [option.text for part in problem.parts if isinstance(part, ChoicePart) for option in part.options]
        shown = {
            decimal(exact(number) / (100 if percent else 1)) for number, percent in _SHOWN.findall(" ".join(texts))
        }
        leaked.update(part.letter for part in problem.parts if part.typed in shown)
    for letter, count in leaked.items():
        if count > len(problems) / 2:
            yield f"part ({letter}): a question or an option gives its answer away"


def _lopsided_parts(problems: Sequence[Problem]) -> Iterator[str]:
    keys = [key_sheet(problem) for problem in problems]
    for letter in keys[0]:
        typed, count = Counter(key[letter] for key in keys).most_common(1)[0]
        if count > COMMONEST_ANSWER * len(keys):
            yield f"lopsided outcomes: part ({letter}) is {typed} in {count / len(keys):.0%} of draws"
    for letter, parts in _choices(problems).items():
        for cue, pick in (("longest", max), ("shortest", min)):
            hits = sum(pick(part.options, key=lambda option: len(option.text)).mistake is None for part in parts)
            if hits > max(CUE_SUCCESS, 1.5 / len(parts[0].options)) * len(parts):
                yield f"lopsided outcomes: the {cue} option of part ({letter}) is right in {hits / len(parts):.0%}"
