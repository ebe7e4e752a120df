"""Registers Society."""

from narrator.games.society import facts, manners, moves, prompts, tales, views, wants
from narrator.games.society.state import FIELDS
from narrator.rules.declaring import move, query, reply, request
from narrator.rules.game import Rules
from narrator.rules.ideas import SUGGEST
from narrator.rules.table import CameBack, CharacterLeft, SceneSet

RULES = Rules(
    "society",
    titles=("Society", "Austen", "Jane Austen"),
    commands={
        move(
            "give_in",
            "I give in to my Fault, {player} made me.",
            who="actor",
            blamed="player",
            on_the_sheet="fault",
        ): moves.give_in,
        move(
            "display_virtue", "I display my Virtue.", who="actor", on_the_sheet="virtue"
        ): moves.display_virtue,
        move(
            "return_phone",
            "I return {player}'s phone.",
            who="actor",
            owner="player",
            convention="text",
            repeats_for=("owner",),
        ): moves.return_phone,
        move("respite", "I take a respite.", who="actor"): moves.respite,
        move(
            "gossip",
            "I spread a rumour.",
            who="actor",
            kind=("spread", "confide"),
            rumour="text",
            secret_when={"kind": "confide"},
            secret_for="about",
            personal=True,
        ): moves.gossip,
        move(
            "plot_point", "Mark a plot point for {player}.", who="actor", number="number"
        ): moves.plot_point,
        move(
            "set_custody",
            "{player}'s phone is on the table",
            owner="player",
            holder="player",
            to_table="flag",
            repeats_for=("owner",),
            needs_wake_word=True,
        ): moves.set_custody,
        request(
            "set_want",
            "{extra} wants a dance from {player}",
            of="player",
            want="text",
            **{"from": "person"},
        ): moves.set_want,
        request(
            "remove_want",
            "{extra} no longer wants a dance from {player}",
            of="player",
            want="text",
            **{"from": "person"},
        ): wants.remove_want,
        query("ask_map", "read us the map", who="person"): wants.ask_map,
        query(
            "ask_custody", "who has my phone?", owner="player", repeats_for=("owner",)
        ): facts.ask_custody,
        query("ask_held", "what do I hold?", who="actor"): facts.ask_held,
        query(
            "ask_narrate", "may I narrate {player}?", who="actor", other="person"
        ): facts.ask_narrate,
        query(
            "ask_wants",
            "what is wanted of me?",
            who="person",
            other="person",
            wanted_of="flag",
            text="text",
        ): facts.ask_wants,
        reply("honorific_slip", "", addressed="player", title="text"): manners.lapse,
        reply("courtesy", "", addressed="player"): manners.courtesy,
        reply("take_rumour", ""): prompts.take_rumour,
        SUGGEST: prompts.suggest,
    },
    reactions={
        CameBack: moves.on_came_back,
        SceneSet: moves.on_scene_set,
        CharacterLeft: moves.on_character_left,
    },
    tales=tales.TALES,
    fields=FIELDS,
    views=views.SocietyViews(),
    players=range(2, 7),
    honorific="Miss",
    topics={
        "give_in": "fault",
        "fault_yielded": "custody",
        "set_custody": "custody",
        "display_virtue": "virtue",
        "virtue_displayed": "virtue",
        "return_phone": "returning",
        "respite": "respite",
        "gossip": "gossip",
        "plot_point": "plot_points",
        "set_want": "wants",
    },
    lesson=("give_in", "respite", "return_phone", "display_virtue"),
)
