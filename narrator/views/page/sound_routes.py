"""The requests that carry sound. Each names its page, which is one visit by one device."""

from base64 import b64encode

from flask import Blueprint, Response, abort, g, jsonify, request

from narrator import limits
from narrator.errors import BadInputError
from narrator.views.page.handsets import Handsets, SwitchedOffError
from narrator.views.page.posts import DONE, posted

_WAIT_SECONDS = 3
_LONGEST_NAME = 64


def _page() -> str:
    return request.args.get("page", "")[:_LONGEST_NAME]


def sound_routes(handsets: Handsets) -> Blueprint:
    # Only live play gets here, and it has loaded these already.
    from narrator.audio.remote_loudspeaker import Sound
    from narrator.audio.remote_microphone import TooMuchSound

    routes = Blueprint("sound", __name__, url_prefix="/sound")

    @routes.post("")
    def switch() -> tuple[str, int]:
        handsets.switch(g.device, _page(), posted("microphone", bool), posted("loudspeaker", bool))
        return DONE

    @routes.post("/heard")
    def heard() -> tuple[str, int]:
        number, rate = (request.args.get(name, type=int) for name in ("number", "rate"))
        if number is None or rate is None:
            abort(400, "Sound needs its number and its rate.")
        if (request.content_length or 0) > limits.SOUND_BLOCK_BYTES:
            abort(413, f"A block of sound may hold {limits.SOUND_BLOCK_BYTES:,} bytes.")
        private = "private" in request.args
        handsets.hear(g.device, _page(), number, request.get_data(), rate, private)
        return DONE

    @routes.post("/next")
    def to_play() -> Response:
        return jsonify(
            [
                vars(one) | {"pcm": b64encode(one.pcm).decode()}
                if isinstance(one, Sound)
                else {"stop": True}
                for one in handsets.fetch(g.device, _page(), _WAIT_SECONDS)
            ]
        )

    @routes.post("/notes")
    def notes() -> tuple[str, int]:
        handsets.read_notes(g.device)
        return DONE

    @routes.post("/hush")
    def hush() -> tuple[str, int]:
        handsets.hush(g.device, _page())
        return DONE

    @routes.errorhandler(BadInputError)
    def refuse(error: BadInputError) -> Response:
        status = 429 if isinstance(error, TooMuchSound) else 400
        return Response(str(error), status, mimetype="text/plain")

    @routes.errorhandler(SwitchedOffError)
    def switched_off(error: SwitchedOffError) -> Response:
        return Response("This page's sound has been switched off.", 410, mimetype="text/plain")

    return routes
