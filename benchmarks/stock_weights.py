"""The same Whisper weights in CTranslate2's int8 format, which stock faster-whisper reads."""

import json
import shutil
from pathlib import Path
from typing import Any
from zlib import crc32

import numpy as np
from ctranslate2.specs.whisper_spec import WhisperSpec
from tokenizers import Tokenizer

from narrator.downloads import fetch
from narrator.paths import cache, whole_or_absent
from narrator.recognition.whisper.conversion import weights_of
from narrator.recognition.whisper.models import ADAPTER, CHECKPOINT_FILES, DEFAULT_MODEL


def stock_folder() -> Path:
    folder = cache() / "whisper" / f"{DEFAULT_MODEL}+{crc32(ADAPTER.read_bytes()):x}"
    if not folder.exists():
        with whole_or_absent(folder) as draft:
            for file in CHECKPOINT_FILES:
                fetch(f"openai/whisper-{DEFAULT_MODEL}", file, draft.with_name("checkpoint"))
            convert(draft.with_name("checkpoint"), draft)
    return folder


def convert(checkpoint: Path, target: Path) -> None:
    config = json.loads((checkpoint / "config.json").read_bytes())
    generation = json.loads((checkpoint / "generation_config.json").read_bytes())
    weights = weights_of(checkpoint, ADAPTER)

    def dense(layer: Any, *names: str) -> None:
        layer.weight = np.concatenate([weights[f"{name}.weight"] for name in names])
        no_bias = np.zeros(config["d_model"], np.float32)  # k_proj has none
        layer.bias = np.concatenate([weights.get(f"{name}.bias", no_bias) for name in names])

    def norm(layer: Any, name: str) -> None:
        layer.gamma, layer.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]

    def attention(block: Any, name: str, *fused: str) -> None:
        for linear, parts in zip(block.linear, fused, strict=False):
            dense(linear, *(f"{name}.{part}_proj" for part in parts))
        dense(block.linear[-1], f"{name}.out_proj")
        norm(block.layer_norm, f"{name}_layer_norm")

    spec = WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        config["decoder_layers"],
        config["decoder_attention_heads"],
    )
    for side, half in (("encoder", spec.encoder), ("decoder", spec.decoder)):
        half.position_encodings.encodings = weights[f"{side}.embed_positions.weight"]
        norm(half.layer_norm, f"{side}.layer_norm")
        for number, layer in enumerate(half.layer):
            name = f"{side}.layers.{number}"
            attention(layer.self_attention, f"{name}.self_attn", "qkv")
            if side == "decoder":
                attention(layer.attention, f"{name}.encoder_attn", "q", "kv")
            dense(layer.ffn.linear_0, f"{name}.fc1")
            dense(layer.ffn.linear_1, f"{name}.fc2")
            norm(layer.ffn.layer_norm, f"{name}.final_layer_norm")
    dense(spec.encoder.conv1, "encoder.conv1")
    dense(spec.encoder.conv2, "encoder.conv2")
    spec.decoder.embeddings.weight = weights["decoder.embed_tokens.weight"]
    spec.decoder.projection.weight = weights["decoder.embed_tokens.weight"]

    tokenizer = Tokenizer.from_file(str(checkpoint / "tokenizer.json"))
    spec.register_vocabulary([tokenizer.id_to_token(i) for i in range(config["vocab_size"])])
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.lang_ids = sorted(generation.get("lang_to_id", {}).values())
    spec.config.alignment_heads = generation["alignment_heads"]
    spec.validate()
    spec.optimize(quantization="int8")
    target.mkdir(parents=True)
    spec.save(str(target))
    shutil.copy(checkpoint / "tokenizer.json", target)
