"""Oneonta. The command and the record format are public; these modules are not."""

__version__ = "1.1.0"
