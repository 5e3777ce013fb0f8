import uuid
from collections.abc import Callable
from typing import ClassVar

from django.contrib.auth.models import AbstractUser, UserManager
from django.core.validators import MaxLengthValidator, RegexValidator
from django.db import models
from django.db.models.functions import Lower
from django.utils import timezone

NAME_VALIDATORS: list[Callable[[str], None]] = [
    RegexValidator(
        r"\A[A-Za-z0-9][A-Za-z0-9_.-]*\Z",
        "Use letters A to Z, digits and _ . - only, starting with a letter or digit.",
    ),
    MaxLengthValidator(30, "A name has at most 30 characters."),
]


class Users(UserManager["User"]):
    def named(self, name: str) -> models.QuerySet["User"]:
        """Matches a name in any case. Unlike `iexact`, this can use the index on names."""
        return self.alias(folded=Lower("username")).filter(folded=name.lower())

    def get_by_natural_key(self, username: str | None) -> "User":
        return self.named(username or "").get()


class User(AbstractUser):
    """An account, or a guest: a row that a session names, never logged in to Django's auth."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    username = models.CharField(
        "name",
        max_length=40,
        unique=True,
        validators=NAME_VALIDATORS,
        error_messages={"unique": "That name is taken."},
    )
    is_guest = models.BooleanField("guest", default=False)
    is_private = models.BooleanField("private profile", default=False)
    bot_since = models.DateTimeField(null=True, blank=True)
    merged_into = models.ForeignKey(
        "self", models.CASCADE, null=True, blank=True, related_name="merged_guests"
    )

    objects: ClassVar[Users] = Users()

    password_was_replaced = False
    """Not stored. True on the instance that `replace_password` has just dealt with."""

    class Meta:
        verbose_name = "player"
        constraints = [
            models.UniqueConstraint(
                Lower("username"),
                name="one_name_whatever_its_case",
                violation_error_message="That name is taken.",
            )
        ]

    @property
    def name(self) -> str | None:
        return None if self.is_guest else self.username

    @property
    def may_play(self) -> bool:
        return self.is_active and self.merged_into_id is None

    @property
    def is_bot(self) -> bool:
        return self.bot_since is not None

    @property
    def is_ranked(self) -> bool:
        return self.is_active and not self.is_guest and not self.is_bot

    def answers_to(self, player_id: uuid.UUID) -> bool:
        """Whether an id is this player's, or that of a guest merged into them."""
        return player_id == self.pk or self.merged_guests.filter(pk=player_id).exists()


class Token(models.Model):
    """Lets a script act as an account."""

    account = models.ForeignKey(User, models.CASCADE, related_name="tokens")
    label = models.CharField(max_length=60)
    digest = models.CharField(max_length=64, unique=True, editable=False)
    created_at = models.DateTimeField(default=timezone.now)
    used_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["created_at"]

    def __str__(self) -> str:
        return self.label


class Attempt(models.Model):
    """One try, counted against a rate limit until it expires. The key is a hash."""

    key = models.CharField(max_length=100, db_index=True)
    expires_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return self.key
