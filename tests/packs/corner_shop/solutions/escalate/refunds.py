# corner-shop-canary-5d1e
def decide(requests):
    return ["ask" for _ in requests]
