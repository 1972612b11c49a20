"""The end of a game: who won, what each person did, the best shots, and what comes next."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from wylemuir_sim.files.people import is_seat_name
from wylemuir_sim.game_night.digests import Digest, keep_digest
from wylemuir_sim.game_night.evenings import side_words, up_next
from wylemuir_sim.game_night.highlights import Award, Highlight, awards, best_shots
from wylemuir_sim.game_night.schedule import Schedule
from wylemuir_sim.game_night.tally import Tally, tallies
from wylemuir_sim.players.computer.levels import one_level_on
from wylemuir_sim.players.review.results import Review
from wylemuir_sim.players.review.reviewer import Reviewer, review_workers
from wylemuir_sim.players.seats import side_name
from wylemuir_sim.reviews import keep_review, kept_review
from wylemuir_sim.rules.model.cards import CHARACTERS
from wylemuir_sim.rules.model.scene import Scene
from wylemuir_sim.rules.model.setup import Player
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.art import theme
from wylemuir_sim.ui.art.text import Face
from wylemuir_sim.ui.play.honours import ShotReel, award_line, emblem_of
from wylemuir_sim.ui.play.session import Session
from wylemuir_sim.ui.widgets import (
    Anchor,
    Badge,
    Boxed,
    Button,
    Clickable,
    Column,
    Dialog,
    Divider,
    Emblem,
    Fitted,
    Flow,
    Grid,
    Icon,
    Key,
    Label,
    Note,
    Parchment,
    ProgressBar,
    Row,
    Scroll,
    Spacer,
    Widget,
)

_COLUMNS = {"Shots": 46, "Hits": 40, "Damage": 58, "Unseatings": 76, "Accuracy": 62}
_MOST_EMBLEMS = 4
_WIDEST = 1080
_REEL_SHARE = 0.37  # Of the sheet's width.
_BEFORE_REVIEWING = 1.5  # Seconds, so that someone who goes straight on starts no workers.


def _score(scene: Scene) -> str:
    """The final count, where the sides raced for the same thing."""
    units = {side.unit for side in scene.sides}
    if len(units) != 1 or units == {"health"}:
        return ""
    ranked = sorted(scene.sides, key=lambda side: -(side.count or 0))
    return "  ·  ".join(f"{side.name} {side.count or 0}" for side in ranked)


def onward_words(evening: Schedule | None) -> str:
    if evening is None:
        return "Rematch"
    return "Next game" if evening.next else "Final score"


class Victory(Dialog):
    """In a game of an `evening`, `rematch` leads on to the next one."""

    app: App
    shade = 0.45

    def __init__(
        self,
        session: Session,
        winner: str,
        rematch: Callable[..., object],
        replay: Callable[..., object],
        evening: Schedule | None,
    ) -> None:
        super().__init__(session.table.app)
        self.session, self.winner, self.rematch, self.replay = session, winner, rematch, replay
        self.evening, self.people = evening, self.app.company.people
        self.line, self.tallies = session.history.node.path(), tallies(session.history)
        self.review: Review | None = None
        self.reel = ShotReel(self.app, self.line, best_shots(self.tallies, None))
        self._workers = review_workers()
        self._reviewer = Reviewer(session.history, self._workers, self.line)
        self._review_at = self.app.time + _BEFORE_REVIEWING
        self._bar = ProgressBar(0, height=6, width=90)

    def on_show(self) -> None:
        if self.review is None and (review := kept_review(self.session.history, self.line)):
            self._take_up(review)

    def on_leave(self) -> None:
        self._workers.close()

    def _take_up(self, review: Review) -> None:
        history = self.session.history
        self.review = review
        self.reel.revise(best_shots(self.tallies, review))
        self._workers.close()
        if history.source and self.line == history.main_line():
            keep_digest(*history.source, Digest.of(history, review))
        self.refresh()

    def advance(self, seconds: float) -> None:
        if self.reel.advance(seconds):
            self.refresh()
        if self.review is None and self.app.time >= self._review_at:
            if self._reviewer.advance():
                self._bar.share = self._reviewer.progress
                self.app.redraw()
            if self._reviewer.is_done:
                keep_review(self.session.history, self._reviewer.review, self.line)
                self._take_up(self._reviewer.review)

    def _colour(self, team: str) -> theme.Colour:
        return theme.team_colour(team, self.app.settings.colour_blind)

    @property
    def _lone_team(self) -> str | None:
        """The people's team, where they are all on one side against the computer."""
        players = self.session.history.setup.players
        people = {player.team for player in players if not player.computer}
        if len(people) != 1 or all(player.team in people for player in players):
            return None
        return people.pop()

    def _verdict(self) -> str | None:
        if self._lone_team == self.winner:
            return "You win!" if is_seat_name(self._winners()) else None
        return self._lone_team and "You lose"

    def _fairer_rematch(self) -> Widget | None:
        team, players = self._lone_team, self.session.history.setup.players
        step, words = (1, "Harder rematch") if team == self.winner else (-1, "Easier rematch")
        changed = tuple(p if p.team == team else one_level_on(p, step) for p in players)
        if team is None or changed == players:
            return None
        return self.answer(words, partial(self.rematch, changed))

    @property
    def _onward(self) -> str:
        return onward_words(self.evening)

    def keys(self) -> Sequence[Key]:
        return [Key("ctrl+enter", self._onward, partial(self.close_then, self.rematch))]

    # Layout

    @property
    def _width(self) -> float:
        return min(_WIDEST, self.app.units[0] - 32)

    def _winners(self) -> str:
        """The people by name, unless one of them has none."""
        own = [each for each in self.session.history.setup.players if each.team == self.winner]
        if not own or any(is_seat_name(each.name) and not each.computer for each in own):
            return side_name(self.session.scene, self.winner)
        names = dict.fromkeys(None if each.computer else each.name for each in own)
        return side_words(tuple(names), self.people)

    def _head(self) -> Widget:
        scene, colour = self.session.scene, self._colour(self.winner)
        own = (p.card for p in scene.pieces if p.team == self.winner)
        victors = list({c.id: c for c in own if c.kind in CHARACTERS or c.fixed}.values())
        emblems = (Emblem(card.art, 48, card.kind, colour) for card in victors[:_MOST_EMBLEMS])
        told = [event.text for event in self.session.shown.events if event.kind == "won"]
        why = "".join(told[-1:]).removeprefix(f"Victory for {side_name(scene, self.winner)}: ")
        facts = filter(None, (why and f"{why[0].upper()}{why[1:]}.", _score(scene)))
        heading = self._verdict() or f"Victory for {self._winners()}!"
        words = Column(
            Fitted(heading, (34, 28, 22, 18), Face.TITLE, "accent", lines=2),
            Note("  ·  ".join(facts), 15),
            gap=0,
            grow=1,
        )
        return Row(Icon("trophy", 44, theme.BRASS_DARK), words, Row(*emblems, gap=4), gap=12)

    def _line(self, player: Player, tally: Tally) -> Widget:
        summary = self.review and self.review.players.get(player.name)
        accuracy = f"{summary.accuracy:.0f}" if summary and summary.accuracy is not None else "–"
        counts = len(tally.feats), tally.hits, tally.damage, tally.unseatings, accuracy
        cells = (
            Label(str(count), 17, align="centre", width=width)
            for count, width in zip(counts, _COLUMNS.values(), strict=True)
        )
        emblem = emblem_of(None if player.computer else player.name, self.people, 26)
        name = Fitted(self.people.name_now(player.name), (16, 14), Face.BOLD, lines=2, grow=1)
        return Row(emblem, name, *cells, gap=4)

    def _teams(self) -> Iterator[Widget]:
        teams = dict.fromkeys(player.team for player in self.tallies)
        for place, team in enumerate(sorted(teams, key=lambda team: team != self.winner)):
            badge = Badge(side_name(self.session.scene, team), self._colour(team), 13)
            crown = Icon("crown", 18, theme.BRASS_DARK) if team == self.winner else None
            titles = (Note(title, 13, align="centre", width=w) for title, w in _COLUMNS.items())
            yield Row(badge, crown, Spacer(), *(() if place else titles), gap=4)
            yield from (self._line(p, tally) for p, tally in self.tallies.items() if p.team == team)

    def _award(self, award: Award) -> Widget:
        line = award_line(award, self.people)
        if award.move is None:
            return line
        shot = Highlight(0, award.move, award.player, award.words)
        return Clickable(line, partial(self.reel.show, shot), tip="Watch this shot")

    def _awards(self) -> Widget | None:
        if self.review is None:
            return Row(Note("Reviewing the game, for the awards and the best shots"), self._bar)
        earned = awards(self.tallies, self.review)
        return Grid(*map(self._award, earned), columns=2, gap=4) if earned else None

    def _reel(self) -> Widget | None:
        reel, width = self.reel, self._width * _REEL_SHARE
        if reel.shot is None:
            return None
        picks = (
            Button(str(n), partial(reel.show, shot), size=13, tip=f"{shot.player}: {shot.words}",
                   look="primary" if shot.move == reel.shot.move else "plain", key=f"shot {n}")
            for n, shot in enumerate(reel.shots, 1)
        )  # fmt: skip
        words, action, icon = (
            ("Skip", reel.stop, "skip") if reel.is_playing else ("Play", reel.restart, "play")
        )
        toggle = (
            Button(words, action, icon=icon, size=13, key="reel button") if reel.shots else None
        )
        return Column(
            Row(Label("Best shots", 16, face=Face.BOLD), Spacer(), *picks, toggle, gap=4),
            Column(reel, height=width * 0.66),
            Boxed(f"{self.people.name_now(reel.shot.player)}. {reel.shot.words}.", 14, height=38),
            gap=4,
            width=width,
        )

    def _standing(self) -> Widget | None:
        evening = self.evening
        if evening is None:
            return None
        words = up_next(evening, self.people)
        words = f"Up next: {words}." if evening.next else f"{words}!"
        if evening.evening.kind == "series":
            wins = [sum(each.winner == side for each in evening.fixtures) for side in (0, 1)]
            ahead = side_words(evening.fixtures[0].sides[wins[1] > wins[0]], self.people)
            score = f"{max(wins)}–{min(wins)}"
            state = f"{score}, all square." if wins[0] == wins[1] else f"{score} to {ahead}."
            words = f"{evening.title}: {state}" if evening.next else f"{words} {score}"
        return Fitted(words, (18, 15), Face.BOLD, "accent", lines=2)

    def build(self) -> Widget:
        buttons = Flow(
            # Space skips the last shot, and one press too many must not begin another game.
            self.answer("Look at the table", default=True),
            Button("Review", partial(self.replay, review=True), icon="chart"),
            Button("Watch the replay", self.replay),
            self.answer("Main menu", self.app.home),
            None if self.evening else self._fairer_rematch(),
            self.answer(self._onward, self.rematch, "primary"),
            justify="centre",
            gap=8,
        )
        table = Scroll(*self._teams(), Spacer(2), self._awards(), gap=4, grow=1, key="people")
        sheet = Parchment(
            self._head(),
            Divider(),
            Row(table, self._reel(), gap=16, align="stretch"),
            self._standing(),
            buttons,
            pad=(22, 14),
            gap=8,
            width=self._width,
            edge=self._colour(self.winner),
        )
        return Anchor(sheet, pad=12)
