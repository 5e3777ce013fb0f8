from accounts.models import User
from games.models import BestRush
from games.puzzles.ratings import rate_again


def merge_puzzles(*, guest: User, account: User) -> None:
    """Where both tried a puzzle, the account's try stays. The caller holds both players' locks."""
    guest.puzzle_attempts.filter(puzzle__in=account.puzzle_attempts.values("puzzle")).delete()
    if guest.puzzle_attempts.update(player=account):
        rate_again(account)
    rushes = BestRush.objects.filter(player__in=[guest, account])
    if best := rushes.order_by("-score", "made_at").first():
        rushes.delete()
        best.player = account
        best.save()
