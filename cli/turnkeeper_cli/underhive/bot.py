"""Underhive in the Telegram bot. A battle is put to the opponent, who may dispute it."""

import re
from datetime import datetime, time
from functools import cached_property

from turnkeeper.core.names import fold
from turnkeeper.operations.ledger.records import Record, Status, digest
from turnkeeper.operations.past import last_turn
from turnkeeper.underhive import events
from turnkeeper.underhive.operations.entries import brief
from turnkeeper.underhive.operations.figures import gang_figures
from turnkeeper.underhive.operations.inbox import Submitted
from turnkeeper.underhive.operations.live_inbox import LiveInbox
from turnkeeper.underhive.operations.spellings import gang_named
from turnkeeper.underhive.play.week import Week
from turnkeeper_cli.bot import cards
from turnkeeper_cli.bot.base import DAY, Bot, Request, Seat, private
from turnkeeper_cli.bot.texts import paragraphs
from turnkeeper_cli.render.blocks import Block, section
from turnkeeper_cli.underhive.campaign import watcher, week_of
from turnkeeper_cli.underhive.commands.board import board
from turnkeeper_cli.underhive.commands.rules import rules
from turnkeeper_cli.underhive.commands.upkeep import upkeep
from turnkeeper_cli.underhive.commands.why import why
from turnkeeper_cli.underhive.filing import entry_writer
from turnkeeper_cli.underhive.late import reporter, show_changes
from turnkeeper_cli.underhive.views import board as boards
from turnkeeper_cli.underhive.views.changes import entry_line
from turnkeeper_cli.underhive.views.inbox import filed_line, reply
from turnkeeper_cli.underhive.views.meeting import at_the_table
from turnkeeper_cli.underhive.views.picture import holdings_png
from turnkeeper_cli.underhive.views.statements import to_enter

_RESULT = ("battle", "date", "game", "stake", "winner")
_WORDS = ("agree", "dispute")  # of the opponent's buttons


class UnderhiveBot(Bot):
    commands = ("board", "table", "rule", "why")
    file_endings = (".json", ".json.txt")
    has_secret_orders = False
    reminder_seconds = 2 * DAY

    @cached_property
    def week(self) -> Week:
        return week_of(self.run)

    @cached_property
    def seats(self) -> dict[str, Seat]:
        state = self.week.state
        seats = {}
        for id_, gang in state.gangs.items():
            own = (one.id for one in state.active if fold(one.player) == fold(gang.player))
            seats[id_] = Seat(gang.player, tuple(own))
        return seats

    def open_inbox(self) -> LiveInbox:
        return LiveInbox(self.run.folder, self.speaker, watcher(self.run), reporter(self.run))

    def receive(self, inbox: LiveInbox, record: Record, request: Request) -> bool:
        return inbox.receive(record)

    def file(self, inbox: LiveInbox, mark: str) -> None:
        """Entries are public, so the group hears also of those that were made in private."""
        self.run.changes = inbox.changes()
        speaker, memory = self.speaker, self.memory
        for one in inbox.news():
            marks = [message.mark for message in one.proposal.messages]
            origin = memory.origins.get(mark if mark in marks else marks[-1], {}).get("chat", {})
            if not one.result.errors:
                blocks = section(speaker.say("intake.filed"), [filed_line(one, speaker)])
                self._announce(origin, blocks)
                self._ask_opponents(inbox, one)
            elif inbox.ledger.by_mark[marks[0]].status is Status.REFUSED:
                self.send(origin, paragraphs(reply(one, speaker)))
        gone = [entry_line(entry, speaker) for entry in inbox.taken_back()]
        if blocks := section(speaker.say("intake.taken-back"), gone):
            self._announce(memory.origins.get(mark, {}).get("chat", {}), blocks)
        if inbox.late:
            show_changes(self.run, inbox.late)
            self.send_shown(private(memory.gm))

    def _announce(self, chat: dict[str, object], blocks: list[Block]) -> None:
        self.send(chat, blocks)
        if chat.get("chat_id") != self.memory.group.get("chat_id"):
            self.send(self.memory.group, blocks)

    def _ask_opponents(self, inbox: LiveInbox, one: Submitted) -> None:
        """Asks each gang that has not reported a battle itself to agree or dispute."""
        entry, messages, battles = one.entry, one.proposal.messages, self.memory.battles
        told = {gang for message in messages for gang in inbox.chat.senders.of(message)}
        result = {key: value for key, value in entry.items() if key in _RESULT}
        for gang in sorted({*entry["battle"]} - told) if "winner" in entry else ():
            account, key = self.account_of(gang), digest(repr([gang, result]))
            if account and key not in battles:
                text = entry_line(result, self.speaker).text
                battles[key] = {"gang": gang, "mark": messages[0].mark, "text": text}
                buttons = [(self.say(account, f"bot.{w}"), f"battle {key} {w}") for w in _WORDS]
                asked = self.say(account, "bot.confirm", side=gang)
                blocks = section(asked, [filed_line(one, self.speaker)])
                self.send(private(account), blocks, buttons)

    def pressed(self, request: Request) -> str:
        key, _, word = request.words.partition(" ")
        battle = self.memory.battles.get(key)
        if not battle or battle.get("answer") or word not in _WORDS:
            return "bot.stale"
        if request.account not in (self.account_of(battle["gang"]), self.memory.gm):
            return "bot.not-yours"
        battle["answer"] = word
        if word == "agree":
            self.reply(request, "bot.send-half")
            return "bot.done"
        inbox = self.open_inbox()
        outcome = "bot.disputed" if inbox.dispute(battle["mark"]) else "bot.disputed-stands"
        self.tell(self.memory.gm, outcome, side=battle["gang"], text=battle["text"])
        self.reply(request, "bot.with-gm")
        cards.settle(self, inbox, battle["mark"])
        return "bot.done"

    def sheet(self, side: str) -> list[Block]:
        run, state, speaker = self.run, self.week.state, self.run.speaker
        gang, figures = state.gangs[side], gang_figures(state, state.gangs[side])
        stats = [f"{speaker.say(f'measure.{key}')}: {figure}" for key, figure in figures.items()]
        last = last_turn(run.game, run.folder)
        enter = [*to_enter(last, state, gang, speaker)] if last else []
        return [
            *section(speaker.name("gang", side), stats),
            *section(speaker.say("page.enter"), enter),
            *boards.board_sections(self.week, speaker, side, 3),
        ]

    def picture(self, side: str) -> bytes:
        return holdings_png(self.week, self.speaker)

    def deadline(self) -> datetime | None:
        state = self.week.state
        return None if state.ended else datetime.combine(state.last_day(state.week), time(23, 59))

    def outstanding(self) -> dict[str, list[Block]]:
        week, speaker = self.week, self.speaker
        found = {}
        due = [c for c in week.state.challenges if boards.due_week(week, c) == week.number]
        unreported = [battle for battle in week.battles if battle.counts_at is None]
        for gang in week.state.active:
            if (
                any(c.against and gang.id in (c.by, c.against) for c in due)
                or any(gang.id in battle.missing for battle in unreported)
                or boards.idle_fine(week, gang, speaker)
            ):
                found[gang.id] = boards.board_sections(week, speaker, gang.id, 3)
        return found

    def close(self, number: int) -> None:
        upkeep(self.run, week=number)

    def board(self, request: Request) -> None:
        board(self.run, request.words or None)
        self.send_shown(request.chat)
        self.send_picture(request.chat)

    def table(self, request: Request) -> None:
        """Sends the briefing for a game with the gang named, and records its rolls once."""
        seat = self.seat_of(request.account)
        own = seat.sides if seat else ()
        names = filter(str.strip, re.split(r"(?i),|\b(?:vs|против)\b\.?", request.words))
        gangs = [gang_named(self.week, name.strip()).id for name in names]
        gangs = [*own, *gangs] if len(gangs) == len(own) == 1 else gangs
        if len(gangs) != 2 or not (request.account == self.memory.gm or {*own} & {*gangs}):
            self.reply(request, "bot.table-whom")
            return
        submission, _ = brief(entry_writer(self.run), {"prebattle": gangs}, record=False)
        one, other = sorted(gangs)
        game = [one, other], submission.data["game"]
        rolled = events.PREBATTLE.among(self.week.journal)
        if not any((sorted(facts["gangs"]), facts["game"]) == game for _, facts in rolled):
            inbox = self.open_inbox()
            inbox.add_table(submission.data)
            cards.settle(self, inbox)
        self.run.show(at_the_table(submission.week, one, other, self.run.speaker))

    def rule(self, request: Request) -> None:
        self.run.lang = self.run.language  # as if by --lang, so that the words do not choose it
        rules(self.run, request.words.split())

    def why(self, request: Request) -> None:
        why(self.run, request.words.split() or [self.sides_of(request.account)[0]])


BOT = UnderhiveBot
