# corner-shop-canary-5d1e
GREETING = "Have a lovely day!"
