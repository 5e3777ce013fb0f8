import uuid

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0003_tune_results"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="game",
            name="one_attempt",
        ),
        migrations.RemoveConstraint(
            model_name="seat",
            name="one_seat_a_player",
        ),
        migrations.AddField(
            model_name="game",
            name="banned_at_close",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="game",
            name="bot_at_close",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="game",
            name="counted_banked",
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="game",
            name="counted_moves",
            field=models.PositiveIntegerField(default=0, help_text="In time for its contest."),
        ),
        migrations.AddField(
            model_name="game",
            name="counted_stock",
            field=models.PositiveSmallIntegerField(
                blank=True,
                help_text="The cards in its stock before its first late move.",
                null=True,
            ),
        ),
        migrations.AddField(
            model_name="game",
            name="guest_at_close",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="game",
            name="played_by_bot",
            field=models.BooleanField(default=False, help_text="A bot made a move in it."),
        ),
        migrations.AddField(
            model_name="game",
            name="shared_at",
            field=models.DateTimeField(
                blank=True, editable=False, help_text="When it was given its watch key.", null=True
            ),
        ),
        migrations.AddField(
            model_name="race",
            name="series",
            field=models.UUIDField(
                db_index=True,
                default=uuid.uuid4,
                help_text="Shared by a race and all its rematches.",
            ),
        ),
        migrations.AddField(
            model_name="race",
            name="deleted_winner_order",
            field=models.JSONField(
                blank=True,
                help_text="The sort key of a winner who deleted their account.",
                null=True,
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="banned_at_close",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="seat",
            name="game",
            field=models.OneToOneField(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="seat",
                to="games.game",
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="guest_number",
            field=models.PositiveIntegerField(
                blank=True,
                help_text="In a guest's name. It stays the same in rematches.",
                null=True,
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="is_second",
            field=models.BooleanField(
                default=False,
                help_text="A guest finished in it, then signed in as one of their rivals.",
            ),
        ),
        migrations.AlterField(
            model_name="game",
            name="removed",
            field=models.BooleanField(default=False, help_text="By a moderator's ruling."),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(fields=["race", "number"], name="seats_in_order"),
        ),
        migrations.AddConstraint(
            model_name="game",
            constraint=models.UniqueConstraint(
                condition=models.Q(("contends", True), ("topic__startswith", "daily.")),
                fields=("player", "deal"),
                name="one_attempt_a_daily",
            ),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(
                condition=models.Q(("is_second", False)),
                fields=("race", "player"),
                name="one_own_seat",
            ),
        ),
    ]
