"""Names this release, for the package, the command and the page."""

VERSION = "3.0.0"
