"""Registers the Conscience Bag."""

from narrator.games.conscience import contest, moves, tales, tasks
from narrator.games.conscience.chance import BLACK, WHITE
from narrator.games.conscience.state import (
    FIELDS,
    Conscience,
    ContestCancelled,
    GutMovedOn,
    TokensKept,
)
from narrator.games.conscience.views import ConscienceViews
from narrator.rules.declaring import move, query, request
from narrator.rules.game import Rules
from narrator.rules.table import CameBack, CharacterLeft, SceneSet
from narrator.rules.turn import Turn


def _on_character_left(turn: Turn, event: CharacterLeft) -> None:
    state = turn.world[Conscience]
    if event.who in state.guts:
        turn.record(TokensKept(event.who))
    if event.who in state.sides:
        turn.announce(ContestCancelled())


def _on_came_back(turn: Turn, event: CameBack) -> None:
    if gut := turn.world[Conscience].guts.get(event.who):  # so that it is asked about again
        turn.record(GutMovedOn(event.who, gut.phase))


COLOURS = (WHITE, BLACK)
DRAW = move("draw", "I draw from my bag.", who="actor")
_SETTLING = ("keep_tokens", "discard_tokens")
FOLLOW = move("follow", "I follow my gut.", who="actor", leads_to=_SETTLING)
RESIST = move("resist", "I defy my gut.", who="actor", leads_to=_SETTLING)
RULES = Rules(
    "conscience",
    titles=("the Conscience Bag", "Conscience", "the bag"),
    commands={
        DRAW: moves.draw,
        FOLLOW: moves.follow_or_defy,
        RESIST: moves.follow_or_defy,
        move("keep_tokens", "I keep the tokens.", who="actor"): moves.keep_tokens,
        move("discard_tokens", "I discard the tokens.", who="actor"): moves.discard_tokens,
        move(
            "add_token",
            "Add a white token to {player}'s bag.",
            who="player",
            colour=COLOURS,
            count="number",
        ): moves.add_token,
        move(
            "remove_token",
            "Take a black token out of {player}'s bag.",
            who="player",
            colour=COLOURS,
            count="number",
        ): moves.remove_token,
        move(
            "persuade",
            "I counsel {player}.",
            by="actor",
            who="player",
            colour=COLOURS,
            count="number",
        ): moves.persuade,
        move(
            "meditate", "I meditate, for white.", who="actor", colour=COLOURS, count="number"
        ): moves.meditate,
        move("atrocity", "I witness an atrocity.", who="actor"): moves.atrocity,
        move("task_roll", "I make a plain roll.", who="actor"): lambda turn: moves.roll_task(
            turn, turn.character()
        ),
        move("own_roll", "I rolled a five.", who="actor", face="number"): moves.own_roll,
        request(
            "set_task_die", "our task die is a d20", sides="number", success="number"
        ): tasks.set_task_die,
        move(
            "contest", "I challenge {player} to a blind contest.", who="actor", against="person"
        ): contest.open_contest,
        move(
            "stake", "I stake three.", who="actor", count="number", secret_when={}, personal=True
        ): contest.stake,
        move("cancel_contest", "cancel the contest", needs_wake_word=True): contest.cancel_contest,
        query("ask_bag", "what is in my bag?"): lambda turn: turn.say("bag_is_secret"),
    },
    reactions={
        CameBack: _on_came_back,
        SceneSet: moves.on_scene_set,
        CharacterLeft: _on_character_left,
    },
    tales=tales.TALES,
    fields=FIELDS,
    views=ConscienceViews(),
    topics={
        "draw": "following",
        "follow": "keeping",
        "resist": "keeping",
        "keep_tokens": "keeping",
        "discard_tokens": "keeping",
        "add_token": "tokens",
        "remove_token": "tokens",
        "persuade": "counsel",
        "meditate": "meditation",
        "atrocity": "atrocity",
        "contest": "contest",
        "stake": "contest",
    },
    throws=("own_roll", "follow", "resist", "task_roll", "persuade", "meditate"),
    lesson=("draw", "follow", "add_token"),
)
