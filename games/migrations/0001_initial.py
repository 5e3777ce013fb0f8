import uuid

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Game",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("started_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "removed",
                    models.BooleanField(
                        default=False, help_text="Its results are on no leaderboard."
                    ),
                ),
                (
                    "assisted_from",
                    models.PositiveIntegerField(
                        blank=True, help_text="Its seq when the solver first helped.", null=True
                    ),
                ),
                ("watch_key", models.UUIDField(blank=True, editable=False, null=True)),
                ("topic", models.CharField(blank=True, max_length=60)),
                ("opens_at", models.DateTimeField(blank=True, null=True)),
                ("counts_until", models.DateTimeField(blank=True, null=True)),
                (
                    "contends",
                    models.BooleanField(
                        default=False, help_text="The attempt that its contest ranks."
                    ),
                ),
                ("seq", models.PositiveIntegerField(default=0, verbose_name="moves")),
                (
                    "standing",
                    models.PositiveIntegerField(
                        default=0,
                        help_text="The number of the entry that an undo would take back, or 0.",
                    ),
                ),
                ("undos", models.PositiveIntegerField(default=0)),
                ("most_banked", models.PositiveSmallIntegerField(default=0)),
                ("seconds", models.FloatField(blank=True, null=True)),
                ("cards", models.TextField(editable=False)),
                (
                    "origin",
                    models.ForeignKey(
                        blank=True,
                        help_text="For a fork, the game that it first came from.",
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="forks",
                        to="games.game",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="games",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Daily",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("day", models.DateField(unique=True)),
                (
                    "void",
                    models.BooleanField(
                        default=False, help_text="It ranks nobody and breaks no streak."
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "dailies",
            },
        ),
        migrations.CreateModel(
            name="Deal",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "variant",
                    models.CharField(
                        choices=[
                            ("irmgard", "Irmgard"),
                            ("gypsy", "Gypsy"),
                            ("yeast-dough", "Yeast Dough"),
                            ("milligan-harp", "Milligan Harp"),
                            ("eternal-triangle", "Eternal Triangle"),
                        ],
                        max_length=20,
                    ),
                ),
                (
                    "seed",
                    models.CharField(
                        help_text="In decimal, since seeds exceed 64 bits.", max_length=21
                    ),
                ),
                ("sealed_until", models.DateTimeField(blank=True, null=True)),
            ],
        ),
        migrations.CreateModel(
            name="Entry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("move", models.CharField(max_length=4)),
                ("committed_at", models.DateTimeField()),
                ("seconds", models.FloatField(help_text="The game's clock.", null=True)),
                ("turned", models.BooleanField(default=False)),
                ("banked_card", models.CharField(blank=True, max_length=2)),
                (
                    "beneath",
                    models.PositiveIntegerField(
                        default=0, help_text="The entry that stands once this one is taken back."
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "entries",
                "ordering": ["number"],
            },
        ),
        migrations.CreateModel(
            name="Flag",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "ground",
                    models.CharField(
                        choices=[
                            ("pace", "Implausible pace"),
                            ("near_par", "First attempt near par"),
                            ("same_line", "Another player's line"),
                            ("report", "A player's report"),
                        ],
                        max_length=10,
                    ),
                ),
                ("detail", models.TextField()),
                ("raised_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "verdict",
                    models.CharField(
                        choices=[
                            ("open", "To judge"),
                            ("dismissed", "Dismissed"),
                            ("upheld", "Upheld"),
                        ],
                        db_index=True,
                        default="open",
                        max_length=9,
                    ),
                ),
            ],
            options={
                "verbose_name": "flagged result",
            },
        ),
        migrations.CreateModel(
            name="Follow",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("since", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.CreateModel(
            name="Heartbeat",
            fields=[
                ("worker", models.CharField(max_length=300, primary_key=True, serialize=False)),
                ("seen_at", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="Race",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                (
                    "variant",
                    models.CharField(
                        choices=[
                            ("irmgard", "Irmgard"),
                            ("gypsy", "Gypsy"),
                            ("yeast-dough", "Yeast Dough"),
                            ("milligan-harp", "Milligan Harp"),
                            ("eternal-triangle", "Eternal Triangle"),
                        ],
                        max_length=20,
                    ),
                ),
                ("minutes", models.PositiveSmallIntegerField()),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("starts_at", models.DateTimeField(blank=True, null=True)),
            ],
        ),
        migrations.CreateModel(
            name="Result",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("in_contest", models.BooleanField()),
                ("undo_free", models.BooleanField()),
                ("banked", models.PositiveSmallIntegerField()),
                ("moves", models.PositiveIntegerField()),
                ("undos", models.PositiveIntegerField()),
                (
                    "seconds",
                    models.FloatField(help_text="Only a contest ranks by time.", null=True),
                ),
                (
                    "penalty",
                    models.BigIntegerField(
                        help_text="Cards, moves and time as one key; lower is better."
                    ),
                ),
                (
                    "arrival",
                    models.BigIntegerField(
                        help_text="Its entry's id: the last tie-break needs no clock."
                    ),
                ),
                (
                    "listed",
                    models.BooleanField(
                        default=False, help_text="An account's best on its leaderboard."
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Ruling",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("removal", "Removed a result"),
                            ("ban", "Banned"),
                            ("rename", "Renamed"),
                            ("void", "Voided a daily"),
                        ],
                        max_length=7,
                    ),
                ),
                ("old_name", models.CharField(blank=True, max_length=40)),
                ("new_name", models.CharField(blank=True, max_length=40)),
                ("reason", models.TextField()),
                ("made_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("undo_reason", models.TextField(blank=True)),
                ("undone_at", models.DateTimeField(blank=True, null=True)),
            ],
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("taken_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("gave_up", models.BooleanField(default=False)),
            ],
            options={
                "ordering": ["number"],
            },
        ),
        migrations.CreateModel(
            name="Statistics",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "variant",
                    models.CharField(
                        choices=[
                            ("irmgard", "Irmgard"),
                            ("gypsy", "Gypsy"),
                            ("yeast-dough", "Yeast Dough"),
                            ("milligan-harp", "Milligan Harp"),
                            ("eternal-triangle", "Eternal Triangle"),
                        ],
                        max_length=20,
                    ),
                ),
                ("summary", models.JSONField()),
            ],
            options={
                "verbose_name_plural": "statistics",
            },
        ),
        migrations.CreateModel(
            name="Analysis",
            fields=[
                (
                    "game",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="analysis",
                        serialize=False,
                        to="games.game",
                    ),
                ),
                (
                    "seq",
                    models.PositiveIntegerField(help_text="The game's, when the player asked."),
                ),
                ("findings", models.JSONField(editable=False)),
                ("done", models.BooleanField(default=False)),
                (
                    "turns",
                    models.PositiveSmallIntegerField(
                        default=0, help_text="That workers have begun on it."
                    ),
                ),
                (
                    "due_at",
                    models.DateTimeField(
                        default=django.utils.timezone.now,
                        help_text="Its place in the queue, or the end of a worker's lease.",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "analyses",
            },
        ),
        migrations.CreateModel(
            name="Screening",
            fields=[
                (
                    "game",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="screening",
                        serialize=False,
                        to="games.game",
                    ),
                ),
                ("seq", models.PositiveIntegerField()),
                (
                    "fingerprint",
                    models.CharField(
                        blank=True,
                        db_index=True,
                        editable=False,
                        help_text="Shared by games that took one deal the same way.",
                        max_length=64,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Proof",
            fields=[
                (
                    "deal",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="proof",
                        serialize=False,
                        to="games.deal",
                    ),
                ),
                ("line", models.JSONField(default=list, editable=False)),
                (
                    "par",
                    models.PositiveSmallIntegerField(
                        help_text="The moves of the shortest win found, if one was.", null=True
                    ),
                ),
                (
                    "polished",
                    models.BooleanField(
                        default=False, help_text="It has tried to shorten that win."
                    ),
                ),
                (
                    "win_rate",
                    models.FloatField(help_text="Of a player who sees no hidden card.", null=True),
                ),
                (
                    "grade",
                    models.PositiveSmallIntegerField(
                        help_text="From 1, Monday's, to 7.", null=True
                    ),
                ),
                ("difficulty", models.CharField(blank=True, db_index=True, max_length=6)),
            ],
        ),
        migrations.AddField(
            model_name="game",
            name="deal",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="games", to="games.deal"
            ),
        ),
        migrations.AddIndex(
            model_name="deal",
            index=models.Index(
                condition=models.Q(("sealed_until__isnull", False)),
                fields=["sealed_until"],
                name="sealed_deals",
            ),
        ),
        migrations.AddConstraint(
            model_name="deal",
            constraint=models.UniqueConstraint(fields=("variant", "seed"), name="one_deal_a_seed"),
        ),
        migrations.AddField(
            model_name="daily",
            name="deal",
            field=models.OneToOneField(
                on_delete=django.db.models.deletion.PROTECT, related_name="daily", to="games.deal"
            ),
        ),
        migrations.AddField(
            model_name="entry",
            name="game",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="entries",
                to="games.game",
            ),
        ),
        migrations.AddField(
            model_name="flag",
            name="game",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="flags", to="games.game"
            ),
        ),
        migrations.AddField(
            model_name="flag",
            name="reporter",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="reports",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="flag",
            name="twin",
            field=models.ForeignKey(
                blank=True,
                help_text="The game whose line it matches.",
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="games.game",
            ),
        ),
        migrations.AddField(
            model_name="follow",
            name="followed",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="followers",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="follow",
            name="follower",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="follows",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="race",
            name="deal",
            field=models.OneToOneField(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="race",
                to="games.deal",
            ),
        ),
        migrations.AddField(
            model_name="race",
            name="rematch",
            field=models.OneToOneField(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="games.race",
            ),
        ),
        migrations.AddField(
            model_name="result",
            name="deal",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="results",
                to="games.deal",
            ),
        ),
        migrations.AddField(
            model_name="result",
            name="game",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="results",
                to="games.game",
            ),
        ),
        migrations.AddField(
            model_name="result",
            name="player",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="results",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="ruling",
            name="daily",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="rulings",
                to="games.daily",
            ),
        ),
        migrations.AddField(
            model_name="ruling",
            name="game",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="rulings",
                to="games.game",
            ),
        ),
        migrations.AddField(
            model_name="ruling",
            name="made_by",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="rulings_made",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="ruling",
            name="player",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="rulings",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="ruling",
            name="undone_by",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="rulings_undone",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="player",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="seats",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="race",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="seats",
                to="games.race",
            ),
        ),
        migrations.AddField(
            model_name="statistics",
            name="player",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="statistics",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddIndex(
            model_name="analysis",
            index=models.Index(
                condition=models.Q(("done", False)), fields=["due_at"], name="analyses_owed"
            ),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(fields=["player", "started_at"], name="games_in_order"),
        ),
        migrations.AddConstraint(
            model_name="game",
            constraint=models.UniqueConstraint(
                condition=models.Q(("contends", True)),
                fields=("player", "deal"),
                name="one_attempt",
            ),
        ),
        migrations.AddConstraint(
            model_name="game",
            constraint=models.UniqueConstraint(
                condition=models.Q(("watch_key__isnull", False)),
                fields=("watch_key",),
                name="one_game_a_watch_key",
            ),
        ),
        migrations.AddConstraint(
            model_name="entry",
            constraint=models.UniqueConstraint(fields=("game", "number"), name="one_entry_a_place"),
        ),
        migrations.AddConstraint(
            model_name="flag",
            constraint=models.UniqueConstraint(
                fields=("game", "reporter"), name="one_report_a_player"
            ),
        ),
        migrations.AddConstraint(
            model_name="flag",
            constraint=models.UniqueConstraint(
                condition=models.Q(("reporter", None)),
                fields=("game", "ground"),
                name="one_finding_a_ground",
            ),
        ),
        migrations.AddConstraint(
            model_name="follow",
            constraint=models.UniqueConstraint(
                fields=("follower", "followed"), name="one_follow_a_pair"
            ),
        ),
        migrations.AddIndex(
            model_name="result",
            index=models.Index(
                condition=models.Q(("listed", True)),
                fields=["deal", "in_contest", "undo_free", "penalty", "arrival"],
                name="leaderboard_order",
            ),
        ),
        migrations.AddIndex(
            model_name="result",
            index=models.Index(fields=["player", "deal"], name="own_results"),
        ),
        migrations.AddConstraint(
            model_name="result",
            constraint=models.UniqueConstraint(
                fields=("game", "in_contest", "undo_free"), name="one_result_a_leaderboard"
            ),
        ),
        migrations.AddConstraint(
            model_name="result",
            constraint=models.UniqueConstraint(
                condition=models.Q(("listed", True)),
                fields=("player", "deal", "in_contest", "undo_free"),
                name="one_row_a_player",
            ),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(fields=("race", "player"), name="one_seat_a_player"),
        ),
        migrations.AddConstraint(
            model_name="statistics",
            constraint=models.UniqueConstraint(
                fields=("player", "variant"), name="one_summary_a_variant"
            ),
        ),
    ]
