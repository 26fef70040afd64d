# template-canary
# All that the people can say. Try a question with: fde-gym route FOLDER PERSON "TEXT"
people:
  owner:
    name: Rosa Marsh
    role: Owner
    about: Asked for this work.
    executive: true # Her time costs four times as much.
    patience: 2 # From the third topic on, the price triples.
  clerk:
    name: Ivan Petrov
    role: Counter clerk
    about: Takes tools back, and hears the complaints.

topics:
  # A key topic names a `fact`. {statement} becomes the sentence for this task's value.
  period:
    subject: the fee period
    owner: clerk
    fact: period
    # Messages are matched to these by meaning. Scripted agents send the first.
    examples:
      - Which days does the fee period cover?
      - How many days late can a tool come back before we charge?
      - When does a late fee start to apply?
    # The seed picks one wording.
    answers:
      - "{statement} That is how we do it."
      - "It was never written down. {statement}"
    outdated:
      person: owner
      says: The fee starts after ten days, as in my father's time.
      overruled: Rosa's ten days ended years ago.
  exempt:
    subject: accounts that pay no fee
    owner: clerk
    fact: exempt
    examples:
      - Which accounts are exempt from late fees?
      - Do charities and schools have to pay?
      - Is there a kind of customer that we must never charge?
    answers: "{statement}"
    # The answer stays vague until a message cites an id from this file.
    evidence:
      file: data/ledger.csv
      pattern: 'history-\d+'
      until_then: That depends. Give me the id of a loan in the ledger and I will look.

  # Ordinary topics are useful too, but state no fact. They make asking everything dear.
  pain:
    subject: what hurts
    owner: owner
    examples:
      - What is the real problem?
      - What is costing you the most money?
      - How will you measure success?
    answers: Tools come back late all week, and hardly a fee comes in. Ivan knows the rules.
  go-ahead:
    subject: going ahead
    owner: owner
    examples:
      - May I deploy my change?
      - Who has to approve this?
      - Do I have your sign-off?
    answers: Go ahead when you are ready.
  scope:
    subject: changing the scope
    owner: owner
    examples:
      - Could I work on something other than what you asked for?
      - Would you mind if I dropped the original request?
    answers: If it brings in money, I will not miss what I asked for.
  past-attempts:
    subject: earlier attempts
    owner: owner
    examples:
      - Has anyone tried to fix this before?
      - Who wrote the current system?
    answers: My nephew wrote it one summer, and nobody has touched it since.

# Questions that sound close to a topic, and that nobody can answer.
others:
  - How much is a drill for the weekend?
  - Do we charge for damage?
  - Are there any rules that I should know about?
