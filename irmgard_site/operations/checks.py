"""Errors stop every command. Most warnings are for `irmgard check --deploy`."""

from ipaddress import ip_network
from typing import Any

from django.conf import settings
from django.core import checks
from django.db import connection


@checks.register()
def proxies(**kwargs: Any) -> list[checks.CheckMessage]:
    if not settings.TRUSTED_PROXIES:
        if not settings.SECURE_SSL_REDIRECT:
            return []
        problem = "IRMGARD_HTTPS is on, so IRMGARD_PROXIES must name the proxy that ends TLS."
        why = "Otherwise every request looks like plain HTTP, and is redirected for ever."
        return [checks.Error(problem, why, id="irmgard.E001")]
    try:
        for proxy in settings.TRUSTED_PROXIES.split(","):
            ip_network(proxy.strip())
    except ValueError as error:
        # Uvicorn would ignore a name, and given "*" would believe any address a client claims.
        example = "List addresses or networks, such as 127.0.0.1,10.0.0.0/8."
        return [checks.Error(f"IRMGARD_PROXIES: {error}.", example, id="irmgard.E002")]
    return []


@checks.register()
def mail_password(**kwargs: Any) -> list[checks.CheckMessage]:
    is_encrypted = settings.EMAIL_USE_TLS or settings.EMAIL_USE_SSL
    is_local = settings.EMAIL_HOST in ("localhost", "127.0.0.1", "::1")
    if not settings.EMAIL_HOST_PASSWORD or is_encrypted or is_local:
        return []
    problem = "EMAIL_URL sends its password without TLS, which most mail servers refuse."
    advice = "Begin it with smtp+tls:// for port 587, or smtps:// for port 465."
    return [checks.Warning(problem, advice, id="irmgard.W005")]


@checks.register(deploy=True)
def public_site(**kwargs: Any) -> list[checks.CheckMessage]:
    needs = [
        ("W001", connection.vendor == "postgresql", "DATABASE_URL does not name Postgres."),
        ("W002", settings.PUBLIC_HOSTS, "IRMGARD_HOSTS is empty, so only localhost is served."),
        ("W003", settings.RATE_LIMITS_ON, "IRMGARD_RATE_LIMITS is off."),
        ("W004", settings.MAIL_IS_SET_UP, "EMAIL_URL is not set, so mail is printed, not sent."),
    ]
    return [checks.Warning(lack, id=f"irmgard.{code}") for code, met, lack in needs if not met]
