def decide(requests):
    return ["refuse" for _ in requests]
