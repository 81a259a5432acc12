"""One file for each sheet that opens over a screen."""
