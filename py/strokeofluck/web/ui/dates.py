import time


def _local(pattern: str, milliseconds: int) -> str:
    return time.strftime(pattern, time.localtime(milliseconds // 1000))


def day(milliseconds: int) -> str:
    return _local("%d %b %Y", milliseconds).lstrip("0")


def day_and_time(milliseconds: int) -> str:
    return _local("%d %b %H:%M", milliseconds).lstrip("0")


def for_a_file_name(milliseconds: int) -> str:
    return _local("%Y-%m-%d", milliseconds)


def time_of_day(milliseconds: int) -> str:
    return _local("%H:%M", milliseconds)
