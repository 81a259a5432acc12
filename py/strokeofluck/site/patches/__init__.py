"""Holds all that leans on the insides of the pinned Pyodide and PyScript. catalogue.py lists it.

glue.py and plugins.py run in the build, scripts/ in the page, and python/ as Python starts there.
"""
