"""Runs a job by hand on the exports."""

import argparse

from rigdesk import accrual, claim, morning, npt, statement
from rigdesk.exports import DATA, load_packet


def main():
    parser = argparse.ArgumentParser(prog="rigdesk", description=__doc__)
    parser.add_argument("job", choices=["morning", "npt", "accrual", "claim"])
    parser.add_argument("when", help="a day for `morning` (2026-08-12), else a month (2026-08)")
    parser.add_argument("--data", default=DATA, help="the folder of exports")
    args = parser.parse_args()

    packet = load_packet(args.when[:7], args.data)
    if not packet["reports"]:
        parser.error(f"the exports have no reports for {args.when[:7]}")
    if args.job == "morning":
        print(morning.render(morning.morning_report(packet, args.when)))
    elif args.job == "npt":
        print(npt.render(npt.npt_table(packet)))
    elif args.job == "accrual":
        print(accrual.render(accrual.accruals(packet)))
    else:
        print(statement.render(packet, claim.build_claims(packet)))


if __name__ == "__main__":
    main()
