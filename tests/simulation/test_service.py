"""Random histories of the service, checked after each step: see docs/service-simulation.md."""

import os
from collections import Counter
from datetime import timedelta

from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, rule, run_state_machine_as_test

from tests.simulation import checks, steps
from tests.simulation.site import Site
from tests.simulation.steps.accounts import sign_up
from tests.simulation.steps.common import DoesNotApply

RUNS = int(os.environ.get("SIMULATION_RUNS", "3"))
SEED = int(os.environ.get("SIMULATION_SEED", "1"))
SHORTENS = os.environ.get("SIMULATION_SHORTEN") != "no"
STEPS_A_RUN = 70
# An odd length, so that no step falls exactly on a deadline.
STEP_TIME = timedelta(seconds=1.013)

STEPS = {step.__name__: step for step in steps.WEIGHTS}
step_names = st.sampled_from([s.__name__ for s, n in steps.WEIGHTS.items() for _ in range(n)])
choices = st.tuples(*[st.integers(0, 7)] * 3)
taken = Counter()


class Service(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.site = Site()
        sign_up(self.site, 0)
        sign_up(self.site, 0)

    def teardown(self):
        self.site.close()

    # One rule, since Hypothesis would switch whole rules off, and most steps need the others.
    @rule(name=step_names, numbers=choices, twice=st.booleans())
    def step(self, name, numbers, twice):
        site = self.site
        site.move_clock_to(site.model.now + STEP_TIME)
        site.has_just_ruled = False
        try:
            last_request = STEPS[name](site, *numbers)
        except DoesNotApply:
            return
        site.model.close_finished_races()
        if twice and last_request:
            assert last_request().status_code < 400
        taken[name] += 1
        viewers = [site.stranger, *site.playing]
        site.viewer = viewers[numbers[0] % len(viewers)]
        for check in checks.CHECKS:
            check(site)


def test_the_site_agrees_with_a_plain_model_whatever_happens(transactional_db, capsys):
    run_state_machine_as_test(
        seed(SEED)(Service),
        settings=settings(
            max_examples=RUNS,
            stateful_step_count=STEPS_A_RUN,
            derandomize=False,
            phases=[Phase.generate, Phase.shrink] if SHORTENS else [Phase.generate],
            suppress_health_check=list(HealthCheck),
        ),
    )
    with capsys.disabled():
        print(f"\nThe service was checked after {taken.total():,} steps of {len(taken)} kinds.")
