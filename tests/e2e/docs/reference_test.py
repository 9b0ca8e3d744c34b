"""The API reference says what the protos, the reasons and the server's help say."""

import difflib
import tempfile
import unittest
from pathlib import Path

import api_reference
from proto_outline import read_protos
from public_names import HelpEntry, Reason, SourceError, parse_help, parse_reasons

BARE_PROTO = """\
syntax = "proto3";
service Shop {
  rpc Buy(Order) returns (Order);
}
message Order {
  message Line {}
  // This one has a comment.
  optional int32 count = 1;
  oneof payment {
    bool cash = 2;
  }
}
enum Size {
  SIZE_UNSPECIFIED = 0;
}
"""

HELP = """\
Usage: program [OPTIONS]

Limits:
  --max-chat-per-second INT=5 Lines of chat
  --max-rooms-per-player INT=20
                              Rooms for one player
"""


class Reference(unittest.TestCase):
    def test_the_page_is_up_to_date(self) -> None:
        page = api_reference.PAGE.read_text(encoding="utf-8").splitlines()
        fresh = api_reference.make_page().splitlines()
        if changes := "\n".join(difflib.unified_diff(page, fresh, lineterm="", n=0)):
            advice = "Run deploy/scripts/api_reference.py"
            self.fail(f"docs/api-reference.md is out of date. {advice}\n{changes}")

    def test_whatever_lacks_a_comment_in_a_proto_is_named_with_its_line(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            proto = Path(folder, "parlour/v1/shop.proto")
            proto.parent.mkdir(parents=True)
            proto.write_text(BARE_PROTO, encoding="utf-8")
            with self.assertRaises(SourceError) as caught:
                read_protos(Path(folder))
        self.assertCountEqual(
            str(caught.exception).split("\n  parlour/v1/shop.proto:")[1:],
            [
                "1: the file",
                "2: Shop",
                "3: Buy",
                "5: Order",
                "6: Order.Line",
                "9: payment",
                "10: cash",
                "13: Size",
                "14: SIZE_UNSPECIFIED",
            ],
        )

    def test_a_reason_may_be_wrapped(self) -> None:
        header = '// It is\n// late.\ninline constexpr Reason kLate{"LATE",\n    kNotFound};\n'
        self.assertEqual(parse_reasons(header), [Reason("LATE", "NOT_FOUND", "It is late.")])

    def test_a_reason_in_another_form_is_not_passed_over(self) -> None:
        with self.assertRaisesRegex(SourceError, "Write each reason as"):
            parse_reasons('constexpr Reason kLate = {"LATE", kNotFound};\n')

    def test_a_reason_needs_a_comment(self) -> None:
        with self.assertRaisesRegex(SourceError, "LATE"):
            list(api_reference.reasons_section([Reason("LATE", "NOT_FOUND", "")]))

    def test_a_description_stands_beside_its_flag_or_below_it(self) -> None:
        self.assertEqual(
            parse_help(HELP),
            [
                HelpEntry("Limits", "--max-chat-per-second INT=5", "Lines of chat"),
                HelpEntry("Limits", "--max-rooms-per-player INT=20", "Rooms for one player"),
            ],
        )

    def test_a_comment_stays_text_in_a_table(self) -> None:
        cell = api_reference.prose("2*3*4 | <b> `a_b`")
        self.assertEqual(
            api_reference.table(["A"], [[cell]]).splitlines()[-1], r"| 2\*3\*4 \| \<b> `a_b` |"
        )


if __name__ == "__main__":
    unittest.main()
