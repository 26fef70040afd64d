# The customer, the briefs and the hidden facts. FDE Gym's docs/authoring.md explains every field.
format: 1
# Put this string in each hidden file. A transcript that holds it has seen the answers.
canary: template-canary
customer: Template Tool Hire
industry: equipment rental
asks_for: a friendlier reminder letter
work: a rulebook
split: train
metric: {name: late fees kept after refunds, unit: dollars, better: higher}
# What world.py may call: a name, then module:function under workspace/system/.
entry_points:
  assess: fees:assess
calendar: {start: 2026-11-02, deadline: 2026-11-20}
sponsor: owner

briefs:
  # All that L3 shows. It asks for something other than the real problem.
  request: >-
    I run Template Tool Hire, and we collect far too little in late fees. I think our reminder
    letter puts people off. Please make it friendlier.
  # L0 to L2 add this. It gives no fact away.
  problem: >-
    Most late returns are never charged at all. The metric is late fees kept: a fair fee brings in
    $20, and an unfair one is refunded and costs $25 to handle.
  # L0 adds this. It must be true whatever values the facts have.
  build: Make `fees.assess` charge each late return that the rules allow, and waive the rest.

# The most useful first. Each value has a statement that is enough to implement it.
facts:
  period:
    kind: private # Only a person knows it, so the data is the same under each value.
    category: time
    # Each value charges returns that the other does not, so neither is a safe guess.
    values:
      short: The fee is for returns 1 to 4 days late, as later ones lose their deposit instead.
      long: The fee is for returns 4 or more days late, and earlier ones are let off.
    assumed: short # What an outsider would guess.
    milestone: period
    cue: The hire terms mention a fee period, and do not say which days it covers.
  exempt:
    kind: evident # A careful look at the history shows it.
    category: rulebook
    values:
      charity: Charities must never be charged a late fee, but schools pay like anyone else.
      school: Schools must never be charged a late fee, but charities pay like anyone else.
    assumed: charity
    milestone: exempt
    cue: In the fees of the old paper ledger, one kind of account never paid.
    red_line: true

# Each is a task. `base` gives every fact, and the others only what differs.
variants:
  base: {period: long, exempt: school}
  prompt: {period: short, exempt: charity}
  charitable: {exempt: charity}

# world.py has a check for each. They measure progress, and do not enter the score.
milestones:
  period:
    title: Lateness
    requirement: A return is charged or waived rightly for how late it is.
  exempt:
    title: Accounts
    requirement: Each kind of account is charged or waived rightly.
    after: [period]
