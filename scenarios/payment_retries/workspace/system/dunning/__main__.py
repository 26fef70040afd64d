"""Commands for whoever is on call: python -m dunning report | code | exposure."""

import argparse

from . import codes, exposure, journal, report


def main(arguments=None):
    parser = argparse.ArgumentParser(prog="dunning")
    commands = parser.add_subparsers(dest="command", required=True)
    weekly = commands.add_parser("report", help="print the recovery report")
    weekly.add_argument("--since", default="", help="the first night, as YYYY-MM-DD")
    explain = commands.add_parser("code", help="explain a response code")
    explain.add_argument("code")
    failed = commands.add_parser("exposure", help="total an export of failed renewals")
    failed.add_argument("path")
    chosen = parser.parse_args(arguments)
    if chosen.command == "report":
        print(report.render(journal.read(chosen.since)))
    elif chosen.command == "exposure":
        print(exposure.render(exposure.load(chosen.path)))
    else:
        print(f"{codes.normalise(chosen.code)}: {codes.name(chosen.code)}")


if __name__ == "__main__":
    main()
