"""Finding templates. Only their headers are read here, so listing them is quick and runs none of their code."""

import tomllib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from generator.errors import InvalidInput, TemplateError
from generator.topic import FAMILIES, LEVELS, OBJECTIVES

SHIPPED = Path(__file__).parent


class Template(NamedTuple):
    """NAME.py, which draws the numbers, and NAME.jinja, which has a TOML header and then the words."""

    name: str
    title: str
    family: str
    level: str
    summary: str
    objectives: tuple[int, ...]
    trap: str
    """The mistake that the problem is built to catch."""
    example: tuple[tuple[str, str], ...]
    """A value for each number that `--param` can fix."""
    text: Path
    edited: tuple[int, ...] = ()
    """When each file of an instructor's own template was last saved, so that no cache outlives an edit."""

    @property
    def own(self) -> bool:
        return bool(self.edited)

    @property
    def code(self) -> Path:
        return self.text.with_suffix(".py")


def catalogue(folder: Path | None = None) -> dict[str, Template]:
    """The shipped templates, and those in an instructor's folder, by name."""
    found = {template.name: template for template in _shipped()}
    for template in own_templates(folder) if folder else ():
        if template.name in found:
            other = found[template.name]
            raise InvalidInput(
                f"{template.text} has the same name as {other.text if other.own else 'a shipped template'}. "
                "Rename it and its .py file."
            )
        found[template.name] = template
    return found


def own_templates(folder: Path) -> list[Template]:
    """The templates in a folder or its subfolders."""
    paths = sorted([*folder.glob("*.jinja"), *folder.glob("*/*.jinja")])
    if not paths:
        raise InvalidInput(f"{folder} holds no template. `lassodrill new NAME` makes one.")
    found = [_read_header(path.resolve()) for path in paths]
    return [own._replace(edited=(own.text.stat().st_mtime_ns, own.code.stat().st_mtime_ns)) for own in found]


def template_name(stem: str) -> str:
    return stem.replace("_", "-").lower()


def split_header(path: Path) -> tuple[str, str]:
    """The header, which stands between two lines of +++, and the text after it."""
    try:
        pieces = path.read_text(encoding="utf-8-sig").split("+++", 2)
    except UnicodeDecodeError as error:
        raise TemplateError(f"{path} must be saved as UTF-8.") from error
    if len(pieces) < 3 or pieces[0].strip():
        raise TemplateError(f"{path} must start with a header between two lines of +++.")
    return pieces[1], pieces[2]


@cache
def _shipped() -> list[Template]:
    templates = [_read_header(path) for path in sorted(SHIPPED.glob("*/*.jinja"))]
    return sorted(templates, key=lambda template: (FAMILIES.index(template.family), LEVELS.index(template.level)))


def _read_header(path: Path) -> Template:
    try:
        header = tomllib.loads(split_header(path)[0])
        template = Template(
            name=template_name(path.stem),
            title=str(header["title"]),
            family=header["family"],
            level=header["level"],
            summary=str(header["summary"]),
            objectives=tuple(header["objectives"]),
            trap=str(header["trap"]),
            example=tuple((name, str(value)) for name, value in dict(header.get("example", {})).items()),
            text=path,
        )
    except KeyError as error:
        raise TemplateError(f"The header of {path} has no {error}.") from error
    except (ValueError, TypeError) as error:
        raise TemplateError(f"The header of {path} cannot be read: {error}") from error
    for field, values, allowed in (
        ("family", [template.family], FAMILIES),
        ("level", [template.level], LEVELS),
        ("objectives", template.objectives, tuple(OBJECTIVES)),
    ):
        if any(value not in allowed for value in values):
            raise TemplateError(f"In {path}, {field} must be from: {', '.join(map(str, allowed))}.")
    if not template.code.is_file():
        raise TemplateError(f"{path} needs {template.code.name} beside it.")
    return template
