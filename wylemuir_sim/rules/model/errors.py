"""The ways in which the rules refuse something. Every message is meant for the player."""


class IllegalMoveError(ValueError):
    """The move cannot be played now. `rule` is the id of the rule that forbids it, if any."""

    def __init__(self, reason: str, rule: str | None = None) -> None:
        super().__init__(f"{reason} ({rule})" if rule else reason)
        self.reason = reason
        self.rule = rule


class SequenceError(ValueError):
    """A shot sequence cannot be read."""


class SetupError(ValueError):
    """No game can start like this. `field` leads to the cause, as in `("pieces", 2, "at")`."""

    def __init__(self, reason: str, *field: str | int) -> None:
        super().__init__(reason)
        self.field = field
