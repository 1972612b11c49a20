"""The table as it is seen: a scene, the playback of a move, and the aim that is being taken."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

import pygame

from wylemuir_sim.game.game import Game
from wylemuir_sim.players.close_calls import CloseCall
from wylemuir_sim.rules.model.events import Event
from wylemuir_sim.rules.model.moves import Move
from wylemuir_sim.rules.model.pieces import Piece
from wylemuir_sim.rules.model.prompts import FlickOffer
from wylemuir_sim.rules.model.scene import Scene
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.art import theme
from wylemuir_sim.ui.play import meter
from wylemuir_sim.ui.play.aiming.base import Aiming, MatPointer
from wylemuir_sim.ui.play.aiming.flicks import FlickAiming, Manner
from wylemuir_sim.ui.play.aiming.offers import Offer, aiming_for, offer_behind
from wylemuir_sim.ui.play.close_up import CloseUp, FoesBeyond, scrum_of
from wylemuir_sim.ui.play.decision import PendingAnswer
from wylemuir_sim.ui.play.pointing import rings
from wylemuir_sim.ui.play.reel import Reel
from wylemuir_sim.ui.table.camera import Camera
from wylemuir_sim.ui.table.canvas import Style
from wylemuir_sim.ui.table.frame import Frame, Overlay, piece_at
from wylemuir_sim.ui.table.overlays import CornerNote, Highlight, MatLabel
from wylemuir_sim.ui.table.painter import paint
from wylemuir_sim.ui.table.playback import Playback
from wylemuir_sim.ui.widgets import Canvas, Pointer, Widget

_FULL_PULL = 200  # Units of layout, before the interface scale: a fixed share of the window.
_CLEARANCE = 26  # From a centre: a wyvern's radius, and a little more.
_PLACES = ("midtop", "topleft", "topright", "midbottom", "bottomleft", "bottomright")
_NO_ROOM = "The wheel adds power, or pull from open mat"


class TableView(Widget):
    """All of `TableWidget` but its answers to the mouse and the keys."""

    solid = True

    def __init__(self, app: App, scene: Scene) -> None:
        super().__init__(key="table", grow=1, autofocus=True)
        self.app, self.scene = app, scene
        self.camera = Camera.fit(scene.mat, self.rect)
        self.sees: frozenset[str] = frozenset()  # The teams whose face-down pieces show.
        self.owners: tuple[tuple[str, str], ...] = ()
        self.closes_in = False  # Whether the view goes closer to a scrum by itself.
        self.close_up = CloseUp()
        self._framed: object = None
        self.extra_overlays: Callable[[], Iterable[Overlay]] = tuple
        self.previous_power: Callable[[], float | None] = lambda: None
        self.has_cue: Callable[[], bool] = bool
        self.swipes: Callable[[], bool] = lambda: app.settings.flick_style == "swipe"
        self.decision: PendingAnswer | None = None
        self.aiming: Aiming | None = None
        self.reel: Reel | None = None
        self.pointed: Piece | None = None
        self._aimed: Offer | None = None
        self._last: Pointer | None = None
        self._is_aiming = False  # Whether the button that is held belongs to the aim.

    # What it shows

    def show(self, scene: Scene) -> None:
        """A scene at rest, with nothing asked."""
        self.scene, self.reel = scene, None
        self.camera = self.camera.refitted(scene.mat, self.rect)
        self.pointed = None
        self.ask(None)

    def animate(
        self,
        before: Scene,
        events: Sequence[Event],
        after: Scene,
        pace: float = 1,
        close_calls: Sequence[CloseCall] = (),
    ) -> None:
        self.show(after)
        self.camera = self.close_up.for_move(self.camera, events)
        calm = self.app.settings.reduced_motion
        playback = Playback(before, events, after, calm, close_calls, has_trails=True)
        self.reel = Reel(self.app, playback, pace)

    def ask(self, decision: PendingAnswer | None) -> None:
        self.decision, self.aiming, self._aimed, self._is_aiming = decision, None, None, False
        if decision:  # A scene read from a record is rounded, so its discs are not the offers'.
            self.scene = decision.game.scene
        self.follow_decision()
        self.app.redraw()

    def follow_decision(self) -> None:
        """Call this after changing the decision's piece, draft or offer."""
        decision = self.decision
        if decision is None or decision.offer is self._aimed:
            return
        self._aimed, self.aiming, self._is_aiming = decision.offer, None, False
        if not self.close_up.is_close:
            is_flicked = isinstance(decision.offer, FlickOffer) and not decision.offer.area
            disc = getattr(decision.offer, "disc", None) if is_flicked else None
            self._bring_into_view(disc or self.scene.piece(decision.piece))
        if decision.offer is not None:
            manner = Manner(self.swipes(), self.previous_power(), self.has_cue())
            self.aiming = aiming_for(decision.shown, decision.offer, manner)
            mouse = self.app.mouse
            if self.app.using_keyboard:
                self.aiming.greet_keyboard()
            elif mouse and self.rect.collidepoint(mouse):
                self.aiming.greet_mouse(self._touch(Pointer(mouse)))

    def _bring_into_view(self, piece: Piece | None) -> None:
        if piece and piece.at:
            (x, y), view = self.camera.to_pixels(piece.at), self.camera.rect
            if not view.collidepoint(x, y):
                self.camera = self.camera.panned(view.centerx - x, view.centery - y)

    def restart_aiming(self) -> None:
        """Takes up a change of settings."""
        self._aimed = None
        self.follow_decision()

    def line_up(self, game: Game, move: Move) -> Aiming | None:
        """Shows a move that someone else is about to make. Call `pose` on the answer."""
        self.ask(None)
        offer = game.prompt and offer_behind(game.prompt, move)
        self.aiming = aiming_for(game, offer, Manner()) if offer else None
        return self.aiming

    @property
    def is_moving(self) -> bool:
        return self.reel is not None and self.reel.is_moving

    def advance(self, seconds: float) -> None:
        if self.close_up.is_gliding:
            self.close_up.advance(seconds)
            self.app.redraw(self.rect)
        elif self.reel:
            self.reel.advance(seconds)
            self.reel = None if self.reel.is_over else self.reel
            self.app.redraw(self.rect)
        if self._is_aiming and self.aiming:
            before = self.aiming.move
            self.aiming.advance(seconds)
            if self.aiming.move != before:
                self.app.redraw(self.rect)

    def follow_the_action(self) -> None:
        """Call it once the next question is asked. The view never changes under a pull."""
        decision = self.decision
        asked = decision and (decision, decision.piece, decision.offer)
        if self.closes_in and not (self.held or self.is_moving) and asked != self._framed:
            self._framed = asked
            if decision and decision.is_only_words:  # Or it would open out, only to close in again.
                return
            scrum = [] if self.app.settings.reduced_motion else scrum_of(decision)
            self.camera = self.close_up.framing(self.camera, scrum)
            self.app.redraw(self.rect)

    @property
    def _is_stopped_by_the_edge(self) -> bool:
        if not (self._is_aiming and self._last):
            return False
        window, slack = self.app.surface.get_rect(), 2 * self.px(2)
        inside = window.inflate(-slack, -slack).collidepoint(self._last.at)
        return not inside and window.inflate(slack, slack).collidepoint(self._last.at)

    def arrange(self) -> None:
        self.camera = self.camera.refitted(self.scene.mat, self.rect)

    @property
    def frame(self) -> Frame:
        if self.reel:
            return self.reel.frame
        # A draft may mark the mat, as a journey does with its limits.
        marks = self.decision.shown.scene.marks if self.decision else self.scene.marks
        return Frame.of(
            self.scene if marks == self.scene.marks else self.scene._replace(marks=marks)
        )

    def draw(self, canvas: Canvas) -> None:
        settings = self.app.settings
        style = Style(settings.colour_blind, settings.interface_scale, True, self.sees, self.owners)
        frame = self.frame
        overlays = [*self.extra_overlays(), *self._overlays()]
        painted = partial(paint, canvas.surface, shown=frame, overlays=overlays, style=style)
        self.close_up.draw(canvas.surface, self.camera, painted)
        if isinstance(self.aiming, FlickAiming):
            size = [self.px(side) for side in meter.SIZE]
            meter.draw_meter(canvas, self.clearest(size, self.rect), self.aiming)

    def clearest(self, size: Sequence[int], area: pygame.Rect) -> pygame.Rect:
        """The place along the top or the bottom of `area` that hides the fewest pieces.

        One that may act now counts as several.
        """
        acting = (self.decision.piece, *self.decision.actors) if self.decision else ()
        pieces = (p for p in self.scene.pieces for _ in range(5 if p.id in acting else 1))
        spots = [self.camera.to_pixels(piece.at) for piece in pieces if piece.at]
        margin, rect = 2 * self.px(_CLEARANCE), pygame.Rect((0, 0), size)
        places = (rect.move_to(**{side: getattr(area, side)}) for side in _PLACES)
        return min(places, key=lambda at: sum(map(at.inflate(margin, margin).collidepoint, spots)))

    def draw_focus(self, canvas: Canvas) -> None:
        canvas.outline(self.rect, theme.FOCUS, 2, 4)

    def _overlays(self) -> Iterator[Overlay]:
        keyboard = self.app.using_keyboard
        if self.pointed and keyboard:
            yield Highlight(self.pointed.id, "hover")
        # The button in use lights its `piece_id` or its `option`, if it has one.
        button = self.tree.focused if keyboard else self.tree.hovered
        if named := getattr(button, "piece_id", None):
            yield Highlight(named, "focus")
        if self.decision:
            lit = getattr(button, "option", None)
            yield from rings(self.decision, self.pointed, lit, self._is_aiming)
        if self.aiming:
            yield from self.aiming.overlays()
        if isinstance(self.aiming, FlickAiming) and not self.close_up.is_gliding:
            yield FoesBeyond(self.aiming.spot, self.aiming.shooter.team)
        if self.reel and self.reel.is_slowed:
            yield CornerNote("Slow motion", "slow_motion")
        elif self.close_up.is_close and self.decision and not self.close_up.is_gliding:
            yield CornerNote(f"{'Minus' if keyboard else 'The wheel'} shows the whole mat", "zoom")
        aiming = self.aiming if self._is_stopped_by_the_edge else None
        if isinstance(aiming, FlickAiming) and aiming.can_add_power:
            yield MatLabel(_NO_ROOM, aiming.spot, icon="mouse", rise=72)

    # What lies under the pointer

    @property
    def full_pull(self) -> float:
        """How far a pull at full power reaches across the mat, in millimetres."""
        return _FULL_PULL * self.app.scale / self.app.settings.interface_scale / self.camera.scale

    def _touch(self, pointer: Pointer) -> MatPointer:
        piece = piece_at(self.scene, self.camera, pointer.at)
        return MatPointer(
            self.camera.to_mat(pointer.at), piece, pointer.shift, self.full_pull, pointer.double
        )
