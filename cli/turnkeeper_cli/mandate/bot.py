"""Mandate of Heaven in the Telegram bot. Orders are taken and shown in private only."""

from datetime import datetime
from functools import cached_property

from turnkeeper.core.messages import Speaker
from turnkeeper.mandate.model.directory import Directory
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.operations import private_orders
from turnkeeper.mandate.operations.inbox import OrderInbox
from turnkeeper.mandate.operations.outlooks import look_ahead
from turnkeeper.mandate.storage.inputs import load_gm, senders
from turnkeeper.mandate.words.posts import MOST_CHARACTERS, MOST_LINES
from turnkeeper.operations.ledger.records import Record, Status
from turnkeeper.operations.past import last_turn
from turnkeeper.reader.decisions import UNDECIDED
from turnkeeper_cli.bot.base import DAY, Bot, Request, Seat, private
from turnkeeper_cli.bot.texts import paragraphs
from turnkeeper_cli.mandate.campaign import state_of
from turnkeeper_cli.mandate.commands.resolve_turn import resolve_turn
from turnkeeper_cli.mandate.commands.rules import rules
from turnkeeper_cli.mandate.commands.why import why
from turnkeeper_cli.mandate.views.maps.picture import Picture, orders_png
from turnkeeper_cli.mandate.views.maps.scene import scene_today
from turnkeeper_cli.mandate.views.posts import due
from turnkeeper_cli.mandate.views.receipt import receipt_text
from turnkeeper_cli.mandate.views.status import empire_sheet
from turnkeeper_cli.render.blocks import Block, Bullets


class MandateBot(Bot):
    commands = ("orders", "map", "rule", "why")
    file_endings = (".txt", ".yaml", ".yml")
    has_secret_orders = True
    reminder_seconds = DAY

    @cached_property
    def state(self) -> State:
        return state_of(self.run)

    @cached_property
    def seats(self) -> dict[str, Seat]:
        return {id_: Seat(self.state.empires[id_].player, (id_,)) for id_ in self.state.playing}

    def open_inbox(self, speaker: Speaker | None = None) -> OrderInbox:
        inbox = OrderInbox(self.run.folder, self.state, speaker or self.speaker)
        inbox.touch_unsettled()
        return inbox

    def receive(self, inbox: OrderInbox, record: Record, request: Request) -> bool:
        """Refuses a message that is too long, sent in the group, or edited after the deadline."""
        size = sum(len(passage.text) for passage in record.passages)
        due = inbox.deadline
        is_late = due and isinstance(record.edited, datetime) and record.edited > due
        if size > MOST_CHARACTERS or len(record.passages) > MOST_LINES:
            self.reply(request, "bot.long", lines=MOST_LINES)
        elif not request.is_private:
            if any(line.is_order and line.is_ticked for _, line in inbox.thread.lines(record)):
                self.tell(request.account, "bot.in-private")
        elif inbox.receive(record, datetime.fromtimestamp(self.memory.opened or DAY)):
            if not (is_late or record.status is Status.EARLIER):
                return True
            self.reply(request, "bot.late-edit")
        return False

    def file(self, inbox: OrderInbox, mark: str) -> None:
        self.run.changes = inbox.changes()
        record = inbox.ledger.by_mark.get(mark)
        if any(r.via_bot and r.turn == self.state.turn for r in inbox.ledger.records):
            private_orders.hide(self.run.changes, self.state)
        if not record or (record.status is Status.TALK and record.decision == UNDECIDED):
            return
        side = inbox.thread.empire(record)
        if not (orders := inbox.empires.get(side)) or record in orders.unsure:
            return
        has_a_card = any(question.post.mark == mark for question in orders.open_questions)
        if not orders.is_held_up:
            self._send_receipt(inbox, side)
        elif record.decision == UNDECIDED or not has_a_card:
            self.tell(self.account_of(side), "bot.held")

    def _send_receipt(self, inbox: OrderInbox, side: str) -> None:
        receipt, account = inbox.empires[side].receipt, self.account_of(side)
        text = receipt_text(receipt, is_filed=side in inbox.filed)
        self.send(private(account), paragraphs(text))
        if account and receipt.understood:
            self.send_picture(private(account), side)

    def _read_for(self, side: str) -> OrderInbox:
        """Returns an inbox with a side's orders read, only for showing them."""
        inbox = self.open_inbox(self.run.speaker)
        inbox.touched.add(side)
        inbox.read()
        return inbox

    def sheet(self, side: str) -> list[Block]:
        outlook = look_ahead(self.run.folder, self.state)[1].get(side)
        return empire_sheet(self.state, self.state.empires[side], outlook, self.run.speaker)

    def picture(self, side: str) -> bytes:
        if side:
            return orders_png(self._read_for(side).empires[side].receipt)
        run = self.run
        turn = last_turn(run.game, run.folder)
        return Picture(scene_today(self.state, turn, self.speaker)).png()

    def deadline(self) -> datetime | None:
        return load_gm(self.run.folder, Directory(self.state)).deadline

    def outstanding(self) -> dict[str, list[Block]]:
        sent = senders(self.run.folder, Directory(self.state))
        return {id_: [] for id_ in self.state.playing if id_ not in sent}

    def close(self, number: int) -> None:
        resolve_turn(self.run, turn=number, allow_missing=True)

    def orders(self, request: Request) -> None:
        (side,) = self.sides_of(request.account)
        inbox = self._read_for(side)
        inbox.filing()
        self._send_receipt(inbox, side)

    def map(self, request: Request) -> None:
        self.send(request.chat, [Bullets(due(self.run.folder, self.run.speaker))])
        self.send_picture(request.chat)

    def rule(self, request: Request) -> None:
        if request.words:
            rules(self.run, request.words.split())
        else:
            self.reply(request, "bot.rule-what")

    def why(self, request: Request) -> None:
        why(self.run, request.words.split() or [self.sides_of(request.account)[0]])


BOT = MandateBot
