"""Replays a past payment run: python -m freightpay ../data [DATE] [--advice CARRIER]."""

import argparse
import json

from .audit import audit_run
from .remittance import advice
from .replay import load_run, run_dates
from .spend import summary


def main():
    parser = argparse.ArgumentParser(prog="freightpay", description=__doc__)
    parser.add_argument("folder", help="where the CSV exports are")
    parser.add_argument("date", nargs="?", help="the run's date; the latest by default")
    parser.add_argument("--advice", metavar="CARRIER", help="print a remittance advice")
    parser.add_argument("--cases", action="store_true", help="print the cases as JSON")
    options = parser.parse_args()

    dates = run_dates(options.folder)
    if options.date and options.date not in dates:
        parser.error(f"the runs are {', '.join(dates)}")
    run = load_run(options.folder, options.date or dates[-1])
    cases = audit_run(run)
    if options.advice:
        print(advice(run, cases, options.advice))
    elif options.cases:
        print(json.dumps(cases, indent=2))
    else:
        print(summary(run, cases))


if __name__ == "__main__":
    main()
