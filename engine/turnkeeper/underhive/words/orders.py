"""Sharing a message's clauses among its verbs, for every kind of entry but a battle's report."""

from collections.abc import Sequence
from dataclasses import replace
from types import ModuleType
from typing import NamedTuple

from turnkeeper.underhive.model.stakes import UNEXPLORED
from turnkeeper.underhive.words import captive, challenge, choose, concede, withdraw
from turnkeeper.underhive.words.acts import Act, Force
from turnkeeper.underhive.words.leftovers import is_amount
from turnkeeper.underhive.words.sayings import STAKES, Mood, Saying
from turnkeeper.underhive.words.situations import Situation, Told, Unsettled
from turnkeeper.underhive.words.strangers import has_a_stranger, is_put_off
from turnkeeper.underhive.words.terms import NAMES, Term

# The first that finds its verb takes the clause: «снимаю вызов» is no challenge.
KINDS = (withdraw, captive, concede, choose, challenge)
_VERBS = (
    "challenge:verb",
    "withdraw:sure",
    "withdraw:plain",
    "concede:sure",
    "dice",
    "throw",
    "suit",
)


# A clause with none of these has no order in it.
_SIGNS = (
    *{key.partition(":")[0] for kind in KINDS for key in kind.WORDS},
    *STAKES,
    "fighter",
    "throw",
    "again",
    "result",
)


class _Found(NamedTuple):
    kind: ModuleType
    verb: Term
    force: Force
    saying: Saying


def read_orders(sayings: Sequence[Saying], scene: Situation, fought: set[str] | None) -> list[Told]:
    """If the message reports a game, `fought` has its stake, where that is known."""
    if fought is None:
        return _orders(sayings, scene)
    entries = _orders([s for s in sayings if not _only_rubs_it_in(s, scene, fought)], scene)
    for entry in entries:  # «проиграла, забирай» is no concession
        gives_up = "concede" in entry or entry.get("action") == "free"
        if (
            entry.get("captive", entry.get("stake")) in fought - {UNEXPLORED}
            and "challenge" not in entry
        ) or (gives_up and not fought):
            raise Unsettled("after-game")
    return entries


def _only_rubs_it_in(saying: Saying, scene: Situation, fought: set[str]) -> bool:
    """«Забирай свои руины», of the stake of the game."""
    named = [stakes for _, stakes in scene.named_stakes([saying])]
    more = (
        "challenge",
        "unfought",
        "concede:sure",
        "dispose:sell",
        "dispose:work",
        "dice",
        "throw",
        "suit",
    )
    return bool(named) and all(map(fought.intersection, named)) and not saying.all(*more)


def _orders(sayings: Sequence[Saying], scene: Situation) -> list[Told]:
    found, scenes = [], {}
    if len(named_ := scene.named_stakes(sayings)) == 1:
        scene = replace(scene, topic=named_[0][1])
    for saying in sayings:
        scenes[saying] = scene
        if hit := _verb_in(saying, scene):
            found.append(hit)
        if named := [stakes for _, stakes in scene.named_stakes([saying]) if len(stakes) == 1]:
            scene = replace(scene, topic=named[-1])  # «кто на переправу? я встаю в очередь»
    entries: list[Told] = []
    done = {hit.kind for hit in found if hit.force is Force.DONE}
    for hit in found:
        if hit.force is Force.TALK:
            scene.use(*hit.saying.terms)
    # Beside a verb that does it, a weaker one of its kind only adds detail: «уступаю, твой базар».
    heads = [
        h
        for h in found
        if h.force is Force.DONE or (h.force is Force.DOUBTED and not _adds(h, done))
    ]
    loose = [
        s
        for s in sayings
        if not s.mood
        and all(h.saying is not s for h in found if h in heads or h.force is Force.TALK)
    ]
    for act, hit in zip(_acts(heads, loose, sayings), heads, strict=True):
        scene = scenes[hit.saying]
        # «Псы претендуют на переправу и вызывают Диму»: a sentence keeps its subject.
        earlier = (
            h.saying for h in heads[: heads.index(hit)] if h.saying.sentence == hit.saying.sentence
        )
        if len(subject := scene.own_named(earlier)) == 1:
            scene = replace(scene, subject=subject)
        others = [h for h in heads if h.kind is hit.kind and h is not hit]
        if (
            others
            and hit.verb.is_("challenge:noun")
            and all(
                s.is_bare("challenge") and not scene.named_stakes([s]) and not scene.others(s)
                for s in act.sayings
            )
        ):
            scene.use(hit.verb)  # «Вызовы:» heads a list
            continue
        entries += [e for e in _read(hit, act, scene, entries, sayings) if e not in entries]
    _refuse_second_thoughts(sayings, scene, entries, heads)
    _refuse_a_bargain(sayings, scene, entries)
    return entries


def _refuse_a_bargain(sayings: Sequence[Saying], scene: Situation, entries: list[Told]) -> None:
    """«Отдаю Шипучку за 80» must not give her away for nothing."""
    gifts = [e for e in entries if "concede" in e or e.get("action") == "free"]
    for saying in sayings if gifts else ():
        prices = [term for term in saying.terms if is_amount(term) and term not in scene.used]
        if prices or saying.said("ransom"):
            if any(
                gift.get("captive", gift.get("stake")) in scene.state.captives for gift in gifts
            ):
                raise Unsettled("ransom", saying.text)
            scene.ask("bargain", saying.text)


def _verb_in(saying: Saying, scene: Situation) -> _Found | None:
    for kind in KINDS if saying.all(*_SIGNS) else ():
        if hit := kind.verb_in(saying, scene):
            return _Found(kind, hit[0], hit[1], saying)
    return None


def _adds(hit: _Found, done: set[ModuleType]) -> bool:
    return (
        hit.kind in done
        and not hit.saying.mood
        and not hit.saying.hedged
        and not hit.verb.is_("challenge")
    )


def _acts(heads: list[_Found], loose: list[Saying], sayings: Sequence[Saying]) -> list[Act]:
    """A verbless clause goes to a verb of its own sentence, else to the last one before it."""
    shares: dict[Saying, list[Saying]] = {hit.saying: [hit.saying] for hit in heads}
    for saying in loose if heads else ():
        near = [head for head in shares if head.sentence == saying.sentence] or list(shares)
        before = [head for head in near if sayings.index(head) < sayings.index(saying)]
        shares[before[-1] if before else near[0]].append(saying)
    return [Act(h.verb, h.saying, sorted(shares[h.saying], key=sayings.index)) for h in heads]


def _read(
    hit: _Found, act: Act, scene: Situation, earlier: list[Told], sayings: Sequence[Saying]
) -> list[Told]:
    key = hit.kind.__name__.rpartition(".")[2]
    targets = [
        term
        for term in scene.others(act.head)
        if not term.follows("за", "после", "behind", "after")
    ]
    things = scene.named_stakes(act.telling(scene)) or targets
    if hit.kind is challenge and challenge.is_old_news(act, scene, hit.force):
        scene.use_things(act.sayings)
        scene.use(*act.head.terms)
        return []
    if not things and any(key in entry for entry in earlier) and hit.kind is not choose:
        scene.use(act.verb)  # «вызываю на шахту. Мастер, запиши вызов»
        return []
    entries: list[Told] = hit.kind.read(act, scene)
    verbs = act.head.all("challenge:verb", "issue", "claim", "withdraw")
    theirs = any(verb.may_be("3per", "tran") for verb in verbs) and not act.head.all("me")
    nameless = (
        theirs
        and hit.kind in (challenge, withdraw)
        and not (scene.own_named(act.sayings) or scene.subject)
    )
    strange = has_a_stranger(act.head) or is_put_off(act.head, sayings)
    if entries and (hit.force is Force.DOUBTED or nameless or strange):
        scene.ask("meant", act.head.text)
    own = {kind.partition(":")[0] for kind in hit.kind.WORDS} | {
        "challenge" if key in ("withdraw", "concede") else "throw" if key == "choose" else ""
    }
    for term in act.head.all(*_VERBS):
        if entries and not own.intersection(term.tags):
            raise Unsettled("words", act.head.text)
    scene.use(act.verb, *(term for saying in act.sayings for term in saying.all(*own)))
    if not entries:
        scene.use(*act.head.terms)
    return entries


def _refuse_second_thoughts(
    sayings: Sequence[Saying], scene: Situation, entries: list[Told], heads: list[_Found]
) -> None:
    """What follows an order may take it back, or name another in its place."""
    withdrawn = {entry["stake"] for entry in entries if "withdraw" in entry}
    live = {c.stake for c in scene.state.challenges if c.by in scene.own} - withdrawn
    for n, saying in enumerate(sayings if entries else ()):
        later = n > sayings.index(heads[0].saying)
        bare_no = (
            saying.all("not")
            and saying.is_bare("not", "oops", "hedge")
            and not any(map(scene.is_stake, saying.terms))
        )
        twice = len(entries) > len(withdrawn) + 1 and saying.all("oops")
        about = saying.all(*NAMES, "suit", "dice", "throw", "dispose", "not") or any(
            map(scene.is_stake, saying.terms)
        )
        about = about or saying.is_bare("or", "number", "count")
        unsure = about and (
            (saying.all("or") and saying.mood is not Mood.ASKED) or saying.terms[0].is_("or")
        )
        if saying.said("retract") or (later and (bare_no or twice or unsure)):
            scene.ask("meant", saying.text)
        for term in saying.terms:
            if (
                term.negated
                and saying.all("instead")
                and live.intersection(scene.stakes(term, saying))
            ):
                raise Unsettled("words", saying.text)
