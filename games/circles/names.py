from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

MOST_LETTERS = 40


def validate_circle_name(name: str) -> None:
    if not name.isprintable() or not any(map(str.isalnum, name)):
        raise ValidationError(_("A name needs a letter or a digit, and no invisible characters."))
