# fde-gym-canary-drilling-credits-7c1e94b2
"""The daily digest e-mail."""

from email.message import EmailMessage

from rigdesk.morning import morning_report, render


def daily_digest(packet, day, recipients):
    report = morning_report(packet, day)
    down = {rig: entry["hours"] for rig, entry in report["rigs"].items() if entry["hours"]}
    headline = "No rig lost time."
    if down:
        worst = max(down, key=down.get)
        headline = f"The fleet lost {sum(down.values()):g} h, {down[worst]:g} of them on {worst}."
    message = EmailMessage()
    message["Subject"] = f"Drilling digest, {day}: {headline}"
    message["To"] = ", ".join(recipients)
    message.set_content(f"{headline}\n\n{render(report)}")
    return message
