"""What runs inside the page: a draft in, and the receipt of `orders import` out."""

import json
import pickle
from pathlib import Path

from turnkeeper.core.messages import Speaker, messages
from turnkeeper.core.problems import CampaignError, Where
from turnkeeper.inbox.forms import FormTable
from turnkeeper.inbox.markup import Stretch
from turnkeeper.inbox.messages import Message
from turnkeeper.mandate.model.inputs import Inputs
from turnkeeper.mandate.preview import preview
from turnkeeper.mandate.words.meanings import new_draft
from turnkeeper.mandate.words.posts import post_of
from turnkeeper.mandate.words.receipts import Receipt, receipt_for
from turnkeeper.mandate.words.vocabulary import Vocabulary
from turnkeeper_cli.mandate.views.order_page.inflections import unpacked
from turnkeeper_cli.mandate.views.receipt import receipt_text

STATE_FILE, FORMS_FILE = "public.pickle", "forms.json"
_AREAS = (
    "receipt",
    "doubt",
    "slot",
    "sheet",
    "order",
    "name",
    "kind",
    "value",
    "word",
    "term",
    "problem",
)


class DraftChecker:
    """`folder` holds what `packing.archives` packed. All that is slow is done here, once."""

    def __init__(self, folder: str) -> None:
        # It comes from the same site as this code, and is trusted as far.
        state, gm, self.language = pickle.loads(Path(folder, STATE_FILE).read_bytes())
        forms = FormTable(unpacked(Path(folder, FORMS_FILE).read_bytes()))
        self.vocabulary = Vocabulary(state, gm.event, forms)
        self.outlooks = preview(state, Inputs(gm=gm))
        for area in _AREAS:
            messages("mandate", area)

    def receipt(self, empire: str, text: str) -> Receipt:
        """Raises CampaignError for a text past the limits."""
        post = post_of(Message("", None, (Stretch(text),), 1), self.vocabulary, Where())
        draft = new_draft(self.outlooks[empire], self.vocabulary, self.language)
        is_past = 0 < post.turn < self.vocabulary.state.turn
        return receipt_for([] if is_past else [post], draft)._replace(earlier=int(is_past))

    def check(self, empire: str, text: str) -> str:
        """As JSON. `left` is the pool after the orders, and None if the text was refused whole."""
        try:
            receipt = self.receipt(empire, text)
        except CampaignError as error:
            said = "\n".join(problem.sentence(self.language) for problem in error.problems)
            return json.dumps({"receipt": said, "verdict": "", "left": None, "sound": False})
        say, count = Speaker("mandate", self.language).say, len(receipt.questions)
        verdict = say("order_page.sound", count=len(receipt.understood))
        answer = {
            "receipt": receipt_text(receipt),
            "verdict": say("order_page.unsound", count=count) if count else verdict,
            "left": list(receipt.left),
            "sound": receipt.orders.is_given and not count,
        }
        return json.dumps(answer)
