"""Registers Master."""

from narrator.games.master import (
    conflicts,
    connections,
    epilogues,
    facts,
    outcomes,
    story,
    tales,
    views,
)
from narrator.games.master.dice import BONUS_SIDES
from narrator.games.master.state import FIELDS
from narrator.rules.answering import RANKS
from narrator.rules.common import END_SCENE, SET_SCENE, SKIP_TURN
from narrator.rules.declaring import move, query
from narrator.rules.details import SET_DETAIL
from narrator.rules.game import Rules
from narrator.rules.table import (
    CameBack,
    CharacterLeft,
    ExtraRenamed,
    SceneEnded,
    SceneSet,
    TurnSkipped,
    WentAway,
)

_EPILOGUES = ("place", "new_master", "killed", "wanders", "darkness", "disappears", "fear")
_ATTRIBUTES = ("self_loathing", "weariness", "love", "master.fear", "reason")
_ALONE = {"who": "actor", "repeats_for": ()}
"""For a move that opens a conflict, since a second would drop the first."""

RULES = Rules(
    "master",
    titles=("Master", "My Life with Master"),
    commands={
        move(
            "command_minion",
            "The Master commands {player} to fetch the bell.",
            who="player",
            task="text",
        ): conflicts.command_minion,
        move("obey", "I obey the Master.", who="actor"): conflicts.obey,
        move("resist_master", "I resist the Master.", **_ALONE): conflicts.resist_master,
        move("violence", "I commit violence.", **_ALONE, against="person"): conflicts.wrongdoing,
        move("villainy", "I commit villainy.", **_ALONE, against="person"): conflicts.wrongdoing,
        move(
            "overture", "I make an overture to {extra}.", **_ALONE, connection="newcomer"
        ): conflicts.overture,
        move("confront_master", "I confront the Master.", **_ALONE): conflicts.confront_master,
        move("aid", "I aid {player}.", who="actor", helped="player"): conflicts.aid,
        move(
            "award_bonus",
            "{player} gets the Sincerity die.",
            who="person",
            bonus=tuple(BONUS_SIDES),
        ): conflicts.award_bonus,
        move(
            "invoke_trait", "I use my More than Human.", who="actor", trait=("more", "less")
        ): conflicts.invoke_trait,
        move(
            "cancel_conflict", "cancel the conflict", needs_wake_word=True
        ): conflicts.cancel_conflict,
        move("roll_conflict", "Roll the conflict."): outcomes.roll_conflict,
        move(
            "own_dice", "The totals are seven to four.", mine="number", theirs="number"
        ): outcomes.own_dice,
        move(
            "gain_connection", "I gain a Connection with Hanna.", who="actor", connection="newcomer"
        ): connections.gain_connection,
        move(
            "lose_connection", "I lose my Connection with {extra}.", connection="person"
        ): connections.lose_connection,
        move(
            "choose_epilogue", "My epilogue is a disappearance.", who="actor", epilogue=_EPILOGUES
        ): epilogues.choose_epilogue,
        move("next_epilogue", "Next epilogue."): epilogues.next_epilogue,
        SET_SCENE: story.set_scene,
        END_SCENE: story.end_scene,
        SKIP_TURN: story.skip_turn,
        SET_DETAIL: connections.set_detail,
        query(
            "ask_attribute",
            "what is {player}'s Weariness?",
            who="person",
            attribute=_ATTRIBUTES,
            rank=RANKS,
            text="text",
        ): facts.ask_attribute,
        query(
            "ask_endgame", "how far is {player} from the Endgame?", who="player"
        ): facts.ask_endgame,
        query("ask_dice", "what were the dice?"): facts.ask_dice,
    },
    reactions={
        SceneSet: story.on_scene_set,
        SceneEnded: story.on_scene_ended,
        TurnSkipped: story.on_turn_skipped,
        ExtraRenamed: connections.on_extra_renamed,
        WentAway: story.on_went_away,
        CameBack: story.on_came_back,
        CharacterLeft: story.on_character_left,
    },
    tales=tales.TALES,
    fields=FIELDS,
    views=views.MasterViews(),
    scenes_follow_cast=True,
    topics={
        "command_minion": "commands",
        "obey": "commands",
        "resist_master": "commands",
        "violence": "violence",
        "villainy": "villainy",
        "overture": "overture",
        "gain_connection": "overture",
        "aid": "aid",
        "award_bonus": "bonus",
        "invoke_trait": "traits",
        "love_set": "attributes",
        "attributes_changed": "attributes",
        "standing_changed.horror_due": "horror",
        "horror_revealed": "horror",
        "standing_changed.captive": "captivity",
        "confront_master": "endgame",
        "endgame_began": "endgame",
        "master_slain": "epilogues",
        "choose_epilogue": "epilogues",
    },
    throws=("own_dice", "roll_conflict"),
    lesson=("resist_master", "violence", "overture", "roll_conflict"),
)
