from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import models


def site_languages() -> list[tuple[str, str]]:
    return list(settings.LANGUAGES)


class LegalNotice(models.Model):
    """Who runs the site (its Impressum), in one language. Saving it publishes it."""

    language = models.CharField(
        max_length=15,
        unique=True,
        choices=site_languages,
        help_text="One notice is enough: a language that has none shows another's.",
    )
    text = models.TextField(
        max_length=10_000,
        blank=True,
        help_text="Plain text, such as your name and postal address. Line breaks are kept.",
    )
    contact = models.EmailField(
        "contact address",
        blank=True,
        help_text="Everybody can read it, under the notice and on the privacy page.",
    )

    def __str__(self) -> str:
        return f"Legal notice ({self.get_language_display()})"

    def clean(self) -> None:
        if not (self.text or self.contact):
            raise ValidationError("Give a text, a contact address or both.")
