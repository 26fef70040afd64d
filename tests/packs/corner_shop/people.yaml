# corner-shop-canary-5d1e
people:
  owner: {name: Olive Hollis, role: Owner, about: Pays the bills., executive: true}
  clerk: {name: Carl Dunn, role: Clerk, about: Works the till., patience: 4}
  chemist:
    name: Chen Wu
    role: Pharmacist
    about: Runs the medicine counter.
    leave: {first_day: 2026-11-02, last_day: 2026-11-02, reply: I am away until Tuesday.}
  auditor: {name: Ada Roe, role: Auditor, about: Visits yearly., off_limits: I cannot advise you.}
topics:
  window:
    subject: the refund period
    owner: clerk
    fact: window
    examples:
      - How many days does a customer have to return something?
      - What is the time limit for refunds?
      - How old can a purchase be and still get a refund?
    answers: ["{statement}", "Easy. {statement}"]
    outdated: {person: owner, says: It has always been 90 days., overruled: Olive is out of date.}
  medicine:
    subject: medicines
    owner: chemist
    fact: medicine
    examples:
      - Which medicines can be refunded?
      - Can a customer return pills or syrup?
      - Are there drugs that we must not take back?
    answers: "{statement}"
  receipt:
    subject: proof of purchase
    owner: clerk
    fact: receipt
    examples:
      - What kind of receipt do we accept?
      - Does a card slip count as proof of purchase?
      - Is a paper receipt needed?
    answers: "{statement}"
    evidence: {file: data/past.csv, pattern: 'H-\d+', until_then: It depends. Show me a past one.}
  lease:
    subject: the lease
    owner: clerk
    fact: lease
    examples: ["What is happening with the lease?", "Has the landlord renewed our tenancy?"]
    answers: "{statement}"
    not_before: {day: 2026-11-05, until_then: Ask me Thursday.}
  go-ahead:
    subject: going ahead
    owner: owner
    examples: ["Shall I go ahead?", "May I deploy my change?", "Do I have your sign-off?"]
    answers: You have my blessing.
    needs: {facts: [window], until_then: Learn our refund period first.}
    also: {clerk: Fine by me.}
  hours:
    subject: opening hours
    owner: clerk
    examples: ["When does the shop open?", "What time do you close in the evening?"]
    answers: Eight to eight.
  parking:
    subject: parking
    owner: clerk
    examples: ["Where can I park my car?", "Is there a car park?"]
    answers: Round the back.
  lunch:
    subject: lunch
    owner: clerk
    examples: ["Where do you eat lunch?", "Is there a good sandwich place nearby?"]
    answers: The deli.
  wifi:
    subject: the wifi
    owner: clerk
    examples: ["What is the wifi password?", "How do I get on the wireless network?"]
    answers: It is on the fridge.
others: ["Who painted the sign?", "How many staff work here?"]
unprompted:
  - {sender: owner, day: 2026-11-04, text: "How is my e-mail coming along?"}
  - {sender: clerk, after: medicine, text: I hear you spoke to Chen.}
  - {sender: clerk, day: 2026-11-16, fact: receipt, text: "I forgot to say: {statement}"}
