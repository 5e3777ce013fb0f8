"""The confirmation page that asks a moderator for the reason for an action."""

from collections.abc import Callable, Iterable
from itertools import islice
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import ObjectDoesNotExist
from django.db.models import Model
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse

from accounts.forms import NameField
from accounts.models import NAME_VALIDATORS
from accounts.name_rules import validate_not_staff_title
from games.play.refusals import Refusal

MAX_SUBJECTS = 100


class ReasonForm(forms.Form):
    reason = forms.CharField(
        max_length=1000,
        widget=forms.Textarea(attrs={"rows": 4, "class": "vLargeTextField", "autofocus": True}),
        help_text="It is kept with your name. The player can read it, but not who wrote it.",
    )


class RenameForm(ReasonForm):
    name = NameField(
        label="New name",
        validators=[*NAME_VALIDATORS, validate_not_staff_title],
        help_text="They stay signed in, and next sign in with this name.",
    )
    field_order = ["name", "reason"]


def rule_on(
    model_admin: "admin.ModelAdmin[Any]",
    request: HttpRequest,
    subjects: Iterable[Model],
    *,
    title: str,
    act: Callable[..., None],
    form_class: type[ReasonForm] = ReasonForm,
    limit: int = MAX_SUBJECTS,
) -> HttpResponse | None:
    """Shows the form. Once it is valid, runs the action on each subject with the form's values."""
    chosen = list(islice(subjects, limit + 1))
    if not 0 < len(chosen) <= limit:
        problem = f"Choose at most {limit} at a time." if chosen else "There is nothing to undo."
        model_admin.message_user(request, problem, messages.WARNING)
        return None
    form = form_class(request.POST if "reason" in request.POST else None)
    if not form.is_valid():
        return _ask(model_admin, request, {"title": title, "subjects": chosen, "form": form})
    for subject, name in [(subject, str(subject)) for subject in chosen]:
        try:
            act(subject, moderator=request.user, **form.cleaned_data)
        except Refusal as refusal:
            model_admin.message_user(request, f"{name}: {refusal}", messages.WARNING)
        except ObjectDoesNotExist:
            model_admin.message_user(request, f"{name} has just been deleted.", messages.WARNING)
        else:
            model_admin.message_user(request, f"{title}: {name}. Done.", messages.SUCCESS)
    return None


def _ask(
    model_admin: "admin.ModelAdmin[Any]", request: HttpRequest, context: dict[str, Any]
) -> HttpResponse:
    selection = [
        (name, value)
        for name in ("action", "select_across", "_selected_action")
        for value in request.POST.getlist(name)
    ]
    context |= model_admin.admin_site.each_context(request)
    context |= {"opts": model_admin.opts, "selection": selection}
    return TemplateResponse(request, "admin/games/ask_reason.html", context)
