"""One character of each printed kind, in our own writing."""

from pathlib import Path

SAMPLES = {
    path.name: path.read_text(encoding="utf-8")
    for path in sorted(Path(__file__).parent.iterdir())
    if path.suffix in (".txt", ".md", ".gcs")
}
BLOCKS = {name: text for name, text in SAMPLES.items() if not name.endswith(".gcs")}
SHEET = SAMPLES["wren.gcs"]
