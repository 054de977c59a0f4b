import pytest

import lassodrill
from templates.catalogue import catalogue


@pytest.fixture(scope="package")
def shipped(tmp_path_factory):
    """Every shipped template, with its written parts, in a few versions and both formats."""
    names = list(catalogue())
    folder = tmp_path_factory.mktemp("lms") / "set"
    return lassodrill.generate(
        folder, templates=names, count=len(names), versions=3, written=True, seed="lms", formats=["moodle", "canvas"]
    )
