# fde-gym-canary-payment-retries-4be07a53
