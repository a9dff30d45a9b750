"""Fails, with a message like a compiler's, unless the named file is valid Python 3.5."""
import ast
import py_compile
import sys

# From Python 3.12 on, the parser lets these through whatever version it is asked for.
NEWER_NODES = {"JoinedStr": "an f-string", "TemplateStr": "a t-string"}


def check(name: str) -> None:
    with open(name, "rb") as file:
        source = file.read()
    try:
        py_compile.compile(name, doraise=True)
        tree = ast.parse(source, name, feature_version=(3, 5))
    except py_compile.PyCompileError as error:
        sys.exit(error.msg)
    except SyntaxError as error:
        sys.exit(f"{name}:{error.lineno}: error: {error.msg}")
    for node in ast.walk(tree):
        kind = NEWER_NODES.get(type(node).__name__)
        if kind and isinstance(node, ast.expr):
            sys.exit(f"{name}:{node.lineno}: error: {kind} is newer than Python 3.5")


check(sys.argv[1])
