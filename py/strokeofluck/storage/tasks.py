"""Runs `async` functions on callbacks alone, since asyncio would slow the launch."""

from collections.abc import Awaitable, Callable, Coroutine, Generator
from functools import partial
from types import coroutine
from typing import Any, TypeVar

_Result = TypeVar("_Result")
Task = Coroutine[Any, Any, object]
Later = Callable[[Callable[[], None]], None]


@coroutine
def _wait(start: object) -> Generator[object, Any, Any]:
    return (yield start)


def result_of(start: Callable[[Callable[[_Result], None]], None]) -> Awaitable[_Result]:
    """Wait for whatever `start` gives to its callback."""
    return _wait(start)


async def pause() -> None:
    """Let the page paint and take taps."""
    await _wait(lambda done: done(None))


def run_task(task: Task, later: Later, result: object = None) -> None:
    """Run a task at once as far as its first wait. Each further stretch goes through `later`."""
    try:
        start = task.send(result)
    except StopIteration:
        return
    start(lambda result: later(partial(run_task, task, later, result)))
