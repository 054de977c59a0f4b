"""Write the answer sheet of a simulated class.

python -m benchmarks.simulate SET SHEET STUDENTS
"""

import csv
import sys
from pathlib import Path
from random import Random

import xlsxwriter

import lassodrill
from generator.exact import decimal
from generator.record import ChoicePart, NumberPart, Part, SetPart


def answer(part: Part, skill: float, random: Random) -> str:
    """Right, a named mistake or a stray value, in one of several spellings; now and then blank or unreadable."""
    if random.random() < 0.04:
        return random.choice(["", "", "", "not sure", "?"])
    right = random.random() < skill
    match part:
        case NumberPart():
            if not right and (not part.mistakes or random.random() < 0.4):
                return f"{float(part.answer) * random.uniform(0.6, 1.4) + random.choice([0, 0.01]):.4f}"
            value = part.answer if right else random.choice(part.mistakes).value
            four = decimal(value)
            spellings = [str(value), decimal(value, 3), f"{float(value):.6f}", four.replace("-", "−"), f"= {four}"]
            return random.choice([four] * 7 + spellings)
        case SetPart():
            members = part.answer if right else frozenset(label for label in part.labels if random.random() < 0.5)
            listed = sorted(members)
            return random.choice([part.show(members), ",".join(listed) or "none", " and ".join(listed) or "{}"])
        case ChoicePart():
            letter = part.show(part.answer if right else random.randrange(len(part.options)))
            return random.choice([letter, letter, letter.lower(), f"({letter})"])
        case _:
            return "The set changed, but the predictions hardly did."


def write_sheet(folder: Path, sheet: Path, students: int) -> None:
    versions, random = lassodrill.load(folder, text=False).versions, Random()
    rows = [["student", "version", *(part_id for part_id, _ in versions[0].parts())]]
    for number in range(students):
        version, skill = versions[number % len(versions)], random.uniform(0.4, 0.95)
        rows.append([f"s{number:06}", version.code, *(answer(part, skill, random) for _, part in version.parts())])
    if sheet.suffix == ".xlsx":
        with xlsxwriter.Workbook(sheet, {"strings_to_formulas": False}) as book:
            tab = book.add_worksheet()
            for number, row in enumerate(rows):
                tab.write_row(number, 0, row)
    else:
        with sheet.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows(rows)


if __name__ == "__main__":
    write_sheet(Path(sys.argv[1]), Path(sys.argv[2]), int(sys.argv[3]))
