"""The page's files and requests."""

import threading
from io import BytesIO
from pathlib import Path
from typing import Any

import segno
from flask import Flask, Response, abort, g, jsonify, render_template, request, send_from_directory
from markdown_it import MarkdownIt
from werkzeug.exceptions import HTTPException

from narrator import limits
from narrator.errors import NarratorError
from narrator.paths import ASSETS
from narrator.views.chronicle import chronicle
from narrator.views.page.boards import board_folder
from narrator.views.page.doors import BY_INVITATION, Door, check_the_key, guard
from narrator.views.page.feed import Feed, NotAllowedError
from narrator.views.page.handsets import Handsets
from narrator.views.page.listener import GONE
from narrator.views.page.offers import BadValueError
from narrator.views.page.posts import DONE, posted
from narrator.views.page.sound_routes import sound_routes

REQUEST_BYTES = 8 * limits.LINE_CHARACTERS
"""The longest line, with every character escaped."""
MOST_WAITING = 32
"""Each page that waits for a change holds a thread."""
_POLL_SECONDS = 5
"""A page that has had no answer for much longer knows that it is out of touch."""
_FILES = ASSETS / "page"
# Stated, because Windows takes its types from a registry that may call a script plain text.
_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
}


def _file(folder: Path | None, name: str) -> Response:
    if not folder or Path(name).suffix not in _TYPES:
        abort(404)
    return send_from_directory(folder, name, mimetype=_TYPES[Path(name).suffix])


def app_for(feed: Feed, handsets: Handsets | None, door: Door, shared: Door | None) -> Flask:
    app = Flask(__name__, static_folder=None, template_folder=_FILES / "templates")
    app.config["MAX_CONTENT_LENGTH"] = REQUEST_BYTES
    guard(app, door, feed.guests)
    _add_pages(app, feed, shared)
    _add_state(app, feed, handsets, door, shared)
    _add_actions(app, feed)
    if handsets:
        app.register_blueprint(sound_routes(handsets))

    @app.errorhandler(HTTPException)
    @app.errorhandler(BadValueError)
    @app.errorhandler(NotAllowedError)
    @app.errorhandler(NarratorError)
    def refuse(error: Exception) -> Response:
        if isinstance(error, HTTPException):
            return Response(error.description, error.code, mimetype="text/plain")
        if isinstance(error, NarratorError):  # its text may hold one of the host's paths
            return Response("The saved game could not be read.", 500, mimetype="text/plain")
        status = 400 if isinstance(error, BadValueError) else 409
        return Response(str(error), status, mimetype="text/plain")

    return app


def _add_pages(app: Flask, feed: Feed, shared: Door | None) -> None:
    markdown = MarkdownIt("commonmark", {"html": False}).disable(["link", "image", "autolink"])

    @app.get("/")
    def table() -> Response:
        return _file(_FILES, "index.html")

    @app.get("/tv")
    def television() -> Response:
        return _file(_FILES, "tv.html")

    @app.get("/<name>")
    def asset(name: str) -> Response:
        return _file(_FILES, name)

    @app.get("/boards/<name>")
    def board(name: str) -> Response:
        return _file(board_folder(Path(name).stem), name)

    @app.get("/chronicle")
    def history() -> str:
        snapshot = feed.snapshot
        begun = snapshot.save.exists()  # a new game's file appears with its first move
        prose = markdown.render(chronicle(snapshot.save, snapshot.persona)) if begun else None
        return render_template("chronicle.html", prose=prose)

    @app.get("/invitation.svg")
    def code() -> Response:
        if not shared:
            abort(404)
        drawing = BytesIO()
        segno.make_qr(shared.invitation(g.keys)).save(drawing, "svg", light="#fff", omitsize=True)
        return Response(drawing.getvalue(), mimetype=_TYPES[".svg"])


def _links(shared: Door | None) -> dict[str, Any]:
    """A device that can only watch is not given the means to do more."""
    if not (shared and shared.certificate and g.right == "play"):
        return {"invitation": None}
    return {
        "invitation": shared.invitation(g.keys),
        "television": shared.television(g.keys),
        "warns": shared.certificate.warns,
    }


def _add_state(
    app: Flask, feed: Feed, handsets: Handsets | None, door: Door, shared: Door | None
) -> None:
    room_to_wait = threading.Semaphore(MOST_WAITING)

    @app.get("/state")
    def state() -> Response:
        if handsets:
            handsets.notice()
        if not room_to_wait.acquire(blocking=False):
            abort(429, "Too many pages are open at this table.")
        try:
            gone = request.environ[GONE]
            feed.wait(request.args.get("after", 0, type=int), _POLL_SECONDS, gone)
        finally:
            room_to_wait.release()
        g.keys = feed.guests.keys
        if check_the_key(door, feed.guests) != g.right:  # it was revoked during the wait
            del g.device
            abort(403, BY_INVITATION)
        known = request.args.get("run", ""), request.args.get("caption", 0, type=int)
        talk = "talk" in request.args
        state = feed.state(g.device, *known, talk) | _links(shared)
        return jsonify(state | {"sound": handsets and handsets.state(g.device)})


def _add_actions(app: Flask, feed: Feed) -> None:
    @app.post("/say")
    def say() -> tuple[str, int]:
        feed.say(g.device, posted("text", str), posted("speaker", str, ""))
        return DONE

    @app.post("/press")
    def press() -> tuple[str, int]:
        feed.press(g.device, posted("offer", str), posted("values", dict, {}))
        return DONE

    @app.post("/sit")
    def sit() -> tuple[str, int]:
        feed.sit(g.device, posted("seat", str))
        return DONE

    @app.post("/free")
    def free() -> tuple[str, int]:
        feed.free(g.device, posted("seat", str))
        return DONE

    @app.post("/revoke")
    def revoke() -> tuple[str, int]:
        feed.revoke(g.device)
        return DONE

    @app.post("/burn")
    def burn() -> tuple[str, int]:
        feed.burn(g.device)
        return DONE

    @app.post("/mute")
    def mute() -> tuple[str, int]:
        if not feed.mute:
            abort(404)
        feed.playing(g.device)
        feed.mute()
        return DONE
