"""Runs the jobs by hand, on the exports."""

import argparse

from replen import dockets, files, master_checks, orders, picklist, trading


def main():
    parser = argparse.ArgumentParser(prog="replen")
    parser.add_argument("job", choices=["orders", "report", "waste", "check"])
    parser.add_argument("--data", default="../data")
    parser.add_argument("--date", default="2026-10-04")
    arguments = parser.parse_args()
    products = files.read(arguments.data, "products")
    if arguments.job == "orders":
        feed = files.feed_for(arguments.data, arguments.date)
        placed = orders.place_orders(feed)["orders"]
        print(picklist.render(placed, products, feed["delivery_date"]))
    elif arguments.job == "report":
        print(trading.render(files.read(arguments.data, "journal"), products))
    elif arguments.job == "waste":
        rows = files.read(arguments.data, "waste_dockets")
        print(dockets.render(rows, products), dockets.largest(rows), sep="\n\n")
    else:
        print("\n".join(master_checks.problems(products)) or "no problems")


if __name__ == "__main__":
    main()
