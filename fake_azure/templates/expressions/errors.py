"""What can be wrong with an expression."""


class ExpressionError(Exception):
    """An expression cannot be parsed or evaluated. Azure quotes the message inside its own error."""


class BadArgument(Exception):
    """Why a built-in function refuses its arguments. The function's name is added on the way out."""
