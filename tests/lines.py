"""Generated roll lines."""

from hypothesis import strategies as st

SIGNS = st.sampled_from(["=", "<", "<=", ">", ">="])


def operations(most):
    number = st.integers(0, most)
    return st.one_of(
        st.builds("{}{}".format, st.sampled_from(["kh", "kl", "dh", "dl"]), st.integers(1, 3)),
        st.sampled_from(["!", "!!"]),
        st.builds("{}{}".format, st.sampled_from(["!>=", "!!>=", "min"]), st.integers(2, 5)),
        st.builds("{}{}{}".format, st.sampled_from(["ro", "rr"]), SIGNS, number),
    )


def terms(most_dice=4, sides=(2, 3, 4, 6, "f"), most_operations=3):
    return st.builds(
        "{}d{}{}{}".format,
        st.integers(1, most_dice),
        st.sampled_from(sides),
        st.lists(operations(7), max_size=most_operations).map("".join),
        st.one_of(st.just(""), st.just(""), st.builds("cs{}{}".format, SIGNS, st.integers(0, 8))),
    )


def expressions(term, most=4):
    return st.recursive(
        st.one_of(term, term, st.integers(0, 9).map(str), st.just("dd23")),
        lambda part: st.one_of(
            st.builds("{}{}{}".format, part, st.sampled_from(["+", "-", "*", "+-", "*-"]), part),
            part.map("({})".format),
            part.map("(-{})".format),
            st.builds("{}/{}".format, part, st.integers(1, 3)),
            st.builds("{}(({})/2)".format, st.sampled_from(["ceil", "floor"]), part),
            st.builds("{}({},{})".format, st.sampled_from(["max", "min"]), part, part),
        ),
        max_leaves=most,
    )


_POOLS = st.builds("{}d{}".format, st.integers(1, 100), st.sampled_from([2, 4, 4, 8, 100]))
_SIDES = st.one_of(_POOLS, _POOLS, st.integers(1, 30).map(str))
_MECHANICS = st.sampled_from(["pool", "highest", "sum", "stroke"])
_BONUS = st.one_of(st.just(""), st.integers(-6, 6).map("{:+}".format))
_LUCK = st.sampled_from(["", "best of 3"])
_NOTE = st.text(max_size=8).filter(lambda text: "]" not in text)

LINES = st.one_of(
    st.builds("{} {} vs {}".format, _MECHANICS, _SIDES, _SIDES),
    st.builds("{} {}".format, _MECHANICS, _POOLS),
    st.builds("damage {}{}".format, _POOLS, _BONUS),
    st.builds("reaction {} {}".format, _BONUS, _LUCK),
    st.builds(
        "luck {} {} {}".format,
        _BONUS,
        st.sampled_from(["", "extremes", "margins"]),
        st.one_of(_LUCK, st.just("serendipity")),
    ),
    st.builds("check {}{}{} {}".format, st.integers(0, 30), _BONUS, _BONUS, _LUCK),
    st.just("destiny"),
    expressions(terms()),
    st.builds("3#{} at {} 7; 1d4".format, expressions(terms()), st.sampled_from(["least", "most"])),
    st.builds("{} [{}] + 1 # {}".format, expressions(terms()), _NOTE, _NOTE),
)

PIECES = [
    *"dDf%0126+-*x()!k<>=[]# v\u2212\uff14\u200b\u00b2\ud83c",
    *("20", "999999", "kh", "kl", "dh", "dl", "ro", "rr", "cs", "vs", "pool", "sum", "stroke"),
    *("damage", "luck", "check", "reaction", "best of 3", "serendipity", "/r"),
    *"/,;{}@.",
    *("max(", "ceil(", "floor(", "min", "dd66", "adv", "dis", " at least ", "dc", " rolls of "),
    *("7 (2d6)", " fire", "pi+", " drop lowest", ">="),
]
NOISE = st.one_of(st.text(), st.lists(st.sampled_from(PIECES)).map("".join))
