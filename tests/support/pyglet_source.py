"""pyglet's own code for other systems, whose modules cannot be imported here, run over fakes."""

import __future__

import ast
from pathlib import Path
from types import ModuleType

import pyglet

PYGLET = Path(pyglet.__file__).parent


def borrow(path, *names, **fakes):
    """A module with only these classes and functions of the file, and `fakes` for its globals."""
    source = ast.parse((PYGLET / path).read_bytes())
    source.body = [node for node in source.body if getattr(node, "name", None) in names]
    assert len(source.body) == len(names)
    module = ModuleType(path)
    vars(module).update(fakes)
    exec(compile(source, path, "exec", __future__.annotations.compiler_flag), vars(module))
    return module
