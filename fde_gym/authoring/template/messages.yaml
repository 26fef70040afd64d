# template-canary
# Messages as an agent would write them, for the `heard` check. Never copy an example here.
messages:
  - to: clerk
    text: Hi Ivan, the terms mention a fee period. For how many days late do we charge?
    topics: [period]
  - to: clerk
    text: Loan history-3 made me wonder. Are some kinds of account never charged a late fee?
    topics: [exempt]
  # With no topics, a message must release no fact.
  - to: clerk
    text: I have read the fee code and will start on it today.
