#!/usr/bin/python3
"""Prints the licences of what others wrote in the programs of a build folder.

It finds them from the compiled headers, the linked archives and the web bundle.
"""

import re
import subprocess
import sys
from pathlib import Path

PROGRAMS = ["parlour", "parlour-server"]
STATIC = Path(__file__).resolve().parents[2] / "build/static"
COMMON_LICENCES = Path("/usr/share/common-licenses")
INTRODUCTION = """\
Parlour's programs contain work by others, under the licences below. Those of
its C and C++ libraries are as Debian records them, and Debian has the source
of each version that is named.
"""


def output_of(*command: str | Path) -> str:
    return subprocess.run(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True, check=False
    ).stdout


def files_used(build: Path) -> set[Path]:
    inputs = output_of("ninja", "-C", build, "-t", "inputs", *PROGRAMS).split()
    objects = [name for name in inputs if name.endswith((".o", ".obj"))]
    if not objects:
        sys.exit(f"{build} has no programs. Build them first.")
    names = re.findall(
        r"^    (/.*)", output_of("ninja", "-C", build, "-t", "deps", *objects), re.MULTILINE
    )
    for link_map in build.glob("parlour*.map"):
        # A map begins with the members of archives that the linker took.
        names += re.findall(r"^(/.*\.a)\(", link_map.read_text(errors="replace"), re.MULTILINE)
    return {Path(name).resolve() for name in set(names)}


def built_from_source(files: set[Path]) -> dict[str, Path]:
    notices = {}
    for listing in STATIC.glob("*/built/*.archives"):
        if files & {Path(name).resolve() for name in listing.read_text().splitlines()}:
            source = STATIC / "sources" / listing.stem
            version = source.with_name(f"{listing.stem}.version").read_text().strip()
            notices[f"{listing.stem} {version}"] = source / "debian/copyright"
    return notices


def installed_by_debian(files: set[Path]) -> dict[str, Path]:
    owners = output_of("dpkg-query", "-S", *(file for file in files if file.is_relative_to("/usr")))
    packages = sorted(set(re.findall(r"^([a-z0-9.+-]+)[:,]", owners, re.MULTILINE)))
    listing = output_of(
        "dpkg-query", "-W", "-f", "${Package} ${source:Package} ${source:Version}\n", *packages
    )
    rows = [line.split(" ", 1) for line in listing.splitlines()]
    return {title: Path("/usr/share/doc", package, "copyright") for package, title in rows}


def section(title: str, text: str) -> str:
    return f"\n{'=' * 79}\n{title}\n{'=' * 79}\n\n{text.strip()}\n"


def main() -> None:
    build = Path(sys.argv[1]).resolve()
    files = files_used(build)
    notices = installed_by_debian(files) | built_from_source(files)
    text = "".join(
        section(title, notices[title].read_text(encoding="utf-8", errors="replace"))
        for title in sorted(notices)
    )
    for licence in sorted(COMMON_LICENCES.iterdir()):
        if re.search(rf"common-licenses/{re.escape(licence.name)}(?![\w-]|\.\d)", text):
            text += section(str(licence), licence.read_text(encoding="utf-8"))
    web = (build / "client/web/bundle/notices.txt").read_text(encoding="utf-8")
    sys.stdout.buffer.write(f"{INTRODUCTION}\n{web}{text}".encode())


if __name__ == "__main__":
    main()
