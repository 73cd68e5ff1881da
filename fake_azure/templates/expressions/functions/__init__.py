"""The functions that need nothing but their arguments, by lower-case name."""

from fake_azure.templates.expressions.functions import (
    cidr,
    containers,
    dates,
    encodings,
    hashes,
    lambdas,
    scalars,
    strings,
)

BUILT_INS = {
    built_in.name.lower(): built_in
    for module in (cidr, containers, dates, encodings, hashes, lambdas, scalars, strings)
    for built_in in module.function
}
