"""The `bot` command in a thread, and people who write to it through the stand-in server."""

import os
import re
import threading
from contextlib import ExitStack, contextmanager
from itertools import count
from unittest.mock import patch

from tests.bot.server import TOKEN, Server, chat_data
from tests.support import app_of, git
from turnkeeper.operations.bot_files import BotMemory
from turnkeeper_cli.bot import polling

GM, GROUP, STRANGER = 4100000001, -4100000900, 4100000666
ANNA, BORIS, LYOKHA, OLYA, DIMA, KATYA, SERYOGA = range(4100000011, 4100000018)


class Killed(BaseException):
    """Nothing in the bot catches it, so the disk is left as a kill would leave it."""


@contextmanager
def chat_of(game, root, start):
    """Its bot is not started yet. No proxy is set, and the bot's clock is the server's."""
    server = Server(start.timestamp())

    async def sleep(seconds):
        server.now += seconds

    variables = {k: v for k, v in os.environ.items() if not k.lower().endswith("_proxy")}
    variables |= {"TURNKEEPER_TELEGRAM_TOKEN": TOKEN, "no_proxy": "*"}
    with ExitStack() as stack:
        stack.enter_context(patch.dict(os.environ, variables, clear=True))
        stack.enter_context(patch.multiple(polling, time=lambda: server.now, sleep=sleep))
        chat = Chat(game, root, server)
        stack.callback(server.close)
        stack.callback(chat.stop)
        yield chat
    assert not server.refused


class Chat:
    """Each action waits until the bot is idle, and gives the messages that it has sent since."""

    def __init__(self, game, root, server):
        self.game, self.root, self.server = game, root, server
        self.thread, self.exit, self.last = None, None, {}
        self._press_ids, self._read = count(1), 0

    def start(self):
        def run():
            args = ["bot", "-C", str(self.root), "--api-url", self.server.url]
            try:
                self.exit = app_of(self.game)(args, standalone_mode=False)
            except BaseException as error:
                self.exit = error
            with self.server.changed:
                self.thread = None
                self.server.changed.notify_all()

        self.thread = threading.Thread(target=run, daemon=True)
        self.thread.start()
        return self.news()

    def stop(self):
        """As Ctrl-C does."""
        if thread := self.thread:
            with patch.object(polling.Poller, "_save", side_effect=KeyboardInterrupt):
                self.server.end_poll()
                thread.join(60)

    def news(self):
        server = self.server
        with server.changed:
            assert server.changed.wait_for(lambda: server.poll or not self.thread, 60)
        if isinstance(self.exit, Exception):
            raise self.exit
        new, self._read = server.sent[self._read :], len(server.sent)
        return Messages(new)

    def wait(self, seconds):
        self.server.now += seconds
        self.server.end_poll()
        return self.news()

    def message(self, user, text, chat=None, **more):
        self.last = {
            "message_id": next(self.server.message_ids),
            "date": int(self.server.now),
            "chat": chat_data(chat or user),
            "from": {"id": user, "is_bot": False, "first_name": "Дима"},  # a name tells nothing
            **({"caption" if "document" in more else "text": text} if text else {}),
            **more,
        }
        return self.last

    def say(self, user, text, chat=None, **more):
        self.server.now += 3
        self.server.push(message=self.message(user, text, chat, **more))
        return self.news()

    def edit(self, message, text):
        self.server.now += 3
        self.server.push(edited_message=message | {"text": text, "edit_date": int(self.server.now)})
        return self.news()

    def attach(self, user, name, content, chat=None, text=""):
        id_ = f"file{len(self.server.files)}"
        self.server.files[id_] = content
        file = {"file_id": id_, "file_unique_id": id_, "file_name": name, "file_size": len(content)}
        return self.say(user, text, chat, document=file)

    def press(self, user, message, label):
        """`label` is a part of the button's. What the press is answered with is then `answer`."""
        (data,) = [data for text, data in message.buttons.items() if label in text]
        id_, server = str(next(self._press_ids)), self.server
        server.now += 3
        server.presses[id_] = server.now
        holder = {
            "message_id": message.id,
            "date": int(message.time),
            "chat": chat_data(message.chat),
        }
        sender = {"id": user, "is_bot": False, "first_name": "Дима"}
        press = {"id": id_, "from": sender, "chat_instance": "1", "message": holder, "data": data}
        server.push(callback_query=press)
        new, self.answer = self.news(), server.answers.get(id_)
        return new

    def seat(self, players, group=GROUP):
        """Starts the bot with the GM, the group and these players, by account, already joined."""
        memory = BotMemory(str(GM), {str(account): side for account, side in players.items()})
        memory.group = {"chat_id": str(group)} if group else {}
        memory.save(self.root)
        self.start()
        return self


class Messages(list):
    def to(self, chat):
        return Messages(one for one in self if one.chat == chat)

    @property
    def text(self):
        return "\n".join(one.text for one in self)

    @property
    def chats(self):
        return {one.chat for one in self}

    @property
    def card(self):
        (found,) = [one for one in self if one.buttons]
        return found

    @property
    def photos(self):
        return [one.photo for one in self if one.photo]


def start_command(text):
    """What a client sends for the invitation link in this text."""
    return "/start " + re.search(r"https://t\.me/keeper_bot\?start=(\w+)", text)[1]


def into_git(root):
    for args in (("init", "-q"), ("add", "-A"), ("commit", "-qm", "Start")):
        git(root, *args)
