"""Registers Society."""

from narrator.games.game import Rules
from narrator.games.society import moves, views
from narrator.games.society.state import FIELDS
from narrator.games.table.state import CharacterLeft, SceneSet

SOCIETY = Rules(
    "society",
    moves={
        "give_in": moves.give_in,
        "display_virtue": moves.display_virtue,
        "return_phone": moves.return_phone,
        "respite": moves.respite,
        "gossip": moves.gossip,
        "plot_point": moves.plot_point,
        "set_custody": moves.set_custody,
    },
    requests={
        "set_want": moves.set_want,
        "ask_custody": views.ask_custody,
        "ask_held": views.ask_held,
        "ask_narrate": views.ask_narrate,
        "ask_wants": views.ask_wants,
        "suggest": views.suggest,
    },
    reactions={SceneSet: moves.on_scene_set, CharacterLeft: moves.on_character_left},
    fields=FIELDS,
    views=views.SocietyViews(),
    secret_slots=lambda command: command.slots.get("kind") == "confide",
    players=range(2, 7),
    honorific="Miss",
    practice="give_in",
)
