"""Each setting, as people type it: it works, or it is named with its cause and no secret."""

import os
import runpy

import pytest
from django.core.exceptions import ImproperlyConfigured

from irmgard_site import settings as settings_module

SECRET = "hunter2"
PREFIXES = ("IRMGARD_", "EMAIL_", "DATABASE_URL", "REDIS_URL", "NUMBA_CACHE_DIR")


@pytest.fixture
def read(monkeypatch, tmp_path):
    def read_settings(**typed):
        others = {
            name: value for name, value in os.environ.items() if not name.startswith(PREFIXES)
        }
        with monkeypatch.context() as patch:
            patch.setattr(os, "environ", others | {"IRMGARD_DATA_DIR": str(tmp_path)} | typed)
            return runpy.run_path(settings_module.__file__)

    return read_settings


@pytest.mark.parametrize(
    ("name", "setting"),
    [("IRMGARD_HTTPS", "SESSION_COOKIE_SECURE"), ("IRMGARD_RATE_LIMITS", "RATE_LIMITS_ON")],
)
def test_on_and_off_have_their_usual_spellings(read, name, setting):
    for typed in ["on", " ON\r", '"on"', "True", "yes", "1", "y", "ok", "2"]:
        assert read(**{name: typed})[setting] is True
    for typed in ["off", "'Off' ", "false", "No", "0"]:
        assert read(**{name: typed})[setting] is False


@pytest.mark.parametrize("blank", ["", " ", '""'])
def test_a_blank_setting_is_one_that_is_not_set(read, blank):
    names = ["DATABASE_URL", "REDIS_URL", "EMAIL_URL", "EMAIL_FROM", "IRMGARD_HOSTS"]
    names += ["IRMGARD_HTTPS", "IRMGARD_HSTS_SECONDS", "IRMGARD_PROXIES", "IRMGARD_RATE_LIMITS"]
    names += ["IRMGARD_LOG_FORMAT", "IRMGARD_LOG_REQUESTS"]
    unset, blanks = read(), read(**dict.fromkeys(names, blank))
    assert [name for name in unset if name.isupper() and unset[name] != blanks[name]] == []


@pytest.mark.parametrize(
    ("name", "typed", "setting", "expected"),
    [
        (
            "IRMGARD_HOSTS",
            "a.example, B.example;c.example d",
            "PUBLIC_HOSTS",
            ["a.example", "b.example", "c.example", "d"],
        ),
        ("IRMGARD_HOSTS", "https://cards.example:8443/", "PUBLIC_HOSTS", ["cards.example"]),
        ("IRMGARD_HOSTS", '"a.example.","10.0.0.5:80",', "PUBLIC_HOSTS", ["a.example", "10.0.0.5"]),
        (
            "IRMGARD_HOSTS",
            "*.a.example,.b.example,*",
            "PUBLIC_HOSTS",
            [".a.example", ".b.example", "*"],
        ),
        ("IRMGARD_HOSTS", "2001:DB8::1,[::2]:80", "PUBLIC_HOSTS", ["[2001:db8::1]", "[::2]"]),
        ("IRMGARD_HOSTS", "Faß.example", "PUBLIC_HOSTS", ["xn--fa-hia.example"]),
        ("IRMGARD_PROXIES", " 10.0.0.0/8 [::1], ", "TRUSTED_PROXIES", "10.0.0.0/8,::1"),
        ("IRMGARD_HSTS_SECONDS", " 31,536,000", "SECURE_HSTS_SECONDS", 31_536_000),
        ("IRMGARD_HSTS_SECONDS", "0", "SECURE_HSTS_SECONDS", 0),
        ("IRMGARD_HSTS_SECONDS", "off", "SECURE_HSTS_SECONDS", 0),
        ("IRMGARD_SECRET_KEY", "$ecret ' #", "SECRET_KEY", "$ecret ' #"),
        (
            "EMAIL_FROM",
            '"Cards, Ltd" <a@b.example>',
            "DEFAULT_FROM_EMAIL",
            '"Cards, Ltd" <a@b.example>',
        ),
        ("EMAIL_FROM", "'Zoë <a@b.example>'", "DEFAULT_FROM_EMAIL", "Zoë <a@b.example>"),
        (
            "EMAIL_URL",
            "smtp+tls://me@b.example:a%2Fb#[@c@host:587",
            "EMAIL_HOST_PASSWORD",
            "a/b#[@c",
        ),
        ("EMAIL_URL", "filemail:////var/mail", "EMAIL_FILE_PATH", "/var/mail"),
        ("REDIS_URL", " 'VALKEY://host:1/2' ", "REDIS_URL", "redis://host:1/2"),
        (
            "REDIS_URL",
            "valkeys://:p#w@host?ssl_cert_reqs=none",
            "REDIS_URL",
            "rediss://:p%23w@host?ssl_cert_reqs=none",
        ),
        (
            "REDIS_URL",
            "redis+unix:///run/redis.sock?db=1",
            "REDIS_URL",
            "unix:///run/redis.sock?db=1",
        ),
    ],
)
def test_a_value_is_understood(read, name, typed, setting, expected):
    assert read(**{name: typed})[setting] == expected


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("postgres://me:p%40%2F@Host:5433/db", {"password": "p@/", "host": "host", "port": 5433}),
        (' "POSTGRESQL://me:$p@s#[s]@host/db" ', {"password": "$p@s#[s]", "host": "host"}),
        ("postgresql+psycopg://[::1]:5/db?sslmode=require", {"host": "::1", "sslmode": "require"}),
        ("postgres://me@%2Fvar%2Frun%2FPG/db", {"host": "/var/run/PG", "user": "me"}),
        ("postgres://%2Ftmp:5433/db", {"host": "/tmp", "port": 5433}),
        ("postgres:///db?host=/var/run/PG", {"host": "/var/run/PG"}),
        ("postgres://me@//var/run/PG/db", {"host": "/var/run/PG"}),
        ("postgres://one:1,two:2/db", {"host": "one,two", "port": "1,2"}),
        ("postgres://host?dbname=db&user=a@b&password=007", {"user": "a@b", "password": "007"}),
    ],
)
def test_a_postgres_url_is_read_as_postgres_reads_it(read, typed, expected):
    config = read(DATABASE_URL=typed)["DATABASES"]["default"]
    given = {key.lower(): value for key, value in config.items() if value}
    assert (config["OPTIONS"] | given).items() >= (expected | {"name": "db"}).items()


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("smtp://host", []),
        ("smtp://host?EMAIL_USE_TLS=False", []),
        ("smtp://host?EMAIL_USE_TLS=True", ["TLS"]),
        ("smtp://host:587?tls=on", ["TLS"]),
        ("smtp+tls://host:587", ["TLS"]),
        ("smtps://host:587", ["TLS"]),
        ("smtps://host:465", ["SSL"]),
        ("smtp+tls://host:465", ["SSL"]),
        ("smtp+ssl://host", ["SSL"]),
    ],
)
def test_mail_is_encrypted_as_its_port_needs(read, typed, expected):
    settings = read(EMAIL_URL=typed)
    assert [kind for kind in ("SSL", "TLS") if settings[f"EMAIL_USE_{kind}"]] == expected


def test_a_setting_may_name_another_variable(read):
    assert read(REDIS_URL="$CACHE", CACHE="redis://host")["REDIS_URL"] == "redis://host"


def test_sessions_signed_while_a_secret_with_a_dollar_was_ignored_still_count(read):
    generated = read()["SECRET_KEY"]
    assert read(IRMGARD_SECRET_KEY="$ecret")["SECRET_KEY_FALLBACKS"] == [generated]
    assert read(IRMGARD_SECRET_KEY="$KEY", KEY="other")["SECRET_KEY_FALLBACKS"] == ["other"]
    assert read(IRMGARD_SECRET_KEY="a new one")["SECRET_KEY_FALLBACKS"] == []


@pytest.mark.parametrize(
    ("name", "typed", "cause"),
    [
        ("DATABASE_URL", f"postgres://me:{SECRET}/x@host/db", "%2F"),
        ("DATABASE_URL", f"postgres://me:12/{SECRET}@host/db", "%2F"),
        ("DATABASE_URL", f"postgres://me:{SECRET}?a=b@host/db", "%3F"),
        ("DATABASE_URL", f"postgres://me:{SECRET}/db", "lacks the @"),
        ("DATABASE_URL", f"postgres://me:{SECRET}@host:99999/db", "port"),
        ("DATABASE_URL", f"postgres://me:{SECRET}@host", "no database"),
        ("DATABASE_URL", f"postgres://me:{SECRET}@host/db?schema=public", "option schema"),
        ("DATABASE_URL", f"postgres://me:{SECRET}@host/db?conn_max_age=60", "pooled"),
        ("DATABASE_URL", f"mysql://me:{SECRET}@host/db", "Postgres or SQLite"),
        ("DATABASE_URL", f"host=db password={SECRET}", "must be a URL"),
        ("DATABASE_URL", f"${SECRET}", "begins with $"),
        ("REDIS_URL", "localhost:6379", "must be a URL"),
        ("REDIS_URL", f"http://:{SECRET}@host", "redis://host"),
        ("REDIS_URL", f"redis://:{SECRET}/x@host", "%2F"),
        ("REDIS_URL", f"redis://:{SECRET}@host?tls=true", "tls"),
        ("REDIS_URL", "unix://run/redis.sock", "unix:///"),
        ("EMAIL_URL", f"smtps://me:{SECRET}/x@host:465", "%2F"),
        ("EMAIL_URL", f"smtps://me@b.example:{SECRET}/x@host:465", "%2F"),
        ("EMAIL_URL", f"smtps://me:{SECRET}é@host:465", "ASCII"),
        ("EMAIL_URL", f"imap://me:{SECRET}@host", "smtps://"),
        ("EMAIL_URL", "mail.example", "must be a URL"),
        ("EMAIL_URL", "smtp://", "no mail server"),
        ("EMAIL_FROM", "Irmgard", "one address"),
        ("EMAIL_FROM", "a@b.example, c@d.example", "one address"),
        ("IRMGARD_HOSTS", "https://cards.example/irmgard", "path"),
        ("IRMGARD_HOSTS", f"https://me:{SECRET}@ca_rds", "is not one"),
        ("IRMGARD_HOSTS", "https:cards.example", "is not one"),
        ("IRMGARD_HTTPS", "onn", "on or off"),
        ("IRMGARD_LOG_REQUESTS", "all", "on or off"),
        ("IRMGARD_LOG_FORMAT", "xml", "text or json"),
        ("IRMGARD_HSTS_SECONDS", "1 year", "whole number"),
        ("IRMGARD_HSTS_SECONDS", "-1", "whole number"),
        ("IRMGARD_DATA_DIR", __file__, "folder"),
    ],
)
def test_a_wrong_value_is_named_with_its_cause(read, name, typed, cause):
    with pytest.raises(ImproperlyConfigured, match=f"^{name} ") as refusal:
        read(**{name: typed})
    assert cause in str(refusal.value)
    assert SECRET not in str(refusal.value)


def test_an_emptied_key_file_is_named(read, tmp_path):
    (tmp_path / "secret-key").touch()
    with pytest.raises(ImproperlyConfigured, match="secret-key is empty"):
        read()
