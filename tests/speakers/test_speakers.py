"""Voice prints, with the real models and synthetic speakers."""

import logging
from functools import cache
from itertools import permutations

import numpy as np
import pytest
import soxr
from safetensors.numpy import load_file, save_file

from narrator.errors import NarratorError
from narrator.messages import RATE
from narrator.recognition.whisper.models import FIRST_LAYER_FILE, open_whisper
from narrator.speakers import activity, thresholds
from narrator.speakers import features as voice_features
from narrator.speakers.augmentation import in_a_made_up_room
from narrator.speakers.features import VoiceFeatures, whisper_layer
from narrator.speakers.prints import VoicePrints
from narrator.speakers.samples import sample_of
from tests.support.sound import MOVE, voiced

pytestmark = pytest.mark.slow

SAMPLE = "I keep bees in the orchard, and I read far too many novels. My aunt despairs of me, but I am perfectly content."
OTHER_WORDS = "The rain had not stopped since Tuesday, and the lanes were deep in mud."
TABLE, STRANGER = ["rms", "slt", "awb"], "kal16"
features = cache(lambda: VoiceFeatures(whisper_layer(None)))


def said(text, who):
    return voiced(text, f"flite:{who}")


def enrolled(speakers, measure, path=None):
    prints = VoicePrints(measure, path)
    for who in speakers:
        prints.learn(who, said(SAMPLE, who))
    return prints


@pytest.fixture(scope="module")
def introduced():
    return enrolled(TABLE, features())


@pytest.fixture
def table(introduced):
    """At the start of an evening."""
    return introduced.only(TABLE)


@pytest.mark.parametrize("who", TABLE)
def test_a_player_is_named_quiet_brief_or_in_noise(table, who):
    move = said(MOVE, who)
    noisy = in_a_made_up_room(move, [said(OTHER_WORDS, STRANGER)], np.random.default_rng(0))
    for clip in (move, move / 100, move[: 3 * RATE // 2], np.tile(move, 9), noisy):
        assert table.identify(clip) == who


@pytest.mark.parametrize("seated", [TABLE, TABLE[:2], TABLE[1:], TABLE[:1]], ids=" ".join)
def test_a_stranger_is_unknown(table, seated):
    for who in {*TABLE, STRANGER} - set(seated):
        assert table.only(seated).identify(said(MOVE, who)) is None


@pytest.mark.parametrize(
    "pair", [("rms", "slt"), ("slt", "awb"), ("awb", "rms"), ("slt", STRANGER)]
)
def test_two_at_once_are_unknown(table, pair):
    both = said(MOVE, pair[0])[: 3 * RATE] + said(OTHER_WORDS, pair[1])[: 3 * RATE]
    assert table.identify(both) is None


def test_two_like_voices_are_unknown(table):
    twins = table.only(TABLE)
    twins.learn(
        "twin",
        said(
            "Nobody could call on anybody, which left the whole parish with nothing to do but write letters.",
            "rms",
        ),
    )
    assert twins.knows("twin") and twins.identify(said(MOVE, "rms")) is None
    assert twins.identify(said(MOVE, "slt")) == "slt"


@pytest.mark.filterwarnings("error")
def test_what_is_not_speech_is_unknown(table):
    hiss = np.random.default_rng(0).normal(0, 0.1, 3 * RATE).astype(np.float32)
    for clip in (hiss, hiss * 0, hiss[:0], hiss[: RATE // 2]):
        assert table.identify(clip) is None


def test_a_print_is_learnt_bit_by_bit_and_does_not_grow(tmp_path):
    path, sizes = tmp_path / "prints.npz", set()
    for part in np.array_split(said(SAMPLE, "rms"), 3):
        prints = VoicePrints(features(), path)
        assert prints.identify(said(MOVE, "rms")) is None
        prints.learn("rms", part)
        sizes.add(path.stat().st_size)
    assert VoicePrints(features(), path).identify(said(MOVE, "rms")) == "rms"
    assert len(sizes) == 1


@pytest.mark.parametrize("damage", ["cut", "voices", "who"])
def test_damaged_prints_are_left_alone(tmp_path, caplog, damage):
    path = tmp_path / "prints.npz"
    VoicePrints(features(), path).learn("rms", said(MOVE, "rms")[:RATE])
    if damage == "cut":
        path.write_bytes(path.read_bytes()[:999])
    else:
        with np.load(path) as saved:
            arrays = dict(saved) | {damage: saved[damage][..., :-1]}
        np.savez(path, **arrays)
    before = path.read_bytes()
    VoicePrints(features(), path).forget(None)
    assert "Cannot use" in caplog.text and path.read_bytes() == before


def test_with_another_whisper_model_the_spectrum_serves(tmp_path, monkeypatch):
    weights = open_whisper(None, lambda folder: load_file(folder / FIRST_LAYER_FILE))
    save_file({name: -value for name, value in weights.items()}, tmp_path / FIRST_LAYER_FILE)
    usual = features()
    monkeypatch.setattr(voice_features, "open_whisper", lambda model, load: load(tmp_path))
    other = VoiceFeatures(whisper_layer("small"))
    prints = enrolled(TABLE[:2], other)
    assert other.name != usual.name
    assert [prints.identify(said(MOVE, who)) for who in TABLE] == [*TABLE[:2], None]


def test_prints_outlast_a_change_of_engine(tmp_path):
    for made, used in permutations([features(), VoiceFeatures(None)]):
        enrolled(TABLE[:2], made, path := tmp_path / f"{len(made.name)}.npz")
        prints = VoicePrints(used, path)
        assert [prints.identify(said(MOVE, who)) for who in TABLE[:2]] == TABLE[:2]


@pytest.mark.parametrize("download", [None, b"<html>Sign in</html>"])
def test_voices_are_named_without_the_overlap_model(download, tmp_path, monkeypatch, caplog):
    def fetch(repository, name, folder):
        if not download:
            raise NarratorError("There is no network.")
        (tmp_path / "page").write_bytes(download)
        return tmp_path / "page"

    monkeypatch.setattr(activity, "fetch", fetch)
    monkeypatch.setattr(activity, "cache", lambda: tmp_path)
    with caplog.at_level(logging.WARNING):
        prints = enrolled(["slt"], VoiceFeatures(whisper_layer(None)))
    assert prints.identify(said(MOVE, "slt")) == "slt"
    assert "two voices at once" in caplog.text and not list(tmp_path.glob("overlap/*"))


def test_a_print_learns_from_a_move_and_can_give_it_back(tmp_path):
    def margin(prints, who):
        return prints.margins(sample_of(features(), other))[who]

    move, other = (soxr.resample(said(text, "rms"), 1, 0.8) for text in (MOVE, OTHER_WORDS))
    prints = enrolled(TABLE[:2], features(), path := tmp_path / "prints.npz")
    before = {who: margin(prints, who) for who in TABLE[:2]}
    prints.confirm("slt", move)
    assert margin(prints, "slt") > before["slt"] + 0.05
    prints = VoicePrints(features(), path)
    prints.confirm("rms", move)
    assert margin(prints, "rms") > before["rms"] and margin(prints, "slt") <= before["slt"]
    prints.unlearn(move)
    assert {who: margin(VoicePrints(features(), path), who) for who in before} == pytest.approx(
        before
    )


def test_a_print_keeps_only_its_latest_moves(tmp_path):
    prints, sizes = enrolled(["rms"], VoiceFeatures(None), path := tmp_path / "prints.npz"), []
    for number in range(thresholds.MOST_MOVES + 2):
        prints.confirm("rms", said(MOVE, "rms")[number : number + 2 * RATE])
        sizes.append(path.stat().st_size)
    assert sizes[0] < sizes[-3] == sizes[-1]
