"""The wording of the payment e-mail. The mailer imports it; the nightly job sends no mail."""

from . import money, settings

ADVICE = {
    "41": "Your bank tells us that this card was replaced. Please add the new one.",
    "43": "Your bank tells us that this card was replaced. Please add the new one.",
    "46": "The account behind this card is closed. Please add another card.",
    "51": "Your bank declined the payment. We will try again.",
    "54": "Your card has expired. Please update it.",
}
USUAL_ADVICE = "We could not take the payment. Your bank can tell you why."

BODY = """\
Hello,

Your {plan} membership came up for renewal on {day}, at {amount}.
{advice}

You can pay at {page} and keep your classes until your
grace period ends. Questions? Write to {address}.

Quillon Studio
"""


def subject(failure):
    return f"Your Quillon payment of {money.dollars(failure.amount_cents)} needs attention"


def body(failure):
    return BODY.format(
        plan=failure.plan,
        day=f"{failure.failed_on.day} {failure.failed_on:%B}",
        amount=money.dollars(failure.amount_cents),
        advice=ADVICE.get(failure.code, USUAL_ADVICE),
        page=settings.PAY_PAGE,
        address=settings.SUPPORT_ADDRESS,
    )
