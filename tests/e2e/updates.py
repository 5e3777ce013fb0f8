"""Gives an installed app a new version, without touching the built files that other tests share."""

from contextlib import contextmanager

from tests.e2e.tables import eventually

IS_WAITING = "navigator.serviceWorker.ready.then(({ waiting }) => waiting !== null)"
WATCH = "navigator.serviceWorker.oncontrollerchange = () => (window.isUpdated = true); 0"


@contextmanager
def legal_notice(site):
    """It is linked from every stored page, so it changes the service worker."""
    site.python("LegalNotice.objects.create(language='de', text='Hauptstraße 1')")
    try:
        yield
    finally:
        site.python("LegalNotice.objects.all().delete()")


def wait_for_the_update(table):
    page = table.page
    devtools = page.context.new_cdp_session(page)
    devtools.send("ServiceWorker.enable")
    page.evaluate(WATCH)

    def is_updated():
        if page.evaluate(IS_WAITING):
            # A request can restart the old worker as it stops. Chromium then waits for it to be
            # idle, which it never acts on while Playwright is attached.
            devtools.send("ServiceWorker.stopAllWorkers")
        else:
            # A check that is still under way would answer for this one too, so it is repeated.
            page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        return page.evaluate("window.isUpdated")

    eventually(table, is_updated)
