"""Shows a card, and a sequence of shots as icons."""

from collections.abc import Collection, Iterable, Iterator
from typing import Literal, Unpack, cast

import pygame

from wylemuir_sim.rules.catalogue import shot_types
from wylemuir_sim.rules.core.mode import Options
from wylemuir_sim.rules.games.catacombs.traits import BY_ROUND, FAMILY, RETURNS, SHADOW
from wylemuir_sim.rules.model.cards import DISCS, Card, Kind
from wylemuir_sim.rules.model.glossary import MEANINGS
from wylemuir_sim.rules.model.scene import Underway
from wylemuir_sim.rules.model.sequences import Sequence, Shot
from wylemuir_sim.rules.model.traits import ROLE
from wylemuir_sim.rules.model.words import counted, title_of
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.art import theme
from wylemuir_sim.ui.art.text import Face
from wylemuir_sim.ui.reference.rules import open_rule
from wylemuir_sim.ui.widgets import (
    Anchor,
    Badge,
    Button,
    Canvas,
    Column,
    Common,
    Divider,
    Emblem,
    Flow,
    Heading,
    Icon,
    Label,
    Note,
    Parchment,
    Pointer,
    Row,
    Text,
    Widget,
)

_MOST_CLAWS = 2  # W30
_RULES = {Kind.WYVERN: "W30", Kind.ABILITY: "K54"}
_SEQUENCE_RULE = "K15"
_SOURCES = {
    "printed": "It follows the published rules.",
    "reported": "Its values are as a fan recorded them, and were not checked against the card.",
    "house": "Its values are this project's own, not the published game's.",
}
_SPECIAL_RULES = (
    (SHADOW, "Dies only when a hero knocks it off the mat."),
    (RETURNS, "Comes back if killed. You need not kill it."),
    (BY_ROUND, "Takes its sequences in turn, one a round."),
)

Progress = Literal["waiting", "lit", "done", "forgone"]


def shot_summary(shot: Shot, options: Options | None) -> str:
    """Without a match's options, it holds for any match."""
    kind = shot_types().get(shot.name)
    if kind is None:
        return ""
    return kind.summary if options is None else kind.summary_under(options)


def _meanings(shot: Shot, options: Options | None) -> Iterator[tuple[str, str]]:
    """The name of each part of a shot, and a sentence on it."""
    argument = f" {title_of(shot.argument)}" if shot.argument else ""
    yield Shot(shot.name).label.capitalize() + argument, shot_summary(shot, options)
    for part in (*shot.modifiers, shot.transfer):
        if part in MEANINGS:
            yield title_of(part), MEANINGS[part].summary


def _explained(*shots: Shot, options: Options | None = None) -> list[str]:
    parts = dict.fromkeys(part for shot in shots for part in _meanings(shot, options))
    return [f"{name}. {meaning}" if meaning else name for name, meaning in parts]


def meanings(*shots: Shot, options: Options | None = None) -> Widget:
    """What the shots do, with each of their parts told once."""
    return Column(*(Text(line, 13) for line in _explained(*shots, options=options)), gap=2)


class ShotChip(Widget):
    """A shot's icon, with its modifiers before it and its transfer after."""

    def __init__(self, shot: Shot, progress: Progress, size: float, linked: bool) -> None:
        self.icons = [*shot.modifiers, shot.name, *([shot.transfer] if shot.transfer else [])]
        width = size * (1 + 0.62 * (len(self.icons) - 1))
        super().__init__(width=width, height=size, tip="\n".join(_explained(shot)))
        self.shot, self.progress, self.side, self.linked = shot, progress, size, linked

    def on_press(self, pointer: Pointer) -> bool:
        return self.linked and pointer.button == pygame.BUTTON_LEFT

    def on_release(self, pointer: Pointer) -> None:
        if self.hovered and (kind := shot_types().get(self.shot.name)):
            open_rule(self.tree.app, kind.rule)

    def draw(self, canvas: Canvas) -> None:
        ink, aside = theme.CREAM, theme.BRASS_LIGHT
        if self.progress == "lit":
            ink, aside = theme.INK, theme.ON_PARCHMENT.accent
            canvas.plate(self.rect, (255, 232, 150), (236, 178, 66))
            glow = self.rect.inflate(2 * self.px(2), 2 * self.px(2))
            canvas.outline(glow, canvas.inks.accent, 2.5, 8)
        elif self.progress in ("done", "forgone"):
            ink = aside = theme.mix(canvas.inks.muted, canvas.inks.line, 0.5)
            canvas.outline(self.rect, canvas.inks.line)
        else:
            canvas.plate(self.rect, (92, 66, 46), (54, 37, 27))
            canvas.outline(self.rect, theme.BRASS_DARK)
        x: float = self.rect.left
        for index, name in enumerate(self.icons):
            main = index == len(self.shot.modifiers)
            room = self.px(self.side * (1 if main else 0.62))
            nudge = 0 if main else self.px(2) * (1 if index < len(self.shot.modifiers) else -1)
            centre = (x + room / 2 + nudge, self.rect.centery)
            size = self.side * (0.76 if main else 0.54)
            canvas.icon_or_letters(name, centre, size, ink if main else aside)
            x += room
        if self.progress == "done":
            corner = self.rect.right - self.px(4), self.rect.bottom - self.px(4)
            canvas.icon("check", corner, self.side / 2, canvas.inks.good)


class SequenceView(Flow):
    """`done` and `lit` index `sequence.shots`. With `linked`, a click on a shot opens its rule."""

    def __init__(
        self,
        sequence: Sequence,
        done: Collection[int] = (),
        lit: Collection[int] = (),
        size: float = 30,
        linked: bool = False,
        **common: Unpack[Common],
    ) -> None:
        parts: list[Widget] = []
        index = 0
        for group in sequence.groups:
            # Of alternatives that are over, the one that was taken is listed last.
            forgone = [each for each in done if index <= each < index + len(group)][:-1]
            for place, shot in enumerate(group):
                if place and shot.alternative:
                    parts.append(Label("or", size * 0.5, face=Face.ITALIC, tip="Take only one"))
                elif place:
                    parts.append(Label("~", size * 0.6, face=Face.BOLD, tip="In either order"))
                elif index:
                    parts.append(Icon("arrow_right", size * 0.4, "muted", tip="Then"))
                progress: Progress = (
                    "done" if index in done else "lit" if index in lit else "waiting"
                )
                if shot.alternative and index in forgone:
                    progress = "forgone"
                parts.append(ShotChip(shot, progress, size, linked))
                index += 1
        super().__init__(*parts, gap=4, **common)


class _RuleButton(Button):
    def __init__(self, rule: str) -> None:
        super().__init__(
            "", lambda: open_rule(self.tree.app, rule), icon="book", look="quiet", size=13,
            tip="Read the rule",
        )  # fmt: skip


class _Pencil(Button):
    """Shows while the mouse is on its card. The keyboard has F4."""

    focusable = False

    def __init__(self, view: Widget, card: Card) -> None:
        tip = "Change this card in the workshop (F4)"
        super().__init__("", self._open, icon="edit", look="primary", size=11, tip=tip)
        self.view, self.card = view, card

    def _open(self) -> None:
        app = cast(App, self.tree.app)
        app.routes.edit_card(app, self.card)

    def draw(self, canvas: Canvas) -> None:
        if self.view.hovered:
            super().draw(canvas)


def _claw_cost(claws: int) -> Widget:
    if not claws:
        return Label("Free", 13, tone="muted", face=Face.BOLD, width=36, tip="Costs no claws")
    icons = (Icon("claw", 18, "accent") for _ in range(claws))
    tip = f"Costs {counted(claws, 'claw')}. {MEANINGS['claw'].summary}"
    return Row(*icons, gap=0, width=36, tip=tip)


def _sequences(card: Card, current: Underway | None, compact: bool, linked: bool) -> list[Widget]:
    current = current if current and current.card == card.id else None
    # The rules may have changed the sequence under way, and then it alone is shown.
    changed = current is not None and current.sequence not in card.sequences
    is_wordy = card.kind is Kind.WYVERN or any(len(str(each)) > 24 for each in card.sequences)
    lines: list[Widget] = []
    for index, sequence in enumerate([current.sequence] if current and changed else card.sequences):
        active = current if current and current.sequence == sequence else None
        done, lit = (active.done, active.available) if active else ((), ())
        shots = SequenceView(sequence, done, lit, 26 if compact else 30, linked)
        lead = None
        if card.kind is Kind.WYVERN and not changed:
            lead = _claw_cost(min(index, _MOST_CLAWS))
        elif len(card.sequences) > 1 and not changed:
            lead = Label("or" if index else "", 15, face=Face.ITALIC, tone="muted", width=18)
        words = None if compact else Note(sequence.label, 13)
        if is_wordy:
            below = Row(Widget(width=lead.width if lead else 0), words, gap=4) if words else None
            lines.append(Column(Row(lead, shots, gap=4), below, gap=1))
        else:
            lines.append(Row(lead, Flow(shots, words, gap=6, grow=1), gap=6))
    return lines


def _facts(card: Card, health: int | None, priced: bool) -> list[Widget]:
    facts: list[Widget] = []
    if (now := card.health if health is None else health) is not None:
        is_within = health is not None and card.health and now <= card.health
        words = f"{now}/{card.health}" if is_within else str(now)
        number = Label(words, 15, face=Face.BOLD)
        facts.append(Row(Icon("health", 15, "danger"), number, gap=3, tip="Health"))
    if card.cost and priced:
        facts.append(Label(f"Costs {card.cost}", 13, face=Face.BOLD))
    if card.kind is Kind.MONSTER and card.gold:
        gold = Label(str(card.gold), 15, face=Face.BOLD)
        facts.append(Row(Icon("gold", 15, "accent"), gold, gap=3, tip="Gold for killing it"))
    if badge := source_badge(card):
        facts.append(badge)
    return facts


def source_badge(card: Card) -> Widget | None:
    """Where its values come from. An owner's card has none."""
    tip = _SOURCES.get(card.source)
    return Badge(card.source.title(), theme.PARCHMENT_DARK, 11, tip=tip) if tip else None


def special_rules(card: Card) -> Iterator[Widget]:
    """What its shots do not tell. Even the shortest view of a card shows these."""
    for trait, rule in _SPECIAL_RULES:
        if trait.of(card):
            yield Row(Icon("warning", 16, "accent"), Text(rule, 13, face=Face.BOLD, grow=1), gap=5)


def _kind_of(card: Card) -> str:
    """A card of a mode's own kind goes by its role there."""
    if card.kind is Kind.SPECIAL and ROLE.of(card):
        kind = ROLE.of(card)
    else:
        words = card.size, FAMILY.of(card), card.kind
        kind = " ".join(filter(None, words)) if card.kind in DISCS else card.kind
    return kind.replace("_", " ").capitalize()


def _defences(card: Card) -> Iterator[Widget]:
    for verb, names, tip in (
        ("Nullifies", card.nullifies, "These do nothing to it."),
        ("Reflects", card.reflects, "These do nothing to it, and hurt the shooter."),
    ):
        if names:
            words = Text(f"{verb} {', '.join(names)}".replace("_", " "), 13, face=Face.BOLD, grow=1)
            yield Row(Icon("shield", 16, "accent"), words, gap=5, tip=tip)


class CardView(Parchment):
    """A card. `current` lights the shot to take, and `extras` go at its foot.

    `compact` leaves out the words. `linked` lets it open the rules; turn it off inside a button.
    Turn `priced` off if the cost is among the extras. `editable` leads to the workshop.
    """

    def __init__(
        self,
        card: Card,
        team: str | None = None,
        current: Underway | None = None,
        health: int | None = None,
        extras: Iterable[Widget | None] = (),
        compact: bool = False,
        *,
        name: str | None = None,
        linked: bool = True,
        priced: bool = True,
        editable: bool = True,
        colour_blind: bool = False,
        edge: theme.Colour | None = None,
        **common: Unpack[Common],
    ) -> None:
        rim = theme.team_colour(team, colour_blind) if team else theme.BRASS_DARK
        rule = _RULES.get(card.kind, _SEQUENCE_RULE if card.sequences else None)
        title = Column(
            Heading(name or card.name, 18 if compact else 20, tone="text", lines=3),
            Flow(
                Text(_kind_of(card), 13, tone="muted"),
                *_facts(card, health, priced),
                gap=6,
            ),
            gap=0,
            grow=1,
        )
        emblem = Widget(
            Emblem(card.art, 46 if compact else 60, card.kind, rim),
            Anchor(_Pencil(self, card), 0, 0) if editable else None,
        )
        sequences = _sequences(card, current, compact, linked)
        shows_text = card.text and not (compact and sequences)
        super().__init__(
            Row(emblem, title, _RuleButton(rule) if linked and rule else None),
            *special_rules(card),
            Text(card.text, 15, face=Face.ITALIC) if shows_text else None,
            Divider() if sequences else None,
            *sequences,
            *_defences(card),
            *extras,
            gap=5 if compact else 6,
            pad=10 if compact else 12,
            edge=edge,
            **common,
        )
        self.card = card
