"""Django's rules for passwords, in the site's words."""

from django.contrib.auth import password_validation
from django.utils.translation import gettext as _


class LongEnough(password_validation.MinimumLengthValidator):
    def get_error_message(self) -> str:
        message = _("That password is too short. It needs at least %(least)s characters.")
        return message % {"least": self.min_length}


class NotCommon(password_validation.CommonPasswordValidator):
    def get_error_message(self) -> str:
        return _("That password is too common, so it would be easy to guess.")
