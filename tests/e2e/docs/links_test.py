"""Every relative link in the README and docs/ leads to a file, and to a heading if it names one."""

import re
import tempfile
import unittest
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote, urlsplit

from public_names import ROOT

# [text](target), a definition "[name]: target", and an HTML href or src.
LINK = re.compile(r'(?:\]\(<?|^\[[^\]\n]+\]: +|\b(?:href|src)=")([^\s)>"]+)', re.MULTILINE)


def text_outside_code_blocks(page: Path) -> str:
    return re.sub(r"(?ms)^ *(`{3,}).*?^ *\1$", "", page.read_text(encoding="utf-8"))


def anchors(page: Path) -> set[str]:
    """The anchors that GitHub gives to a page's headings."""
    seen: Counter[str] = Counter()
    found = set()
    for heading in re.findall(r"(?m)^#+ +(.*\S)", text_outside_code_blocks(page)):
        words = re.sub(r"\]\([^)]*\)", "", heading).lower()
        slug = re.sub(r"[^\w -]", "", words).replace(" ", "-")
        found.add(f"{slug}-{seen[slug]}" if seen[slug] else slug)
        seen[slug] += 1
    return found


def broken_links(page: Path) -> Iterator[str]:
    text = re.sub(r"`[^`]*`", "", text_outside_code_blocks(page))
    for target in dict.fromkeys(LINK.findall(text)):
        url = urlsplit(target)
        if url.scheme or url.netloc:
            continue
        file = page.parent / unquote(url.path) if url.path else page
        names_heading = url.fragment and file.suffix == ".md"
        if not file.exists() or (names_heading and unquote(url.fragment) not in anchors(file)):
            yield target


class Links(unittest.TestCase):
    def test_every_relative_link_resolves(self) -> None:
        pages = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]
        broken = [
            f"{page.relative_to(ROOT)}: {link}" for page in pages for link in broken_links(page)
        ]
        if broken:
            self.fail("\n  ".join(["These links lead nowhere:", *broken]))

    def test_no_two_headings_of_the_reference_share_an_anchor(self) -> None:
        repeats = [a for a in anchors(ROOT / "docs/api-reference.md") if a.endswith("-1")]
        self.assertEqual(repeats, [])

    def test_a_missing_file_or_heading_is_found_and_code_is_passed_over(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            page = Path(folder, "page.md")
            page.write_text(
                "# The `--lan` flag\n## Twice\n## Twice\n"
                "[a](#the---lan-flag) [b](page.md#twice-1) [c](https://example.com/x) `[d](e)`\n"
                "```sh\n# Comment\n[f](g)\n```\n"
                '[`h`](gone.md) [i](#comment) <img src="gone.svg">\n\n[j]: page.md#twice-2\n',
                encoding="utf-8",
            )
            self.assertEqual(
                list(broken_links(page)), ["gone.md", "#comment", "gone.svg", "page.md#twice-2"]
            )


if __name__ == "__main__":
    unittest.main()
