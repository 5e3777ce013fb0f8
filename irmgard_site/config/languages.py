"""The site's languages, each under its own name. docs/languages.md says how to add one."""

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("de", "Deutsch"), ("fr", "Français")]
