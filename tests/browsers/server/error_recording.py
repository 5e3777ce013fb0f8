"""The site's settings, and a script on every page that records uncaught errors.

WebDriver has no way to report a page's errors that works in all three browsers. The script is
inline so that it is also in the page that the service worker keeps for use offline.
"""

from base64 import b64encode
from hashlib import sha256

from django.http import HttpResponse

from irmgard_site.settings import *  # noqa: F403
from irmgard_site.settings import MIDDLEWARE

SCRIPT = b"""{
  const record = (error) => {
    const line = `${location.pathname}: ${error} ${error?.stack ?? ""}`.replace(/\\s+/g, " ");
    sessionStorage.uncaughtErrors = `${sessionStorage.uncaughtErrors ?? ""}${line}\\n`;
  };
  addEventListener("error", (event) => record(event.error ?? event.message));
  addEventListener("unhandledrejection", (event) => record(event.reason));
  addEventListener("securitypolicyviolation", (event) => {
    record(`${event.violatedDirective} blocked ${event.blockedURI}`);
  });
  addEventListener("pageshow", (event) => { window.restoredFromCache = event.persisted });
}"""
ALLOWED = f"script-src 'sha256-{b64encode(sha256(SCRIPT).digest()).decode()}'"

MIDDLEWARE = [f"{__name__}.record_errors", *MIDDLEWARE]


def record_errors(get_response):
    def middleware(request):
        if request.path == "/blank":
            return HttpResponse("<!doctype html><title>Blank</title><link rel=icon href=data:,>")
        response = get_response(request)
        if response.get("Content-Type", "").startswith("text/html"):
            script = b"<head><script>%s</script>" % SCRIPT
            response.content = response.content.replace(b"<head>", script, 1)
            response["Content-Length"] = len(response.content)
            policy = response["Content-Security-Policy"]
            response["Content-Security-Policy"] = policy.replace("script-src", ALLOWED, 1)
        return response

    return middleware
