"""What a worked solution says, and in what order, whatever the format."""

from generator.record import ChoicePart, NumberPart, Part, Problem, SetPart, WrittenPart


def points(count: int) -> str:
    return f"{count} point{'' if count == 1 else 's'}"


def answer(part: Part) -> str:
    """The answer as one line of plain text; empty for a written part, whose working is the model answer."""
    match part:
        case NumberPart():
            return part.typed.replace("-", "−")
        case SetPart() | ChoicePart():
            return part.typed
        case WrittenPart():
            return ""


def explanation(part: Part) -> str:
    """The part's working as Markdown, with why each option is right or wrong, or with the rubric."""
    match part:
        case ChoicePart():
            reasons = "\n\n".join(
                f"**{part.show(place)} is {'right' if place == part.answer else 'wrong'}.** {option.why}"
                for place, option in enumerate(part.options)
                if option.why != part.working
            )
            return f"{part.working}\n\n{reasons}"
        case WrittenPart():
            rubric = "\n".join(f"- {line}" for line in part.rubric)
            return f"**Model answer.** {part.working}\n\n**One point for each of these:**\n\n{rubric}"
        case NumberPart() | SetPart():
            return part.working


def closing(problem: Problem) -> list[tuple[str, str]]:
    """The headed notes that follow the parts and figures."""
    notes = (("Check", problem.check), ("Meaning", problem.meaning), ("Trap", problem.trap))
    return [(heading, text) for heading, text in notes if text]
