"""The expression language of ARM templates. Functions that need a deployment come from the host's `Scope`."""

from fake_azure.templates.expressions.budget import shared_budget
from fake_azure.templates.expressions.dotnet_dates import format_date
from fake_azure.templates.expressions.errors import ExpressionError
from fake_azure.templates.expressions.evaluator import Scope, evaluate, evaluate_node
from fake_azure.templates.expressions.syntax import (
    Access,
    FunctionCall,
    Literal,
    Node,
    is_expression,
    parse,
)

__all__ = [
    "Access",
    "ExpressionError",
    "FunctionCall",
    "Literal",
    "Node",
    "Scope",
    "evaluate",
    "evaluate_node",
    "format_date",
    "is_expression",
    "parse",
    "shared_budget",
]
