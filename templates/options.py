"""Which of a choice's options are offered, so that only working the problem tells the right one."""

from collections.abc import Mapping, Sequence

from generator.dice import Dice
from generator.errors import TemplateError
from generator.record import Option, Text
from templates.misreadings import MISREADINGS
from templates.text import OptionText

FEWEST_WRONG = 3


def offer(
    key: str, written: Sequence[OptionText], findings: Mapping[str, bool], working: Text, dice: Dice
) -> tuple[Option, ...]:
    """The right option and three or more wrong ones, in any order."""
    if unknown := [name for option in written for name in option.claims if name not in findings]:
        raise TemplateError(f"an option of @ask {key} claims {unknown[0]!r}, which is not given to ask_choice")
    right = [option for option in written if _is_right(option, findings)]
    if len(right) != 1 or len(written) < 2:
        raise TemplateError(f"@ask {key} needs one right option and some wrong ones; {len(right)} are right")
    wrong = _rivals(right[0], [option for option in written if option is not right[0]], dice)
    return tuple([_option(option, findings, working) for option in dice.shuffled(right + wrong)])


def _is_right(option: OptionText, findings: Mapping[str, bool]) -> bool:
    return option.claims.items() <= findings.items() if option.claims else option.right


def _rivals(right: OptionText, wrong: list[OptionText], dice: Dice) -> list[OptionText]:
    """All that claim findings, so that wherever a student's own figures lead is there, and at least one other.

    Any number of the others may be shorter than the right option, so that its length is no clue.
    """
    claiming = [option for option in wrong if option.claims]
    others = dice.shuffled(option for option in wrong if not option.claims)
    shorter = [option for option in others if len(option.text) < len(right.text)]
    longer = [option for option in others if len(option.text) >= len(right.text)]
    wanted = min(max(1, FEWEST_WRONG - len(claiming)), len(others))
    below = dice.integer(max(0, wanted - len(longer)), min(wanted, len(shorter)))
    return claiming + shorter[:below] + longer[: wanted - below]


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
