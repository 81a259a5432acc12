"""Prints figures as Markdown tables, ready for docs/performance.md."""

from math import sqrt
from statistics import median, quantiles


def table(title, headings, rows):
    print(f"\n## {title}\n")
    for row in (headings, ["---"] * len(headings), *rows):
        print("| " + " | ".join(map(str, row)) + " |", flush=True)


def against(value, limit, *, at_least=False):
    return "met" if (value >= limit if at_least else value <= limit) else "**missed**"


def paired_ratio(ours, theirs):
    """The median of the pairs' ratios, which cancels slow drift in the machine."""
    return median(a / b for a, b in zip(ours, theirs, strict=True))


def p95(times):
    return quantiles(times, n=20)[-1]


def median_interval(values):
    """The median's 95% confidence interval, by rank, so that a few wild launches do not move it."""
    ordered = sorted(values)
    beyond = max(0, int((len(ordered) - 1 - 1.96 * sqrt(len(ordered))) / 2))
    return ordered[beyond], ordered[-1 - beyond]
