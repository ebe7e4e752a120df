from random import Random

import pytest

from narrator.speech.speakable import sentences, speakable


def test_a_line_is_spoken_as_a_person_would_read_it():
    spoken = speakable(
        "Mrs Bennet, Col. Brandon and Ms. St. Clair… £500, 1813, George III, 3d4, 1,500 men."
    )
    assert spoken == (
        "Missus Bennet, Colonel Brandon and Miz Saint Clair, five hundred pounds, eighteen thirteen, "
        "George the Third, three dee four, one thousand five hundred men."
    )
    assert sentences(speakable("Mr. Hale bows. Must I?")) == ["Mister Hale bows.", "Must I?"]
    assert "[[" not in speakable("Miss [[ b ]]")


READINGS = """
a debt of -5 pounds = a debt of minus five pounds
-£5, or £-5 = minus five pounds, or minus five pounds
£1.5 million = one point five million pounds
£10k a year = ten thousand pounds a year
$2m and €1bn = two million dollars and one billion euros
£10,000 a year = ten thousand pounds a year
£1, £1.50, £0.50, £5.00, £1813 = one pound, one pound fifty, fifty pence, five pounds, one thousand eight hundred and thirteen pounds
a £5 note and a £80 hat = a five pound note and an eighty pound hat
£2 10s 6d = two pounds ten shillings and six pence
£3 10s = three pounds ten shillings
the 1810s, the 1800s, the 1790's, her 20s = the eighteen tens, the eighteen hundreds, the seventeen nineties, her twenties
No. 4 = number four
at no. 12, or Nos. 4 and 5, for 50p = at number twelve, or numbers four and five, for fifty pence
She lives at No. 4 Gay St = She lives at number four Gay Street
No. 4 tokens remain. = No. four tokens remain.
A 11. A 8. A 18. An 7. A 1. = An eleven. An eight. An eighteen. A seven. A one.
a 110, a 11,000 = a one hundred and ten, an eleven thousand
2d6+1, 2d6 - 1, a D20 = two dee six plus one, two dee six minus one, a dee twenty
5-7 guests, 1812–1815 = five to seven guests, eighteen twelve to eighteen fifteen
1234 tokens in 1805 = one thousand two hundred and thirty-four tokens in eighteen oh-five
33.3%, 0.05, .5 = thirty-three point three per cent, zero point zero five, point five
the 21st at 8:30, 9:05 or 10:00. = the twenty-first at eight thirty, nine oh five or ten o'clock.
1/2 and 3/4 = one half and three quarters
George III's son. Must I'd = George the Third's son. Must I'd
Tom Hale, Esq., & Gen are here, etc. = Tom Hale, Esquire, and Gen are here, et cetera.
the vicar 🙈 knows = the vicar knows
a 👨‍👩‍👧 family 🇬🇧, ❤️ and 👍🏽. = a family, and.
~~off~~, **-5**, _£5_ and `it` = off, minus five, five pounds and it
## The [will](http://example.org/a) is <b>forged</b> :scream: :) = The will is forged
Tom &amp; Gen | ~5 guests, #gossip, #4 = Tom and Gen about five guests, gossip, number four
Love > Fear, 2 * 3, 20° in Zoë's नीला room = Love more than Fear, two times three, twenty° in Zoë's नीला room
a well-to-do 5-year-old - 3 of them = a well-to-do five-year-old - three of them
"""


@pytest.mark.parametrize("reading", READINGS.strip().splitlines(), ids=ascii)
def test_figures_and_abbreviations(reading):
    written, spoken = reading.split(" = ")
    assert speakable(written) == spoken


def test_any_jumble_of_figures_can_be_read_and_stays_text():
    random = Random(0)
    parts = [*"0123456789£$-−+.,:/%#dsk ", "000", "a ", "No. ", "th", "٣", "²", "9" * 30, "[["]
    for _ in range(2000):
        assert "[" not in speakable("".join(random.choices(parts, k=random.randint(1, 12))))
