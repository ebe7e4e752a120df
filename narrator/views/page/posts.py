"""What a device posts, and the answer that says it was taken."""

from typing import Any

from flask import abort, request

DONE = ("", 204)


def posted(key: str, kind: type, default: Any = None) -> Any:
    try:
        body = request.get_json()
    except RecursionError:
        abort(400)
    if not isinstance(body, dict) or not isinstance(body.get(key, default), kind):
        abort(400)
    return body.get(key, default)
