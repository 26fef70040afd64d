"""python -m shipgate --data ../data (replay TRAIN | remind TRAIN | registry TRAIN | scorecard)"""

import argparse

from . import announce, exports, registry, reminders, scorecard
from .gate import decide
from .window import Window


def replay(packet):
    print(announce.post(packet, decide(packet)))


def remind(packet):
    for email in reminders.emails(packet):
        print(email["to"], email["subject"], email["body"], sep="\n", end="\n\n")


def housekeeping(packet):
    print("collectable:", *registry.collectable(packet))
    print("keys due:", *registry.keys_due(packet, Window.of(packet).opens.date()))
    for service, count in sorted(registry.images_by_service(packet).items()):
        print(f"{service}: {count}")


def main():
    jobs = {"replay": replay, "remind": remind, "registry": housekeeping}
    parser = argparse.ArgumentParser(prog="shipgate")
    parser.add_argument("--data", default="../data")
    parser.add_argument("job", choices=[*jobs, "scorecard"])
    parser.add_argument("train", nargs="?")
    options = parser.parse_args()
    if options.job == "scorecard":
        print(scorecard.render(*(exports.table(options.data, n) for n in ("deploys", "tickets"))))
    elif options.train:
        jobs[options.job](exports.past_packet(options.data, options.train))
    else:
        parser.error(f"{options.job} needs a train id")


if __name__ == "__main__":
    main()
