"""Just enough of Canvas to import a package and mark it. Like Canvas, it matches shapes and runs no scoring rule."""

from decimal import Decimal
from typing import NamedTuple
from xml.etree import ElementTree
from zipfile import ZipFile


class Item(NamedTuple):
    element: ElementTree.Element

    def field(self, label):
        fields = self.element.iterfind(".//{*}qtimetadatafield")
        return next(field.findtext("{*}fieldentry") for field in fields if field.findtext("{*}fieldlabel") == label)

    @property
    def text(self):
        return self.element.findtext(".//{*}mattext")

    @property
    def choices(self):
        labels = self.element.iterfind(".//{*}render_choice/{*}response_label")
        return {label.get("ident"): label.findtext(".//{*}mattext") for label in labels}

    @property
    def feedback(self):
        notes = self.element.iterfind("{*}itemfeedback")
        return {note.get("ident"): note.findtext(".//{*}mattext") for note in notes}

    @property
    def right(self):
        (condition,) = self.element.iterfind(".//{*}respcondition/{*}setvar/../{*}conditionvar")
        return {node.text for path in ("{*}varequal", "{*}and/{*}varequal") for node in condition.iterfind(path)}

    def type(self, typed):
        """Every numeric condition is a fully correct answer, with the margin taken from its upper end."""
        assert not self.element.findall(".//{*}conditionvar/{*}varequal"), "a lone varequal matches no numeric shape"
        for shape in self.element.iterfind(".//{*}conditionvar/{*}or"):
            value, low, high = (Decimal(shape.findtext(f".//{{*}}var{end}")) for end in ("equal", "gte", "lte"))
            assert high - value == value - low
            if low <= round(Decimal(typed), 4) <= high:
                return 1
        return 0


class Quiz(NamedTuple):
    assessment: ElementTree.Element
    settings: dict[str, str]

    @property
    def items(self):
        return [Item(element) for element in self.assessment.iterfind("{*}section/{*}item")]


def package(path):
    """The quizzes and the images that the manifest lists. It must list every file, and nothing else."""
    with ZipFile(path) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    resources = ElementTree.fromstring(files.pop("imsmanifest.xml")).findall(".//{*}resource")
    paths = {resource.get("identifier"): resource.find("{*}file").get("href") for resource in resources}
    assert sorted(paths.values()) == sorted(files)
    quizzes = []
    for resource in (resource for resource in resources if resource.get("type") == "imsqti_xmlv1p2"):
        root = ElementTree.fromstring(files[paths[resource.get("identifier")]])
        assessment = root.find("{http://www.imsglobal.org/xsd/ims_qtiasiv1p2}assessment")
        settings = paths[resource.find("{*}dependency").get("identifierref")]
        assert settings == f"{assessment.get('ident')}/assessment_meta.xml"
        fields = ElementTree.fromstring(files[settings])
        quizzes.append(Quiz(assessment, {field.tag.split("}")[1]: field.text for field in fields}))
    return quizzes, {r.get("href"): files[r.get("href")] for r in resources if r.get("type") == "webcontent"}
