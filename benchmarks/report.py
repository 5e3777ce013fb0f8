def figure(
    name: str,
    value: float,
    unit: str = "",
    *,
    at_most: float | None = None,
    at_least: float | None = None,
) -> None:
    digits = 0 if value >= 100 else 1 if value >= 10 else 2
    verdict = ""
    if at_most is not None:
        verdict = _verdict(value <= at_most, at_most)
    if at_least is not None:
        verdict = _verdict(value >= at_least, at_least)
    print(f"  {name:58}{value:10,.{digits}f} {unit:8}{verdict}".rstrip(), flush=True)


def _verdict(is_met: bool, target: float) -> str:
    return f"{'meets' if is_met else 'MISSES'} the target of {target}"
