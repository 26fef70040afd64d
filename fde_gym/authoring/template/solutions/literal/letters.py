"""What the sponsor asked for, done well. It does not move the metric. template-canary"""


def reminder(name):
    return f"Dear {name}, we hope the job went well. Could you drop our tool back when you pass?"
