"""Holds the stored shapes, their upgrades, and safe writes. docs/storage.md gives the format."""
