"""What the viewer does to a record: comments, changes to its lines, and trips to the table."""

from functools import partial

from wylemuir_sim.files.autosave import Autosave
from wylemuir_sim.game.history import Node, RulesDisagreeError
from wylemuir_sim.rules.model.words import counted
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.play.extension import Extension
from wylemuir_sim.ui.play.screen import PlayScreen
from wylemuir_sim.ui.replay.lines import lines_of
from wylemuir_sim.ui.replay.playhead import Playhead
from wylemuir_sim.ui.widgets import AskText, Confirm, Screen

_LONGEST_COMMENT = 500


class Changes:
    """`over` is the screen on which this game is being played and saved, if there is one."""

    def __init__(self, app: App, playhead: Playhead, over: Screen | None) -> None:
        self.app, self.playhead, self._over = app, playhead, over
        self.history = playhead.history
        self._autosave: Autosave | None = None
        self._warning: str | None = None
        self._branch_point: Node | None = None

    # Saving

    def _start_saving(self) -> None:
        if self._autosave is None and self._over is None:
            self.history.step_aside()
            self._autosave = Autosave(self.history)
            if self._autosave.path is None:
                self.app.toast("Saved as a copy, under Your games.")

    def pass_on_warning(self) -> None:
        if self._autosave and self._autosave.warning != self._warning:
            self._warning = self._autosave.warning
            if self._warning:
                self.app.warn(self._warning)

    def stop_saving(self) -> None:
        if self._autosave:
            self._autosave.close()
            if self._autosave.warning:
                self.app.warn(self._autosave.warning)
        self._autosave = None

    # Comments and lines

    def edit_comment(self) -> None:
        self.playhead.pause()
        node = self.playhead.node
        self.app.push(
            AskText(
                self.app,
                f"Comment on move {node.depth}" if node.depth else "Comment on the game",
                node.comment,
                partial(self._comment, node),
                words="Leave it empty to remove it." if node.comment else "",
                yes="Save",
                check=lambda _: None,
                longest=max(_LONGEST_COMMENT, len(node.comment)),
            )
        )

    def _comment(self, node: Node, words: str) -> None:
        if words != node.comment:
            self._start_saving()
            self.history.comment(node, words)
            self.playhead.reread()

    def promote(self) -> None:
        self._start_saving()
        last = self.playhead.story.line[-1]
        if self._over is None:
            self.history.go_to(last)
        # An open table plays the game itself only if it stands on the new main line.
        is_table_on_it = self._over is not None and self.playhead.story.holds(self.history.node)
        self.history.bookmark = None if is_table_on_it else last
        self.history.promote(last)
        self.playhead.reread()
        self.app.toast("This is now the main line. The old one is kept as a branch.")

    @property
    def why_not_delete(self) -> str | None:
        line = self.playhead.line
        if not line.number:
            return "The main line cannot be deleted. V goes to a branch, if there is one."
        is_in_play = self._over is not None and line.first in self.history.node.path()
        return "This branch is on the table. Leave the table first." if is_in_play else None

    def delete_branch(self) -> None:
        if refusal := self.why_not_delete:
            self.app.toast(refusal)
            return
        self.playhead.pause()
        line = self.playhead.line
        moves = counted(line.last.depth - line.first.depth + 1, "move")
        twigs = sum(line.first in each.first.path() for each in lines_of(self.history)) - 1
        also = f", and so will {twigs} more branching off it" if twigs else ""
        words = (
            f"{line.name} ({moves}, from move {line.first.depth}) will be gone for good with its "
            f"comments{also}. The main line stays as it is."
        )
        delete = partial(self._delete, line.first)
        self.app.push(
            Confirm(self.app, "Delete this branch?", words, "Delete", delete, danger=True)
        )

    def _delete(self, first: Node) -> None:
        self._start_saving()
        self.history.delete_branch(first)
        self.playhead.follow(first.parent or self.history.root)

    # Playing on

    @property
    def why_not_play(self) -> str | None:
        is_over = self.playhead.shown.scene.winner
        return "The game is over here. Step back first." if is_over else None

    @property
    def why_not_retry(self) -> str | None:
        return None if self.playhead.shot else "There has been no shot yet."

    def play_from_here(self) -> None:
        if refusal := self.why_not_play:
            self.app.toast(refusal)
        else:
            players = self.history.setup.players
            self._play_from(self.playhead.shown, all(player.computer for player in players))

    def retry(self) -> None:
        if refusal := self.why_not_retry:
            self.app.toast(refusal)
        elif (shot := self.playhead.shot) and shot.parent:
            self._play_from(shot.parent, take_over=True)

    def try_with(self, helper: Extension) -> None:
        """Lets a person make the move on view again, with something to help."""
        if before := self.playhead.node.parent:
            if self._over:  # The viewer closes with the table under it, but is to be come back to.
                viewer = self.app.screen
                self.app.remove(self._over)
                self._over = None
                self.app.push(viewer)
            self._play_from(before, True, helper)

    def _play_from(self, node: Node, take_over: bool, *helpers: Extension) -> None:
        """A new move starts a side branch. With `take_over`, a person makes it in any case."""
        self.playhead.pause()
        try:
            prompt = self.history.game_at(node).prompt
        except RulesDisagreeError as error:
            self.app.warn(str(error))
            return
        self.stop_saving()  # The table saves for itself.
        if self._over:
            self.app.remove(self._over)
        history = self.history
        history.step_aside()
        if node in (history.bookmark, history.main_line()[-1]):  # This is the game itself.
            history.bookmark = node
            history.resume()
        else:
            history.go_to(node)
        self._branch_point = node
        # Taking the computer's seat would show its hand.
        team = prompt.team if prompt and take_over and not self.playhead.keeps_secrets else None
        extensions = [*helpers, *self.app.routes.play_extensions(history.setup)]
        self.app.push(PlayScreen(self.app, history, extensions, take_over=team))
        if node.children and history.bookmark:
            self.app.toast("A new move here starts a branch. The original game is kept.")

    def come_back(self) -> bool:
        """After a trip to the table, goes to what was played there. Answers False if nothing."""
        history, head = self.history, self.playhead
        has_played = self._branch_point not in (None, history.node)
        # A viewer that was opened over that table may have deleted the line on view.
        if has_played or head.line.last not in history.nodes:
            head.follow(history.node)
        elif self._branch_point is not None:
            head.reread()
            history.go_to(history.bookmark or history.node)
        self._branch_point = None
        return has_played
