"""Replays the exports up to a week, and prints one of that week's outputs."""

import argparse
import os
import tempfile

from payrun.billing import invoice_list
from payrun.bureau import bureau_file
from payrun.exceptions import exceptions_list
from payrun.payslip import render
from payrun.replay import OfflineDesk, weekly_packets
from payrun.run import run_payroll


def output(what, packet, payslips):
    if what == "exceptions":
        return exceptions_list(packet)
    if what == "invoices":
        return invoice_list(packet)
    if what == "bureau":
        return bureau_file(packet["week"], payslips)
    return "\n\n".join(render(who, packet["week"], slip) for who, slip in payslips.items())


def main():
    parser = argparse.ArgumentParser(prog="payrun")
    parser.add_argument("what", choices=("payslips", "bureau", "exceptions", "invoices"))
    parser.add_argument("week", help="a Monday, such as 2026-11-02")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as state:
        os.environ["STATE_DIR"] = state
        for packet in weekly_packets():
            payslips = run_payroll(packet, OfflineDesk())["payslips"]
            if packet["week"] == arguments.week:
                print(output(arguments.what, packet, payslips))
                return
    parser.error(f"the exports have no week of {arguments.week}")


if __name__ == "__main__":
    main()
