"""The end of a game: who won, what each player did, and a rematch."""

from collections.abc import Callable, Sequence
from functools import partial

from wylemuir_sim.game.history import Node
from wylemuir_sim.players.computer.levels import one_level_on
from wylemuir_sim.players.seats import side_name
from wylemuir_sim.rules.model.cards import CHARACTERS
from wylemuir_sim.rules.model.scene import Scene
from wylemuir_sim.rules.model.setup import Player
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.art import theme
from wylemuir_sim.ui.art.text import Face
from wylemuir_sim.ui.play.session import Session
from wylemuir_sim.ui.play.tally import Tally, tallies
from wylemuir_sim.ui.widgets import (
    Anchor,
    Button,
    Column,
    Dialog,
    Divider,
    Emblem,
    Fitted,
    Flow,
    Heading,
    Icon,
    Key,
    Label,
    Note,
    Parchment,
    Row,
    Scroll,
    Text,
    Widget,
)

_COLUMNS = {"Shots": 60, "Hits": 60, "Damage": 70, "Unseatings": 86}
_NAME = 190
_MOST_EMBLEMS = 6


def _score(scene: Scene) -> str:
    """The final count, where the sides raced for the same thing."""
    units = {side.unit for side in scene.sides}
    if len(units) != 1 or units == {"health"}:
        return ""
    ranked = sorted(scene.sides, key=lambda side: -(side.count or 0))
    return "  ·  ".join(f"{side.name} {side.count or 0}" for side in ranked)


class Victory(Dialog):
    app: App
    shade = 0.45

    def __init__(
        self,
        session: Session,
        winner: str,
        rematch: Callable[..., object],
        watch: Callable[[Node], object],
        replay: Callable[..., object],
    ) -> None:
        super().__init__(session.table.app)
        self.session, self.winner, self.rematch, self.watch = session, winner, rematch, watch
        self.replay = replay
        self.tallies = tallies(session.history)

    def _colour(self, team: str) -> theme.Colour:
        return theme.team_colour(team, self.app.settings.colour_blind)

    def _line(self, player: Player, tally: Tally) -> Widget:
        icon = Icon(
            "crown" if player.team == self.winner else "person", 20, self._colour(player.team)
        )
        counts = len(tally.feats), tally.hits, tally.damage, tally.unseatings
        cells = (
            Label(str(count), 18, align="centre", width=width)
            for count, width in zip(counts, _COLUMNS.values(), strict=True)
        )
        best: Widget = Note("None", grow=1)
        if tally.best:
            again = partial(self.close_then, partial(self.watch, tally.best.node))
            watch = Button("", again, icon="slow_motion", size=13, tip="Watch this shot")
            best = Row(Text(str(tally.best), 14, lines=3, grow=1), watch, grow=1)
        side = side_name(self.session.scene, player.team)
        who = Column(
            Fitted(player.name, (16, 14), Face.BOLD, lines=2),
            Label(side, 12, tone="muted") if side != player.name else None,
            gap=0,
            grow=1,
        )
        return Row(Row(icon, who, width=_NAME), *cells, best)

    @property
    def _lone_team(self) -> str | None:
        """The people's team, where they are all on one side against the computer."""
        players = self.session.history.setup.players
        people = {player.team for player in players if not player.computer}
        if len(people) != 1 or all(player.team in people for player in players):
            return None
        return people.pop()

    def _verdict(self) -> str | None:
        return self._lone_team and ("You win!" if self._lone_team == self.winner else "You lose")

    def _fairer_rematch(self) -> Widget | None:
        team, players = self._lone_team, self.session.history.setup.players
        step, words = (1, "Harder rematch") if team == self.winner else (-1, "Easier rematch")
        changed = tuple(p if p.team == team else one_level_on(p, step) for p in players)
        if team is None or changed == players:
            return None
        return self.answer(words, partial(self.rematch, changed))

    def keys(self) -> Sequence[Key]:
        return [Key("ctrl+enter", "Rematch", partial(self.close_then, self.rematch))]

    def build(self) -> Widget:
        scene, colour = self.session.scene, self._colour(self.winner)
        own = (p.card for p in scene.pieces if p.team == self.winner)
        victors = list({c.id: c for c in own if c.kind in CHARACTERS or c.fixed}.values())
        emblems = (Emblem(card.art, 64, card.kind, colour) for card in victors[:_MOST_EMBLEMS])
        name = side_name(scene, self.winner)
        told = [event.text for event in self.session.shown.events if event.kind == "won"]
        verdict, why = self._verdict(), "".join(told[-1:])
        if verdict is None:  # The heading then says as much.
            why = why.removeprefix(f"Victory for {name}: ")
        head = Column(
            Row(
                Icon("trophy", 44, theme.BRASS_DARK), *emblems, Icon("trophy", 44, theme.BRASS_DARK)
            ),
            Heading(verdict or f"Victory for {name}!", 40, lines=1),
            Note(f"{why[0].upper()}{why[1:]}.", 16) if why else None,
            Label(_score(scene), 18, face=Face.BOLD) if _score(scene) else None,
            align="centre",
            gap=2,
        )
        titles = (Note(title, align="centre", width=width) for title, width in _COLUMNS.items())
        lines = (self._line(player, tally) for player, tally in self.tallies.items())
        buttons = Flow(
            # Space skips the last shot, and one press too many must not begin another game.
            self.answer("Look at the table", default=True),
            Button("Review", partial(self.replay, review=True), icon="chart"),
            Button("Watch the replay", self.replay),
            self.answer("Main menu", self.app.home),
            self._fairer_rematch(),
            self.answer("Rematch", self.rematch, "primary"),
            justify="centre",
            gap=10,
        )
        table = Scroll(Row(Note("Player", width=_NAME), *titles, Note("Best shot", grow=1)), *lines)
        sheet = Parchment(
            head, Divider(), table, buttons, pad=(28, 22), gap=12, width=840, edge=colour
        )
        return Anchor(sheet, pad=16)
