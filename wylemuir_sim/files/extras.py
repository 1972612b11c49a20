"""The keys of a scenario that the rules never see."""

from wylemuir_sim.files.fields import FileModel, Text


class Extras(FileModel):
    """A field added here is read, written and listed in the schema with no other change."""

    description: Text = ""
