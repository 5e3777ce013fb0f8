"""Settings for sending mail."""

from ssl import SSLCertVerificationError, SSLError
from typing import Any
from urllib.parse import SplitResult, parse_qsl

import environ
from django.core.mail.backends import smtp
from django.core.mail.message import sanitize_address

from irmgard_site.config.environment import BadSetting, parse_flag, split_url

EXAMPLE = "smtp+tls://user:password@host:587 or smtps://user:password@host:465"
TLS_PORT = 465
STARTTLS_PORTS = (25, 587, 2525)
ALIASES = {"smtp+starttls": "smtp+tls", "submission": "smtp+tls", "console": "consolemail"}


def mail_settings(url: str) -> dict[str, Any]:
    parts = split_url("EMAIL_URL", url, EXAMPLE)
    scheme = ALIASES.get(parts.scheme, parts.scheme)
    is_smtp = scheme.startswith("smtp")
    if scheme not in environ.Env.EMAIL_SCHEMES or "," in parts.netloc.rpartition("@")[2]:
        raise BadSetting("EMAIL_URL", f"must be like {EXAMPLE}.")
    if is_smtp and not parts.hostname:
        raise BadSetting("EMAIL_URL", f"names no mail server. It should be like {EXAMPLE}.")
    parts = parts._replace(scheme=scheme)
    config: dict[str, Any] = environ.Env.email_url_config(f"{scheme}://{parts.netloc}{parts.path}")
    if not (config["EMAIL_HOST_PASSWORD"] or "").isascii():
        raise BadSetting("EMAIL_URL", "has a password that is not ASCII, which cannot be sent.")
    return config | _encryption(parts) if is_smtp else config


def _encryption(url: SplitResult) -> dict[str, Any]:
    """Django's SSL is TLS from the first byte. Its TLS is a plain start and then STARTTLS."""
    use = {"ssl": url.scheme == "smtp+ssl", "tls": url.scheme in ("smtps", "smtp+tls")}
    for option, value in parse_qsl(url.query):
        if (kind := option.lower().removeprefix("email_").removeprefix("use_")) in use:
            use[kind] = parse_flag(f"EMAIL_URL's option {option}", value)
    is_ssl = use["ssl"] or url.port == TLS_PORT
    config: dict[str, Any] = {"EMAIL_USE_SSL": is_ssl, "EMAIL_USE_TLS": use["tls"] and not is_ssl}
    if url.scheme == "smtps" and not is_ssl and url.port not in STARTTLS_PORTS:
        backend = "irmgard_site.config.mail.TlsOrStartTls"
        return {"EMAIL_USE_SSL": True, "EMAIL_USE_TLS": False, "EMAIL_BACKEND": backend}
    return config


def sender(address: str) -> str:
    try:
        if "@" in address and sanitize_address(address, "utf-8"):
            return address
    except ValueError:
        pass
    example = 'irmgard@cards.example or "Irmgard" <irmgard@cards.example>'
    raise BadSetting("EMAIL_FROM", f"must be one address, such as {example}, not {address!r}.")


class TlsOrStartTls(smtp.EmailBackend):
    """For smtps:// on a port that does not say which. Version 0.1 took it to mean STARTTLS."""

    def open(self) -> bool | None:
        try:
            return super().open()
        except SSLCertVerificationError:
            raise
        except (SSLError, ConnectionError, TimeoutError):
            self.use_ssl, self.use_tls = False, True
            return super().open()
