"""Fails with a SyntaxError unless the named file is valid Python 3.5."""
import ast
import sys


def check(name: str) -> None:
    with open(name, "rb") as file:
        source = file.read()
    compile(source, name, "exec")
    ast.parse(source, name, feature_version=(3, 5))


check(sys.argv[1])
