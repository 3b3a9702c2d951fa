"""Holds the code to its layers, by reading the #include lines of engine/ and app/."""
import graphlib
import os
import re
from collections import defaultdict
from pathlib import Path

from harness import ROOT, main

ENGINE = ROOT / "engine"
APP = ROOT / "app"
OPEN_TO_APPS = {"base", "core", "pipeline", "query", "release", "draw"}


def list_includes(folder):
    """Each #include in a folder's C files: the file, the name, and our header of that name."""
    includes = []
    for path in sorted(folder.rglob("*.[ch]")):
        for name in re.findall(r'^\s*#\s*include\s*["<](.+?)[">]', path.read_text("utf-8"), re.M):
            places = [path.parent, ENGINE, ROOT, APP / "cli", APP / "viewer"]
            found = [Path(os.path.normpath(place / name)) for place in places]
            includes.append((path, name, next(filter(Path.is_file, found), None)))
    assert includes, f"{folder} has no C files"
    return includes


def get_layer(path):
    """The folder of engine/ that holds the file, or None."""
    return path.relative_to(ENGINE).parts[0] if path and path.is_relative_to(ENGINE) else None


def forbid(includes):
    lines = [f"{path.relative_to(ROOT)} includes {name}" for path, name in includes]
    assert not lines, "\n" + "\n".join(lines)


def folders_include_only_earlier_ones():
    listed = re.search(r"^stages = \[(.*?)\]", (ENGINE / "meson.build").read_text(), re.M | re.S)
    layers = re.findall(r"'(\w+)'", listed[1])
    forbid((path, name) for path, name, header in list_includes(ENGINE)
           if header and get_layer(header) not in layers[:layers.index(get_layer(path)) + 1])


def files_form_no_loop():
    """x.c and x.h count as one file."""
    uses = defaultdict(set)
    for path, _, header in list_includes(ENGINE) + list_includes(APP):
        if header and header.with_suffix("") != path.with_suffix(""):
            user, used = (str(file.relative_to(ROOT).with_suffix("")) for file in (path, header))
            uses[user].add(used)
    loops = []
    while True:
        try:
            graphlib.TopologicalSorter({user: sorted(uses[user]) for user in uses}).prepare()
            break
        except graphlib.CycleError as error:
            loop = error.args[1][::-1]
            loops.append(" -> ".join(loop))
            uses[loop[0]].remove(loop[1])
    assert not loops, "\n" + "\n".join(loops)


def apps_include_no_stage_or_store():
    forbid((path, name) for path, name, header in list_includes(APP)
           if get_layer(header) not in OPEN_TO_APPS | {None})


def engine_includes_no_gtk():
    forbid((path, name) for path, name, _ in list_includes(ENGINE)
           if re.match(r"gtk/|gdk/|gsk/|adwaita", name))


main(folders_include_only_earlier_ones, files_form_no_loop, apps_include_no_stage_or_store,
     engine_includes_no_gtk)
