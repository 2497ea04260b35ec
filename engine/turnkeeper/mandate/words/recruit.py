"""«2 отряда лучников из Ладоги, экспансия к J12»."""

import re
from collections.abc import Iterator
from typing import Any

from turnkeeper.core.data import Data
from turnkeeper.core.messages import Speaker
from turnkeeper.core.names import fold, is_id, make_id
from turnkeeper.mandate.model.empires import UNARMED
from turnkeeper.mandate.model.map import NEUTRAL
from turnkeeper.mandate.model.orders import ACTIONS, DUTIES
from turnkeeper.mandate.model.verbs import Verb
from turnkeeper.mandate.play.prices import squad_price
from turnkeeper.mandate.words.bits import Bit, Bundle, Clause, Run, claimed, onward
from turnkeeper.mandate.words.costs import pay_words, paying
from turnkeeper.mandate.words.designs import read_design
from turnkeeper.mandate.words.missions import mission_words, read_mission
from turnkeeper.mandate.words.wording import Edict, OrderFrame, Realm, Unclear, Wording, order

MOST_SQUADS = 30
WORDS = {
    "verb:recruit": """набирать, набрать, набираться, нанимать, нанять, вербовать, завербовать,
        собирать, собрать, созывать, созвать, призывать, призвать, поднимать, поднять, создавать,
        создать, формировать, сформировать, снаряжать, снарядить, выставлять, выставить, обучать,
        обучить, тренировать, готовить, мобилизовать, рекрутировать, производить, произвести,
        строить, построить, клепать, recruit, raise, hire, train, muster, levy, create, form, field,
        enlist, build""",
    "verb:send": """отправлять, отправить, посылать, послать, слать, высылать, выслать, направлять,
        направить, ставить, поставить, сажать, посадить, оставлять, оставить, выводить, вывести,
        пускать, пустить, бросать, бросить, выдвигать, выдвинуть, держать, send, deploy, dispatch,
        station, assign, put, keep""",
    "topic:recruit": """набор, найм, наем, сбор, вербовка, призыв, создание, войско, армия, военный,
        recruitment, military, army, troop""",
    "squad": "отряд, юнит, полк, ополчение, squad, unit, militia",
    "headcount": "количество, =кол-во, штука, =шт, quantity, count",
}


def _own(clause: Run, realm: Realm) -> list[str]:
    return [ref for bit in clause.all("design") for ref in bit.ids("design") if realm.is_own(ref)]


def _is_a_rivals(bit: Bit) -> bool:
    """«отряды Орды», "the squads of the Horde"."""
    owner = next((b for b in onward(bit) if b.text.lower() not in ("of", "the", "империи")), None)
    return any(near and near.is_a("empire", "foe") for near in (bit.before, owner))


def spots(clause: Clause, realm: Realm) -> bool:
    if clause.has("building") and not clause.has("mission"):
        return False
    squads = [bit for bit in clause.all("squad") if not _is_a_rivals(bit)]
    card = clause.has("name") and (clause.has("equipment") or len(clause.sentence.bits) == 1)
    is_sent = clause.says("verb", Verb.RECRUIT) or clause.has("mission")
    raised = clause.has("name", "equipment", "bare") and is_sent
    return bool(_own(clause, realm) or squads or card or raised)


def continues(frame: OrderFrame, clause: Clause, realm: Realm) -> bool:
    """«Набираю две дружины. Первая дружина атакует…» speaks of the same squads twice."""
    mine = {ref for bit in frame.bits for ref in bit.ids("design")}
    named = set(_own(clause, realm))
    nameless = not (mine or frame.has("equipment", "bare")) and clause.sentence.row in frame.rows
    is_open = frame.clauses[-1].sentence is clause.sentence and not frame.has("mission")
    if is_open and (nameless or not (named or clause.has("squad"))):
        return True
    if clause.says("verb", Verb.RECRUIT) and not clause.has("dispel"):
        return not (
            frame.has("mission") or clause.has("design", "veteran", "name", "equipment", "bare")
        )
    if not named <= mine or clause.has("name", "equipment", "bare") or not clause.has("mission"):
        return False
    raised = frame.says("verb", Verb.RECRUIT) or frame.has("numeral", "times") or not named
    raised = raised or frame.head.sentence.says("verb", Verb.RECRUIT)
    cities = [
        {ref for b in run.bits for ref in b.ids("city") if realm.is_own(ref)}
        for run in (frame, clause)
    ]
    if not raised or (all(cities) and cities[0] != cities[1]):
        return False
    return not frame.has("mission") or (_opens_a_share(clause) and _has_idle_squads(frame))


def _has_idle_squads(frame: OrderFrame) -> bool:
    counts = [bit.number for bit in frame.head.bits if bit.is_a("numeral", "times")]
    return len(_shares(frame)[1]) in range(1, max(counts, default=1))


def _opener(clause: Run) -> Bit | None:
    words = (
        bit for bit in clause.bits if not bit.is_a("filler", "ditto", "dash") or bit.is_a("other")
    )
    first = next(words, None)
    return (
        first
        if first and not first.is_a("both") and first.is_a("ordinal", "numeral", "times", "other")
        else None
    )


def _opens_a_share(clause: Run) -> bool:
    return _opener(clause) is not None and clause.has("mission", "hex")


def _shares(frame: OrderFrame) -> tuple[list[Bit], list[list[Bit]]]:
    """What is said of all the squads, and of each part: «один в патруль, другой в гарнизон»."""
    groups: list[list[Bit]] = [[]]
    items = [c for c in frame.clauses if c.sentence.listed and not c.earlier and c.has("mission")]
    counts = [bit.number for bit in frame.head.bits if bit.is_a("numeral", "times")]
    items = items if frame.head not in items and counts == [len(items)] else []
    for clause in (clause for clause in frame.clauses if not clause.aside):
        bits = clause.bits
        if clause is frame.head:
            marks = (n for n, bit in enumerate(bits) if bit.is_a("dash", "bracket") and n)
            at = next((n for n in marks if Bundle(bits[:n]).has("design", "squad")), len(bits))
            groups[-1] += bits[:at]
            bits = bits[at + 1 :]
        if clause in items or _opens_a_share(Bundle(bits)):
            groups.append([])
        groups[-1] += bits
    return groups[0], groups[1:]


def read(frame: OrderFrame, realm: Realm) -> list[Edict]:
    title = _title(frame, realm)
    design, new = read_design(frame, realm)
    common, shares = _shares(frame)
    count = _count(Bundle(common)) if not _counts_a_list(frame) else 0
    is_card = not (frame.has("verb", "mission", "city") or count or frame.heading.has("mission"))
    is_card = is_card or (frame.has("kind") and not frame.has("mission", "city") and not count)
    if is_card and (new or frame.has("equipment")):
        frame.take("amount")
        return new
    project = next((p for p in realm.empire.projects if title and p.what == title), None)
    if not (design or project or frame.has("bare")):
        raise Unclear("ask.design", _with_each_design(frame, realm, common, shares, count))
    tasks = _tasks(frame, realm, common, shares, count)
    claimed(frame.all("both") if len(tasks) == 2 else ())
    name = next((entry.value[design]["name"] for entry in new), None) or (
        realm.designs.get(design, UNARMED).name.spoken(realm.language)
    )
    if not name or design in (
        "-".join(entry.value[design].get(s, "") for s in ("weapon", "armour")).strip("-")
        for entry in new
    ):
        name = Speaker("mandate", realm.language).say("line.squad")
    orders = list[Edict]()
    for task in tasks:
        taken = [one.value[Verb.RECRUIT] for one in orders]
        id_ = title if title and len(tasks) == 1 else realm.new_squad(title or name, taken)
        orders.append(order(Verb.RECRUIT, id_, design=design, **task))
    if not all(task.keys() - {"city"} for task in tasks) and not (project or frame.has("partly")):
        duties = (
            [*new, *(Edict("orders", {**o.value, "duty": d}) for o in orders)] for d in DUTIES
        )
        raise Unclear("ask.mission", duties)
    realm.edicts += new
    kind, city = realm.designs.get(design, UNARMED), realm.city(tasks[0]["city"])
    del realm.edicts[len(realm.edicts) - len(new) :]
    price = squad_price(realm.outlook.turn, realm.outlook.side, kind, city)
    prices = [price.less(project.paid), price] if project else [price]
    return [*new, *paying(frame, realm, orders, prices)]


def _with_each_design(
    frame: OrderFrame, realm: Realm, common: list[Bit], shares: list[list[Bit]], count: int
) -> Iterator[list[Edict]]:
    """What the squads were told stays as it was: an offer to do something else would be a trap."""
    try:
        tasks = _tasks(frame, realm, common, shares, count)
    except Unclear:
        return
    for id_, design in realm.designs.items():
        name, orders = design.name.spoken(realm.language) or id_, list[Edict]()
        for task in tasks:
            squad = realm.new_squad(name, (one.value[Verb.RECRUIT] for one in orders))
            idle = {} if task.keys() - {"city"} else {"duty": "patrol"}
            orders.append(order(Verb.RECRUIT, squad, design=id_, **task, **idle))
        yield orders


def _title(frame: OrderFrame, realm: Realm) -> str:
    """The squad's own name, which is in quotes beside its design's."""
    designs = frame.all("design")
    for bit in (bit for bit in frame.bits if bit.quoted):
        is_numbered = re.fullmatch(r"\S+-\d+", bit.text)  # as a receipt prints it
        if is_numbered or (not frame.has("equipment") and (set(designs) - {bit} or not designs)):
            bit.used = True
            made = make_id(bit.text, fallback="squad")
            # «Первый полк» is filed as it was written, so that the report can call it that.
            return bit.text if is_id(bit.text) or fold(bit.text) == fold(made) else made
    return ""


def _counts_a_list(frame: OrderFrame) -> bool:
    """«Два отряда: дружина в патруль, лучники в гарнизон» is one of each."""
    bits = frame.head.bits
    colon = next((at for at, bit in enumerate(bits) if bit.is_a("dash", "bracket")), 0)
    lead, kinds = Bundle(bits[:colon]), [b for b in frame.head.sentence.bits if b.is_a("design")]
    if lead.has("design") or not lead.has("squad") or len(kinds) < 2:
        return False
    return bool(claimed(bit for bit in lead.all("numeral")[:1] if bit.number == len(kinds))) or any(
        bit.is_a("numeral") and bit.after and bit.after.is_a("squad") for bit in lead.bits
    )


def _count(run: Run) -> int:
    """0 if none is given. A number counts squads only beside their name."""
    found = set()
    for bit in run.all("numeral", "times"):
        named = next(
            (b for b in onward(bit) if not b.is_a("filler", "city", "bare") and b.senses), None
        )
        ends = named is None or named.is_a("bracket", "dash", "comma", "on", "from")
        leads = named is not None and named.is_a("design", "squad", "name")
        if (
            bit.before
            and bit.before.is_a("squad")
            and bit.after
            and bit.after.is_a("dash", "bracket")
            and bit.is_a("numeral")
        ):
            bit.used = True  # «Отряд 2:» is the second one
        elif (
            bit.is_a("times")
            or leads
            or (named and named.is_a("headcount"))
            or bit.follows("headcount")
            or (ends and bit.follows("design") and bit.number < 3)  # more may be its price
        ):
            found.add(claimed([bit])[0].number)
    claimed(
        bit
        for bit in run.all("ordinal")
        if any(b and b.is_a("squad", "design") for b in (bit.before, bit.after))
    )
    if len(found) > 1 and found - {1}:
        found -= {1}
    if len(found) > 1 or not found <= set(range(1, MOST_SQUADS + 1)):
        raise Unclear("ask.how-many")
    return max(found, default=0)


def _tasks(
    frame: OrderFrame, realm: Realm, common: list[Bit], shares: list[list[Bit]], count: int
) -> list[dict[str, Any]]:
    """Each squad's city and mission."""
    if not frame.has("mission"):  # «…, чтобы атаковать K6», or a mission as the heading
        asides = [bit for clause in frame.clauses if clause.aside for bit in clause.bits]
        headed = [Bit(b.text, 0, 0, b.senses) for b in frame.heading.bits if b.is_a("mission")]
        common = [*headed, *common, *(asides if not Bundle(asides).has("negation") else ())]
    run, pointed = Bundle(common), [b for b in frame.there.bits[-1:] if b.is_a("city")]
    if (
        run.says("mission", "attack") and run.has("town", "it") and not run.has("hex")
    ):  # «…и атакует сам город»
        is_named = any(not realm.is_own(ref) for bit in run.bits for ref in bit.ids("city"))
        foreign = [b for b in pointed if not any(map(realm.is_own, b.ids("city")))]
        common = [*common, *(Bit(b.text, 0, 0, b.senses) for b in foreign if not is_named)]
    mission = read_mission(common, realm)
    own = [(read_mission(bits, realm), realm.take_cities(Bundle(bits))) for bits in shares]
    cities = _homes(frame, realm)
    each = any(bit.text.lower() == "по" for bit in common) or frame.has("every")
    if len(cities) > 1 and (shares or not (each or count in (0, len(cities)))):
        raise Unclear("ask.city")
    if not shares:
        plural = any(b.is_a("squad") and b.must_be("plur") for b in frame.head.bits[:3])
        plural = plural or any(_is_several(bit, realm) for bit in frame.head.bits)
        if plural and not count and len(cities) < 2 and not frame.head.has("dash"):
            raise Unclear("ask.how-many")
        times = max(count, 1) if each or len(cities) < 2 else 1
        return [{"city": city, **mission} for city in cities or [""] for _ in range(times)]
    tasks = [{"city": "".join(cities), **mission}] if mission else []
    for bits, (task, homes) in zip(shares, own, strict=True):
        opener = _opener(Bundle(bits)) or Bit("", 0, 0)
        opener.used = True
        size = opener.number if opener.is_a("numeral", "times") else 1
        size = max(count - len(tasks), 1) if opener.is_a("rest") else min(size, MOST_SQUADS)
        tasks += [{"city": "".join(homes[:1] or cities), **task}] * size
    if count not in (0, len(tasks)) and not (mission and count == 1):
        raise Unclear("ask.how-many")
    return tasks


def _is_several(bit: Bit, realm: Realm) -> bool:
    """«Набираю дружины», where the design is «Дружина»."""
    ids = [ref.partition("/")[2] for ref in bit.ids("design")]
    names = {
        fold(n) for id_ in ids if id_ in realm.designs for n in (id_, *realm.designs[id_].name)
    }
    is_plural = any(form == {"plur"} or {"plur", "nomn"} <= form for form in bit.grammar)
    is_of = bit.follows("squad", "topic", "sheet")
    return (
        bool(names)
        and is_plural
        and not fold(bit.text).endswith(fold("ники"))
        and fold(bit.text) not in names
        and not is_of
        and " " not in bit.text
    )


def _homes(frame: OrderFrame, realm: Realm) -> list[str]:
    """«из Ладоги в гарнизон Белграда» has one home."""
    bits = [bit for bit in frame.all("city") if any(map(realm.is_own, bit.ids("city")))]
    guarded = [bit for bit in bits if bit.before and bit.before.is_a("mission")]
    if guarded and len(guarded) < len(bits) and any(bit.follows("from") for bit in bits):
        claimed(guarded)
    for bit in [bit for bit in bits if not bit.used][1:]:
        is_listed = bit.follows("and", "comma", "from", "city") and not bit.follows("mission")
        if not is_listed and bit.ids("city") != bits[0].ids("city"):
            raise Unclear("ask.city")
    return frame.cities(realm)


def printed(data: Data, realm: Realm, speaker: Speaker) -> str:
    if "/" in data.get("hunt", "") or data.get("design", "") not in ("", *realm.designs):
        return ""
    design = realm.designs[data["design"]].name if "design" in data else speaker.say("line.unarmed")
    line = speaker.say("line.recruit", what=data[Verb.RECRUIT], design=design)
    if "city" in data:
        line += speaker.say("line.city", city=realm.empire.ref(data["city"]))
    return line + mission_words(data, speaker) + pay_words(data, speaker)


def example(realm: Realm) -> Edict | None:
    """An expansion to the nearest neutral land, if a design can make one."""
    map_, designs = realm.state.map, realm.designs
    armed = [id_ for id_, design in designs.items() if design.weapon]
    pieces = realm.rules.equipment.values()
    for city in realm.empire.cities.values():
        reach = realm.outlook.reach(city)
        edge = (n for hex_ in realm.outlook.territory for n in map_.geometry.neighbours[hex_])
        free = (h for h in edge if map_.owners[h] == NEUTRAL and not map_.is_water(h))
        goal = (
            next((h for h in free if map_.glow[h] >= 0 and reach.covers(h)), None)
            if armed
            else None
        )
        task: Data = (
            {"duty": "patrol"} if goal is None else {"expand": {"toward": realm.name(goal)}}
        )
        design = next(iter(armed or designs), "")
        name = designs[design].name.spoken(realm.language) if design else ""
        if not name or any(piece.name.spoken(realm.language) in name for piece in pieces):
            name = Speaker("mandate", realm.language).say("line.squad")
        return order(Verb.RECRUIT, realm.new_squad(name, ()), design=design, city=city.id, **task)
    return None


WORDING = Wording(
    Verb.RECRUIT,
    WORDS,
    spots,
    read,
    printed,
    prints=("design", "city", "pay", "hunt", "duty", *ACTIONS),
    about=("design", "equipment"),
    example=example,
    continues=continues,
)
