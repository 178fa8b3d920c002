"""JSON as a browser downloads it."""

import json


def as_json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))
