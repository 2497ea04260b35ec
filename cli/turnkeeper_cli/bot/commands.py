"""The commands of the chat that both games have, and joining by an invitation."""

import secrets

from turnkeeper.core.languages import LANGUAGES
from turnkeeper.core.messages import Speaker
from turnkeeper.core.problems import CampaignError, Problem, advice, message
from turnkeeper_cli.bot import cards, turns
from turnkeeper_cli.bot.base import Bot, Request, private
from turnkeeper_cli.bot.texts import paragraphs

_LONGEST_QUESTION = 3500


def invitation(bot: Bot, side: str) -> str:
    """Returns a side's link, or with no side the GM's. It stays the same until it is used."""
    codes = bot.memory.invitations
    code = next((code for code in codes if codes[code] == side), secrets.token_hex(16))
    codes[code] = side
    return f"https://t.me/{bot.host.username}?start={code}"


def join(bot: Bot, request: Request) -> None:
    """Seats an account by its invitation. It takes over from its player's earlier account."""
    memory, account = bot.memory, request.account
    side = memory.invitations.pop(request.words)
    if not side:
        memory.gm = account
        bot.reply(request, "bot.welcome-gm", username=bot.host.username)
        bot.host.terminal.note("bot.gm-joined")
        return
    player, sides = bot.seats.get(side, ("", ()))
    if not sides:
        bot.reply(request, "bot.stranger")
        return
    old = {other for other, own in memory.players.items() if own in (side, *sides)}
    for origin in (one for one in memory.origins.values() if one["account"] in old):
        origin |= {"account": account, "chat": private(account)}
    memory.players = {other: own for other, own in memory.players.items() if other not in old}
    memory.players[account], memory.names[account] = side, player
    bot.reply(request, "bot.welcome", sides=sides)
    bot.tell(memory.gm, "bot.joined", sides=sides)
    help_(bot, request)


def invite(bot: Bot, request: Request) -> None:
    """Sends links for those who have not joined. A side that is named gets a new link."""
    seats = {seat.sides[0]: seat for seat in bot.seats.values() if seat.sides}
    wanted = [side for side in seats if not bot.account_of(side)]
    if request.words:
        named = bot.run.side(request.words, bot.run.speaker)
        codes = bot.memory.invitations
        wanted = [side for side, seat in seats.items() if named in seat.sides]
        bot.memory.invitations = {code: side for code, side in codes.items() if side not in wanted}
    for side in wanted:
        player, sides = seats[side]
        bot.reply(request, "bot.invitation", player=player, sides=sides, link=invitation(bot, side))
    bot.reply(request, "bot.invited" if wanted else "bot.all-joined")


def set_group(bot: Bot, request: Request) -> None:
    bot.memory.group = {key: value for key, value in request.chat.items() if key != "reply_to"}
    bot.send(bot.memory.group, paragraphs(bot.speaker.say("bot.group")))
    if not (bot.has_secret_orders or bot.host.reads_groups):
        bot.tell(request.account, "bot.privacy")


def help_(bot: Bot, request: Request) -> None:
    is_gm = request.account == bot.memory.gm
    names = [*names_for_players(type(bot)), *(_FOR_THE_GM if is_gm else ())]
    lines = [f"/{name} — {bot.say(request.account, f'bot.about-{name}')}" for name in names]
    bot.send(request.chat, paragraphs("\n".join([bot.say(request.account, "bot.help"), *lines])))


def me(bot: Bot, request: Request) -> None:
    for side in bot.sides_of(request.account):
        bot.send(request.chat, bot.sheet(side))


def open_cards(bot: Bot, request: Request) -> None:
    if not cards.send_open(bot, request):
        bot.reply(request, "review.none-open")


def ask(bot: Bot, request: Request) -> None:
    if request.words:
        pass_question(bot, request.account, bot.sides_of(request.account), request.words)
    bot.reply(request, "bot.asked" if request.words else "bot.ask-what")


def pass_question(bot: Bot, account: str, sides: tuple[str, ...], text: str) -> None:
    """Forwards a question to the GM, whose reply to it goes back to its author."""
    bot.tell(bot.memory.gm, "bot.question", sides=sides, text=text[:_LONGEST_QUESTION])
    bot.memory.outbox[-1]["asker"] = account


def lang(bot: Bot, request: Request) -> None:
    """Sets the account's language: the one that is named, or else the other one."""
    other = next(language for language in LANGUAGES if language != bot.run.language)
    bot.memory.languages[request.account] = request.words if request.words in LANGUAGES else other
    help_(bot, request)


_FOR_ALL = {"cards": open_cards, "ask": ask, "lang": lang, "help": help_}
_FOR_THE_GM = {"invite": invite, "close": turns.preview, "post": turns.post}


def names_for_players(game: type[Bot]) -> list[str]:
    return ["me", *game.commands, *_FOR_ALL]


def run_command(bot: Bot, request: Request, typed: str) -> None:
    """Runs a command by its English or Russian name. The GM's own are answered in private."""
    russian = Speaker(bot.speaker.game, "ru")
    names = (*names_for_players(type(bot)), *_FOR_THE_GM)
    name = next((n for n in names if typed in (n, russian.say(f"bot.name-{n}"))), "")
    try:
        if name in _FOR_THE_GM and request.account != bot.memory.gm:
            bot.reply(request, "bot.gm-only")
        elif name in _FOR_THE_GM:
            _FOR_THE_GM[name](bot, request._replace(chat=private(request.account)))
        elif name in bot.commands:
            getattr(bot, name)(request)
            bot.send_shown(request.chat)
        elif name or request.is_private:
            {"me": me, **_FOR_ALL}.get(name, help_)(bot, request)
    except CampaignError as error:
        errors = [problem for problem in error.problems if problem.severity == "error"]
        if any(problem.where.file for problem in errors):
            raise  # the campaign's fault, and not the asker's
        bot.send(request.chat, paragraphs("\n".join(_worded(bot, one) for one in errors)))


def _worded(bot: Bot, problem: Problem) -> str:
    """Words a problem for the chat, without the advice that is about the command line."""
    text, hints = message(problem, bot.run.speaker), advice(problem, bot.run.speaker)
    kept = hints[:1] if problem.suggestions else [hint for hint in hints if "`why " in hint]
    return " ".join([f"{text[0].upper()}{text[1:].rstrip('.')}.", *kept])
