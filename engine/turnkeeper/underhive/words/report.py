"""A gang's figures: «рейт 845, креды 160», «4 в ауте», «итоги недели 11 внесены»."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from turnkeeper.underhive.model.reports import FIGURES
from turnkeeper.underhive.words.sayings import Mood, Saying
from turnkeeper.underhive.words.situations import Situation, Told, Unsettled
from turnkeeper.underhive.words.terms import NAMES, Term
from turnkeeper.underhive.words.vocabulary import Words

WORDS: Words = {
    "figure:rating": """рейтинг*, рейт+, рэйт+, рэйтинг+, рейтос, ретинг, ртг, рейтинг банды,
        rating, gang rating, rtg, gr, rate""",
    "figure:wealth": """богатство*, бог, богат, бог-во, велс+, вэлс+, велф+, вэлф+, велт, вэлт,
        уэлс, велз, вэлз, достаток, состояние, благосостояние, wealth, wlth""",
    "figure:credits": """кредит*, кред+, креды+, кредсы+, кредосы+, кредитки+, кр, касса*, казна*,
        заначка*, стэш+, стеш+, сташ+, общак+, кубышка*, кошелек*, на счету, на счете, на руках,
        деньги, денег, бабки, бабок, бабло, бабла, нал, наличка*, кэш, credit*, cred, creds, cr,
        stash, cash""",
    "figure:reputation": "репутация*, репа+, реп, репка+, репут, репута, reputation, rep",
    "tally": """аут+, оа, ооа, аута, из строя, выводить из строя*, вывести из строя*, выведено,
        вывел, вывела, вывели, выбил*, выбила, выбили, выбито, вырубил, вырубила, вырубили, уложил,
        уложила, уложили, положил, положила, положили, аут оф экшн, out of action, ooa, took out,
        taken out, out""",
    "change": """заработать*, получить*, потратить*, тратить*, добыть*, срубить*, нафармил,
        нафармила, налутал, налутала, слил на, прибавить*, добавить*, заплатить*, награда*, доход*,
        прирост, минус, earn*, gain*, got, spent, spend*, paid, reward, minus""",
    "price": "стоить*, цена*, ценник, дорого, дешево, cost*, price",
    "update": """обновить*, обновлять*, обновление*, апдейт+, актуальный*, актуалка+, цифра*, статы,
        показатели, данные, ростер+, update*, figures, numbers, stats, roster""",
    "shopping": """купить*, докупить*, закупиться*, закупить*, прикупить*, затариться*, закуп,
        закупка*, покупка*, шопинг+, шоппинг+, нанять*, торговый пост*, трейдинг пост, трейдпост+,
        торговля*, bought, shopping, hired, trading post, purchase*""",
    "peace": """боя не было, боев не было, игры не было, без боев, не играл, не играла, не играли,
        между боями, вне боя, no battle, no game, between battles, didn't play""",
    "was": "был, была, было, были, was, were",
    "upkeep": "итоги, итогов, апкип+, апкеп+, upkeep, week's results",
    "week": "неделя*, нед, week",
    "entered": """внесены, внесен, внесена, внесено, внес, внесла, внесли, вносил, вносила, учтены,
        учтен, учел, учла, вбил, вбила, вбиты, занес, занесла, с учетом, entered, included""",
}
_LONGEST_GAP = 3  # words between a label and its number
_ROUGHLY = ("~", "около", "под", "порядка", "приблизительно", "больше", "меньше", "about", "around")
_TO_COME = ("будет", "будут", "станет", "цель", "will")
_REMAINS = ("оста", "стал", "леж", "име", "выход", "вышл", "итого", "теперь", "left", "now")
_BY = ("на", "by", "за", "for")


class Figure(NamedTuple):
    """`owner` is the word that gives it to a gang. A `loose` one may be a change, not a total."""

    key: str
    value: int
    saying: Saying
    owner: Term | None
    loose: bool


def figures_in(sayings: Sequence[Saying], scene: Situation) -> list[Figure]:
    """Each number that has a label, in any mood. The four figures may be in any order."""
    found, owner = [], None
    for saying in _rejoined(sayings):
        owner = _owner(saying, sayings, scene) or owner
        holder = owner
        for label, number in _pairs(saying, scene):
            key = label.ids("figure")[0]
            start = min(label, number, key=saying.terms.index)
            holder = _owner_before(start, scene) or holder
            if (
                number.before
                and number.before.text in "-−"
                and number.before.spaced
                and not number.spaced
            ):
                raise Unsettled("number", f"{label.text} -{number.text}")
            if number.after and not number.after.spaced and number.after.word in "kк":
                raise Unsettled("number", number.text + number.after.text)
            scene.use(label, number)
            found.append(
                Figure(key, number.number or 0, saying, holder, _is_loose(label, number, start))
            )
        owner = holder
    return found


def share_out(figures: Sequence[Figure], scene: Situation, me: str, gangs: Sequence[str]) -> Told:
    """Each gang's figures. `gangs` are those that they may belong to."""
    reports: Told = {}
    corrected = any(
        figure.saying.all("oops") or figure.saying.terms[0].text == "*" for figure in figures
    )
    for figure in sorted(figures, key=lambda figure: figure.loose):
        owner, options = figure.owner, [me]
        if owner and owner.is_("them"):
            options = [gang for gang in gangs if gang != me]
        elif owner and owner.is_(*NAMES):
            options = [gang for gang in scene.gangs(owner) if gang in gangs]
        report = reports.setdefault(scene.one("whose", figure.saying.text, options), {})
        if figure.loose and figure.key in report:
            continue
        if _is_of_something_else(figure.saying):
            scene.ask("meant", figure.saying.text)
        if figure.loose or figure.saying.mood is Mood.UNREAL:
            scene.ask("total", figure.saying.text)
        if report.get(figure.key, figure.value) != figure.value and not corrected:
            raise Unsettled("number", figure.saying.text)
        report[figure.key] = figure.value
    return {
        gang: {key: told[key] for key in FIGURES if key in told} for gang, told in reports.items()
    }


def may_be_a_price(figures: Sequence[Figure], sayings: Sequence[Saying]) -> bool:
    """«Болтер, 55 кредитов»: a lone sum, where no word says that it is what the gang has."""
    if [figure.key for figure in figures] != ["credits"] or figures[0].loose:
        return False
    terms = [term for saying in sayings for term in saying.terms]
    label = figures[0].saying.all("figure")[0]
    counted = label.before is not None and label.before.number == figures[0].value
    total = any(t.is_("update", "entered") or t.word.startswith(_REMAINS) for t in terms)
    return counted and not total


def _is_of_something_else(saying: Saying) -> bool:
    """«Будет рейтинг 900», «рейтинг Фитиля 250»."""
    return any(
        term.word in _TO_COME or (term.is_("fighter") and term.follows(*_labels(saying)))
        for term in saying.terms
    )


def _labels(saying: Saying) -> list[str]:
    return [term.word for term in saying.all("figure") if not term.before or not term.before.number]


def entered_in(sayings: Sequence[Saying], scene: Situation, gang: str = "") -> Told:
    """The last week whose upkeep the player has entered, if the message says."""
    for saying in sayings:
        verbs, numbers = saying.all("entered"), saying.all("number")
        about = saying.all("upkeep", "week") or saying.is_bare("entered", "number", "not")
        if saying.mood or not (verbs and about):
            continue
        weeks = [term for term in numbers if not (term.before and term.before.is_("figure"))]
        weeks = [term for term in weeks if term not in scene.used and len(term.text) < 4]
        waiting = scene.unentered.get(gang, ())
        denied = bool(saying.all("not"))
        scene.use(*verbs, *weeks, *saying.all("not"))
        if weeks:
            named = [term.number or 0 for term in weeks]
            return {"entered": max(min(named) - 1, 0) if denied else max(named)}
        if len(waiting) == 1:
            return {"entered": waiting[0] - 1 if denied else waiting[0]}
        # Beside figures, the rules ask instead, and can tell the likelier week by the balance.
        if waiting and not denied and not any(s.all("figure") for s in sayings):
            return {"entered": int(scene.ask("which-week", saying.text, map(str, waiting)))}
    return {}


def _rejoined(sayings: Sequence[Saying]) -> Iterator[Saying]:
    """«Рейтинг, богатство: 850, 1000» is one clause, whatever its commas."""
    n = 0
    while n < len(sayings):
        first, end = sayings[n], n + 1
        if first.all("figure") and first.is_bare("figure"):
            while (
                sayings[end:]
                and sayings[end].is_bare("figure", "number")
                and sayings[end].all("figure", "number")
            ):
                end += 1
        elif (
            first.all("figure")
            and first.terms[-1].negated
            and sayings[end:]
            and sayings[end].is_bare("number")
        ):
            end += 1  # «репутация не 9, а 10»
        terms = [term for saying in sayings[n:end] for term in saying.terms]
        yield first if end == n + 1 else Saying(terms, first.line, first.sentence, first.mood)
        n = end


def _pairs(saying: Saying, scene: Situation) -> list[tuple[Term, Term]]:
    marks = [term for term in saying.terms if term.is_("figure") or _is_amount(term, scene)]
    scene.use(
        *(term for term in saying.all("number") if _is_superseded(term) and saying.all("figure"))
    )
    marks = [term for term in marks if term not in scene.used]
    labels = [term for term in marks if term.is_("figure")]
    if len(labels) > 1 and marks[: len(labels)] == labels and len(marks) == 2 * len(labels):
        return list(zip(labels, marks[len(labels) :], strict=True))
    # Labels stand all before their numbers or all after: the way that pairs more of them is meant.
    leading, trailing = (_paired(marks, saying, label_first) for label_first in (True, False))
    best = leading if len(leading) >= len(trailing) else trailing
    taken = {term for pair in best for term in pair}
    rest = [term for term in marks if term not in taken]
    return best + _paired(rest, saying, best is not leading)


def _paired(marks: list[Term], saying: Saying, label_first: bool) -> list[tuple[Term, Term]]:
    pairs = []
    for one, other in pairwise(marks):
        label, number = (one, other) if label_first else (other, one)
        between = saying.terms[saying.terms.index(one) + 1 : saying.terms.index(other)]
        words = [term for term in between if not term.is_("mark", "number", "was", "filler", "me")]
        near = len(words) <= (_LONGEST_GAP if label_first else 1)
        if (
            label.is_("figure")
            and not number.is_("figure")
            and near
            and not any(b.is_("tally", "fate", "figure") for b in between)
        ):
            pairs.append((label, number))
    return pairs


def _is_amount(term: Term, scene: Situation) -> bool:
    before = term.before
    if term.word in ("нет", "нету", "none") and before and before.is_("figure:credits"):
        return before.word.startswith(("кред", "cred"))  # «денег нет» is a lament
    counts_else = (term.after and term.after.is_("unit", "dice", "week")) or (
        before and before.is_("week")
    )
    spelt = term.is_("count") and not any(
        near and near.is_("figure") for near in (before, term.after)
    )
    return term.number is not None and not counts_else and not spelt


def _is_superseded(number: Term) -> bool:
    """The old value in «с 810 до 850», `810 -> 850` or «10, не 9»."""
    after = number.after.after if number.after and number.after.text == "-" else number.after
    arrow = bool(after and after.text in (">", "→"))
    later = bool(after and (after.word in ("до", "to", "на") or after.word.startswith("стал")))
    return (
        number.negated
        or arrow
        or (later and number.follows("с", "со", "from", "был", "была", "было"))
    )


def _is_loose(label: Term, number: Term, start: Term) -> bool:
    before = number.before
    if before and (
        before.text == "+" or before.word in (*_BY, *_ROUGHLY, "плюс", "минус", "plus", "minus")
    ):
        return True
    if before and before.is_("was", "change", "price"):
        return True
    lead = start.before.before if start.before and start.before.is_("also") else start.before
    if lead and lead.is_("change", "price", "was"):
        return True
    stays = lead is not None and lead.word.startswith(_REMAINS)
    return start is number and bool(lead and lead.is_verb and not stays)


def _owner(saying: Saying, sayings: Sequence[Saying], scene: Situation) -> Term | None:
    """A gang that heads a line of figures: «Розы:», «по псам актуальное:»."""
    alone = all(other is saying or other.line != saying.line for other in sayings)
    heads = saying.is_bare("update") and (alone or saying.terms[-1].text == ":")
    named = saying.all(*NAMES, "me") if heads else []
    return named[0] if len({tuple(scene.gangs(term)) for term in named}) == 1 else None


def _owner_before(start: Term, scene: Situation) -> Term | None:
    """«У Оли рейтинг…», but not «выиграл у Оли рейтинг…»."""
    owner = start.before
    while (
        owner
        and not owner.is_(*NAMES, "me", "them")
        and owner.is_("mark", "filler", "update", "shopping")
    ):
        owner = owner.before
    if owner is None or not owner.is_(*NAMES, "me", "them"):
        return None
    lead = owner.before
    while lead and (
        lead.is_("filler", "update", "and", *NAMES)
        or lead.word in ("у", "по", "для", "за", "for", "of", "the")
    ):
        lead = lead.before
    opens = lead is None or lead.is_("mark", "number", "figure")
    return (
        owner
        if opens
        or scene.is_own(owner)
        or owner.is_("me")
        or (owner.is_("them") and owner.follows("у"))
        else None
    )
