from typing import Any

from django.db import migrations, models

import accounts.name_rules
from accounts.names import NameKeys, keys_of


def store_keys(apps: Any, schema_editor: Any) -> None:
    """Where names look alike, all are kept, and all but the oldest are marked."""
    users = apps.get_model("accounts", "User").objects.using(schema_editor.connection.alias)
    named = list(users.filter(is_guest=False).order_by("date_joined", "pk").only("username"))
    folded_names, skeletons, folded_skeletons = set(), set(), set()
    for user in named:
        keys = keys_of(user.username)
        user.folded_name, user.skeleton, user.folded_skeleton = keys
        user.is_old_lookalike = (
            keys.skeleton in skeletons or keys.folded_skeleton in folded_skeletons
        )
        # Only a script that skipped validation can have made two names that fold alike.
        if keys.folded_name in folded_names:
            user.folded_name = None
        folded_names.add(keys.folded_name)
        skeletons.add(keys.skeleton)
        folded_skeletons.add(keys.folded_skeleton)
    users.bulk_update(named, [*NameKeys._fields, "is_old_lookalike"], batch_size=200)


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0003_attempt"),
        ("auth", "0012_alter_user_first_name_max_length"),
    ]

    operations = [
        migrations.AddField(
            model_name="user",
            name="folded_name",
            field=models.TextField(editable=False, null=True),
        ),
        migrations.AddField(
            model_name="user",
            name="folded_skeleton",
            field=models.TextField(editable=False, null=True),
        ),
        migrations.AddField(
            model_name="user",
            name="is_old_lookalike",
            field=models.BooleanField(db_default=False, default=False, editable=False),
        ),
        migrations.AddField(
            model_name="user",
            name="skeleton",
            field=models.TextField(editable=False, null=True),
        ),
        migrations.AlterField(
            model_name="user",
            name="username",
            field=models.CharField(
                error_messages={"unique": "That name is taken."},
                max_length=40,
                unique=True,
                validators=[accounts.name_rules.validate_name],
                verbose_name="name",
            ),
        ),
        migrations.RunPython(store_keys, migrations.RunPython.noop),
        migrations.AddIndex(
            model_name="user",
            index=models.Index(fields=["skeleton"], name="names_by_skeleton"),
        ),
        migrations.AddIndex(
            model_name="user",
            index=models.Index(fields=["folded_skeleton"], name="names_by_folded_skeleton"),
        ),
        migrations.AddConstraint(
            model_name="user",
            constraint=models.UniqueConstraint(
                fields=("folded_name",), name="one_name_however_typed"
            ),
        ),
        migrations.AddConstraint(
            model_name="user",
            constraint=models.UniqueConstraint(
                condition=models.Q(("is_old_lookalike", False)),
                fields=("skeleton",),
                name="one_name_per_skeleton",
            ),
        ),
        migrations.AddConstraint(
            model_name="user",
            constraint=models.UniqueConstraint(
                condition=models.Q(("is_old_lookalike", False)),
                fields=("folded_skeleton",),
                name="one_name_per_folded_skeleton",
            ),
        ),
    ]
