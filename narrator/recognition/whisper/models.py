"""Finds a Whisper model, downloading and converting it on first use."""

from collections.abc import Callable
from hashlib import sha256
from pathlib import Path

from narrator.downloads import Model, fetch, installed, unusable
from narrator.errors import BadInputError
from narrator.paths import ASSETS, cache

DEFAULT_MODEL = "base.en"
ADAPTER = ASSETS / "hearing.safetensors"
"""What the default model has been taught of table talk."""
FIRST_LAYER_FILE = "first_layer.safetensors"
HEAD_SIZE = 64
LIKELIEST = 6
"""How many next tokens the decoder offers."""
_CONVERTED = "whisper-onnx-3"
"""The cache's folder. A change to the graphs takes a new number."""
CHECKPOINT_FILES = ("config.json", "generation_config.json", "tokenizer.json", "model.safetensors")


def default_first_layer() -> Path | None:
    """The default model's first layer, if any release has fetched it."""
    pattern = f"whisper-onnx-*/openai--whisper-{DEFAULT_MODEL}*/{FIRST_LAYER_FILE}"
    return max(cache().glob(pattern), default=None)


def open_whisper(model: str | None, load: Callable[[Path], Model], adapted: bool = True) -> Model:
    """Loads from the model's converted folder.

    `model` is a size, a repository, or a folder that holds a checkpoint.
    """
    name = model or DEFAULT_MODEL
    given = Path(name).expanduser()
    local = all((given / file).is_file() for file in CHECKPOINT_FILES)
    if not local and (given.is_absolute() or name.startswith(".") or (model and given.exists())):
        raise BadInputError(
            f"{given} is not a Whisper checkpoint. It needs {', '.join(CHECKPOINT_FILES)}."
        )
    repository = name if "/" in name else f"openai/whisper-{name.removeprefix('whisper-')}"
    key = (
        sha256(bytes(given.resolve())).hexdigest()[:16] if local else repository.replace("/", "--")
    )
    adapter = ADAPTER if adapted and key == f"openai--whisper-{DEFAULT_MODEL}" else None
    key += f"+{sha256(adapter.read_bytes()).hexdigest()[:8]}" if adapter else ""

    def make(draft: Path) -> None:
        from narrator.recognition.whisper.conversion import convert

        checkpoint = given if local else draft.with_name("checkpoint")
        for file in () if local else CHECKPOINT_FILES:
            fetch(repository, file, checkpoint)
        try:
            convert(checkpoint, draft, adapter)
        except Exception as error:  # each of four parsers has errors of its own
            raise unusable(name if local else repository, error) from error

    return installed(cache() / _CONVERTED / key, make, load)
