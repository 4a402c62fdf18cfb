"""Talks to a plugged-in board through its serial console."""
