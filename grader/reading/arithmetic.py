"""Exact arithmetic on what a calculator line can hold, by a grammar. Nothing typed is ever run as code."""

import re
from functools import cache
from itertools import accumulate

from lark import Lark, LarkError, Transformer, v_args

from generator.errors import Unreadable
from generator.exact import ONE, ZERO, Exact, Rational, Root, rational, sqrt
from grader.reading.limits import DEEPEST_BRACKETS, LARGEST_EXPONENT, MOST_BITS
from grader.reading.numerals import DIVIDES_BY_ZERO, TOO_LARGE, read_decimal

# People and calculators disagree on 1/2(3) and 2^3^2, so the grammar has no place for them.
_GRAMMAR = r"""
?sum:      product  | sum "+" product -> add        | sum "-" product -> subtract
?product:  signed{adjacent} | product "*" signed{adjacent} -> multiply | product "/" signed{power{atom}} -> divide
?adjacent: power{atom}      | adjacent power{enclosed} -> multiply
?signed{x}: x | "+" x       | "-" x -> negate
?power{x}: x  | x "%" -> percent | x "^" signed{atom} -> raise_to
?atom:     enclosed | DECIMAL -> decimal | "\\frac" braced braced -> divide | braced
?enclosed: "(" sum ")" | "[" sum "]" | "√" atom -> root | "abs(" sum ")" -> size | "⁺(" sum ")" -> positive
?braced:   "{" sum "}"
DECIMAL:   /(\d[\d.,]*\d|\d\.?|\.\d+)(e[-+]?\d+)?/
%ignore " "
"""
_MIXED = re.compile(r"(?<![\d.,/^√])(\d+)(?: (\d+) ?/(\d+)| ?\\frac\{(\d+)\}\{(\d+)\})(?![\d.,^])")
"""A mixed number, unless its whole part belongs to what comes before, as in 8/15 1/2."""
_REWRITES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        (r"\*\*", "^"),
        (r"(?<![\d.,])0·(?=\d+(?![\d.,]))", "0."),  # the raised decimal point
        (r"(?<![\d.,])([1-9]),(?=\d+ ?[*x·] ?10 ?\^)", r"\1."),  # 1,897×10^-1 has no thousands
        (r"(?<=[\d)}]) ?x ?(?=[-\d.(√])", "*"),
        (r"(?<=[/^√]) ", ""),
        (r"\\frac ?(?:(\d)|\{([^{}]*)\}) ?(?:(\d)|\{([^{}]*)\})", r"\\frac{\1\2}{\3\4}"),  # \frac12
        (r"\|([^|]+)\|", r"abs(\1)"),
    ]
]
_AMBIGUOUS = re.compile(
    r"\d[.,]\d*\(\d+\)"  # 0.5(3): a product, or a recurring decimal
    r"|(?<![\d.,])\d+·(?!10 ?\^)\d+(?![\d.,])"  # 1·05: a product, or a raised decimal point
    r"|\^1 ?/"  # 0.036^1/2: half of it, though a root was surely meant
    r"|^[^%]*/[\d.,]+ ?%"  # 1.5/2%: which is the percentage?
    r"|^-?[\d./]+%? [-+][\d./]+%?$|/\d+,\d+/|[\d)\]%] [(\[]"  # two answers side by side
    r"|^[\d.,]+ ?- ?[\d.,]+ ?%$"  # 50-60%: a range
    r"|^[(\[]-?\d+,\d+[)\]]$|^\{\d+(?:,\d+)?\}$"  # an interval or a set
    r"|^\(\d*\.\d+%?\)$"  # an accountant's negative
    r"|[*·] ?10-\d+$"  # 1.9×10-1: a power that has lost its raised type
    r"|√\[\d+\][{\d]|--|\+\+|-\+"  # a cube root, or a doubled sign
)
_UNCLEAR = "This could be read in more than one way. Give one number, or write each × and bracket in full."


def calculate(text: str) -> Exact:
    if max(accumulate((char in "([{") - (char in ")]}") for char in text)) > DEEPEST_BRACKETS:
        raise Unreadable(f"This has brackets more than {DEEPEST_BRACKETS} deep.")
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    text = _MIXED.sub(_as_sum, text)
    if _AMBIGUOUS.search(text):
        raise Unreadable(_UNCLEAR)
    try:
        value: Exact = _parser().parse(text.replace("·", "*"))  # type: ignore[assignment]
    except LarkError:
        raise Unreadable(
            "This is not one complete calculation with one meaning. Check its signs and brackets, or give the result."
        ) from None
    return value


def _as_sum(mixed: re.Match[str]) -> str:
    whole, top, bottom = filter(None, mixed.groups())
    if not 0 < int(top) < int(bottom):
        raise Unreadable(_UNCLEAR)
    return f"{{{whole}+{top}/{bottom}}}"


@cache
def _parser() -> Lark:
    return Lark(_GRAMMAR, start="sum", parser="lalr", lexer="basic", transformer=_Calculator())


@v_args(inline=True)
class _Calculator(Transformer[str, Exact]):
    """Products and powers work on signed squares, x·|x|, which keeps roots exact."""

    def decimal(self, token: str) -> Exact:
        digits, _, exponent = token.partition("e")
        return read_decimal(digits, exponent)[0]

    def negate(self, value: Exact) -> Exact:
        return -value

    def size(self, value: Exact) -> Exact:
        return value if value >= 0 else -value

    def positive(self, value: Exact) -> Exact:
        return value if value > 0 else ZERO

    def percent(self, value: Exact) -> Exact:
        return value * (ONE / 100)

    def add(self, left: Exact, right: Exact) -> Exact:
        if isinstance(left, Root) and not isinstance(ratio := self.divide(right, left), Root):
            return left * (1 + ratio)
        return _bounded(rational(left) + rational(right))

    def subtract(self, left: Exact, right: Exact) -> Exact:
        return self.add(left, -right)

    def multiply(self, left: Exact, right: Exact) -> Exact:
        return _from_square(_square(left) * _square(right))

    def divide(self, top: Exact, bottom: Exact) -> Exact:
        if bottom == ZERO:
            raise Unreadable(DIVIDES_BY_ZERO)
        return _from_square(_square(top) / _square(bottom))

    def root(self, value: Exact) -> Exact:
        if value < 0:
            raise Unreadable("A negative number has no square root.")
        return _from_square(rational(value))

    def raise_to(self, base: Exact, exponent: Exact) -> Exact:
        if isinstance(exponent, Root) or exponent.denominator > 2:
            raise Unreadable("Only whole powers and square roots are worked out. Give the result as a decimal.")
        times = int(exponent.numerator)
        if abs(times) > LARGEST_EXPONENT:
            raise Unreadable(TOO_LARGE)
        if base == ZERO and times <= 0:
            raise Unreadable(DIVIDES_BY_ZERO)
        return _from_square(_square(self.root(base) if exponent.denominator == 2 else base) ** times)


def _square(value: Exact) -> Rational:
    return value.signed_square if isinstance(value, Root) else value * abs(value)


def _from_square(square: Rational) -> Exact:
    size = sqrt(abs(_bounded(square)))
    return size if square >= 0 else -size


def _bounded(value: Rational) -> Rational:
    if max(value.numerator.bit_length(), value.denominator.bit_length()) > MOST_BITS:
        raise Unreadable(TOO_LARGE)
    return value
