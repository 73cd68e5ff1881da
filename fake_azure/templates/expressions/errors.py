class ExpressionError(Exception):
    """An expression cannot be parsed or evaluated. Azure quotes the message inside its own error."""

    def __init__(self, message: str) -> None:
        super().__init__(message)
        self.message = message


class BadArgument(Exception):
    """Why a built-in function refuses its arguments. The function's name is added on the way out."""
