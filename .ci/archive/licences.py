"""Prints the licences of all that is compiled into Parlour for one system, such as x86_64-pc-windows-gnu."""

import json
import re
import subprocess
import sys
from pathlib import Path

LICENCE_FILE = re.compile(r"(licen[cs]e|copying|copyright|notice|unlicense|mpl-)", re.IGNORECASE)
INTRODUCTION = """\
Parlour is under the MIT licence. The libraries below are compiled into it unchanged, each under its own licence.
Where a library offers a choice, Parlour takes MIT, else Apache-2.0, else MPL-2.0.
The source of each is published under its name and version as a Rust crate.

It also holds Rust's standard library (MIT or Apache-2.0, copyright The Rust Project Contributors), and SQLite and the
time zone database, which are in the public domain.
"""
# Debian keeps the notices of the runtime that MinGW links into every program here.
MINGW_NOTICES = Path("/usr/share/doc/mingw-w64-common/copyright")


def cargo(*arguments):
    return subprocess.run(["cargo", *arguments, "--locked"], check=True, stdout=subprocess.PIPE, text=True).stdout


def libraries(target):
    tree = cargo("tree", "--target", target, "--edges", "normal,no-proc-macro", "--prefix", "none")
    compiled_in = {tuple(line.split()[:2]) for line in tree.splitlines()}
    known = json.loads(cargo("metadata", "--format-version", "1", "--filter-platform", target))["packages"]
    return [each for each in known if each["source"] and (each["name"], "v" + each["version"]) in compiled_in]


def licence_files(library):
    """Those of the C code that it bundles lie in folders further down."""
    files = Path(library["manifest_path"]).parent.rglob("*")
    return sorted(file for file in files if file.is_file() and LICENCE_FILE.match(file.name) and file.suffix != ".rs")


def main(target):
    sys.stdout.reconfigure(encoding="utf-8")
    files = [("Parlour", Path("LICENSE")), ("htmx", Path("static/vendor/LICENSE"))]
    if "windows" in target:
        files.append(("MinGW-w64", MINGW_NOTICES))
    print(INTRODUCTION)
    for library in libraries(target):
        name = f"{library['name']} {library['version']}"
        own_files = licence_files(library)
        files += [(name, file) for file in own_files]
        print(f"{name}: {library['license']}, {library['repository'] or ''}".rstrip(", "))
        if not own_files:
            authors = ", ".join(library["authors"]) or "its authors"
            print(f"    Copyright {authors}. It comes without a text of its licence; the standard one is below.")
    users_of_text = {}
    for name, file in files:
        users_of_text.setdefault(file.read_text(encoding="utf-8", errors="replace").strip(), []).append(name)
    for text, users in users_of_text.items():
        print("", "=" * 80, *users, "=" * 80, text, sep="\n")


main(sys.argv[1])
