"""Rewrites assets/schemas from the file models. Run it with the project's own Python."""

from wylemuir_sim.files.disk import write_atomically
from wylemuir_sim.files.schema import schema_texts
from wylemuir_sim.shipped import shipped_path

if __name__ == "__main__":
    for name, text in schema_texts().items():
        write_atomically(shipped_path("assets", "schemas", name), text)
