import uuid
from collections.abc import Callable, Iterable
from typing import Any, ClassVar

from django.contrib.auth.models import AbstractUser, UserManager
from django.core.exceptions import ValidationError
from django.db import models
from django.db.models import Q
from django.db.models.functions import Lower
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts import names
from accounts.name_rules import validate_name

NAME_VALIDATORS: list[Callable[[str], None]] = [validate_name]
NAME_TAKEN = _("That name is taken.")
SKELETONS = ("skeleton", "folded_skeleton")


def _columns_for(name: str) -> dict[str, Any]:
    return {**names.keys_of(name)._asdict(), "is_old_lookalike": False}


class UserQuerySet(models.QuerySet["User"]):
    def update(self, **fields: Any) -> int:
        """A new name brings its keys with it."""
        name = fields.get("username")
        return super().update(**fields, **_columns_for(name) if isinstance(name, str) else {})


class Users(UserManager["User"]):
    def get_queryset(self) -> UserQuerySet:
        return UserQuerySet(self.model, using=self._db)

    def named(self, name: str) -> models.QuerySet["User"]:
        """Matches a name however it is typed: see `names.fold`."""
        folded = names.fold(name)
        # Postgres refuses a query that holds a NUL.
        if "\0" in folded:
            return self.none()
        # Guests, and rows that were inserted in bulk, have no keys.
        without_keys = Q(folded_name=None, lowered=folded)
        return self.alias(lowered=Lower("username")).filter(Q(folded_name=folded) | without_keys)

    def get_by_natural_key(self, username: str | None) -> "User":
        return self.named(username or "").get()

    def stored_name(self, typed: str) -> str:
        """For Django's and allauth's own look-ups, which miss other ways of typing a name."""
        return self.named(typed).values_list("username", flat=True).first() or typed

    def resembling(self, name: str) -> models.QuerySet["User"]:
        keys = names.keys_of(name)
        # The second finds "Tom" for a name in Cyrillic capitals that reads as "TOM".
        folded = [keys.folded_skeleton, names.keys_of(keys.skeleton).folded_skeleton]
        return self.filter(Q(skeleton=keys.skeleton) | Q(folded_skeleton__in=folded))

    def validate_free(self, name: str) -> None:
        """Gives the reason for which the database would refuse a new account of this name."""
        if self.named(name).exists():
            raise ValidationError(NAME_TAKEN)
        if other := self.resembling(name).order_by("date_joined").first():
            message = _(
                "That name looks too much like “%(name)s”, which is taken. "
                "Choose one that is easier to tell apart."
            )
            raise ValidationError(message % {"name": other.username})


class User(AbstractUser):
    """An account, or a guest: a row that a session names, never logged in to Django's auth."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    username = models.CharField(
        "name",
        max_length=40,
        unique=True,
        validators=NAME_VALIDATORS,
        error_messages={"unique": NAME_TAKEN},
    )
    # See `names.NameKeys`. Python works them out, so Postgres and SQLite compare names alike.
    folded_name = models.TextField(null=True, editable=False)  # noqa: DJ001
    skeleton = models.TextField(null=True, editable=False)  # noqa: DJ001
    folded_skeleton = models.TextField(null=True, editable=False)  # noqa: DJ001
    is_old_lookalike = models.BooleanField(default=False, db_default=False, editable=False)
    """The name resembles an older one, but was chosen before that was refused, and so is kept."""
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
        indexes = [models.Index(fields=[key], name=f"names_by_{key}") for key in SKELETONS]
        constraints = [
            models.UniqueConstraint(
                Lower("username"),
                name="one_name_whatever_its_case",
                violation_error_message="That name is taken.",
            ),
            models.UniqueConstraint(fields=["folded_name"], name="one_name_however_typed"),
            *(
                models.UniqueConstraint(
                    fields=[key], condition=Q(is_old_lookalike=False), name=f"one_name_per_{key}"
                )
                for key in SKELETONS
            ),
        ]

    def save(self, *args: Any, update_fields: Iterable[str] | None = None, **kwargs: Any) -> None:
        fields = None if update_fields is None else set(update_fields)
        if not self.is_guest and (fields is None or "username" in fields):
            columns = _columns_for(self.username)
            if self.folded_name == columns["folded_name"]:
                del columns["is_old_lookalike"]
            for column, value in columns.items():
                setattr(self, column, value)
            fields = fields and fields | set(columns)
        super().save(*args, update_fields=fields, **kwargs)

    @classmethod
    def normalize_username(cls, username: Any) -> Any:
        return names.tidy(username) if isinstance(username, str) else username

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
