"""The keys of a scenario that the rules never see."""

from wylemuir_sim.files.fields import FileModel, Text
from wylemuir_sim.files.goals import DrillKeys, GoalKeys


class Extras(FileModel):
    """A field added here is read, written and listed in the schema with no other change."""

    description: Text = ""
    goal: GoalKeys | None = None
    drill: DrillKeys | None = None
