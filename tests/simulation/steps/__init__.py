"""All that can happen to the site. Each step does it for real, and notes it in the model.

A step gives back its last request if it is worth repeating, and leaves at once if it does not
apply. Its numbers choose among whatever exists at the time.
"""

from tests.simulation.steps import accounts, clock, moderators, playing, puzzles, races, standings

# How often each is drawn, beside the others.
WEIGHTS = {
    playing.play_a_seed: 3,
    playing.play_the_daily: 6,
    playing.play_on: 8,
    playing.undo: 2,
    playing.fork: 1,
    playing.ask_the_solver: 2,
    playing.ask_the_coach: 3,
    playing.write_reports: 2,
    puzzles.try_a_puzzle: 4,
    puzzles.rush: 1,
    puzzles.correct_a_mistake: 2,
    accounts.sign_up: 2,
    accounts.sign_in: 3,
    accounts.sign_out: 2,
    accounts.toggle_bot: 3,
    accounts.delete_player: 1,
    races.open_room: 1,
    races.join: 1,
    races.start_race: 2,
    races.gather_a_race: 3,
    races.race_now: 4,
    races.open_challenge: 2,
    races.end_challenge: 1,
    standings.make_circle: 1,
    standings.join_circle: 2,
    standings.change_circle: 2,
    standings.update_ratings: 4,
    races.race_on: 12,
    races.leave: 3,
    races.rematch: 3,
    moderators.ban: 2,
    moderators.remove_result: 2,
    moderators.void_daily: 1,
    moderators.undo_ruling: 4,
    clock.wait: 2,
    clock.pass_midnight: 1,
    clock.pass_the_dailys_close: 1,
}
