"""Mail reaches a real SMTP server, by each kind of TLS."""

import ssl

import pytest
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from scripts.services import free_port
from tests.e2e.site import Site
from tests.shipping.certificates import localhost_certificate


class Inbox(list):
    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        self.append((session.auth_data.password, envelope.rcpt_tos))
        return "250 OK"


@pytest.mark.parametrize(
    ("scheme", "encryption"),
    [("smtps", "ssl_context"), ("smtps", "tls_context"), ("smtp+tls", "tls_context")],
    ids=["smtps", "smtps to a server with STARTTLS", "smtp+tls"],
)
def test_mail_is_delivered(tmp_path, scheme, encryption):
    certificate, key = localhost_certificate(tmp_path)
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    context.load_cert_chain(certificate, key)
    inbox, port = Inbox(), free_port()
    server = Controller(
        inbox,
        "127.0.0.1",
        port,
        authenticator=lambda *asked: AuthResult(success=True, auth_data=asked[-1]),
        # It counts only STARTTLS as TLS.
        auth_require_tls=encryption == "tls_context",
        ready_timeout=60,
        **{encryption: context},
    )
    site = Site(EMAIL_URL=f"{scheme}://me:a%2Fb#$@127.0.0.1:{port}")
    server.start()
    try:
        site.run("sendtestemail", "ada@example.org", SSL_CERT_FILE=str(certificate))
    finally:
        server.stop()
    assert inbox == [(b"a/b#$", ["ada@example.org"])]
