import pytest
from hypothesis import given, reject, settings

from strokeofluck import RollError, roll
from strokeofluck.games import describe
from strokeofluck.games.lines import parse
from tests import cases, lines


@pytest.mark.parametrize("case", cases.load("typed"), ids=cases.name)
def test_typed_case(case):
    if "refused" in case:
        with pytest.raises(RollError):
            parse(case["line"])
    else:
        assert str(parse(case["line"])) == str(parse(case["same_as"]))


@pytest.mark.parametrize(
    ("typed", "canonical"),
    [
        ("d20", "1d20"),
        ("2D20KH", "2d20kh1"),
        ("4dF", "4df"),
        ("3ddl", "3d6dl1"),
        ("\uff12\uff44\uff16\u3000\uff0b\uff11", "2d6+1"),
        ("\ufeff2d6\u200b \u2014 1\n", "2d6-1"),
        ("2 d 6 X 3", "2d6*3"),
        ("1d6 + -1", "1d6-1"),
        ("1d6 - -1", "1d6+1"),
        ("/R 5d10 CS \u2265 8", "5d10cs>=8"),
        ("1d6ro=1", "1d6ro1"),
        ("2d6\u203c", "2d6!!"),
        ("1D8 [ Fire \u2014 Hot ]+2 #  First  Strike", "1d8[Fire \u2014 Hot]+2 # First Strike"),
        ("3d4 V 4", "pool 3d4 vs 4"),
        ("d4vsd8", "pool 1d4 vs 1d8"),
        ("Damage 2D4 \u2013 1", "damage 2d4-1"),
        ("luck best of 3 Extremes + 1", "luck +1 extremes best of 3"),
        ("reaction +0", "reaction"),
        ("check 12 + 3 \u2212 1 Best Of 3", "check 12+3-1 best of 3"),
    ],
)
def test_lines_as_phones_type_them(typed, canonical):
    assert str(parse(typed)) == canonical


@pytest.mark.parametrize(
    ("line", "position", "hint"),
    [
        ("2d6 3", 4, "operator is missing"),
        ("6d6>4", 3, "cs>4"),
        ("2d6r1", 3, "ro1.*rr1"),
        ("3d6e6", 3, "3d6!"),
        ("4d6d1", 3, "dl1"),
        ("2d6+", 4, "At the end"),
        ("(2d6", 0, "never closed"),
        ("2d6[fire", 3, "never closed"),
        ("4d6kh3kh4", 6, "4 of 3"),
        ("2d6!kh3", 4, "3 of 2"),
        ("1d6rr<4rr>3", 7, "for ever"),
        ("1d6!!!", 5, "only once"),
        ("5d6cs>3!", 7, "comes last"),
        ("1d\u00b2", 2, "not part"),
        ("7", 0, "no dice"),
        ("1d20 vs 15", 0, '"1d20 at least 15".*"pool 1d20 vs 15"'),
        ("12 vs 3d6", 0, '"check 12".*"pool 12 vs 3d6"'),
        ("3 vs 4", 0, "at least one side"),
        ("3d4 vs 2d4+1", 10, "one size"),
        ("damage 2d4!", 7, "never explodes"),
        ("reaction 1", 9, r"reaction \+1"),
        ("reaction serendipity", 9, "does not fit"),
        ("luck serendipity best of 3", 5, "instead of rolling"),
        ("luck best of 2", 5, "best of 3"),
        ("check 5-3", 6, "cannot be attempted"),
    ],
)
def test_a_refusal_says_where_and_what_would_work(line, position, hint):
    with pytest.raises(RollError, match=hint) as refusal:
        parse(line)
    assert refusal.value.position == position


@pytest.mark.parametrize(
    ("under", "over", "limit"),
    [
        ("pool 100d4", "pool 101d4", "100"),
        ("pool 1d100", "pool 1d101", "d100"),
        ("pool 1d2", "pool 1d1", "d2"),
        ("3d4 vs 10000", "3d4 vs 10001", "10,000"),
        ("1000d6", "1001d6", "1,000"),
        ("500d6+500d6", "500d6+501d6", "1,000"),
        ("damage 500d6+500d6", "damage 500d6+501d6", "1,000"),
        ("1000d10rr<10", "1000d10rr<10ro10", "10,000"),
        ("1d10000rr<10000", "1d10001rr<10001", "10,000"),
        ("1d1000000", "1d1000001", "1,000,000"),
        ("1d6 # " + "x" * 494, "1d6 # " + "x" * 495, "500"),
        ("+".join(["d6"] * 125), "+".join(["d6"] * 126), "500"),
        ("(" * 20 + "1d6" + ")" * 20, "(" * 21 + "1d6" + ")" * 21, "20"),
        ("reaction +20", "reaction +21", "20"),
        ("reaction -20", "reaction -21", "20"),
        ("luck +6", "luck +7", "6"),
        ("luck -6", "luck -7", "6"),
        ("check 96+3", "check 96+4", "99"),
        ("100 rolls of 1d6", "101 rolls of 1d6", "100"),
        ("10#10#1d6", "10#11#1d6", "100"),
        ("100 rolls of 10d6", "100 rolls of 11d6", "1,000"),
        ("1d6" + "/1" * 50, "1d6" + "/1" * 51, "50"),
        ("max(1," * 20 + "1d6" + ")" * 20, "max(1," * 21 + "1d6" + ")" * 21, "20"),
        ("check 4-1", "check 4-2", "3"),
    ],
    ids=lambda text: text[:20],
)
def test_each_limit_just_under_and_just_over(under, over, limit):
    assert roll(under).dice
    with pytest.raises(RollError, match=limit):
        parse(over)


@settings(max_examples=500)
@given(lines.LINES)
def test_a_canonical_line_parses_back_to_itself(line):
    try:
        parsed = parse(line)
    except RollError:
        reject()
    assert parse(str(parsed)) == parsed
    assert describe(parsed)


@settings(max_examples=1000)
@given(lines.NOISE)
def test_any_text_gives_a_roll_or_our_own_error(text):
    try:
        answer = roll(text, source=lambda sides: (sides + 1) // 2).text
    except RollError as refusal:
        answer = [str(refusal), *map(parse, getattr(refusal, "offers", ()))]
    assert answer
