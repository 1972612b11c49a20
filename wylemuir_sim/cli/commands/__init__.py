"""One module per command, found by name.

A module's docstring is its help. It has `add_arguments(parser)` and `run(arguments) -> int`,
and imports anything heavy inside `run`, since every launch imports every command.
"""
