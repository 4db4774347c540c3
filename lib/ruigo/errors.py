"""The one error that users see."""


class RuigoError(Exception):
    """A problem that the user can fix. Its message is one line: the cause, then what to do."""
