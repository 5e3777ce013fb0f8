"""A judge whose figures a test chooses, for tests that must not depend on the coach's weights."""

from games.coach.judgement import GameJudgement, Judgement
from games.engine.hint import hint
from games.engine.moves import play


def scripted(losses=(), luck=(), *, first_chance=0.6):
    """`losses` and `luck` are by move number. The better line is the hint's move."""

    def judge(position, moves):
        chance, judged = first_chance, []
        for number, move in enumerate(moves, 1):
            loss, change = dict(losses).get(number, 0.0), dict(luck).get(number, 0.0)
            judged.append(Judgement(chance, loss, change, hint(position).moves[:1] if loss else []))
            chance += change - loss
            position = play(position, move)
        return GameJudgement(judged, chance)

    return judge
