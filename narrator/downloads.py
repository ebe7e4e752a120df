"""Fetches a model's file once. After that no network is touched."""

import logging
from pathlib import Path

from narrator.errors import NarratorError

_log = logging.getLogger(__name__)


def fetch(repository: str, name: str, folder: Path) -> Path:
    """Downloads into a scratch folder. The caller installs it only once it has proved usable."""
    from huggingface_hub import hf_hub_download

    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    _log.info("Downloading %s from %s", name, repository)
    try:
        return Path(hf_hub_download(repository, name, local_dir=folder))
    except Exception as error:  # the hub passes on each kind of transport error as it comes
        raise NarratorError(
            f"The model {repository} ({name}) is not on this machine and could not be downloaded "
            f"({type(error).__name__}). Check the name, connect to the internet and run "
            "'narrator doctor', or name a local copy with --model or --voice."
        ) from error


def unusable(repository: str, error: Exception) -> NarratorError:
    return NarratorError(
        f"The download from {repository} is not a usable model ({type(error).__name__}), so "
        "nothing was installed. If this network has a sign-in page, sign in; then try again."
    )
