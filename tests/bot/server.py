"""A stand-in for Telegram's Bot API on loopback, with its rules for offsets, limits and errors.

Its clock moves only when a test moves it, and a long poll lasts until then or until an update.
"""

import html
import json
import re
import struct
import threading
from collections import defaultdict
from dataclasses import dataclass, field
from email import message_from_bytes
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from urllib.parse import parse_qsl, unquote, urlsplit

TOKEN, USERNAME = "7000000001:stand-in_secret-0123456789", "keeper_bot"
DAY = 24 * 3600
_TAG = re.compile(r"</?(?:b|pre)>")


class Refusal(Exception):
    def __init__(self, code, description, **parameters):
        self.code = code
        self.body = {"ok": False, "error_code": code, "description": description}
        self.body |= {"parameters": parameters} if parameters else {}


@dataclass
class Sent:
    """A message of the bot's. `text` is as it is shown, and `buttons` are their data by label."""

    id: int
    chat: int
    time: float
    text: str = ""
    photo: bytes = b""
    buttons: dict = field(default_factory=dict)
    thread: int = 0
    has_buttons: bool = True


class Server(ThreadingHTTPServer):
    """`faults` has what the next calls of each method meet: a Refusal, or None for a lost link."""

    def __init__(self, now):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url, self.now = f"http://127.0.0.1:{self.server_port}", now
        self.changed = threading.Condition()
        self.updates, self.update_ids, self.message_ids = [], count(500), count(1)
        self.sent, self.answers, self.files, self.calls = [], {}, {}, []
        self.faults, self.blocked, self.moved, self.presses = defaultdict(list), set(), {}, {}
        self.token, self.reads_groups, self.has_webhook, self.keeps_rates = (
            TOKEN,
            True,
            False,
            False,
        )
        self.poll = None  # the long poll that is waiting
        self.refused = []  # what broke a rule of form
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def close(self):
        self.end_poll()
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        """A client that is killed breaks its connection."""

    def push(self, **update):
        with self.changed:
            self.updates.append((self.now, {"update_id": next(self.update_ids), **update}))
            self.end_poll()

    def end_poll(self):
        with self.changed:
            self.poll = None
            self.changed.notify_all()

    def call(self, token, method, params):
        with self.changed:
            self.calls.append((method, params))
            if token != self.token:
                raise Refusal(401, "Unauthorized")
            if self.faults[method]:
                raise self.faults[method].pop(0) or ConnectionAbortedError
            return getattr(self, method)(**params)

    def getMe(self):
        me = {"id": 7000000001, "is_bot": True, "first_name": "Keeper", "username": USERNAME}
        return me | {"can_read_all_group_messages": self.reads_groups}

    def setMyCommands(self, commands, language_code=""):
        for one in json.loads(commands):
            self._need(re.fullmatch("[a-z0-9_]{1,32}", one["command"]), "BOT_COMMAND_INVALID")
        return True

    def getUpdates(self, offset=0, timeout=0, limit=100, allowed_updates=None):
        if self.has_webhook:
            raise Refusal(409, "Conflict: can't use getUpdates method while webhook is active")
        self.updates = [
            (time, update)
            for time, update in self.updates
            if update["update_id"] >= int(offset)
            and self.now - time <= (150 if "callback_query" in update else DAY)
        ]
        if not self.updates and int(timeout):
            self.poll = own = object()
            self.changed.notify_all()
            self.changed.wait_for(lambda: self.poll is not own)
            if self.poll is not None:
                raise Refusal(409, "Conflict: terminated by other getUpdates request")
        waiting = [update for _, update in self.updates if update["update_id"] >= int(offset)]
        return waiting[: min(int(limit), 100)]

    def sendMessage(self, chat_id, text, parse_mode, reply_markup="{}", **rest):
        bare = _TAG.sub("", text)
        is_sound = not re.search(r"[<>]|&(?!lt;|gt;|amp;)", bare)
        self._need(is_sound and text.count("</") * 2 == text.count("<"), "can't parse entities")
        self._need(text.count("</") <= 100, "too many entities")
        shown = html.unescape(bare).strip()
        self._need(0 < len(shown.encode("utf-16-le")) // 2 <= 4096, "message is empty or too long")
        rows = json.loads(reply_markup).get("inline_keyboard", ())
        buttons = {button["text"]: button["callback_data"] for row in rows for button in row}
        self._need(
            all(len(data.encode()) <= 64 for data in buttons.values()), "BUTTON_DATA_INVALID"
        )
        return self._deliver(chat_id, rest, text=shown, buttons=buttons)

    def sendPhoto(self, chat_id, photo, **rest):
        self._need(
            photo.startswith(b"\x89PNG") and len(photo) <= 10 * 2**20, "IMAGE_PROCESS_FAILED"
        )
        self._need(sum(struct.unpack(">II", photo[16:24])) <= 10_000, "PHOTO_INVALID_DIMENSIONS")
        return self._deliver(chat_id, rest, photo=photo)

    def _deliver(self, chat_id, rest, **content):
        chat = int(chat_id)
        if chat in self.moved:
            raise Refusal(400, "Bad Request: group upgraded", migrate_to_chat_id=self.moved[chat])
        if chat in self.blocked:
            raise Refusal(403, "Forbidden: bot was blocked by the user")
        for span, most in ((1, 1), (60, 20))[: 1 + (chat < 0)] if self.keeps_rates else ():
            if sum(one.chat == chat and self.now - one.time < span for one in self.sent) >= most:
                raise Refusal(429, f"Too Many Requests: retry after {span}", retry_after=span)
        if self.keeps_rates and sum(self.now - one.time < 1 for one in self.sent) >= 30:
            raise Refusal(429, "Too Many Requests: retry after 1", retry_after=1)
        thread = int(rest.get("message_thread_id", 0))
        self.sent.append(Sent(next(self.message_ids), chat, self.now, thread=thread, **content))
        return {"message_id": self.sent[-1].id, "date": int(self.now), "chat": chat_data(chat)}

    def answerCallbackQuery(self, callback_query_id, text):
        self._need(len(text) <= 200, "MESSAGE_TOO_LONG")
        if self.now - self.presses[callback_query_id] > 15:
            raise Refusal(400, "Bad Request: query is too old")
        self.answers[callback_query_id] = text
        return True

    def editMessageReplyMarkup(self, chat_id, message_id):
        message = next(one for one in self.sent if one.id == int(message_id))
        if not message.has_buttons:
            raise Refusal(400, "Bad Request: message is not modified")
        message.has_buttons = False
        return True

    def getFile(self, file_id):
        if len(self.files[file_id]) > 20 * 2**20:
            raise Refusal(400, "Bad Request: file is too big")
        return {"file_id": file_id, "file_unique_id": file_id, "file_path": f"documents/{file_id}"}

    def _need(self, is_kept, rule):
        if not is_kept:
            self.refused.append(rule)
            raise Refusal(400, f"Bad Request: {rule}")


def chat_data(chat):
    return {"id": chat, "type": "private" if chat > 0 else "supergroup"}


class _Handler(BaseHTTPRequestHandler):
    protocol_version, disable_nagle_algorithm = "HTTP/1.1", True

    def do_GET(self):
        self._answer(200, self.server.files[self.path.rpartition("/")[2]])

    def do_POST(self):
        token, _, method = unquote(urlsplit(self.path).path).removeprefix("/bot").partition("/")
        try:
            code, body = (
                200,
                {"ok": True, "result": self.server.call(token, method, self._params())},
            )
        except Refusal as refusal:
            code, body = refusal.code, refusal.body
        self._answer(code, json.dumps(body).encode())

    def _params(self):
        raw = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        kind = self.headers.get("Content-Type", "")
        if not kind.startswith("multipart"):
            return dict(parse_qsl(raw.decode()))
        parts = message_from_bytes(f"Content-Type: {kind}\r\n\r\n".encode() + raw).get_payload()
        found = {p.get_param("name", header="content-disposition"): p for p in parts}
        found = {name: part.get_payload(decode=True) for name, part in found.items()}
        return {name: raw if name == "photo" else raw.decode() for name, raw in found.items()}

    def _answer(self, code, body):
        self.send_response(code)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        """Nothing is logged."""
