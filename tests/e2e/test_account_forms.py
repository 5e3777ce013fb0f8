from uuid import uuid4

from playwright.sync_api import expect

from tests.e2e.tables import PASSWORD


def click_twice(page, button):
    """The second click comes after the first answer set its cookies, and before it was shown."""
    page.get_by_role("button", name=button).evaluate(
        """async (button) => {
            const body = new URLSearchParams(new FormData(button.form, button));
            await fetch(button.form.action, { method: "POST", body, redirect: "manual" });
            button.click();
        }"""
    )


def test_a_second_click_ends_as_the_first_did(table):
    page, name = table.page, f"p{uuid4().hex[:8]}"
    page.goto("/accounts/signup/")
    page.get_by_label("Name").fill(name)
    for label in ("Password", "Password again"):
        page.get_by_label(label, exact=True).fill(PASSWORD)
    click_twice(page, "Sign up")
    expect(page.locator("#account")).to_have_text(name)

    page.goto("/accounts/delete/")
    page.get_by_label("Your password").fill(PASSWORD)
    click_twice(page, "Delete for good")
    expect(page.locator("main .note")).to_have_text(
        "Everything that the server stored about you has been deleted."
    )
    expect(page.locator("#account")).to_have_text("Sign in")
