from selenium.webdriver import Keys

from tests.e2e.learning import GUIDE
from tests.e2e.test_puzzles import PATH


def test_a_newcomer_follows_the_guide_and_watches_a_puzzles_solution(tab):
    tab.open().press("Learn").expect("Your first game").visit("/learn/guide").ready()
    tab.expect("Step 1 of 7").play(GUIDE).expect("The last row is short").saved()
    tab.visit(PATH).press("Give up and show it")
    for number in (1, 2, 3):
        tab.expect(f"Move {number} of 3").find("Play this move").send_keys(Keys.ENTER)
    tab.expect("That was the solution").expect("Your rating")
    tab.visit("/journey").expect("Play deal 1")
