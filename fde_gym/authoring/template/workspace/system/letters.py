def reminder(name):
    return f"{name}: your hire is overdue. Return it at once."
