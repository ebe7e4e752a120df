"""Table files, grammars and personas as people write them."""

import json
import unicodedata
from dataclasses import replace

import hassil
import pytest
import yaml

from narrator import limits
from narrator.cli import parse
from narrator.errors import BadInputError
from narrator.language.whole_sentences import SentenceReader
from narrator.rules import table as rules
from narrator.storage.settings import Settings, load_settings, save_settings
from narrator.storage.table_file import read_table, write_table
from tests.support.command import call, called_records
from tests.support.tables import BLAME, CLARA, SOCIETY, Table, records, table_file

CLEAN = """game: society
characters:
  - name: Zoë O'Neil
    fault: "No"
    virtue: "1813"
  - name: Ada Vane
wants:
  - {from: Ada Vane, of: Zoë O'Neil, want: tea}
"""


@pytest.mark.parametrize(
    "written",
    [
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "  \n\n").replace(": ", ":   ").replace("Ada Vane", "Ada \u00a0Vane"),
        "\ufeff" + CLEAN,
        f"---\n{CLEAN}---\n",
        f"{CLEAN}---\n# the end\n...\n",
        CLEAN.replace("Vane", "Va\u00adne\u200b"),
        CLEAN.encode("utf-16"),
        CLEAN.replace(": ", ":\u00a0"),
        CLEAN.replace("game: society", "Game: SOCIETY").replace("name:", "Name:"),
        CLEAN.replace('"', ""),
        CLEAN.replace('"No"', "“No”").replace("'", "’"),
        unicodedata.normalize("NFD", CLEAN),
        CLEAN.replace("from: Ada Vane, of: Zoë", "from: miss vane, of: zoe"),
    ],
)
def test_a_table_file_reads_the_same_however_it_was_saved(written):
    assert read_table(table_file(written)).world == read_table(table_file(CLEAN)).world


@pytest.mark.parametrize(
    ("written", "message"),
    [
        (CLEAN.replace("fault:", "falt:"), "line 4: unknown key 'falt'. Did you mean 'fault'?"),
        (CLEAN.replace("game:", "gmae:"), "line 1: unknown key 'gmae'. Did you mean 'game'?"),
        (
            CLEAN.replace("society", "socity"),
            "line 1: there is no game 'socity'. Did you mean 'society'?",
        ),
        (CLEAN.replace("name: Ada Vane", "name: zoe o'neil"), "line 6: 'zoe o'neil' is here twice"),
        (
            CLEAN.replace("from: Ada Vane", "from: Ada Vale"),
            "line 8: nobody at this table is called 'Ada Vale'. Did you mean 'Ada Vane'?",
        ),
        (CLEAN.replace("virtue:", "fault:"), "line 5: 'fault' is given twice"),
        (CLEAN.replace("    fault", "\tfault"), "line 4: found a tab"),
        (f"```yaml\n{CLEAN}```", "Remove the ``` lines"),
        (CLEAN.encode("cp1252"), "Save it again as UTF-8"),
        (
            "game: master\nreason: 0\ncharacters: [Grub]",
            "line 2: 'reason' takes a whole number from 1 to 30",
        ),
        ("game: society\ncharacters: [A, B, C, D, E, F, G]", "takes 2 to 6 characters"),
        (f"game: master\ncharacters: [{'x' * 61}]", "is too long"),
        ("", "empty"),
        ("---\n---\n", "empty"),
        (
            "game: master\ncharacters:\n- name: Grub\n  weariness: -3",
            "line 4: 'weariness' takes a whole number from 0",
        ),
        (
            "game: master\ncharacters:\n  Grub\n  Mole",
            "line 3: start each item of this list with '- '",
        ),
        (
            "game: master\ncharacters:\n  -Grub\n  -Mole",
            "line 3: start each item of this list with '- '",
        ),
        ("game: master\ncharacters:\n  * Grub\n  * Mole", "Start each item of a list with '- '"),
        ("game: society\ncharacters:\n• Ada\n• Bea", "Start each item of a list with '- '"),
        ("game: society\ncharacters:\n– name: Ada\n– name: Bea", "line 3: this is not a hyphen"),
        ("game: society\ncharacters: >\n  Ada\n  Bea\n", "line 2: start each item of this list"),
        ("game: society\ncharacters: 'Ada', 'Bea'", "Put a list in brackets"),
        ("game: master\ncharacters:\n  - nmae: Grub", "Did you mean 'name'?"),
        ("game: master\ncharacters: [Grub]\nFear: 4", "line 3: indent 'Fear' under 'master:'"),
        ("game: master\ncharacters:\n- name: Grub\nweariness: 2", "under a character"),
        ("game: master\ncharacters: [Tom Hale, Esq.]", "Quote a name that holds a comma"),
        ("game: master\ncharacters:\n  - name:Grub", "line 3: write 'name:Grub' as 'key: value'"),
        ("game: society\ncharacters: [Ada]", "takes 2 to 6 characters"),
        (f"{CLEAN}wake_word: my very good man", "line 9: 'wake_word' takes 1 to 3 words"),
        (f"{CLEAN}wake_word: 42", "line 9: 'wake_word' takes"),
        (f"{CLEAN}phrases:\n  salts:", "line 10: write a phrase and its meaning"),
        (f"{CLEAN}phrases: {{salts: undo, Salts!: hush}}", "'Salts!' is given twice"),
        (f"{CLEAN}phrases: {{salts: {'x' * 201}}}", "limit of 200 characters"),
        (CLEAN + "phrases:\n" + "".join(f"  cue {n}: undo\n" for n in range(51)), "50 phrases"),
        ("game: society\ncharacters: *cast", "line 2: found undefined alias"),
        ("game: &a society\ncharacters: &a [A, B]", "line 2: second occurrence"),
        (f"{CLEAN}---\n{CLEAN}", "line 10: a second document starts here"),
        ("#" * (limits.FILE_BYTES + 1), "larger than the limit"),
        ("[" * 30 + "]" * 30, "nested deeper"),
        (
            "a0: &a0 [x, x]\n"
            + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60)),
            "aliases included",
        ),
        ("characters: &loop [*loop]", "aliases included"),
    ],
    ids=lambda value: ascii(value[-24:]),
)
def test_a_bad_table_file_gets_the_file_the_line_and_the_fix(written, message):
    with pytest.raises(BadInputError) as error:
        read_table(table_file(written))
    assert "table.yaml" in str(error.value) and message in str(error.value)


@pytest.mark.parametrize(
    ("sentence", "message"),
    [
        ("turn {thing} on", "no list {thing}"),
        ("<loop>", "refers to itself"),
        ("(a;b;c;d;e;f;g;h;i;j;k)", "expands past"),
        ("(a|b", "cannot use"),
    ],
)
def test_a_bad_grammar_names_the_sentence(sentence, message):
    path = table_file(
        f"expansion_rules: {{loop: a <loop>}}\nintents:\n  A:\n    data:\n      - sentences: ['{sentence}']"
    )
    with pytest.raises(BadInputError, match="line 5") as error:
        SentenceReader(path)
    assert message in str(error.value)


def table_from(written):
    return read_table(table_file(written)).world[rules.Table]


@pytest.mark.parametrize(
    ("title", "game"),
    [
        ("My Life with Master", "master"),
        ("Conscience Bag", "conscience"),
        ("Society.", "society"),
        ("The Conscience Bag", "conscience"),
    ],
)
def test_a_game_may_be_named_by_its_title(title, game):
    assert table_from(f"game: {title}\ncharacters: [Ada, Bea]").game == game


@pytest.mark.parametrize(
    "written",
    [
        *("Ada, Bea, Cy", "Ada, Bea and Cy", "'Ada; Bea; Cy;'", "Ada,Bea & Cy", "Ada / Bea / Cy"),
        *("|\n  Ada\n  Bea\n  Cy", "[Ada; Bea; Cy]", "\n- Ada, Bea, Cy", "1. Ada, 2. Bea, 3. Cy"),
    ],
)
def test_names_in_a_row_are_a_list(written):
    assert table_from(f"game: society\ncharacters: {written}").names == ["Ada", "Bea", "Cy"]


@pytest.mark.parametrize(
    ("written", "points"),
    [
        ("a ball, a letter, and a ring", ("a ball", "a letter", "a ring")),
        ("rain, at last; tea and cake", ("rain, at last", "tea and cake")),
        ("a dowry of £5,000, a duel", ("a dowry of £5,000", "a duel")),
        ("['rain, at last']", ("rain, at last",)),
        ("\n  - rain, at last", ("rain, at last",)),
        ("[rain; tea and/or cake]", ("rain", "tea and/or cake")),
        ("rain / tea and/or cake", ("rain", "tea and/or cake")),
        ("1) rain, at last 2) tea", ("rain, at last", "tea")),
        ("|\n    1. rain, at last\n    2. tea", ("rain, at last", "tea")),
    ],
)
def test_texts_in_a_row_are_a_list(written, points):
    table = table_from(f"game: society\ncharacters:\n- Bea\n- name: Ada\n  plot_points: {written}")
    assert table.named("Ada").details["plot_points"] == points


@pytest.mark.parametrize(
    "written", ["\n  Ada:\n    fault: envy\n  Bea:", "\n- Ada:\n    fault: envy\n- Bea"]
)
def test_a_name_may_head_its_details(written):
    clean = table_from("game: society\ncharacters: [{name: Ada, fault: envy}, Bea]")
    assert table_from(f"game: society\ncharacters: {written}") == clean


@pytest.mark.parametrize("name", ["सीता", "लक्ष्\u200dमी", "علی\u200cرضا"])
def test_a_name_in_another_script_is_kept_whole(name):
    assert table_from(f"game: master\ncharacters: [{name}]").names == [name]


@pytest.mark.parametrize("form", ["Narrator, add {}", "Narrator, I am {}"])
@pytest.mark.parametrize("name", ["सीता", "लक्ष्मी", "מרים", "فاطمة", "李明"], ids=ascii)
def test_a_name_in_a_script_without_capitals_can_be_typed(name, form):
    assert Table("society").say(form.format(name))["state"]["characters"] == [name]


def test_a_name_is_taken_whichever_apostrophe_it_has():
    table = Table("society")
    assert table.outcome("Narrator, add Ada O'Neil", "Narrator, add Ada O’Neil") == "refused"


def test_a_saved_table_with_too_few_players_opens_in_set_up(tmp_path):
    table = Table("society")
    table.say("Narrator, add Ada Vane")
    write_table(table.session.world, tmp_path / "begun.yaml")
    table = Table(tmp_path / "begun.yaml")
    table.say("Narrator, add Bea Holt", "Narrator, let us begin")
    assert (table.state["characters"], table.state["phase"]) == (
        ["Ada Vane", "Bea Holt"],
        "between",
    )


@pytest.mark.parametrize(
    ("written", "volume"), [("volume: .5", 0.5), ("Volume: 1.\n---", 1), ("", 0.7)]
)
def test_settings_as_people_type_them(written, volume, home):
    home.mkdir()
    (home / "settings.yaml").write_text(written)
    assert load_settings() == Settings(volume=volume)


@pytest.mark.parametrize("game", ["society", "conscience", "master"])
def test_a_tables_own_words_are_read_and_written(game, tmp_path):
    own = "Wake word: Old Tom\nphrases:\n  smelling salts: I take a respite\n  No: 'undo: now'"
    world = read_table(table_file(f"game: {game}\ncharacters: [Ada, Bea]\n{own}")).world
    assert world[rules.Table].details == {
        "wake_word": "Old Tom",
        "phrases": (("smelling salts", "I take a respite"), ("No", "undo: now")),
    }
    write_table(world, tmp_path / "again.yaml")
    assert read_table(tmp_path / "again.yaml").world == world


def test_a_chosen_voice_is_remembered_and_can_be_given_up():
    save_settings(voice="en_GB-alan-medium")
    assert load_settings() == Settings(voice="en_GB-alan-medium")
    save_settings(voice="")
    assert load_settings() == Settings()


def test_a_persona_of_ones_own(tmp_path):
    table_file("\ufeffPace: 1.2\r\n", "persona.yaml")
    table_file("Virtue_Displayed: “Bravo, {who}!”\r\n", "society.yaml")
    assert (
        Table(persona=str(tmp_path)).said("Clara: I display my Virtue.") == "Bravo, Miss Ashworth!"
    )


@pytest.mark.parametrize(
    ("written", "message"),
    [
        (
            "\nvirtue_displayed: Bravo, {whom}",
            "society.yaml, line 2: there is no blank {whom}. Did you mean 'who'?",
        ),
        ("virtue_displayed: {who} bows.", "Quote any text that starts with {"),
        ("virtue_displayed:\n- [Bravo.] Go on.", "Quote any text that starts with {"),
        (
            "virtue_displayed: Bravo, {who:ore}",
            "line 1: there is no style ':ore'. Did you mean 'or'?",
        ),
    ],
)
def test_a_bad_persona_gets_the_line_and_the_fix(written, message, tmp_path):
    table_file("", "persona.yaml")
    table_file(written, "society.yaml")
    assert (
        message
        in call("play", "--text", "--table", SOCIETY, "--persona", tmp_path, status=2).stderr
    )


@pytest.mark.parametrize(
    "name", ["Society.yaml", "society.yml", "SOCIETY.YML", "Society/moves.yml"]
)
def test_a_personas_file_is_used_however_it_is_named(name, home, caplog):
    path = home / "personas" / "Butler" / name
    path.parent.mkdir(parents=True)
    path.write_text("virtue_displayed: Bravo.")
    path.with_name(f"._{path.name}").write_bytes(b"\x00\x05\x16\x07")
    assert Table(persona="butler").said("Clara: I display my Virtue.") == "Bravo."
    assert not caplog.records


@pytest.mark.parametrize("name", ["socety.yaml", "society.yaml.txt", "society.txt"])
def test_a_personas_file_that_is_not_used_is_named(name, tmp_path):
    table_file("pace: 1.2", "Persona.yml")
    table_file("virtue_displayed: Bravo.", name)
    warnings = call("play", "--text", "--table", SOCIETY, "--persona", tmp_path).stderr
    assert f"{name} is ignored. Did you mean 'society.yaml'?" in warnings


def test_a_persona_may_start_as_empty_files(tmp_path):
    table_file("", "persona.yaml")
    table_file("# to do", "society.yaml")
    assert Table(persona=str(tmp_path)).greeting == Table(persona="plain").greeting


def test_players_text_stays_text(home):
    name = "Ada {who} [x|y] <b>*"
    table = Table(
        table_file(
            f"game: society\ncharacters: ['{name}', Bea Holt, Cora {{0}}]".replace(
                "Cora {0}", "'Cora {0}'"
            )
        )
    )
    record = table.say("Bea: I give in to my Fault and blame Miss Ada.")
    assert record["state"]["custody"] == {name: "Bea Holt"}
    assert r"Ada \{who\} \[x\|y\] \<b\>\*" in call("chronicle").stdout
    call(
        "play",
        "--text",
        "--table",
        SOCIETY,
        "--name",
        "../../out",
        lines=["Clara: I display my Virtue."],
    )
    assert (home / "games" / "out.sqlite").exists()


def test_an_overlong_line_is_refused_and_play_goes_on():
    played = records(
        "play",
        "--text",
        "--table",
        SOCIETY,
        lines=["x " * 50_000, "", "\ufeffClara: I display my Virtue.\r"],
    )
    assert [record["outcome"] for record in played] == ["refused", "ignored", "applied"]
    assert played[-1]["speaker"] == CLARA


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ("volume: loud", "settings.yaml, line 2: expected a number from 0.1 to 1.0"),
        ("volumn: 1", "line 2: unknown key 'volumn'. Did you mean 'volume'?"),
        ("Wake word only: no", "line 2: 'wake_word_only' is given twice"),
        ("persona: butler", "settings.yaml: There is no persona 'butler'"),
    ],
)
def test_a_bad_setting_is_named_and_the_others_stand(written, message, home):
    home.mkdir()
    (home / "settings.yaml").write_text(f"wake_word_only: yes\n{written}")
    lines = [BLAME, "Clara: Narrator, I display my Virtue."]
    done = call("play", "--text", "--json", "--table", SOCIETY, lines=lines)
    outcomes = [json.loads(record)["outcome"] for record in done.stdout.splitlines()]
    assert message in done.stderr and outcomes == ["ignored", "applied"]


def test_unreadable_settings_stop_no_game_and_are_not_written_over(home):
    home.mkdir()
    (home / "settings.yaml").write_bytes(written := "# Zoë's\npace: 1".encode("cp1252"))
    done = call("play", "--text", "--table", SOCIETY, lines=["Narrator, louder"])
    assert "settings.yaml: not UTF-8" in done.stderr
    assert (home / "settings.yaml").read_bytes() == written


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("pace", ["", "Pace: 1.0\n"])
@pytest.mark.parametrize(
    "written",
    [
        "# only a comment\n{}",
        "# ours\npersona: 'plain'   # Ada's choice\n\n{}volume: .5\n# the end\n",
        "# ours\n---\nreminders: yes\n{}---\n",
        *(
            f"reminders: yes\n{bad}\n{{}}volume: 0.5\n"
            for bad in (
                *("volumn: 1", "wake_word_only: perhaps", "reminders: no", "voice: 2026-13-45"),
                *("voice: [1", "be quiet", "\tvoice: x", "  voice: x", "voice: 'x", "- voice"),
            )
        ),
    ],
)
def test_a_change_by_voice_is_saved_and_every_other_line_stays(written, pace, newline, home):
    home.mkdir()
    path = home / "settings.yaml"
    path.write_text(written.format(pace), newline=newline)
    before = load_settings(lambda fault: None)
    assert before.reminders == ("reminders" in written)
    save_settings(pace=0.87)
    assert load_settings(lambda fault: None) == replace(before, pace=0.87)
    after = path.read_bytes().decode().split(newline)
    assert [line for line in after if line.lower() != "pace: 0.87"] == written.format("").split(
        "\n"
    )


def test_a_bad_line_is_named_and_slower_is_still_remembered(home):
    home.mkdir()
    (home / "settings.yaml").write_text("volume:\xa00.5\nvoice: [1", "utf-8")
    done = call("play", "--text", "--table", SOCIETY, lines=["Narrator, slower"])
    assert "settings.yaml, line 2" in done.stderr
    assert load_settings(lambda fault: None) == Settings(volume=0.5, pace=0.87)


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("fault: being the #1 gossip", "'#1 gossip' for a comment"),
        ("fault: #1 gossip", "'#1 gossip' for a comment"),
        ("fault: naïve and #blessed", "'#blessed' for a comment"),
        ("plot_points: a ball, letter #2, a ring", "'#2, a ring' for a comment"),
        ("plot_points:\n      - letter #2", "'#2' for a comment"),
        ("fault: !shouts a lot", "drops '!shouts'"),
        ("fault: !shouts", "drops '!shouts'"),
        ("fault: &so on", "drops '&so'"),
        ("fault: *sighs* a lot", "Quote any text that starts with"),
        ("fault: > three sherries", "Quote any text that starts with"),
    ],
)
def test_words_that_yaml_would_drop_are_named(written, cause):
    with pytest.raises(BadInputError, match=r"line [45]") as error:
        read_table(table_file(f"game: society\ncharacters:\n  - name: Ada\n    {written}\n  - Bea"))
    assert cause in str(error.value)


def test_comments_anchors_and_quoted_signs_are_no_mistake():
    ada, bea = table_from(
        """game: society #ours
conscience: true #the bag
characters: #two
  - name: Ada  # 1st
    fault: "!being the #1 gossip" #quoted
    virtue: &same C#
    lover: #later
  - {name: Bea, virtue: *same}
"""
    ).players
    assert ada.details == {"fault": "!being the #1 gossip", "virtue": "C#"}
    assert bea.details == {"virtue": "C#"}


@pytest.mark.parametrize("name", ["PLAIN", "plain.", "ｐｌａｉｎ"], ids=ascii)
def test_a_persona_is_found_however_its_name_is_typed(name):
    assert Table(persona=name).greeting == Table(persona="plain").greeting


HOUSE = """language: en
intents:
  Light: {data: [{sentences: ["switch on the {name}"], requires_context: {domain: light}}]}
  Other: {data: [{sentences: ["switch on the {name}"], excludes_context: {domain: [light, lock]}}]}
  Ask: {data: [{sentences: ["check (the {name}|everything)"], requires_context: {domain: null}}]}
  Find: {data: [{sentences: ["find the {name}"], requires_context: {domain: {slot: kind}}}]}
  Here: {data: [{sentences: ["lights out"], requires_context: {area: {slot: true}}}]}
  Dim: {data: [{sentences: ["dim by {level}"]}]}
lists:
  level: {range: {from: 1, to: 9, multiplier: -1}}
  name:
    values:
      - {in: lamp, out: lamp, context: {domain: light}}
      - {in: ventilator, out: ventilator, context: {domain: fan}}
      - {in: portcullis, out: portcullis, context: {domain: lock}}
      - jukebox
"""


def test_a_grammars_context_is_applied_as_hassil_applies_it():
    names = ("lamp", "ventilator", "portcullis", "jukebox")
    lines = [f"{verb} the {name}" for verb in ("switch on", "check", "find") for name in names]
    lines += ["check everything", "lights out", "dim by 3", "dim by three"]
    heard = called_records("hear", "--text", "--grammar", table_file(HOUSE), lines=lines)
    intents = hassil.Intents.from_dict(yaml.safe_load(HOUSE))
    for line, record in zip(lines, heard, strict=True):
        if result := hassil.recognize(line, intents):
            slots = {name: entity.value for name, entity in result.entities.items()}
            assert (record["command"], record["slots"]) == (result.intent.name, slots)
        assert record["sure"] == bool(result), line


def test_what_a_grammar_asks_for_in_vain_is_named():
    warnings = call("hear", "--text", "--grammar", table_file(HOUSE)).stderr
    assert "line 7: 'lights out' never matches" in warnings


def test_a_spoken_name_keeps_its_last_vowel_sign_and_a_number_its_sign():
    table = Table("master")
    assert table.say("Narrator, add सीता")["state"]["characters"] == ["सीता"]
    for number in ("-3", "−3"):
        assert table.outcome(f"Narrator, सीता's Weariness is {number}") != "applied"


def test_a_saved_table_opens_by_the_name_that_is_spoken():
    table = Table()
    name = table.said("Narrator, save the table").split()[-1].rstrip(".")
    assert Table(parse(["play", "--table", name]).table).state == table.state
