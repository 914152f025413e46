"""The one exception that the command line prints without a traceback."""


class UserError(Exception):
    """Something that the user can put right. The message says what, and how."""
