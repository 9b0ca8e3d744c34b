"""The exceptions that calls to the server raise."""


class ParlourError(Exception):
    """Anything that stops a call, other than a bad argument."""

    __module__ = "parlour"  # A traceback then shows the name to catch.


class Refused(ParlourError):
    """The server rejected the call, and the game is unchanged.

    Branch on `reason`, such as "ROOM_NOT_FOUND". `message` is a sentence for a person, and
    `arguments` holds the values in it by name. `status` is the name of the gRPC status, such as
    "NOT_FOUND".
    """

    __module__ = "parlour"

    def __init__(
        self, reason: str, message: str, status: str, arguments: dict[str, str] | None = None
    ) -> None:
        super().__init__(reason, message, status)
        self.reason = reason
        self.message = message
        self.status = status
        self.arguments = arguments or {}

    def __str__(self) -> str:
        return f"{self.message} ({self.reason})"


class Unreachable(ParlourError, ConnectionError):
    """No server answered. The message gives the address, and what to check."""

    __module__ = "parlour"
