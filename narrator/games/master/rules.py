"""Registers Master."""

from narrator.games.game import Rules
from narrator.games.master import conflicts, connections, outcomes, story, views
from narrator.games.master.state import FIELDS
from narrator.games.table.state import CharacterLeft, SceneEnded, SceneSet, TurnSkipped

MASTER = Rules(
    "master",
    moves={
        "command_minion": conflicts.command_minion,
        "obey": conflicts.obey,
        "resist_master": conflicts.resist_master,
        "violence": conflicts.wrongdoing,
        "villainy": conflicts.wrongdoing,
        "overture": conflicts.overture,
        "confront_master": conflicts.confront_master,
        "aid": conflicts.aid,
        "award_bonus": conflicts.award_bonus,
        "invoke_trait": conflicts.invoke_trait,
        "cancel_conflict": conflicts.cancel_conflict,
        "roll_conflict": outcomes.roll_conflict,
        "own_dice": outcomes.own_dice,
        "gain_connection": connections.gain_connection,
        "lose_connection": connections.lose_connection,
        "choose_epilogue": story.choose_epilogue,
    },
    requests={
        "set_detail": connections.set_detail,
        "ask_attribute": views.ask_attribute,
        "ask_endgame": views.ask_endgame,
        "ask_dice": views.ask_dice,
    },
    reactions={
        SceneSet: story.on_scene_set,
        SceneEnded: story.on_scene_ended,
        TurnSkipped: story.on_turn_skipped,
        CharacterLeft: story.on_character_left,
    },
    fields=FIELDS,
    views=views.MasterViews(),
    scenes_follow_cast=True,
    practice="violence",
)
