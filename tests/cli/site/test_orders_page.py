"""Writing Mandate's orders on the site, with the real engine under Pyodide."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.support import run, write_files
from turnkeeper.store.yaml.parser import read_data
from turnkeeper_cli.mandate.pyodide import CDN

START = 120_000  # milliseconds, for a busy machine
FILED = {"en": "Your orders are accepted.\n", "ru": "Приказы приняты.\n"}
TYPED = {"en": "we declare war on Delmar", "ru": "объявляем войну Дельмару"}
PLAYER = {"from": "player-2", "from_id": "user2"}
GIFT = "rulings:\n  - {empire: borea, points: 7T, reason: a gift}\n"


def choose(page, url, empire="borea"):
    page.goto(url)
    page.locator("#empire").select_option(empire)
    expect(page.locator("#proposals")).not_to_be_empty()


def tap(page, tab, title, **answers):
    page.locator(f"[data-tab={tab}]").tap()
    page.locator(".proposal").filter(has=page.locator("b", has_text=title)).first.tap()
    if page.locator("#proposals form").count():
        for name, text in answers.items():
            page.locator(f"#proposals [name={name}]").fill(text)
        page.locator("#proposals form button").tap()


def go_to(page, place):
    page.locator("[data-tab=hexes]").tap()
    page.locator("#place").fill(place)
    page.locator("#place").press("Enter")


def copied(page):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.locator("#copy").tap()
    expect(page.locator("#status")).to_contain_text(re.compile("Copied|Скопировано"))
    return page.evaluate("navigator.clipboard.readText()")


@pytest.mark.parametrize(
    ("language", "titles"),
    [
        ("en", ("Forge", "claims land", "Endless Legion", "Turn them away")),
        ("ru", ("Кузня", "занимает земли", "Бесконечный Легион", "Прогнать")),
    ],
)
def test_orders_made_on_the_page_get_the_receipt_of_orders_import(
    phone, address, home, runtime, tmp_path, language, titles
):
    root = shutil.copytree(home / "campaigns/dow", tmp_path / "dow")
    gm = root / "turns/005/gm.yaml"
    gm.write_text(gm.read_text(encoding="utf-8") + GIFT, encoding="utf-8")
    (root / "turns/005/orders/borea.yaml").unlink()
    run("mandate", "site", root, "--out", home / language, "--runtime", runtime, "--lang", language)
    asked = []
    phone.on("request", lambda sent: asked.append(sent.url))
    choose(phone, f"{address}/{language}/orders.html")
    pool = run("mandate", "status", root, "--json").json["empires"]["borea"]["income"]
    expect(phone.locator("#pool b")).to_have_text([str(pool[force]) for force in "FPTJ"])
    assert not [url for url in asked if "runtime/" in url or ".zip" in url]
    go_to(phone, "X8")
    tap(phone, "hexes", titles[0])
    go_to(phone, "Q12")
    tap(phone, "hexes", titles[1])
    tap(phone, "technologies", "F4")
    tap(phone, "miracles", titles[2])
    tap(phone, "others", titles[3])
    expect(phone.locator("#receipt")).to_contain_text("5. ", timeout=START)
    draft = phone.locator("#draft").input_value() + TYPED[language]
    phone.locator("#draft").fill(draft)
    expect(phone.locator("#receipt")).to_contain_text("6. ", timeout=START)

    def imported(expect):
        post = copied(phone)
        args = ("orders", "import", "-C", root, "--lang", language, "--dry-run")
        return run("mandate", *args, stdin=post, expect=expect).out

    shown = phone.locator("#receipt").text_content()
    assert shown in imported(0).replace(FILED[language], "")
    # A Forge costs 1F 3T and F4 10F 4P 2T, and the squad and the miracle take neither P nor T.
    left = phone.locator("#pool b").all_text_contents()
    assert left[1:3] == [str(pool["P"] - 4), str(pool["T"] - 5)]
    phone.locator("#draft").fill(f"{draft}\n{titles[0]} A1 <b>?")
    expect(phone.locator("#receipt")).to_contain_text("A1 <b>?", timeout=START)
    expect(phone.locator("#status")).to_have_class("warn")
    assert phone.locator("#receipt").text_content() in imported(1)
    expect(phone.locator("#status")).to_have_class("warn")  # what was copied has a question


def test_a_tapped_reading_goes_through_a_chat_to_the_file_with_no_card(
    phone, address, home, runtime, tmp_path
):
    root = shutil.copytree(home / "campaigns/dow", tmp_path / "dow")
    filed = root / "turns/005/orders/borea.yaml"
    filed.unlink()
    run("mandate", "site", root, "--out", home / "cards", "--runtime", runtime, "--lang", "ru")
    choose(phone, f"{address}/cards/orders.html")
    phone.locator("#draft").fill("Истиное пламя на Лунон\nстрою храм\nСпасибо за прошлый выпуск")
    expect(phone.locator("#progress")).to_be_visible()
    expect(phone.locator("#cards li")).to_have_count(3, timeout=START)
    for label in ("Истинное Пламя", "Храм на W8", "Это просто текст"):
        phone.locator("#cards button", has_text=label).tap(timeout=START)
    expect(phone.locator("#status")).to_have_class("good", timeout=START)
    expect(phone.locator("#legend li")).to_have_text([re.compile("чудо"), re.compile("Храм")])
    phone.locator("#sought").select_option(label="Кузня")
    assert phone.locator("#sites").get_attribute("d").count("M") == 4  # X8, W9, W10 and X10
    go_to(phone, "Q12")
    phone.locator(".proposal", has_text="занимает земли").tap()
    expect(phone.locator("#reach path")).to_have_count(1)
    phone.locator("#proposals select").select_option(index=0)
    phone.locator("#proposals form button").tap()
    expect(phone.locator("#legend")).to_contain_text("занять", timeout=START)

    message = {"id": 1, "type": "message", "date": "2026-10-07T18:00:00", "text": copied(phone)}
    chat = {"type": "private_supergroup", "messages": [message | PLAYER]}
    write_files(tmp_path, {"result.json": json.dumps(chat)})
    found = run("mandate", "orders", "import", tmp_path / "result.json", "-C", root, "--json").json
    assert found["cards"] == []
    flame, temple, squad = read_data(filed.read_text(encoding="utf-8"))["orders"]
    assert flame == {"cast": "true-flame", "city": "cinder/lunon"}
    assert temple == {"build": "temple", "at": "W8"}
    assert (squad["recruit"], squad["expand"]) == ("полк-1", {"toward": "Q12"})


def test_a_double_tap_adds_one_order(phone, home):
    choose(phone, (home / "mandate/orders.html").as_uri())
    phone.locator("[data-tab=technologies]").tap()
    phone.locator(".proposal", has_text="F4 Regular Army").dblclick()
    expect(phone.locator("#draft")).to_have_value("Research F4 Regular Army\n")


def test_the_last_tab_folds_all_but_what_is_due(phone, home):
    choose(phone, (home / "mandate/orders.html").as_uri())
    phone.locator("[data-tab=others]").tap()
    expect(phone.locator("#proposals details[open] summary")).to_have_text(["The event"])
    phone.locator("summary", has_text="War, peace").tap()
    phone.locator(".proposal", has_text="Offer peace").tap()
    phone.locator("#proposals form button").tap()
    expect(phone.locator("#draft")).to_have_value(re.compile("peace.*Cinder"))


def test_a_page_that_was_left_open_says_that_its_turn_is_over(phone, home, tmp_path):
    site = shutil.copytree(home / "mandate", tmp_path / "site")
    choose(phone, (site / "orders.html").as_uri())
    expect(phone.locator("#stale")).to_be_hidden()
    turn = (site / "desk/turn.js").read_text(encoding="utf-8")
    write_files(site, {"desk/turn.js": turn.replace("5", "6")})
    phone.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(phone.locator("#stale")).to_contain_text("turn 5, which is no longer")


def test_the_draft_is_kept_for_each_empire_and_is_written_from_the_disk_too(phone, home):
    choose(phone, (home / "mandate/orders.html").as_uri())
    tap(phone, "technologies", "F4")
    phone.locator("#empire").select_option("cinder")
    expect(phone.locator("#draft")).to_have_value("")
    phone.locator("#draft").fill("Build a Camp at")
    go_to(phone, "Lunon")
    tap(phone, "hexes", "Put AI9")
    phone.reload()
    expect(phone.locator("#draft")).to_have_value("Build a Camp at AI9")
    phone.goto(f"{(home / 'mandate/orders.html').as_uri()}?empire=borea")
    expect(phone.locator("#draft")).to_have_value("Research F4 Regular Army\n")
    phone.locator("#check").tap()
    expect(phone.locator("#status")).to_contain_text("only on a published site")
    assert phone.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.fixture
def with_a_cdn(browser, address, runtime):
    """The CDN is never asked: its files are answered from the local copy, or from `swapped`."""
    page, swapped = browser.new_page(viewport={"width": 360, "height": 800}, has_touch=True), {}

    def answer(route):
        name = route.request.url.removeprefix(CDN)
        body = (runtime / name).read_bytes() + swapped.get(name, b"")
        route.fulfill(body=body, headers={"Access-Control-Allow-Origin": "*"})

    page.context.route(lambda url: url.startswith("http") and not url.startswith(address), answer)
    choose(page, f"{address}/mandate/orders.html")
    yield page, swapped
    page.close()


def test_a_tampered_runtime_is_refused_and_the_true_one_then_runs(with_a_cdn):
    page, swapped = with_a_cdn
    for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"):
        swapped[name] = b"\n"
        page.locator("#check").tap()
        expect(page.locator("#status")).to_contain_text("not the right one", timeout=START)
        assert page.workers == []
        swapped.clear()
        page.locator("#draft").fill("Research F4 ")  # which clears the status
    page.locator("#check").tap()
    expect(page.locator("#receipt")).to_contain_text("F4 Regular Army — 10F 4P 2T", timeout=START)
    # Copy works where there is no clipboard too.
    page.evaluate("void (navigator.clipboard.writeText = () => Promise.reject())")
    assert copied(page) == "Borea, turn 5\nResearch F4 "


def test_another_runtime_is_refused_before_anything_is_written(home, tmp_path):
    other = write_files(tmp_path / "other", {"pyodide.mjs": "export {};"})
    args = ("site", home / "campaigns/dow", "--out", tmp_path / "site", "--runtime", other)
    assert "npm install pyodide@" in run("mandate", *args, expect=1).said
    assert not (tmp_path / "site").exists()
