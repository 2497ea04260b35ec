"""What a squad is told to do."""

from typing import Any

from turnkeeper.core.data import Data
from turnkeeper.core.messages import Speaker
from turnkeeper.mandate.model.map import NEUTRAL
from turnkeeper.mandate.model.orders import ACTIONS, DUTIES
from turnkeeper.mandate.words.bits import Bit, Bundle, claimed
from turnkeeper.mandate.words.wording import Realm, Unclear, one

# `seize`, `go` and `guard` name no mission by themselves: the target settles it.
WORDS = {
    "mission:expand": """экспансия, расширять, расширить, расширяться, расшириться, расширение,
        присоединять, присоединить, присоединение, колонизировать, колонизация, осваивать, освоить,
        освоение, столбить, застолбить, клеймить, экспансить, expand, expansion, claim, colonise,
        colonize, annex""",
    "mission:brighten": """свечение, осветить, освещать, освещение, осветлять, осветлить,
        осветление, подсветить, подсвечивать, высветлять, нести свет, brighten, glow, illuminate,
        =light up""",
    "darkness": "тьма, мрак, темнота, dark, darkness",
    "dispel": """разгонять, разогнать, рассеивать, рассеять, развеять, прогонять, гнать, теснить,
        оттеснять, бороться, борьба, сражаться, очищать, очистить, чистить, зачищать, зачистить,
        отгонять, поднимать, поднять, поднятие, повышать, повысить, повышение, fight, push, clear,
        drive, dispel, raise, =back""",
    "mission:attack": """атака, атаковать, нападать, напасть, нападение, штурм, штурмовать,
        наступать, наступление, грабить, разграбить, пограбить, грабеж, разорять, разорить, набег,
        рейд, осада, осаждать, осадить, бить, ударить, ударять, удар, жечь, сжечь, вторгаться,
        вторгнуться, вторжение, громить, прорываться, пробиваться, attack, assault, storm, raid,
        pillage, plunder, sack, invade, strike, hit, besiege, advance""",
    "mission:hunt": """охота, охотиться, выслеживать, выследить, ловить, отлавливать, перехват,
        перехватывать, преследовать, искать, hunt, chase, pursue, intercept, seek, =track down,
        =go after, =goes after""",
    "mission:patrol": "патруль, патрулировать, патрулирование, дозор, patrol",
    "mission:fortify": """фортификация, фортифицироваться, фортифицировать, =фортиф, укрепляться,
        укрепиться, укрепление, окапываться, окопаться, fortify, fortification, =dig in""",
    "mission:garrison": "гарнизон, гарнизонный, garrison",
    "mission:seize": """захватывать, захватить, захват, занимать, занять, брать, взять, забирать,
        забрать, отбивать, отбить, capture, seize, take, occupy, grab, conquer""",
    "mission:go": """идти, пойти, выступать, выступить, выдвигаться, двигаться, двигать, поход,
        марш, маршировать, отправляться, march, move, head, push""",
    "mission:guard": """охранять, охрана, защищать, оборонять, обороняться, защищаться, оборона,
        стеречь, сторожить, guard, defend, protect""",
    "land": """граница, земля, территория, рубеж, владение, нейтральный, ничейный, =по пути,
        =по дороге, =по порядку, =по очереди, border, land, territory, neutral, =in order""",
    "troops": "войско, армия, отряд, troop, army, squad, unit, force",
    "filler": """стоять, встать, вставать, сидеть, сесть, садиться, нести, заступать, уходить,
        заниматься, вести, проводить, stay, stand, sit, remain, serve""",
}
VAGUE = ("seize", "go", "guard")


def is_definite(bit: Bit) -> bool:
    return any(id_ not in VAGUE for id_ in bit.ids("mission"))


def read_mission(bits: list[Bit], realm: Realm) -> dict[str, Any]:
    """The mission's keys, or none. A target belongs to the last task that was named before it."""
    run = Bundle(bits)
    words = run.take("mission")
    tasks = list(dict.fromkeys(bit.ids("mission")[0] for bit in words if is_definite(bit)))
    targets = _targets(run, realm) if set(tasks).isdisjoint(DUTIES) else []
    if not targets and _is_a_hunt(run, tasks):
        prey = realm.take_rivals(run) or realm.state.enemies(realm.empire.id)
        if len(prey) != 1:
            raise Unclear("ask.whom")
        claimed(bit for bit in run.all("design") if not any(map(realm.is_own, bit.ids("design"))))
        return {"hunt": prey[0]}
    if len(tasks) == 1 and tasks[0] in DUTIES:
        return {"duty": tasks[0]}
    if not set(tasks) <= set(ACTIONS):
        raise Unclear("ask.two-missions", words=[bit.text for bit in words])
    if not targets:
        if tasks:
            raise Unclear("ask.target", task=tasks[0])
        if run.says("mission", "guard") and run.says("topic", "build") and not run.has("land"):
            return {"duty": "fortify"}
        walled = any(bit.is_a("city", "town") and bit.follows("mission", "own") for bit in bits)
        if run.says("mission", "guard") and run.has("land") != walled:
            return {"duty": "patrol" if run.has("land") else "garrison"}
        return {}
    legs: dict[str, list[tuple[Bit, str]]] = {}
    for bit, name in targets:
        task = _task(bit, realm.hex(name), words, bits, realm)
        if task in legs and task != list(legs)[-1]:
            raise Unclear("ask.whole")
        legs.setdefault(task, []).append((bit, name))
    # The rulebook counts brightening as expansion; any other task without a target is a loss.
    if idle := [t for t in tasks if t not in legs and (t, "brighten" in legs) != ("expand", True)]:
        raise Unclear("ask.target", task=idle[0])
    owners = {realm.state.map.owners[realm.hex(name)] for _, name in targets}
    claimed(bit for bit in run.all("empire") if owners & set(bit.ids("empire")))
    return {task: _leg(task, found) for task, found in legs.items()}


def _is_a_hunt(run: Bundle, tasks: list[str]) -> bool:
    troops = any(
        (bit.before and bit.before.is_a("empire", "foe"))
        or (bit.after and bit.after.is_a("empire", "foe"))
        for bit in run.bits
        if bit.is_a("troops")
    )
    return set(tasks) <= {"hunt", "attack"} and ("hunt" in tasks or (bool(tasks) and troops))


def _targets(run: Bundle, realm: Realm) -> list[tuple[Bit, str]]:
    """Hexes, and the cities, buildings and deposits that stand for theirs."""
    found = [(bit, bit.ids("hex")[0]) for bit in run.all("hex") if not bit.follows("from")]
    hexes, sites = [realm.hex(name) for _, name in found], realm.outlook.turn.sites
    for bit in run.all("city", "building", "deposit"):
        if bit.is_a("city"):
            if any(map(realm.is_own, bit.ids("city"))) and not bit.follows("near", "toward"):
                continue
            city = realm.city(one(bit, "city"))
            places = [city.at] if city else []
        elif bit.is_a("building"):
            foes = realm.state.enemies(realm.empire.id)
            places = [
                h
                for h, s in sites.items()
                if s.building in bit.ids("building") and s.empire in foes
            ]
        else:
            deposits = realm.state.map.deposits
            places = [h for h in hexes or deposits if deposits.get(h) in bit.ids("deposit")]
        if set(places) & set(hexes):
            bit.used = True
        elif len(places) == 1 and (bit.is_a("city") or not hexes):
            found.append((bit, realm.name(places[0])))
    claimed(bit for bit, _ in found)
    return sorted(found, key=lambda target: run.bits.index(target[0]))


def _task(bit: Bit, hex_: int, words: list[Bit], bits: list[Bit], realm: Realm) -> str:
    definite = [word for word in words if is_definite(word)]
    before = [word for word in words if bits.index(word) < bits.index(bit)]
    owner = realm.state.map.owners[hex_]
    hostile = owner not in (NEUTRAL, realm.empire.id)
    leading = [word for word in before if is_definite(word)][-1:] or definite[:1]
    seizes = bool(before) and before[-1].ids("mission") == ["seize"]
    if leading and not (seizes and not bit.follows("toward")):
        return leading[0].ids("mission")[0]
    vague = {id_ for word in words for id_ in word.ids("mission")}
    if hostile and (vague & {"seize", "go"} or (bit.is_a("city") and not vague)):
        return "attack"
    if owner == NEUTRAL and "seize" in vague:
        return "expand"
    raise Unclear("ask.mission")


def _leg(task: str, targets: list[tuple[Bit, str]]) -> Any:
    names = [name for _, name in targets]
    goals = [bit for bit, _ in targets if bit.follows("near", "toward")]
    if not goals:
        return names
    if len(targets) > 1 or goals[0].follows("near") != (task == "brighten"):
        raise Unclear("ask.unexplained", words=[bit.text for bit in goals])
    return {"around" if task == "brighten" else "toward": names[0]}


def mission_words(data: Data, speaker: Speaker) -> str:
    parts = []
    for key, value in data.items():
        if key in ACTIONS and isinstance(value, dict):
            parts.append(speaker.say(f"line.{key}-goal", at=next(iter(value.values()))))
        elif key in ACTIONS:
            parts.append(speaker.say(f"line.{key}", hexes=value))
        elif key == "hunt":
            parts.append(speaker.say("line.hunt", empire=value))
        elif key == "duty":
            parts.append(speaker.say(f"line.{value}"))
    return "".join(f", {part}" for part in parts)
