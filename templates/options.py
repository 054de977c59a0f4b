"""Which of a choice's options are offered, so that only working the problem tells the right one."""

from collections.abc import Mapping, Sequence

from generator.dice import Dice
from generator.errors import TemplateError
from generator.record import Option, Text
from templates.misreadings import MISREADINGS
from templates.text import OptionText

WRONG_OPTIONS = 3


def offer(
    key: str, written: Sequence[OptionText], findings: Mapping[str, bool], working: Text, dice: Dice
) -> tuple[Option, ...]:
    """The right option and three wrong ones, in any order."""
    if unknown := [name for option in written for name in option.claims if name not in findings]:
        raise TemplateError(f"an option of @ask {key} claims {unknown[0]!r}, which is not given to ask_choice")
    right = [option for option in written if _is_right(option, findings)]
    if len(right) != 1 or len(written) < 2:
        raise TemplateError(f"@ask {key} needs one right option and some wrong ones; {len(right)} are right")
    wrong = _rivals(len(right[0].text), [option for option in written if option is not right[0]], dice)
    return tuple([_option(option, findings, working) for option in dice.shuffled(right + wrong)])


def _is_right(option: OptionText, findings: Mapping[str, bool]) -> bool:
    return option.claims.items() <= findings.items() if option.claims else option.right


def _rivals(length: int, wrong: list[OptionText], dice: Dice) -> list[OptionText]:
    """Any number of them may be shorter than the right option, so that its length is no clue.

    A general misreading can be ruled out with no working. So one is favoured, then those that claim findings, and
    one of those is always there.
    """
    claiming = dice.shuffled(option for option in wrong if option.claims)
    general = dice.shuffled(option for option in wrong if not option.claims)
    ranked = [*general[:1], *claiming, *general[1:]]
    shorter = [option for option in ranked if len(option.text) < length]
    longer = [option for option in ranked if len(option.text) >= length]
    wanted = min(WRONG_OPTIONS, len(wrong))
    splits = range(max(0, wanted - len(longer)), min(wanted, len(shorter)) + 1)
    ways = [shorter[:below] + longer[: wanted - below] for below in splits]
    return dice.pick([way for way in ways if any(option.claims for option in way)] or ways)


def _option(option: OptionText, findings: Mapping[str, bool], working: Text) -> Option:
    said = option.claims
    claims = "".join("ny"[said[name]] if name in said else "-" for name in findings) if said else ""
    if _is_right(option, findings):
        return Option(option.text, working, None, claims)
    name, lesson = MISREADINGS.get(option.mistake, (option.mistake, ""))
    why = f"{option.why} {lesson}".strip()
    if not (name and why):
        raise TemplateError(f"the wrong option {option.text!r} must name its mistake and say why it is wrong")
    return Option(option.text, Text(why), name, claims)
