"""Finds whose a message is. A chat calls people whatever the exporter's phone does."""

from collections.abc import Iterable
from functools import cached_property

from turnkeeper.core.names import fold
from turnkeeper.reader.decisions import SENDER
from turnkeeper.reader.sentences import Sentence
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.words.messages import ChatMessage
from turnkeeper.underhive.words.names import gangs_in
from turnkeeper.underhive.words.vocabulary import Vocabulary

NO_PLAYER = "no-player"  # the sender that is picked for the arbitrator, or for a guest


class Senders:
    """`authors` are all who write in the chat, since two of them may answer to one name."""

    def __init__(self, vocabulary: Vocabulary, state: State, authors: Iterable[str]) -> None:
        self.vocabulary, self._state, self._authors = vocabulary, state, set(authors)

    def of(self, message: ChatMessage) -> list[str]:
        """Returns all the gangs of its player, or none unless the player is certain."""
        known = _known_sender(message)
        if known in self._state.gangs:
            return self._gangs_of(self._player(known))
        return self.named(message.author)

    def is_no_player(self, message: ChatMessage) -> bool:
        """Whether the arbitrator has said so of its author, who has not joined since."""
        return _known_sender(message) == NO_PLAYER and not self.named(message.author)

    def named(self, author: str) -> list[str]:
        """All the gangs of the player who goes by this name."""
        return self._gangs_of(self._players.get(author))

    def _gangs_of(self, player: str | None) -> list[str]:
        return [gang.id for gang in self._state.active if fold(gang.player) == player]

    def _player(self, gang: str) -> str:
        return fold(self._state.gangs[gang].player)

    @cached_property
    def _players(self) -> dict[str, str]:
        """The players by author. «Алексей Петров» is Лёха only if no other author may be."""
        exact = {author: self._exactly(author) for author in self._authors}
        loose = {author: exact[author] or self._loosely(author) for author in self._authors}
        found = {}
        for author, players in loose.items():
            alone = sum(bool(players & others) for others in loose.values()) == 1
            if len(players) == 1 and (exact[author] or alone):
                found[author] = min(players)
        return found

    def _exactly(self, author: str) -> set[str]:
        gangs = self._state.active
        return {fold(g.player) for g in gangs if fold(author) in map(fold, (g.player, *g.aliases))}

    def _loosely(self, author: str) -> set[str]:
        """Returns the players that every known word of the author's name may mean."""
        spans = Sentence(author[:100], self.vocabulary).spans
        named = [set(map(self._player, gangs)) for gangs in map(gangs_in, spans) if gangs]
        return set.intersection(*named) if named else set()


def _known_sender(message: ChatMessage) -> str:
    return message.picks.get(SENDER) or next(iter(message.gangs), "")
