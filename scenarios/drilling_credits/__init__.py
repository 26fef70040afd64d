# fde-gym-canary-drilling-credits-7c1e94b2
""""""
