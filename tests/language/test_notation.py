"""Dice, times and timers, read from the words alone."""

from datetime import time

import pytest

from narrator.language.notation.dice import read_dice
from narrator.language.notation.durations import read_duration
from narrator.language.notation.timers import timers_meant
from narrator.messages import Timer


@pytest.mark.parametrize(
    ("text", "more"),
    [
        ("4d6 six times", {"times": 6}),
        ("six sets of 4d6", {"times": 6}),
        ("4d6 plus 5, twice", {"modifier": 5, "times": 2}),
        ("4d6, drop the lowest six times over", {"keep": "highest", "kept": 3, "times": 6}),
        ("4d6 and take away two", {"modifier": -2}),
        ("4d6+2 exploding", {"modifier": 2, "explode": (6, 6)}),
        ("4d6, and fives and sixes explode", {"explode": (5, 6)}),
        ("4d6 exploding on 4 or more", {"explode": (4, 6)}),
        ("4d6 and roll again on a one", {"explode": (1, 1)}),
        ("4d6, fives and sixes are hits", {"hits": (5, 6)}),
        ("4d6 and tell me how many beat a three", {"hits": (4, 6)}),
        ("4d6, count twos or lower", {"hits": (1, 2)}),
        ("4d6, sixes explode, count 5+ as successes", {"explode": (6, 6), "hits": (5, 6)}),
        ("4d6 and count ones and sixes", {}),
        ("4d6, I need 5 or more", {}),
    ],
)
def test_what_is_said_of_a_handful(text, more):
    assert read_dice(f"roll {text}") == [{"count": 4, "sides": 6, **more}]


def test_one_die_that_is_thrown_again():
    assert read_dice("roll a d twenty six times") == [{"count": 1, "sides": 20, "times": 6}]
    best = {"count": 2, "sides": 20, "keep": "highest"}
    assert read_dice("roll a d20 twice and keep the best") == [best]


@pytest.mark.parametrize(
    ("text", "seconds"),
    [
        ("one hour thirty", 5400),
        ("1:30:00", 5400),
        ("1:30 hours", 5400),
        ("1:30", 90),
        ("two minutes thirty", 150),
        ("an hour and a half", 5400),
        ("half an hour", 1800),
        ("a quarter of an hour", 900),
        ("a second timer, five minutes", 300),
        ("a thirty second timer", 30),
        ("warn us at ten minutes", 600),
        ("I am after twenty", 1200),
    ],
)
def test_a_length_of_time(text, seconds):
    assert read_duration(text) == [{"seconds": seconds}]


@pytest.mark.parametrize(
    ("text", "times"),
    [
        ("a timer for 10:30 pm", ["22:30"]),
        ("a timer for 10.30 p.m.", ["22:30"]),
        ("warn us at 22:45", ["22:45"]),
        ("remind us at ten", ["10:00", "22:00"]),
        ("at nine oh five tonight", ["21:05"]),
        ("an alarm for eleven o'clock", ["11:00", "23:00"]),
        ("tell us when it's half past nine", ["9:30", "21:30"]),
        ("at quarter to one", ["0:45", "12:45"]),
        ("at ten minutes past twelve", ["0:10", "12:10"]),
        ("ring at midnight", ["0:00"]),
        ("ring at noon", ["12:00"]),
        ("ring at twelve tonight", ["0:00"]),
    ],
)
def test_a_time_of_day(text, times):
    assert read_duration(text) == [{"at": times}]


@pytest.mark.parametrize(
    ("text", "places"),
    [
        ("cancel the timer", None),
        ("we do not need that timer any more", None),
        ("cancel the ten minute timer", [0]),
        ("scrap the forty minute one", [1]),
        ("stop the one minute timer", [2]),
        ("the tea one", [2]),
        ("get rid of the ten thirty alarm", [3]),
        ("cancel the second timer", [1]),
        ("the shortest", [2]),
        ("cancel all the timers except the tea", [0, 1, 3]),
        ("stop the ten minute timer but keep the other", [0]),
        ("cancel the pizza timer", []),
        ("cancel the five minute timer", []),
    ],
)
def test_which_timers_are_meant(text, places):
    timers = [
        Timer(0, 600, "", 1),
        Timer(0, 2400, "", 2),
        Timer(0, 60, "the tea", 3),
        Timer(0, 9000, "", 4, time(22, 30)),
    ]
    assert timers_meant(text, timers) == places
