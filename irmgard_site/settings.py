"""Everything an operator sets comes from the environment: see docs/hosting.md."""

import os
from pathlib import Path
from uuid import UUID

import environ
from csp.constants import NONE, SELF

from accounts.settings import *  # noqa: F403
from accounts.settings import ALLAUTH_LIMITS_OFF
from irmgard_site.config import environment, languages
from irmgard_site.config.backends import channel_layer, database, redis_address
from irmgard_site.config.data_dir import made_data_dir, secret_keys
from irmgard_site.config.inline_scripts import allow_inline
from irmgard_site.config.mail import mail_settings, sender
from irmgard_site.operations.logs import logging_config

env = environ.Env()  # For an operator's own settings module that extends this one.

SITE_DIR = Path(__file__).resolve().parent
DATA_DIR = made_data_dir(environment.text("IRMGARD_DATA_DIR"))
# Numba and the solver read it from the environment.
if _solver_cache := environment.text("NUMBA_CACHE_DIR"):
    os.environ["NUMBA_CACHE_DIR"] = os.path.expanduser(_solver_cache)  # noqa: PTH111

DEBUG = False
SECRET_KEY, *SECRET_KEY_FALLBACKS = secret_keys(DATA_DIR)
PUBLIC_HOSTS = environment.hosts("IRMGARD_HOSTS")
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *PUBLIC_HOSTS]
# Uvicorn alone reads forwarding headers, so Django, allauth and sockets see the same client.
TRUSTED_PROXIES = ",".join(item.strip("[]") for item in environment.items("IRMGARD_PROXIES"))
RATE_LIMITS_ON = environment.flag("IRMGARD_RATE_LIMITS", default=True)

INSTALLED_APPS = [
    "irmgard_site",
    "accounts",
    "games",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.sitemaps",
    "django.contrib.staticfiles",
    "allauth",
    "allauth.account",
    "csp",
    "django_vite",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "rest_framework",
]

MIDDLEWARE = [
    "irmgard_site.web.language.answer_in_language",
    "django.middleware.security.SecurityMiddleware",
    "csp.middleware.CSPMiddleware",
    "irmgard_site.web.health_check.answer_health_checks",
    "accounts.middleware.SessionMiddleware",
    "accounts.sessions.RenewSession",
    "django.middleware.common.CommonMiddleware",
    "accounts.middleware.CsrfMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    # After the messages, so that signing out can discard the unread ones.
    "accounts.pending_sign_out.PendingSignOut",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "accounts.error_pages.ShowRefusals",
]

ROOT_URLCONF = "irmgard_site.urls"
ASGI_APPLICATION = "irmgard_site.asgi.application"
DATA_UPLOAD_MAX_MEMORY_SIZE = 64 * 1024
TIME_ZONE = "UTC"
USE_I18N = True
LANGUAGE_CODE = languages.LANGUAGE_CODE
LANGUAGES = languages.LANGUAGES
FORMAT_MODULE_PATH = "irmgard_site.formats"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]

LOGGING = logging_config(
    environment.choice("IRMGARD_LOG_FORMAT", "text", "json"),
    requests=environment.flag("IRMGARD_LOG_REQUESTS", default=False),
)

# Data

DATABASES = {"default": database(environment.text("DATABASE_URL"), DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# The cache holds forms that were just sent. The database shares it, and works while Redis is down.
CACHES = {
    "default": {
        "BACKEND": "django.core.cache.backends.db.DatabaseCache",
        "LOCATION": "accounts_cache",
        "OPTIONS": {"MAX_ENTRIES": 100_000},
    }
}

REDIS_URL = redis_address(environment.text("REDIS_URL"))
CHANNEL_LAYERS = {"default": channel_layer(REDIS_URL)}

# Accounts

ACCOUNT_RATE_LIMITS: object = ALLAUTH_LIMITS_OFF if RATE_LIMITS_ON else False

MAIL_IS_SET_UP = bool(environment.text("EMAIL_URL"))
vars().update(mail_settings(environment.text("EMAIL_URL") or "consolemail://"))
DEFAULT_FROM_EMAIL = sender(environment.text("EMAIL_FROM") or "Irmgard <irmgard@localhost>")
EMAIL_TIMEOUT = 10

# Safety

SECURE_SSL_REDIRECT = environment.flag("IRMGARD_HTTPS", default=False)
CSRF_COOKIE_SECURE = SESSION_COOKIE_SECURE = SECURE_SSL_REDIRECT
# Health checks come straight to a process, not through the proxy.
SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
SECURE_HSTS_SECONDS = environment.seconds("IRMGARD_HSTS_SECONDS", default=365 * 24 * 60 * 60)
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "script-src": [SELF, allow_inline(SITE_DIR / "templates" / "follow_language.js")],
        "img-src": [SELF, "data:"],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}

# API

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["games.api.authentication.PlayerAuthentication"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "games.api.json_bodies.AlwaysJson",
    "DEFAULT_PARSER_CLASSES": ["rest_framework.parsers.JSONParser"],
    "DEFAULT_PERMISSION_CLASSES": [],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "EXCEPTION_HANDLER": "games.api.errors.answer_exception",
    "URL_FORMAT_OVERRIDE": None,
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Irmgard",
    "DESCRIPTION": "Play Irmgard and its siblings. The server checks every move.",
    "VERSION": "1",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "PATH_CONVERTER_OVERRIDES": {"id": UUID},
    "SERVE_INCLUDE_SCHEMA": False,
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    "ENUM_GENERATE_CHOICE_DESCRIPTION": False,
    "ENUM_NAME_OVERRIDES": {
        "GameStatusEnum": ["playing", "won"],
        "RaceKindEnum": ["room", "now", "challenge"],
        "KindEnum": ["turn", "space", "bank", "win"],
        "ReportStatusEnum": ["waiting", "done"],
        "RoomStatusEnum": ["waiting", "starting", "racing", "over"],
    },
}

# Static files

FRONTEND_BUILD_DIR = SITE_DIR / "static" / "app"
STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STORAGES = {"staticfiles": {"BACKEND": "irmgard_site.web.static_storage.StaticStorage"}}
DJANGO_VITE = {
    "default": {"manifest_path": FRONTEND_BUILD_DIR / "manifest.json", "static_url_prefix": "app"}
}
