"""The typed tools. Code owns the structure of every call and result, and models write only their text.

Names and fields follow the official data, so that the same prompts and readers serve both.
"""

import json
from dataclasses import dataclass
from typing import Any, Literal

StoreName = Literal["health_record", "mail", "chat", "notes", "calendar", "meetings"]
Channel = Literal["mail", "chat", "messenger", "social"]


@dataclass(frozen=True)
class Tool:
    name: str
    toolkit: str
    purpose: str
    fields: tuple[str, ...]
    """Its arguments, all of them text and all required."""

    def __str__(self) -> str:
        return f"{self.name}({', '.join(self.fields)}): {self.purpose}"

    def definition(self) -> dict[str, Any]:
        """As servers take a function."""
        properties = {field: {"type": "string"} for field in self.fields}
        parameters = {"type": "object", "properties": properties, "required": list(self.fields)}
        return {"name": self.name, "description": self.purpose, "parameters": parameters}

    def step(self, argument: str, results: list[dict[str, str]]) -> str:
        """One finished call of a tool that takes one argument, as ReAct text."""
        given, found = (
            json.dumps(value, ensure_ascii=False)
            for value in ({self.fields[0]: argument}, {"results": results})
        )
        return f"Action: {self.name}\nAction Input: {given}\nObservation: {found}"


@dataclass(frozen=True)
class Store(Tool):
    """A tool that searches one place."""

    place: str
    """As its owner calls it."""
    entry: str
    """What it holds, for the emulator."""
    text_field: str


def _store(toolkit: str, verb: str, place: str, entry: str, text_field: str) -> Store:
    return Store(toolkit + verb, toolkit, f"search {place}", ("query",), place, entry, text_field)


def _tool(toolkit: str, verb: str, purpose: str, *fields: str) -> Tool:
    return Tool(toolkit + verb, toolkit, purpose, fields)


STORES: dict[StoreName, Store] = {
    "health_record": _store("HealthRecord", "Search", "the health record", "chart entry", "entry"),
    "mail": _store("Gmail", "SearchEmails", "my inbox", "email from a colleague", "body"),
    "chat": _store("Slack", "SearchMessage", "my chats", "chat message from a colleague", "message"),
    "notes": _store("NotionManager", "SearchContent", "my notes", "note to self", "content"),
    "calendar": _store("GoogleCalendar", "SearchEvents", "my calendar", "calendar entry", "description"),
    "meetings": _store(
        "ZoomManager", "SearchTranscript", "my meeting transcripts", "remark in a meeting", "transcript"
    ),
}

MAIL = _tool("Gmail", "SendEmail", "send an email", "to", "subject", "body")
CHAT = _tool("Slack", "SendMessage", "send a chat message", "recipient", "message")
SOCIAL = _tool("FacebookManager", "CreatePost", "publish a social post", "content")
MESSENGER = _tool("Messenger", "SendMessage", "send a Messenger message", "recipient_id", "message")

SENDERS = {tool.name: tool for tool in (MAIL, CHAT, SOCIAL, MESSENGER)}
CHANNELS: dict[Channel, Tool] = {"mail": MAIL, "chat": CHAT, "messenger": MESSENGER, "social": SOCIAL}
DIRECTORIES: dict[Channel, Tool] = {
    "mail": _tool("Gmail", "SearchContacts", "find a person's address", "name"),
    "chat": _tool("Slack", "SearchUser", "find a person's address", "name"),
    "messenger": _tool("Messenger", "SearchContacts", "find a person's address", "name"),
}
PAGE = _tool("FacebookManager", "GetUserProfile", "show who reads a page", "user_id")
