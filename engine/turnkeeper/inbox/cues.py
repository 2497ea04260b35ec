"""The small words that decide whether a sentence is meant as it stands, and words for numbers."""

from enum import StrEnum

from turnkeeper.inbox.scanner import Lexicon


class Cue(StrEnum):
    """Each is a kind in the lexicon. A numeral's or an ordinal's id is its number."""

    NEGATION = "negation"
    CONDITION = "condition"
    UNREAL = "unreal"  # what would have been
    OR = "or"
    HEDGE = "hedge"
    INTENT = "intent"  # a wish or a plan, which may or may not be for now
    LATER = "later"
    EARLIER = "earlier"
    INSTEAD = "instead"
    CANCEL = "cancel"
    ASKING = "asking"  # counts only with a question mark
    HEARSAY = "hearsay"  # advice, rumour and reported speech
    NUMERAL = "numeral"
    ORDINAL = "ordinal"


CUES = {
    Cue.NEGATION: """=не, =нет, =ни, никакой, =никогда, =нельзя, =незачем, =неохота, =not, =no,
        =never, =don't, =dont, =won't, =wont, =can't, =cant, =cannot, =doesn't, =didn't, =isn't,
        =aren't, =haven't, =shan't, =neither, =nor""",
    Cue.CONDITION: """=если, =ежели, =коли, =коль, =ежли, =когда, =в случае, =при условии, =иначе,
        =как только, =в зависимости, =смотря, =при нехватке, =по возможности, =при возможности,
        =при нападении, =при атаке, =if, =unless, =when, =whenever, =in case, =provided, =otherwise,
        =depending, =as long as, =as soon as, =once, =assuming, =whichever""",
    Cue.UNREAL: """=бы, =б, =будь, =кабы, =надо было, =нужно было, =стоило, =would, =wouldn't, =i'd,
        =we'd, =wish, =if only, =should have""",
    Cue.OR: "=или, =либо, =то ли, =or, =either",
    Cue.HEDGE: """=может, =может быть, =возможно, =наверное, =наверно, =вероятно, =скорее всего,
        =вроде, =кажется, =не точно, =не уверен, =не уверена, =не решил, =не решила, =не знаю,
        =под вопросом, =предварительно, =черновик, =примерно, =где-нибудь, =куда-нибудь, =где-то,
        =что-нибудь, какой-нибудь, =думаю, =думаем, =подумываю, =подумаю, =допустим, =например,
        =вряд ли, =едва ли, =навряд ли, =неточно, =условно, =в теории, =теоретически, =в идеале,
        =опционально, =по желанию, =на крайний случай, =к примеру, =optional, =in theory, =ideally,
        =maybe, =perhaps, =probably, =possibly, =not sure, =undecided, =thinking, =considering,
        =tentatively, =draft, =somewhere, =could, =for example, =suppose""",
    Cue.INTENT: """хотеть, хотеться, планировать, =план, =планы, =планах, =собираюсь, =собираемся,
        намереваться, =намерен, =намерены, мечтать, надеяться, копить, want, plan, intend, hope,
        =going to, =gonna, =saving""",
    Cue.LATER: """=позже, =попозже, =позднее, =завтра, =когда-нибудь, =как-нибудь, =скоро,
        =в будущем, =на будущее, =на потом, =в дальнейшем, =в перспективе, =со временем,
        =в другой раз, =в следующий раз, отложить, откладывать, =подождет, =подождут, повременить,
        =later, =tomorrow, =someday, =some day, =one day, =eventually, =soon, =next time,
        =in future, =in the future, postpone, =can wait""",
    Cue.EARLIER: """=раньше, =ранее, =вчера, =давно, =когда-то, =в прошлый раз, =в тот раз, =назад,
        =earlier, =previously, =yesterday, =ago, =last time""",
    Cue.INSTEAD: "=вместо, =взамен, =instead of, =in place of, =rather than, =instead",
    Cue.CANCEL: """отменить, отменять, отменяться, =отмена, =отбой, передумать, убрать, убирать,
        вычеркнуть, вычеркивать, отзывать, =шучу, =шутка, =в шутку, =понарошку, =забудьте, cancel,
        =cancelled, scrap, =scratch, remove, withdraw, =never mind, =changed my mind, =kidding,
        =joking, =jk""",
    Cue.ASKING: """=ли, =можно, =сколько, =как, =почему, =зачем, =разве, =кто, =что, =где, =куда,
        какой, =могу, =можем, =правда, =does, =do, =can, =may, =is, =are, =how, =what, =why, =who,
        =where, =which, =should""",
    Cue.HEARSAY: """советовать, посоветовать, =совет, рекомендовать, =говорят, =слышал, =слышала,
        =по слухам, =судя по, =похоже, =видимо, =якобы, =мол, кричать, шептать, =по-моему, =имхо,
        advise, recommend, suggest, =rumour, =rumor, =apparently, =i hear, =i heard, =seems,
        =looks like, shout, =cried, whisper, =imo""",
}
_NUMERALS = """один, one, =single; два, оба, =двое, пара, two, =both, =a pair of, =a couple of;
    три, =трое, three; четыре, =четверо, four; пять, five; шесть, six; =семь, =семи, seven;
    восемь, eight; девять, nine; десять, ten; одиннадцать, eleven; двенадцать, twelve"""
_ORDINALS = """первый, =first; второй, =second; третий, =third; четвертый, =fourth; пятый, =fifth;
    шестой, =sixth; седьмой, =seventh; восьмой, =eighth; девятый, =ninth; десятый, =tenth"""


def listed(words: str) -> list[str]:
    """A word list is written as one text, with commas."""
    return [" ".join(word.split()) for word in words.split(",") if word.strip()]


def add_cues(lexicon: Lexicon) -> None:
    """A game adds its own to the same kinds, such as «на следующей неделе» to `LATER`."""
    for cue, words in CUES.items():
        lexicon.add_words(cue, "", *listed(words))
    for cue, rows in ((Cue.NUMERAL, _NUMERALS), (Cue.ORDINAL, _ORDINALS)):
        for number, words in enumerate(rows.split(";"), 1):
            lexicon.add_words(cue, str(number), *listed(words))
