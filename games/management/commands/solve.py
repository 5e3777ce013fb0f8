import json
import textwrap
from collections.abc import Callable
from time import monotonic
from typing import Any

from django.core.management import CommandError, CommandParser

from games.engine.position import Position, opening
from games.engine.seeds import BadSeed, parse_deal
from games.engine.variants import VARIANTS, Variant
from games.management.offline import OfflineCommand, quoted, seconds_argument, variant_argument
from games.solver.compiling import compile_kernel, is_compiled
from games.solver.solve import shortenings, solve
from games.solver.verdicts import Solution, Verdict

DEFAULT_SECONDS = 10.0
PROGRESS_SECONDS = 2.0


class Command(OfflineCommand):
    help = "Decide whether deals can be won with all cards known, and print the shortest win found."
    missing_args_message = "Name at least one seed, such as 617."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("seeds", nargs="+", metavar="SEED", help="a number or a link to a deal")
        parser.add_argument(
            "--variant",
            type=variant_argument,
            metavar="V",
            help=f"{', '.join(VARIANTS)} (default irmgard)",
        )
        parser.add_argument(
            "--seconds",
            type=seconds_argument,
            default=DEFAULT_SECONDS,
            metavar="S",
            help="the budget for each deal, to find a win and shorten it (default %(default)g)",
        )
        parser.add_argument("--first-win", action="store_true", help="do not shorten the wins")
        parser.add_argument("--json", action="store_true", help="print a line of JSON a seed")

    def handle(
        self, *, seeds: list[str], variant: Variant | None, seconds: float, **options: Any
    ) -> None:
        deals = [_deal(typed, variant) for typed in seeds]
        if not is_compiled():
            self.note("Compiling the solver, which happens once.")
        compile_kernel()
        progress = Progress(self.note)
        for number, (rules, seed) in enumerate(deals, 1):
            name = f"{rules.name} {seed}"
            progress.subject = name if len(deals) == 1 else f"{name} ({number} of {len(deals)})"
            solution = _search(opening(rules, seed), seconds, progress, options["first_win"])
            if options["json"]:
                self.stdout.write(json.dumps({"seed": seed, **solution._asdict()}))
            else:
                described = _described(solution, seconds, options["first_win"])
                self.stdout.write(f"{name}: {described}")
            self.stdout.flush()


class Progress:
    """A clock that also prints progress. The search calls it every few milliseconds."""

    def __init__(self, note: Callable[[str], None]) -> None:
        self.note = note
        self.subject = self.news = ""
        self.due = monotonic() + PROGRESS_SECONDS

    def clock(self) -> float:
        now = monotonic()
        if now >= self.due:
            self.due = now + PROGRESS_SECONDS
            self.note(f"{self.subject}: {self.news}…")
        return now


def _search(position: Position, seconds: float, progress: Progress, first_win: bool) -> Solution:
    deadline = monotonic() + seconds
    progress.news = "looking for a win"
    verdict, moves = solve(position, seconds=seconds, clock=progress.clock)
    if verdict is Verdict.WINNABLE and not first_win:
        left = deadline - monotonic()
        shorter = shortenings(position, moves, seconds=left, clock=progress.clock)
        for moves in shorter:
            progress.news = f"won in {len(moves)} moves, looking for fewer"
    return Solution(verdict, moves)


def _described(solution: Solution, seconds: float, first_win: bool) -> str:
    match solution.verdict:
        case Verdict.WINNABLE:
            which = "first found" if first_win else "best found"
            heading = f"winnable with all cards known, in {len(solution.moves)} moves ({which})"
            rows = " ".join(solution.moves).replace(" deal", "\ndeal").splitlines()
            lines = (
                textwrap.fill(row, 80, initial_indent="  ", subsequent_indent="    ")
                for row in rows
            )
            return "\n".join([heading, *lines])
        case Verdict.LOST:
            return "lost. A complete search found no win."
        case Verdict.UNKNOWN:
            return f"unknown after {seconds:g} s. A larger --seconds may decide it."


def _deal(typed: str, variant: Variant | None) -> tuple[Variant, str]:
    try:
        return parse_deal(typed, variant)
    except BadSeed as error:
        raise CommandError(f"{quoted(typed)}: {error}", returncode=2) from error
