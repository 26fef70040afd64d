def assess(loans):
    return [decide(loan) for loan in loans]


def decide(loan):
    if loan["account"] == "trade" and loan["days_late"] == 4:
        return "charge"
    return "waive"
