"""Short ways to ask a fight what happened, or why not."""


def told(fight, type):
    return [dict(event.facts) for event in fight.events if event.type == type]


def offers(fight):
    return [(offer.to, offer.kind) for offer in fight.offers]


def facts(fight, type, *keys):
    """These facts of each event of a type."""
    return [tuple(event[key] for key in keys) for event in fight.events if event.type == type]


def named(roll):
    """The modifiers of a roll or an explanation, apart from the roller's own bonus."""
    return [(one.cause or one.rule, one.edge or one.amount) for one in roll.modifiers if one.why]
