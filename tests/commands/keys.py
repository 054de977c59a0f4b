import json
from pathlib import Path

AS_JSON = ("--format", "json")


def key(folder):
    return json.loads(Path(folder, "instructor", "key.json").read_bytes())["versions"]
