"""The screen on which every mode is played. It draws prompts by their kind, never by mode."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from wylemuir_sim.files.autosave import Autosave
from wylemuir_sim.game.history import History, Node
from wylemuir_sim.game_night.evenings import evening_of
from wylemuir_sim.game_night.schedule import Schedule
from wylemuir_sim.game_night.tables import rematch
from wylemuir_sim.rules.model.prompts import Option
from wylemuir_sim.rules.model.setup import Player
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.app.opening import fresh_seed
from wylemuir_sim.ui.art import theme
from wylemuir_sim.ui.play.computer_seat import ComputerSeat
from wylemuir_sim.ui.play.extension import Extension
from wylemuir_sim.ui.play.panels import choices
from wylemuir_sim.ui.play.panels.cover import cover, secrets_key
from wylemuir_sim.ui.play.panels.hand import HandStrip
from wylemuir_sim.ui.play.panels.log import WholeLog
from wylemuir_sim.ui.play.panels.news import News
from wylemuir_sim.ui.play.panels.side import SidePanel, boards_by_the_mat
from wylemuir_sim.ui.play.panels.top_bar import top_bar
from wylemuir_sim.ui.play.panels.tray import HEIGHT, Tray, pass_chip
from wylemuir_sim.ui.play.pause import Pause, introduction
from wylemuir_sim.ui.play.picks import TrayPick, pick_for, picks
from wylemuir_sim.ui.play.session import Session
from wylemuir_sim.ui.play.table import TableWidget
from wylemuir_sim.ui.play.victory import Victory, onward_words
from wylemuir_sim.ui.widgets import (
    Anchor,
    Button,
    Column,
    Icon,
    Key,
    KeyPress,
    Panel,
    Row,
    Screen,
    Stack,
    Text,
    Widget,
)

_TO_THE_CHOICES = ("left", "right", "up", "down", "enter")
_ZOOM = ("+", "=", "-")


class PlayScreen(Screen):
    """Plays on from a history's current node. Raises RulesDisagreeError if the rules cannot.

    A person may `take_over` a computer's team.
    """

    app: App

    def __init__(
        self,
        app: App,
        history: History,
        extensions: Sequence[Extension] | None = None,
        *,
        saved: bool = True,
        take_over: str | None = None,
    ) -> None:
        super().__init__(app)
        self.history = history
        self.extensions: list[Extension] = (
            app.routes.play_extensions(history.setup) if extensions is None else list(extensions)
        )
        for extension in self.extensions:
            extension.screen = self
            if isinstance(extension, ComputerSeat):
                extension.lent_team = take_over
        self.table = TableWidget(app, history.scene, on_options=self._take_one_of)
        self.table.tree = self.tree  # Its keys work even before a stage gives way to it.
        self.table.closes_in = not history.game.state.mode.free_for_all
        self.table.extra_overlays = lambda: [o for e in self.extensions for o in e.overlays()]
        self.session = Session(history, self.table, self.extensions, self.refresh)
        self.autosave = Autosave(history) if saved else None
        if self.autosave:
            self.session.before_showing = self.autosave.catch_up
        self._warning: str | None = None
        self._celebrated: Node | None = None
        self._news = News(self.session)
        self._hand = HandStrip(self.session)
        self._keyboard = app.using_keyboard

    @property
    def moment(self) -> object:
        return self.history.node

    def on_show(self) -> None:
        self.table.restart_aiming()
        self.session.advance(0)

    def on_leave(self) -> None:
        for extension in self.extensions:
            extension.close()
        if self.autosave:
            self.autosave.close()
            if self.autosave.warning:
                self.app.warn(self.autosave.warning)

    def rescue(self) -> Path | None:
        if self.autosave is None:
            return None
        self.autosave.save()
        self.autosave.flush()
        return None if self.autosave.warning else self.autosave.path

    def advance(self, seconds: float) -> None:
        self.session.advance(seconds)
        self.table.follow_the_action()
        for extension in self.extensions:
            extension.advance(seconds)
        if self._news.advance(seconds):
            self.refresh()
        warning = self.autosave.warning if self.autosave else None
        if (warning, self.app.using_keyboard) != (self._warning, self._keyboard):
            self._warning, self._keyboard = warning, self.app.using_keyboard
            self.refresh()
        shown = self.session.shown
        is_over = shown.scene.winner and not self.table.reel and not self.session.is_held
        if is_over and self._celebrated is not shown and self.app.screen is self:
            self.show_result()

    # What the player asks for

    @property
    def _evening(self) -> Schedule | None:
        return None if self.history.bookmark else evening_of(self.history.setup)

    def show_result(self) -> None:
        self._celebrated = self.session.shown
        if winner := self.session.scene.winner:
            self.app.push(
                Victory(self.session, winner, self.rematch, self.watch_replay, self._evening)
            )

    def watch_replay(self, review: bool = False) -> None:
        self.app.push(self.app.routes.replay_screen(self.app, self.history, self, review))

    def rematch(self, players: tuple[Player, ...] | None = None) -> None:
        """The same pieces, and unless others are given the same players. An evening goes on."""
        if self._evening:
            self.app.home()
            self.app.routes.game_night(self.app)
            return
        setup = replace(self.history.setup, players=players or self.history.setup.players)
        winner = self.history.scene.winner
        history = History.start(rematch(setup, winner, self.app.library, fresh_seed()))
        self.app.replace(PlayScreen(self.app, history, saved=self.autosave is not None))

    def back(self) -> None:
        if self.session.covered_for or not self.table.put_down():
            self.pause()

    def pause(self) -> None:
        entries = [entry for each in self.extensions for entry in each.menu_entries()]
        if self.autosave and self.history.root.children:
            entries.insert(0, Key("", "Watch the replay", self.watch_replay))
        where = "to the main line, not to this branch" if self.history.bookmark else "back here"
        saving = self._warning or f"Every move is saved. Continue brings you {where}."
        self.app.push(Pause(self.session, entries, self.close, saving if self.autosave else ""))

    def _take_one_of(self, options: Sequence[Option]) -> None:
        if len(options) == 1:
            self.session.take(options[0])
        else:
            self._show_all([pick_for(self.session, option) for option in options])

    def _show_all(self, listed: Sequence[TrayPick] | None = None) -> None:
        if listed := listed or picks(self.session):
            self.app.push(choices.AllPicks(self.session, listed))

    def _select_next(self, step: int) -> None:
        self.table.select_next(step)
        self.focus("table")

    def _toggle_fast_forward(self) -> None:
        self.session.fast_forward = not self.session.fast_forward

    @property
    def _has_other_seats(self) -> bool:
        return any(map(self.session.source_for, self.history.setup.players))

    @property
    def _shows_the_mat(self) -> bool:
        decision = self.table.decision
        return not (self.session.covered_for or (decision and decision.prompt.stage))

    def _mat_keys(self) -> list[Key]:
        return [
            Key("n", "Pick the next piece", partial(self._select_next, 1)),
            Key("shift+n", "Pick the piece before", partial(self._select_next, -1)),
            Key(f"1–{choices.NUMBERED}", "Take a choice from the tray"),
            Key(str(choices.PASS_NUMBER), "Pass"),
            Key("m", "Show every choice", self._show_all),
            Key("arrows", "Aim, set the power, or move what is being placed"),
            Key("shift", "Finer steps and a slower aim (Ctrl: coarser steps)"),
            Key("t", "Turn the aim to the next piece"),
            Key("w a s d", "Move a ranged piece in its ring"),
            Key("q e", "Turn a block"),
            Key("space", "Flick, use or set down; skip an animation"),
            Key("i", "Look at the next piece's card", self.table.point_at_next),
            Key("+ =", "Zoom in", partial(self.table.zoom, 1)),
            Key("-", "Zoom out", partial(self.table.zoom, -1)),
            Key("r", "Replay the last shot slowly", self.session.replay),
        ]

    def keys(self) -> Sequence[Key]:
        session = self.session
        if session.covered_for:
            return ()
        hurry = Key("f", "Fast-forward the computer", self._toggle_fast_forward)
        about, secrets = introduction(session), secrets_key(session)
        return [
            *(key for extension in self.extensions for key in extension.shortcuts()),
            *(self._mat_keys() if self._shows_the_mat else ()),
            Key("ctrl+z u", "Undo", session.undo),
            Key("ctrl+y ctrl+shift+z", "Redo", session.redo),
            Key("l", "The whole log", lambda: self.app.push(WholeLog(session))),
            *([Key("h", "How this game plays", about)] if about else []),
            *([secrets] if secrets else []),
            *([hurry] if self._has_other_seats else []),
            Key("p", "Pause", self.pause),
        ]

    def on_key(self, press: KeyPress) -> bool:
        if self.tree.held:
            return True
        listed = picks(self.session)
        if self._shows_the_mat and choices.take_numbered(self.app, press, listed):
            if self.table.reel and self.table.is_moving and not (press.repeat or listed):
                self.table.reel.skip()  # The choices are yet to be seen, so it takes none.
            self.focus("table")
            return True
        if press.chord in _TO_THE_CHOICES and self.table.focused:  # The mat had no use for it.
            pickable = (w for w in self.tree.root.walk() if isinstance(w, choices.PickButton))
            if first := next(pickable, None):
                self.tree.focus(first)
                return True
        if press.repeat and press.name not in _ZOOM:  # A held Ctrl+Z would spend every takeback.
            return any(key.action and key.matches(press) for key in self.keys())
        return super().on_key(press)

    # Layout

    def build(self) -> Widget:
        if team := self.session.covered_for:
            return cover(self.session, team)
        main = Column(top_bar(self.session, self.tools()), *self._middle(), gap=6, grow=1)
        return Row(main, self.side(), gap=6, pad=6, align="stretch")

    def side(self) -> Widget:
        return SidePanel(self.session)

    def tools(self) -> list[Widget | None]:
        session = self.session
        tool = partial(Button, "", size=15)
        no_shot = None if session.last_shot else "There has been no shot yet."
        undo, redo = session.takebacks.refusal, session.takebacks.redo_refusal
        undo_tip = "\n".join(filter(None, ("Undo (Ctrl+Z)", session.takebacks.tally)))
        return [
            tool(session.undo, icon="undo", tip=undo_tip, key="undo", disabled=undo),
            tool(session.redo, icon="redo", tip="Redo (Ctrl+Y)", key="redo", disabled=redo),
            tool(
                session.replay,
                icon="slow_motion",
                tip="Replay the last shot slowly (R)",
                key="replay",
                disabled=no_shot,
            ),
            tool(self.pause, icon="menu", tip="Pause: rules, settings, leave (Esc)", key="pause"),
        ]

    def _middle(self) -> list[Widget | None]:
        """The table and its tray, or the stage that takes their place."""
        session, decision = self.session, self.table.decision
        listed = picks(session)
        if decision and decision.prompt.stage:
            own = filter(None, (each.stage(decision.prompt) for each in self.extensions))
            return [next(own, None) or choices.stage(session, decision.prompt, listed)]
        buttons = [button for extension in self.extensions for button in extension.buttons()]
        # While a piece is to be picked or flicked, cards stay in the tray and the mat stays large.
        needs_mat = decision is not None and bool(decision.offer or decision.actors)
        hand = self._hand.strip(() if needs_mat else listed)
        if self._has_other_seats and not session.scene.winner:
            buttons.append(self._pace_button())
        if session.scene.winner and not session.is_held:
            buttons.append(Button("Results", self.show_result, icon="trophy"))
            onward = onward_words(self._evening)
            buttons.append(Button(onward, self.rematch, icon="retry", look="primary"))
        describe = partial(choices.describe, session)
        tray = Tray(listed, describe, self._show_all, not needs_mat, self.table)
        banners = [banner for each in self.extensions if (banner := each.banner())]
        news = None if banners else self._news.banner()  # It could lie under them.
        table = Stack(self.table, news, *banners, self._warning_banner(), grow=1)
        middle = Row(boards_by_the_mat(session), table, gap=0, align="stretch", grow=1)
        passing = pass_chip(listed, self._has_other_seats and not session.scene.winner)
        return [middle, hand, Row(tray, *buttons, passing, height=HEIGHT)]

    def _pace_button(self) -> Widget:
        """While a person chooses, it shrinks to its icon and leaves the room to the tray."""
        is_on = self.session.fast_forward
        words = "Normal speed" if is_on else "Fast-forward"
        return Button(
            "" if self.table.decision else words, self._toggle_fast_forward, icon="fast_forward",
            look="primary" if is_on else "plain", size=14, tip=f"{words} for the computer (F)",
            key="pace",
        )  # fmt: skip

    def _warning_banner(self) -> Widget | None:
        if self._warning is None:
            return None
        words = Row(Icon("warning", 16, "danger"), Text(self._warning, 13, lines=2))
        banner = Panel(words, pad=(10, 4), edge=theme.DANGER)
        banner.solid = False  # Pieces under it can still be flicked.
        return Anchor(banner, y=0)
