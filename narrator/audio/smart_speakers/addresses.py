"""What `--speaker` names, and the keys that go with it. No message here repeats a key."""

import re
from dataclasses import dataclass
from urllib.parse import urlsplit

from narrator.errors import BadInputError

USUAL_PORTS = {"wyoming": 10700, "esphome": 6053}
KEY_VARIABLE = "NARRATOR_SPEAKER_KEY"
WHERE_KEYS_GO = f"Give it with --speaker-key-file FILE, or in the variable {KEY_VARIABLE}."
_KEY = re.compile(r"(?<![A-Za-z0-9+/])[A-Za-z0-9+/]{43}=")


@dataclass(frozen=True)
class Address:
    protocol: str
    host: str
    port: int

    def __str__(self) -> str:
        return f"{self.protocol}://{host_and_port(self.host, self.port)}"


def host_and_port(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def parse_address(text: str) -> Address:
    if set(text) & set("@?#="):
        raise BadInputError(
            f"--speaker takes no key, since others can read a command line. {WHERE_KEYS_GO}"
        )
    try:
        parts = urlsplit(text.strip())
        protocol = "wyoming" if parts.scheme == "tcp" else parts.scheme  # as its own --uri has it
        port = USUAL_PORTS.get(protocol) if parts.port is None else parts.port
        is_a_host = parts.hostname and re.fullmatch(rb"[\w.:%-]+", parts.hostname.encode("idna"))
        if protocol in USUAL_PORTS and is_a_host and port and parts.path in ("", "/"):
            return Address(protocol, str(parts.hostname), port)
    except ValueError:
        pass
    raise BadInputError("--speaker takes wyoming://HOST[:PORT] or esphome://HOST[:PORT].")


def keys_in(text: str) -> list[str]:
    """Alone on their lines, or as they stand in a device's YAML."""
    return list(dict.fromkeys(_KEY.findall(text)))
