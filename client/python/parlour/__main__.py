"""Copies the starters of the exercises, and the five magic lists, into the current folder."""

import argparse
from importlib.resources import files
from pathlib import Path

from parlour._magic_lists import write_lists


def main() -> None:
    argparse.ArgumentParser(prog="python -m parlour", description=__doc__).parse_args()
    write_lists(Path())
    for starter in sorted((files("parlour") / "starters").iterdir(), key=str):
        copy = Path(starter.name.removesuffix(".txt"))
        if copy.exists():
            print(f"{copy} is there already, and is unchanged.")
        else:
            copy.write_bytes(starter.read_bytes())
            print(f"Wrote {copy}.")


if __name__ == "__main__":
    main()
