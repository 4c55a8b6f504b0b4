"""Runs a Python program unchanged, and records what it does with its lists, dicts and objects."""
