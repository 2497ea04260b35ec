"""`research`: a technology."""

from turnkeeper.mandate.model.empires import Project
from turnkeeper.mandate.model.verbs import Verb
from turnkeeper.mandate.orders.purchase import Deal, Purchase, need_open
from turnkeeper.mandate.play import prices
from turnkeeper.mandate.play.refusals import Refused
from turnkeeper.mandate.play.side import Side
from turnkeeper.mandate.play.turn import Turn


class Research(Purchase):
    verb, names = Verb.RESEARCH, "technology"
    in_parts = True

    def deal(self, turn: Turn, side: Side) -> Deal:
        id_, researched = self.what, side.works.researched
        tree, technology = turn.start.tree, turn.rules.technologies[id_]
        if id_ in (*side.empire.technologies, *researched):
            raise Refused("order.has-technology", "research", item=id_)
        if winner := tree.closed_by(technology):
            raise Refused("order.closed", "research", item=id_, winner=winner)
        need_open(side, technology, "research")
        if not tree.is_within_reach(side.empire, technology):
            lacking = [t for t in technology.requires_all if t not in side.empire.technologies]
            code = "order.needs-all" if lacking else "order.needs-any"
            raise Refused(code, "research", item=id_, items=lacking or [*technology.requires_any])
        for rival in turn.rules.groups.get(technology.group, ()):
            if rival in researched:
                raise Refused("order.second-key", "research", item=id_, rival=rival)
        project = side.works.continued(Project(self.verb, id_))
        price = prices.item_price(turn, side, technology)
        return Deal(project, "technology", price, branch=technology.branch)

    def complete(self, turn: Turn, side: Side, deal: Deal) -> str:
        side.works.researched.append(self.what)
        return ""


ORDER = Research
