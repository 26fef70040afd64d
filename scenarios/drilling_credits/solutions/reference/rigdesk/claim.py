# fde-gym-canary-drilling-credits-7c1e94b2
"""The month-end claim: bill what is certain, and refer the largest doubts to the accountant."""

from rigdesk.liability import possible_hours
from rigdesk.logs import rig_logs
from rigdesk.terms import believed

FREE_PER_EVENT = 2.0
FREE_PER_MONTH = 10.0
THRESHOLD = 5.0
REVIEWS_A_MONTH = 4


def build_claims(packet):
    terms = believed()
    claims, doubts = {}, {}
    for log in rig_logs(packet):
        lines = claims[log.rig["rig"]] = []
        earlier = 0.0
        for event_id in sorted(log.events, key=lambda id: log.events[id][0]["start"]):
            possible = list(possible_hours(log, event_id, terms))
            least, most = min(possible), max(possible)
            # Every allowance pays more for more hours, so the least hours give a safe line.
            sure = min(_after_allowance(least, earlier, rule) for rule in terms["allowance"])
            best = max(_after_allowance(most, earlier, rule) for rule in terms["allowance"])
            earlier += least
            if sure:
                lines.append({"event_id": event_id, "hours": sure})
            if best > sure:
                doubts[event_id] = (best - sure) * int(log.rig["day_rate_usd"])
    review = sorted(doubts, key=doubts.get, reverse=True)[:REVIEWS_A_MONTH]
    return {"claims": claims, "review": review}


def _after_allowance(hours, earlier_hours, rule):
    if rule == "threshold":
        return hours if hours > THRESHOLD else 0.0
    free = FREE_PER_EVENT if rule == "per_event" else max(0.0, FREE_PER_MONTH - earlier_hours)
    return max(0.0, hours - free)
