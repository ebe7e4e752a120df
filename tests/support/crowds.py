"""The largest tables, with the longest names that a player would give."""

import json

from tests.support.serving import six_heroines
from tests.support.tables import table_file

LONG_NAMES = (
    "Wilhelmina Featherstonehaugh-Cholmondeley",
    "Maria Anna Theodora Hohenzollern-Sigmaringen",
    "Llanfairpwllgwyngyllgogerychwyrndrobwllllantysilio",
    "Bartholomew Montgomery Fitzwilliam",
    "Oluwafunmilayo Adebayo-Okonkwo",
    "Anastasia Konstantinovna Preobrazhenskaya",
    "Ebenezer Throckmorton the Younger",
    "Venkatanarasimharajuvaripeta",
)
CURATE = "a shy curate with a fortune in tin and no conversation whatever"


def _file(table):
    return table_file(json.dumps(table))


def long_society():
    text = six_heroines(4)
    for short, long in zip(
        ("Clara Ashworth", "Lydia Merriman", "Anne Vane"), LONG_NAMES, strict=False
    ):
        text = text.replace(short, long)
    table = json.loads(text)
    table["characters"][0]["lover_description"] = CURATE
    return _file(table | {"conscience": True})


def long_conscience():
    motives = {
        "noble_aspiration": "to bring every one of the miners home before the winter closes the pass",
        "dark_desire": "to be the only one who knows where the silver is",
    }
    return _file({"game": "conscience", "characters": [{"name": n, **motives} for n in LONG_NAMES]})


def long_master():
    dear = ["Marta the Chandler's Widow", "Father Emil Schwarzenberger"]
    minions = [{"name": name, "connections": dear} for name in LONG_NAMES]
    master = {"name": "Baron Maximilian von Falkenrath-Eisenstein"}
    return _file({"game": "master", "master": master, "characters": minions, "conscience": True})


def long_from_a_file(game="midnight_score"):
    return _file({"game": game, "characters": LONG_NAMES[:5]})
