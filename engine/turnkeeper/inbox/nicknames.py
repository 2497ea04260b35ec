"""What else a person is called: the short and fond forms of a given name, and its Latin ones."""

from turnkeeper.inbox.words import spelling

_NAMES = """
александр саша саня санек сашка шура шурик санчо alex alexander
алексей леша леха лешка алеша лешик леший лех alex alexey
анатолий толя толик толян
андрей андрюха андрюша дрон andrew
антон антоха антоша тоха тоша
аркадий аркаша
арсений сеня арс
артем тема темыч артемка артемий
борис боря борян
вадим вадик вадя
валентин валя валик
валерий валера
василий вася васек васян
виктор витя витек витька victor
виталий виталик виталя
владимир вова володя вован вовка вовчик
владислав влад владик
всеволод сева
вячеслав слава славик славян
геннадий гена
георгий гоша жора george
григорий гриша гриха гришаня
даниил данил данила даня данька дэн daniel dan
денис дэн ден деня дениска
дмитрий дима димон димка димас диман димыч митя митяй димочка димуля dmitry dmitri
евгений женя жека женек женька eugene
егор егорка егорыч
иван ваня ванек ванька вано
игорь игорек игорян гарик
илья илюха илюша
кирилл киря кирюха кирюша кир
константин костя костян костик
лев лева
леонид леня
максим макс максик max
михаил миша миха мишка мишаня михалыч michael mike
никита никитос некит ник
николай коля колян колька nick
олег олежа олежка
павел паша пашка пашок паха paul
петр петя петька петруха peter pete
роман рома ромка ромыч ромчик
руслан рус русик
семен сема
сергей серега сережа серый серж сережка серег серго сергеич sergei
станислав стас стасик стасян
степан степа
тимофей тима тимоха тим
федор федя
эдуард эдик
юрий юра юрец юрик
ярослав ярик слава
александра саша саня сашка шура
алена аленка
анастасия настя настена настюха ася
анна аня анька анюта нюра ann
валентина валя
валерия лера
варвара варя
вероника ника
виктория вика
галина галя
дарья даша дашка дашуля
евгения женя женька
екатерина катя катюха катюша катька катерина катенька катюня кэт kate katie
елена лена ленка леночка
елизавета лиза
ирина ира ирка ириша
ксения ксюша ксюха
любовь люба
людмила люда мила
маргарита рита марго
марина маринка мариша
мария маша машка маруся маня mary
надежда надя
наталья наталия наташа ната
ольга оля олька оленька олечка олюшка оляша леля
полина поля полинка
светлана света светка светик
софья софия соня
татьяна таня танюха танюша
юлия юля юлька
"""
_FAMILIES = [line.split() for line in _NAMES.strip().splitlines()]
_SOUNDS = "a b v g d e zh z i y k l m n o p r s t u f kh ts ch sh sch - y - e yu ya"
_LATIN = {ord("а") + n: sound.strip("-") for n, sound in enumerate(_SOUNDS.split())}


def nicknames(name: str) -> list[str]:
    """Returns all the forms of a known Russian given name. They are still to be inflected."""
    words = set(spelling(name).split())
    families = (family for family in _FAMILIES if words.intersection(family))
    return list(dict.fromkeys(form for family in families for form in family))


def fixed_forms(name: str) -> list[str]:
    """Forms that do not inflect: how one is hailed («Дим», «Оль»), and those in Latin letters."""
    forms = [form for form in (spelling(name), *nicknames(name)) if not form.isascii()]
    hailed = [f[:-1] + ("ь" if f[-1] == "я" else "") for f in forms if f[-1] in "ая" and len(f) > 2]
    soft = [form.replace("е", "ьо", 1) for form in forms]  # «ё» is `yo`
    soft += ["ьо".join(form.rsplit("е", 1)) for form in forms]
    latin = [form.replace("ьо", "yo").translate(_LATIN) for form in (*forms, *soft)]
    latin += [form.replace("kh", "h") for form in latin]
    return [form for form in dict.fromkeys((*hailed, *latin)) if len(form) > 2]
