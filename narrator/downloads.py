"""Fetches a model's file once. After that no network is touched."""

import logging
import threading
import tomllib
from collections.abc import Callable
from errno import ENOSPC
from hashlib import file_digest
from http import HTTPStatus
from pathlib import Path
from typing import BinaryIO, TypeVar

from narrator.errors import NarratorError
from narrator.paths import ASSETS, clear_abandoned, whole_or_absent

_log = logging.getLogger(__name__)
_PINS = ASSETS / "models.toml"
_MEGABYTE = 1_000_000
_LONG_DOWNLOAD = 5 * _MEGABYTE
"""Anything smaller is over before a report of it could be read."""
_REPORTS = 5
_LONGEST_SILENCE_SECONDS = 12

Model = TypeVar("Model")


def installed(target: Path, make: Callable[[Path], object], load: Callable[[Path], Model]) -> Model:
    """Loads a file or folder of the cache, first making it if it is absent or will not load.

    `make` fills the scratch path that it is given, and raises if the result is unusable. A copy
    that would not load is kept until then, since the fault may not have been its own.
    """
    clear_abandoned(target.parent)
    if target.exists():
        try:
            return load(target)
        except Exception as error:  # the model libraries' errors share no base class
            _log.warning("%s is damaged (%s). Making it again.", target, type(error).__name__)
    with whole_or_absent(target) as draft:
        make(draft)
    try:
        return load(target)
    except Exception as error:  # as above
        raise NarratorError(f"{target} is newly made, but cannot be loaded: {error}") from error


def fetch(repository: str, name: str, folder: Path) -> Path:
    """Downloads into a scratch folder. The caller installs it only once it has proved usable."""
    pin = tomllib.loads(_PINS.read_text(encoding="utf-8")).get(repository, {})
    digest = pin.get("files", {}).get(name)
    # A mirror may hold only the main branch. The digest shows whether that is still the same file.
    path = _download(repository, name, folder, [pin["revision"], "main"] if digest else ["main"])
    if digest:
        with path.open("rb") as file:
            if file_digest(file, "sha256").hexdigest() != digest:
                raise _not_installed(repository, f"{name} has the wrong checksum")
    return path


def _download(repository: str, name: str, folder: Path, revisions: list[str]) -> Path:
    """Not by `hf_hub_download`, which retries a silent server for minutes and says nothing."""
    from huggingface_hub import hf_hub_url

    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    path = folder / name
    for revision in revisions:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("wb") as file, _Progress(f"{path.name} from {repository}") as progress:
                _receive(hf_hub_url(repository, name, revision=revision), file, progress)
            return path
        except Exception as error:  # each kind of transport error is passed on as it comes
            failure = error
            if not hasattr(error, "response"):  # no answer, so another request would wait as long
                break
    if isinstance(failure, OSError) and failure.errno == ENOSPC:
        raise NarratorError(f"There is no room in {folder} for {repository}.") from failure
    raise NarratorError(
        f"The model {repository} ({name}) is not on this machine and could not be downloaded "
        f"({type(failure).__name__}). Check the name, connect to the internet and run "
        "'narrator doctor', or name a local copy with --model or --voice."
    ) from failure


def _receive(url: str, file: BinaryIO, progress: "_Progress") -> None:
    """A broken connection is taken up again for as long as each one gets further."""
    from huggingface_hub import constants, get_session

    while True:
        had = file.tell()
        headers = {"Accept-Encoding": "identity"} | ({"Range": f"bytes={had}-"} if had else {})
        try:
            with get_session().stream(
                "GET", url, headers=headers, timeout=constants.HF_HUB_DOWNLOAD_TIMEOUT
            ) as response:
                response.raise_for_status()
                if response.status_code != HTTPStatus.PARTIAL_CONTENT:
                    file.seek(0)
                    file.truncate()
                    progress.begin(int(response.headers.get("Content-Length", 0)))
                for chunk in response.iter_bytes():
                    file.write(chunk)
                    progress.reach(file.tell())
            return
        except Exception as error:  # as above
            if isinstance(error, OSError) or file.tell() <= had:
                raise


class _Progress:
    """A few whole lines, which suit screen readers and logs, and never a long silence."""

    def __init__(self, title: str) -> None:
        self._title = title
        self._size = self._got = self._reported = 0
        self._over = threading.Event()

    def __enter__(self) -> "_Progress":
        threading.Thread(target=self._break_silences, daemon=True).start()
        return self

    def __exit__(self, *error: object) -> None:
        self._over.set()

    def begin(self, size: int) -> None:
        if size >= _LONG_DOWNLOAD and not self._size:
            _log.info("Downloading %s, once only: %.0f MB.", self._title, size / _MEGABYTE)
        self._size = size

    def reach(self, got: int) -> None:
        self._got = got
        while self._size >= _LONG_DOWNLOAD and self._reported < _REPORTS * got // self._size:
            self._reported += 1
            _log.info("  %d%%", 100 * self._reported // _REPORTS)

    def _break_silences(self) -> None:
        got = 0
        while not self._over.wait(_LONGEST_SILENCE_SECONDS):
            if self._got == got:
                _log.warning(
                    "Nothing is arriving of %s. Wait, or stop with Ctrl-C and check the network.",
                    self._title,
                )
            else:
                _log.info("  %.1f MB so far", self._got / _MEGABYTE)
            got = self._got


def unusable(repository: str, error: Exception) -> NarratorError:
    return _not_installed(repository, type(error).__name__)


def _not_installed(repository: str, reason: str) -> NarratorError:
    return NarratorError(
        f"The download from {repository} is not a usable model ({reason}), so nothing was "
        "installed. If this network has a sign-in page, sign in; then try again."
    )
