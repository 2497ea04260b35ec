"""Checks a player's draft inside the browser, for the receipt, the cards and the map's layer."""

import json
import pickle
from pathlib import Path
from typing import Any

from turnkeeper.core.messages import Speaker
from turnkeeper.core.problems import CampaignError, Where
from turnkeeper.inbox.markup import Stretch
from turnkeeper.inbox.messages import Message
from turnkeeper.mandate.model.inputs import Inputs
from turnkeeper.mandate.preview import Outlook, preview
from turnkeeper.mandate.words.meanings import new_draft
from turnkeeper.mandate.words.posts import post_of
from turnkeeper.mandate.words.receipts import Receipt, receipt_for
from turnkeeper.mandate.words.vocabulary import Vocabulary
from turnkeeper_cli.mandate.views.maps.lattice import Lattice
from turnkeeper_cli.mandate.views.maps.plans import Plan
from turnkeeper_cli.mandate.views.maps.scene import MapScene
from turnkeeper_cli.mandate.views.order_page.cards import as_ticked, cards
from turnkeeper_cli.mandate.views.order_page.inflections import PageForms, unpacked
from turnkeeper_cli.mandate.views.order_page.sites import legal_sites, outline
from turnkeeper_cli.mandate.views.receipt import receipt_text

STATE_FILE, FORMS_FILE = "public.pickle", "forms.json"


class DraftChecker:
    """Checks drafts against the campaign that `packing.archives` packed, unpacked in `folder`."""

    def __init__(self, folder: str) -> None:
        # It comes from the same site as this code, and is trusted as far.
        state, gm, self.language = pickle.loads(Path(folder, STATE_FILE).read_bytes())
        forms = PageForms(unpacked(Path(folder, FORMS_FILE).read_bytes()))
        self.vocabulary = Vocabulary(state, gm.event, forms)
        self.outlooks = preview(state, Inputs(gm=gm))
        self.scene = MapScene(state, Speaker("mandate", self.language))

    def receipt(self, empire: str, text: str) -> Receipt:
        """Reads and rehearses a draft. Raises CampaignError for a text past the limits."""
        post = post_of(Message("", None, (Stretch(text),), 1), self.vocabulary, Where())
        draft = new_draft(self.outlooks[empire], self.vocabulary, self.language)
        is_past = 0 < post.turn < self.vocabulary.state.turn
        return receipt_for([] if is_past else [post], draft)._replace(earlier=int(is_past))

    def check(self, empire: str, text: str, squad: str = "") -> str:
        """All that the page shows of a draft, as JSON. A refused text gets only the reason."""
        try:
            receipt = self.receipt(empire, text)
        except CampaignError as error:
            said = "\n".join(problem.sentence(self.language) for problem in error.problems)
            return json.dumps({"receipt": said, "verdict": said})
        say, count = receipt.speaker.say, len(receipt.questions)
        verdict = say("order_page.sound", count=len(receipt.understood))
        verdict = verdict if receipt.orders.is_given else say("receipt.none")
        answer = {
            "receipt": receipt_text(receipt),
            "verdict": say("order_page.unsound", count=count) if count else verdict,
            "left": list(receipt.left),
            "sound": receipt.orders.is_given and not count,
            "cards": list(cards(receipt, text)),
            "ticked": as_ticked(receipt, text),
            "busy": [  # the labels of the kept squads that have an order
                say("order_page.kept", name=receipt.draft.squad_title(entry["command"]))
                for entry in receipt.draft.given("command")
            ],
            "designs": [
                entry.get("name", entry["design"]) for entry in receipt.draft.given("design")
            ],
        }
        return json.dumps(answer | self._map(receipt, squad))

    def _map(self, receipt: Receipt, chosen: str) -> dict[str, Any]:
        """The orders drawn on the map, the chosen squad's reach, and the sites still legal."""
        side, plan = receipt.turn.sides[receipt.empire], Plan(receipt, self.scene)
        squad = side.army.squads.get(chosen)
        return {
            "layer": plan.svg()
            + (outline(squad.reach, Lattice(self.scene.shape)) if squad else ""),
            "reach": squad.reach.hexes() if squad else [],
            "key": plan.key(),
            "squads": {id_: receipt.draft.squad_title(id_) for id_ in side.army.squads},
            "sites": legal_sites(Outlook(receipt.turn, side)),
        }
