"""A sequence being performed, shot by shot."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from wylemuir_sim.rules.core.shot_type import ShotType
from wylemuir_sim.rules.core.state import Draft, State
from wylemuir_sim.rules.core.steps import Decision, Owed, Step, match_answer
from wylemuir_sim.rules.model.attacks import Attack
from wylemuir_sim.rules.model.errors import IllegalMoveError
from wylemuir_sim.rules.model.moves import Choose, Flick, Move, Skip, UseTemplate
from wylemuir_sim.rules.model.pieces import LIFTED
from wylemuir_sim.rules.model.prompts import FlickOffer, Option, Prompt, TemplateOffer
from wylemuir_sim.rules.model.sequences import Modifier, Sequence, Shot
from wylemuir_sim.rules.model.words import keyword


class _Next(NamedTuple):
    """A shot that may come next. With `choices`, one of them must be named first."""

    index: int  # type: ignore[assignment]
    kind: ShotType
    attack: Attack
    choices: list[Option]


@dataclass(frozen=True)
class Action(Decision):
    actor: str
    disc: str
    team: str | None
    card: str
    sequence: Sequence
    only: str | None = None  # The only piece that it can hurt.
    done: tuple[int, ...] = ()
    named: tuple[int, str] | None = None  # A shot whose subject has been chosen.
    struck: tuple[str, ...] = ()
    closing: tuple[Step, ...] = ()

    droppable: ClassVar[bool] = True

    @property
    def available(self) -> tuple[int, ...]:
        return (self.named[0],) if self.named else self.sequence.available(self.done)

    def attack(self, shot: Shot) -> Attack:
        """One of its shots, as it would be taken now."""
        spared = self.struck if self.struck and Modifier.CHAIN in shot.modifiers else ()
        subject = self.named[1] if self.named else None
        return Attack(self.actor, self.disc, self.team, shot, subject, self.only, spared)

    def ended(self) -> "Action":
        """The same action with its remaining shots dropped."""
        return self.changed(done=tuple(range(len(self.sequence.shots))), named=None)

    def owed(self, state: State) -> tuple[Owed, ...]:
        if not self.available:
            return ()
        subject = state.pieces.get(self.named[1]) if self.named else None
        only = subject.id if subject and state.ruleset.is_foe(self.team, subject) else self.only
        return (Owed(self.actor, self.team, self.sequence, self.done, only),)

    def is_open(self, state: State) -> bool:
        shots = self._next_shots(state)
        return bool(shots) and not _is_forced(shots)

    def run(self, draft: Draft) -> None:
        if shots := self._next_shots(draft):
            self.answer(draft, shots[0].choices[0].move)
        elif self.available and self._can_go_on(draft):
            for index in self.available:
                shot, actor = self.sequence.shots[index], draft.pieces[self.actor]
                rule = draft.shots[shot.name].rule
                draft.say("skipped", rule, "{} has no use for the {} now", actor, shot.label)
            draft.push(self.changed(done=self.done + self.available, named=None))
        else:
            if self.disc != self.actor and self.actor in draft.pieces:
                draft.mark(self.actor, LIFTED, present=False)
            draft.push(*self.closing)

    def asks_only_for_flicks(self, state: State) -> bool:
        kinds = [state.shots[self.sequence.shots[index].name] for index in self.available]
        are_flicks = all(kind.taken_by is Flick for kind in kinds)
        return are_flicks and not any(shot.choices for shot in self._next_shots(state))

    def prompt(self, state: State) -> Prompt:
        shots = self._next_shots(state)
        # Like shots in one group are one offer.
        distinct = list({shot.attack.shot: shot for shot in reversed(shots)}.values())[::-1]
        offers: list[FlickOffer | TemplateOffer] = []
        for shot in distinct:
            first = next(other for other in shots if other.kind is shot.kind) is shot
            name = shot.kind.name if first else str(shot.attack.shot)
            made = [] if shot.choices else shot.kind.offers(state, shot.attack)
            offers += [offer._replace(name=name) for offer in made]
        options = [
            each for shot in distinct for each in shot.kind.worth_offering(state, shot.choices)
        ]
        doing = [
            shot.kind.question if shot.choices else shot.kind.instruction(state, shot.attack)
            for shot in distinct
        ]
        if not offers and not options:
            doing = [f"there is no room for the {shots[0].attack.shot.label}, so skip it"]
        options.append(Option(Skip("shot"), f"Skip the {_skipped(shots[0])}", icon="skip"))
        if len(self.sequence.after(self.done, shots[0].index)) < len(self.sequence.shots):
            options.append(Option(Skip("action"), "End the action", icon="to_end"))
        return Prompt(
            self.team,
            f"{state.pieces[self.actor].name}: {', or '.join(dict.fromkeys(doing))}.",
            self.actor,
            shots[0].kind.rule,
            tuple(options),
            tuple(offer for offer in offers if isinstance(offer, FlickOffer)),
            tuple(offer for offer in offers if isinstance(offer, TemplateOffer)),
        )

    def answer(self, draft: Draft, move: Move) -> None:
        shots = self._next_shots(draft)
        if isinstance(move, Skip):
            self._skip(draft, shots[0], move)
        elif isinstance(move, Flick | UseTemplate):
            self._take(draft, self._called(shots, move), move)
        elif isinstance(move, Choose) and any(shot.choices for shot in shots):
            self._name_subject(draft, shots, move)
        else:
            raise self.unexpected(draft)

    def _can_go_on(self, state: State) -> bool:
        actor = state.pieces.get(self.actor)
        if actor is None or not actor.on_mat or (actor.rides or actor.id) != self.disc:
            return False
        return actor.is_character and state.ruleset.why_idle(state, actor) is None

    def _next_shots(self, state: State) -> list[_Next]:
        available = self.available
        if not available or not self._can_go_on(state):
            return []
        shots: list[_Next] = []
        for index in available:
            shot = self.sequence.shots[index]
            kind = state.shots[shot.name]
            attack = self.attack(shot)
            choices = None if self.named else kind.subjects(state, attack)
            if choices is None:
                shots.append(_Next(index, kind, attack, []))
            elif len(choices) == 1 and kind.taken_by is not Choose:
                shots.append(_Next(index, kind, attack._replace(subject=_answer(choices[0])), []))
            elif choices:
                if any(other.choices and other.attack.shot != shot for other in shots):
                    choices = [_qualified(option, shot.name) for option in choices]
                shots.append(_Next(index, kind, attack, choices))
        return shots

    def _called(self, shots: list[_Next], move: Flick | UseTemplate) -> _Next:
        for shot in shots:
            if _goes_by(shot, move.shot):
                if shot.choices:
                    raise IllegalMoveError(f"First {shot.kind.question}", shot.kind.rule)
                return shot
        names = " or ".join(dict.fromkeys(shot.kind.name for shot in shots))
        raise IllegalMoveError(f"The next shot is {names}, not {move.shot}", "K15")

    def _name_subject(self, draft: Draft, shots: list[_Next], move: Choose) -> None:
        answer = match_answer(move, [option for shot in shots for option in shot.choices])
        shot = next(shot for shot in shots if answer in map(_answer, shot.choices))
        subject = answer.removeprefix(f"{shot.kind.name}: ")
        if shot.kind.taken_by is Choose:
            self._take(draft, shot._replace(attack=shot.attack._replace(subject=subject)), move)
        else:
            draft.push(self.changed(named=(shot.index, subject)))

    def _take(self, draft: Draft, shot: _Next, move: Move) -> None:
        result = shot.kind.perform(draft, shot.attack, move)
        closing = tuple(dict.fromkeys(self.closing + shot.kind.closing_steps(shot.attack)))
        done = self.sequence.after(self.done, shot.index)
        rest = self.changed(done=done, named=None, struck=result.struck, closing=closing)
        draft.push(*result.steps, rest)

    def _skip(self, draft: Draft, shot: _Next, move: Skip) -> None:
        actor = draft.pieces[self.actor]
        if move.what == "action":
            draft.say("skipped", "K16", "{} ends the action", actor)
            draft.push(self.ended())
        else:
            draft.say("skipped", "K16", "{} skips the {}", actor, _skipped(shot))
            draft.push(self.changed(done=self.sequence.after(self.done, shot.index), named=None))


def _goes_by(shot: _Next, typed: str) -> bool:
    name, aliases = shot.kind.name, shot.kind.aliases
    return typed == name or keyword(typed) in (name, *aliases, keyword(shot.attack.shot))


def _skipped(shot: _Next) -> str:
    return "shot" if shot.attack.shot.alternative else shot.attack.shot.label


def _is_forced(shots: list[_Next]) -> bool:
    return len(shots) == 1 and len(shots[0].choices) == 1


def _answer(option: Option) -> str:
    return str(option.move.answer) if isinstance(option.move, Choose) else ""


def _qualified(option: Option, shot: str) -> Option:
    """Tells apart the subjects of two shots that are on offer together."""
    label = f"{option.label} ({shot.replace('_', ' ')})"
    return option._replace(move=Choose(f"{shot}: {_answer(option)}"), label=label)


def current_action(state: State, actor: str | None = None) -> Action | None:
    """The innermost action in progress, of one actor or of anyone."""
    for step in state.agenda:
        if isinstance(step, Action) and actor in (None, step.actor):
            return step
    return None


def replace_action(draft: Draft, action: Action, *steps: Step) -> None:
    index = next(index for index, step in enumerate(draft.agenda) if step is action)
    draft.agenda = (*draft.agenda[:index], *steps, *draft.agenda[index + 1 :])


def end_action(draft: Draft, action: Action, *instead: Step) -> None:
    """Drop what remains of an action on the agenda, and let other steps happen in its place."""
    replace_action(draft, action, *instead, action.ended())
