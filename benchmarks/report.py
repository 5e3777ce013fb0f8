def figure(name: str, value: float, unit: str = "", *, at_most: float | None = None) -> None:
    digits = 0 if value >= 100 else 1 if value >= 10 else 2
    verdict = ""
    if at_most is not None:
        verdict = f"{'meets' if value <= at_most else 'MISSES'} the target of {at_most}"
    print(f"  {name:58}{value:10,.{digits}f} {unit:8}{verdict}".rstrip(), flush=True)
