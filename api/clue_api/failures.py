"""The failure of a command."""


class CannotStart(Exception):
    """A command cannot run. The message is the one line to print."""
