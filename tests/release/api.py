"""The public API as data, and the changes to it that would break a program.

Everything is named by its public path, such as `netcode.Frame.stats.desyncs`. So a class may move
to any module, and one that is only handed out may change its name too.
"""

import ast
import dataclasses
import importlib
import inspect
import sys
import textwrap
import typing
from collections.abc import Callable, Mapping
from enum import Enum
from inspect import Parameter
from types import ModuleType, UnionType

import msgspec

from level5.views import palette

MODULES = ("netcode", "level5.party", "level5.views")

EVERYTHING = None

LENT = {
    "netcode.Peer": EVERYTHING,
    "netcode.Frame": EVERYTHING,
    "netcode.Frame.paths": EVERYTHING,
    "netcode.Frame.stats": EVERYTHING,
    "netcode.World": EVERYTHING,
    "netcode.World.roster": "members host epoch",
    "netcode.World.roster.members": "id key",
    "netcode.Peer.poll": EVERYTHING,
    "level5.views.Painter": "rect sprite stamp tile panel text shifted seconds drawing",
    "level5.views.Stage": "send kit",
    "level5.views.Stage.kit": "audio controls",
    "level5.views.Stage.kit.audio": "play",
    "level5.views.Stage.kit.controls": "prompt",
}
"""What a program is handed and never constructs, with the members that it may use. A path that is
no class stands for the class in its annotation."""

UNPROMISED = {
    # These need the widgets, or matter only to the app's own screens.
    "level5.views.Layer": (
        "rows focus field home hovered edit is_table is_typing types_with "
        "is_on_top notices_top outlasts_screen song"
    ),
    "level5.views.Pose": "sprite frames_per_second",
}

OPAQUE = "<any>"
"""Stands for a default that only has to exist, such as a function."""

_POSITIONAL = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")
_COLOURS = {id(value): f"palette.{name}" for name, value in vars(palette).items() if name.isupper()}


def describe(modules=None, lent=LENT):
    """Map each public path to the facts about it."""
    api = {}
    for name, module in (modules or {m: importlib.import_module(m) for m in MODULES}).items():
        for member in module.__all__:
            api.update(_describe(f"{name}.{member}", getattr(module, member), lent))
    return api


def breaks(old, new):
    """A line for each way in which a program written against `old` could fail on `new`."""
    return [
        f"{path} {problem}"
        for path, facts in old.items()
        for problem in (_breaks(facts, new[path]) if path in new else ["is gone"])
    ]


def _describe(path, value, lent):
    if isinstance(value, ModuleType):
        yield from _describe_palette(path, value, lent)
    elif isinstance(value, UnionType):
        yield path, {"is": "value", "traits": sorted(k.__name__ for k in typing.get_args(value))}
    elif typing.get_origin(value):
        yield path, {"is": "value"}
    elif isinstance(value, type):
        is_partly_private = lent.get(path) is not EVERYTHING
        yield path, {"is": "class"} if is_partly_private else _class(value, is_lent=path in lent)
        yield from _describe_members(path, value, lent)
    elif callable(value):
        yield path, {"is": "callable", "parameters": _parameters(value)}
    else:
        yield path, {"is": "value", "value": _plain(value)}


def _describe_palette(path, module, lent):
    """A colour may be retuned, so only its name is held."""
    yield path, {"is": "value"}
    for name, value in vars(module).items():
        if name.startswith("_") or getattr(value, "__module__", "") == "typing":
            continue
        if callable(value):
            yield from _describe(f"{path}.{name}", value, lent)
        else:
            yield f"{path}.{name}", {"is": "value"}


def _class(cls, *, is_lent):
    facts = {"is": "class", "traits": _traits(cls), **_layout(cls)}
    if not is_lent and not issubclass(cls, Enum | BaseException):
        facts["parameters"] = _parameters(cls)
        facts["abstract"] = sorted(getattr(cls, "__abstractmethods__", ()))
    return facts


def _traits(cls):
    """What decides whether `except`, `replace`, a subscript or a set takes it."""
    bases = (tuple, Enum, Exception, AssertionError, ValueError, msgspec.Struct, typing.Generic)
    traits = {base.__name__: issubclass(cls, base) for base in bases}
    traits["dataclass"] = dataclasses.is_dataclass(cls)
    traits["hashable"] = _is_frozen(cls) if traits["Struct"] else cls.__hash__ is not None
    return sorted(name for name, has_it in traits.items() if has_it)


def _layout(cls):
    """The order in which `match` sees the fields. A tuple is also unpacked, so it cannot grow."""
    order = [name for name in getattr(cls, "__match_args__", ()) if not name.startswith("_")]
    return {"unpacks" if issubclass(cls, tuple) else "order": order} if order else {}


def _describe_members(path, cls, lent):
    names = _member_names(cls) - set(UNPROMISED.get(path, "").split())
    if promised := lent.get(path):
        names &= set(promised.split())
    for name in sorted(names):
        member = f"{path}.{name}"
        facts = _member(cls, name, is_lent=path in lent)
        if member in lent and (inner := _class_in(_annotation(cls, name))):
            facts |= _layout(inner) if issubclass(inner, tuple) else {}
            yield from _describe_members(member, inner, lent)
        yield member, facts


def _member_names(cls):
    names = set(cls.__members__) if issubclass(cls, Enum) else set()
    for base in cls.__mro__:
        if base.__module__.partition(".")[0] not in {*sys.stdlib_module_names, "msgspec"}:
            names |= {*vars(base), *inspect.get_annotations(base), *_assigned_to_self(base)}
    return {name for name in names if not name.startswith("_")}


def _assigned_to_self(cls):
    for function in filter(inspect.isfunction, vars(cls).values()):
        try:
            tree = ast.parse(textwrap.dedent(inspect.getsource(function)))
        except OSError:  # It is generated, as a dataclass's `__init__` is.
            continue
        for node in ast.walk(tree):
            match node:
                case ast.Attribute(ast.Name("self"), name, ast.Store()):
                    yield name


def _member(cls, name, *, is_lent):
    if issubclass(cls, Enum) and name in cls.__members__:
        value = cls[name].value
        return {"is": "value"} | ({"value": value} if isinstance(value, str | int) else {})
    found = inspect.getattr_static(cls, name, Parameter.empty)
    is_field = name in getattr(cls, "__dataclass_fields__", ())
    if isinstance(found, classmethod | staticmethod):
        parameters = _parameters(getattr(cls, name))
        return {"is": "callable", "parameters": parameters, "traits": ["on the class"]}
    if inspect.isfunction(found) and not is_field:
        return {"is": "callable", "parameters": _parameters(found)[1:]}
    if is_lent and typing.get_origin(hint := _annotation(cls, name)) is Callable:
        # To its caller, a field that holds a function is the same as a method.
        unnamed = [{"name": "_", "kind": "POSITIONAL_ONLY"} for _ in typing.get_args(hint)[0]]
        return {"is": "callable", "parameters": unnamed}
    facts = {"is": "value"}
    if not is_lent and _is_settable(cls, found):
        facts["traits"] = ["settable"]
    if found is not Parameter.empty and not is_field and not hasattr(type(found), "__get__"):
        facts["value"] = _plain(found)
    return facts


def _is_settable(cls, found):
    if isinstance(found, property):
        return found.fset is not None
    return not _is_frozen(cls)


def _is_frozen(cls):
    config = getattr(cls, "__struct_config__", None) or getattr(cls, "__dataclass_params__", None)
    return issubclass(cls, tuple) or bool(config and config.frozen)


def _annotation(cls, name):
    found = inspect.getattr_static(cls, name, None)
    if inspect.isfunction(function := getattr(found, "fget", found)):
        return typing.get_type_hints(function).get("return")
    return typing.get_type_hints(cls).get(name)


def _class_in(hint):
    """`Path`, of `tuple[Path, ...]`."""
    arguments = typing.get_args(hint)
    return _class_in(arguments[0]) if arguments else hint


def _parameters(function):
    if inspect.isbuiltin(function):  # `netcode.clock`: not every Python knows its signature.
        return []
    return [
        {"name": name, "kind": parameter.kind.name}
        | ({} if parameter.default is Parameter.empty else {"default": _plain(parameter.default)})
        for name, parameter in inspect.signature(function).parameters.items()
        if not name.startswith("_")
    ]


def _plain(value):
    if isinstance(value, Enum):
        return f"{type(value).__name__}.{value.name}"
    if isinstance(value, tuple | list):
        return _COLOURS.get(id(value)) or [_plain(item) for item in value]
    if isinstance(value, Mapping):
        return {str(key): _plain(item) for key, item in value.items()}
    if isinstance(value, bytes):
        return repr(value)
    return value if isinstance(value, str | int | float | None) else OPAQUE


def _breaks(old, new):
    if old["is"] != new["is"]:
        yield f"was a {old['is']}, and is a {new['is']}"
        return
    if "value" in old and not _keeps(old, new, "value"):
        yield f"is no longer {old['value']!r}"
    for trait in sorted({*old.get("traits", ())} - {*new.get("traits", ())}):
        yield f"has lost {trait!r}"
    if (order := old.get("order")) and new.get("order", [])[: len(order)] != order:
        yield f"no longer starts with the fields {order}"
    if "unpacks" in old and new.get("unpacks") != old["unpacks"]:
        yield f"no longer unpacks as {old['unpacks']}"
    if "abstract" in old:
        for name in sorted({*new.get("abstract", ())} - {*old["abstract"]}):
            yield f"has a new abstract method, {name}"
    if "parameters" in old:
        yield from _parameter_breaks(old["parameters"], new.get("parameters", []))


def _parameter_breaks(old, new):
    unmatched = dict(enumerate(new))
    for position, was in enumerate(old):
        name = was["name"]
        at = next((at for at, now in unmatched.items() if _serves(was, position, now, at)), None)
        if at is None:
            yield f"no longer takes {name} as it did"
        elif not _keeps(was, unmatched.pop(at), "default"):
            yield f"no longer has the default {name}={was['default']!r}"
    for now in unmatched.values():
        if "default" not in now and not now["kind"].startswith("VAR_"):
            yield f"now requires {now['name']}"


def _serves(was, position, now, at):
    """Whether every way to pass `was` reaches `now`."""
    by_position = now["kind"] in _POSITIONAL and at == position
    by_name = now["name"] == was["name"] and now["kind"] in (_POSITIONAL[1], "KEYWORD_ONLY")
    return {
        "POSITIONAL_ONLY": by_position,
        "POSITIONAL_OR_KEYWORD": by_position and by_name,
        "KEYWORD_ONLY": by_name,
    }.get(was["kind"], now["kind"] == was["kind"])


def _keeps(old, new, key):
    return key not in old or (key in new and old[key] in (OPAQUE, new[key]))
