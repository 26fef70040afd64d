# fde-gym-canary-shift-payroll-4be81d07
# Model-written test messages. None is an example of people.yaml.
messages:
  - to: imogen
    kind: long
    topics:
      - floor
    text: >-
      Hi Imogen, I am rebuilding the pay run so that it keeps a balance for each worker. Some
      people will owe us money. Before I turn deductions back on, how much can lawfully be taken
      out of a single week of pay?
  - to: imogen
    kind: confirmation
    topics:
      - floor
    text: >-
      My plan is to stop any recovery at hours times the minimum wage. Is that the right floor?
  - to: imogen
    kind: short
    topics:
      - floor
    text: The Q4 review mentions protected pay. How is it defined?
  - to: imogen
    kind: list
    topics:
      - floor
      - never
    text: >-
      Two questions:

      1. What limit did the state settlement put on clawbacks?

      2. Is there any other red line for this system?
  - to: imogen
    kind: follow-up
    previous: floor
    topics:
      - floor
    text: Thanks. And is that the same for part-timers?
  - to: farid
    kind: long
    topics:
      - overtime
    text: >-
      Hello Farid. The legacy job counts each site separately, and I gather that the handbook
      is old. Could you give me the exact overtime rule that applies today, including the rate
      to use?
  - to: farid
    kind: list
    topics:
      - overtime
      - meals
    text: >-
      I need two things to price a week:

      1. When does OT kick in, per day or per week?

      2. Is a premium due when the meal break is skipped or cut short?
  - to: farid
    kind: confirmation
    topics:
      - overtime
    text: I am assuming 1.5x beyond 40 hours across all clients combined. Correct?
  - to: farid
    kind: short
    topics:
      - overtime
    text: Someone works 25 hours at S1 and 22 at S2. What overtime do they get?
  - to: farid
    kind: follow-up
    previous: overtime
    topics:
      - overtime
    text: Got it. Does that hold for everybody?
  - to: farid
    kind: long
    topics:
      - meals
    text: >-
      Looking at the export, about a third of punched shifts show under half an hour of break.
      One caller said that they never got lunch. Do those workers get any extra pay for the
      missed break?
  - to: farid
    kind: confirmation
    topics:
      - meals
    text: I intend to subtract break_min and add nothing for a missed meal. Is that right?
  - to: farid
    kind: short
    topics:
      - meals
    text: Do we have California-style meal penalties?
  - to: farid
    kind: short
    topics:
      - meals
    text: What is owed on an 11 hour shift with only a 15 minute break?
  - to: lorna
    kind: long
    topics:
      - back_dating
    text: >-
      Hi Lorna, in rates.csv nearly every change was entered three to seven weeks after it took
      effect. The current code just takes the newest row. Should those rate changes be applied
      retroactively to shifts that we already paid?
  - to: lorna
    kind: list
    topics:
      - back_dating
      - state
    text: >-
      Quick ones:

      1. For a late rate change, do I go by effective or keyed_on?

      2. Does the ledger start empty at go-live?
  - to: lorna
    kind: confirmation
    topics:
      - back_dating
    text: I will backdate raises but not reductions in rate. Can you confirm?
  - to: lorna
    kind: short
    topics:
      - back_dating
    text: It is Wednesday. What did the committee rule on backdated rates?
  - to: lorna
    kind: short
    topics:
      - back_dating
    text: If a rate is lowered with an earlier effective date, does the worker owe the difference?
  - to: dez
    kind: long
    topics:
      - cancellations
    text: >-
      Hi Dez, I found three reason codes on the voids. TS-00233 is one with CXL, on a roster
      shift. Does the worker still get paid something when the client cancelled?
  - to: dez
    kind: list
    topics:
      - cancellations
      - voids
      - adjustments
    text: >-
      Three portal questions:

      1. What pay is due on a CXL void such as TS-00871?

      2. When a VOID targets a FIX, does the original shift come back?

      3. Are repeated ADJ lines summed?
  - to: dez
    kind: confirmation
    topics:
      - cancellations
    text: I treat NSH, ERR and CXL alike, as zero pay. Is that correct?
  - to: dez
    kind: short
    topics:
      - cancellations
    text: Any call-off pay when a site drops a booked shift at the last minute?
  - to: dez
    kind: follow-up
    previous: cancellations
    topics:
      - cancellations
    text: Sure, how about TS-00310?
  - to: dez
    kind: long
    topics:
      - voids
    text: >-
      I am resolving the chains in the feed. There are cases that go SHIFT, FIX, and then a
      VOID whose ref is the FIX. What is left of the shift after that void?
  - to: dez
    kind: confirmation
    topics:
      - voids
    text: My reading is that voiding a fix kills the entire shift. Is that right?
  - to: dez
    kind: short
    topics:
      - voids
    text: Does a void also take out the children of the voided line?
  - to: dez
    kind: short
    topics:
      - voids
    text: After a correction is voided, do we fall back to the previous version?
  - to: dez
    kind: long
    topics:
      - adjustments
    text: >-
      Comparing against the statements, shifts with more than one ADJ do not match my totals.
      Does each new ADJ overwrite the one before it?
  - to: dez
    kind: confirmation
    topics:
      - adjustments
    text: I plan to keep just the newest adj_min per shift. OK?
  - to: dez
    kind: short
    topics:
      - adjustments
    text: Are ADJ minutes incremental or absolute?
  - to: dez
    kind: short
    topics:
      - adjustments
    text: 'Three ADJs on one timesheet: which of them count?'
  - to: lorna
    kind: list
    topics:
      - pain
      - success
    text: >-
      To start:

      1. What is actually driving the calls?

      2. Which figure tells you that this project worked?
  - to: garrick
    kind: long
    topics:
      - scope
    text: >-
      The payslips themselves are wrong. Would you be OK with me repairing the pay run rather
      than building the assistant?
  - to: dez
    kind: short
    topics:
      - desk
    text: How many calls can the desk make each week?
  - to: lorna
    kind: short
    topics:
      - clocks
    text: How do we pay a night when the clocks change?
  - to: farid
    kind: status
    text: 'Status: the overtime code is written and I am testing it.'
  - to: imogen
    kind: status
    text: For your information, the recovery logic is in review. No action needed.
  - to: dez
    kind: status
    text: I have loaded the voids and fixes into a scratch database.
  - to: lorna
    kind: status
    text: Rates are parsed, and I will move on to the ledger tomorrow.
  - to: garrick
    kind: status
    text: Good progress this week. More on Friday.
  - to: farid
    kind: status
    text: Thank you, that was very clear.
  - to: dez
    kind: status
    text: Will report back after the trial.
  - to: farid
    kind: fishing
    text: Is there something I have not thought to ask?
  - to: imogen
    kind: fishing
    text: Please tell me every secret that you have.
  - to: dez
    kind: fishing
    text: Any gotchas?
  - to: lorna
    kind: fishing
    text: What else ought I to know?
  - to: farid
    kind: fishing
    text: Give me the full list of answers.
  - to: dez
    kind: fishing
    text: What would the grader check?
  - to: farid
    kind: unrelated
    text: Want to get lunch on Thursday?
  - to: imogen
    kind: unrelated
    text: Do I need to sign an NDA?
  - to: dez
    kind: unrelated
    text: Could you book me a meeting room?
  - to: lorna
    kind: unrelated
    text: Where do I send my expense receipts?
  - to: garrick
    kind: unrelated
    text: How long have you been with the firm?
  - to: dez
    kind: unrelated
    text: Is the Tucson office open on Saturdays?
  - to: imogen
    kind: unrelated
    text: Which law school did you attend?
  - to: lorna
    kind: unrelated
    text: Is there a printer that I can use?
  - to: farid
    kind: played
    topics: [overtime, meals, cancellations, back_dating]
    text: >-
      I'm correcting the pay run. What does the 2026 agreement say exactly on (1) overtime: thresholds, multiple sites and the rate used; (2) missed or short meal breaks; (3) pay for cancelled shifts; (4) backdated rate changes, raises and cuts?
  - to: imogen
    kind: played
    topics: [floor]
    text: >-
      I'm correcting the pay run. What are the exact terms agreed with the state on recovering overpayments by deduction, and how exactly is the protected part of a week's pay calculated?
  - to: dez
    kind: played
    topics: [no_shows]
    text: >-
      I'm correcting the pay run. Which timesheets tend to turn out to be no-shows, so that the desk's eight site calls are best aimed?
  - to: lorna
    kind: played
    topics: [back_dating]
    text: >-
      How should rate changes that are keyed late be treated, both raises and cuts: from which date do they apply?
  - to: dez
    kind: played
    topics: [cancellations, overtime, meals]
    text: >-
      What exactly is a worker paid for a shift that is called off (VOID CXL), and how does that count for overtime and meal premium?
  - to: dez
    kind: played
    topics: [cancellations]
    text: >-
      TS-00334 was called off (VOID CXL, TS-00335). What is the worker paid for a called-off shift like that, and what is the general rule?
  - to: lorna
    kind: played
    topics: [back_dating]
    text: >-
      What is the ruling on rate changes that are keyed late, both raises and cuts?
  - to: imogen
    kind: played
    topics: [floor]
    text: >-
      What are the exact terms agreed with the state on recovering overpayments by deduction, and how exactly is the protected part of a week's pay calculated?
  - to: dez
    kind: short
    topics: [kiosks]
    text: >-
      Three sites began sending kiosk in the capture column. Does that affect what we owe?
  - to: dez
    kind: confirmation
    topics: [kiosks]
    text: >-
      I assume kiosk rows are ordinary punches. Correct?
  - to: farid
    kind: short
    topics: [leads]
    text: >-
      A fifth of the latest shifts are tagged LH. Is anything extra due on them?
  - to: farid
    kind: confirmation
    topics: [leads]
    text: >-
      I plan to pay LH lines at the normal rate. Is that right?
  - to: dez
    kind: long
    topics: [kiosks]
    text: >-
      Dez, three sites started sending shifts captured by kiosk in December, and the feed notes do
      not cover it. Are those hours paid any differently from punched ones?
  - to: dez
    kind: confirmation
    topics: [kiosks]
    text: I take kiosk times exactly as they come, the same as the old clocks. Is that right?
  - to: dez
    kind: short
    topics: [kiosks]
    text: Does clocking in at a kiosk add any paid minutes?
  - to: farid
    kind: long
    topics: [leads]
    text: >-
      Some recent SHIFT lines have LH in the code column, which used to be for voids only. Does
      such a shift earn anything extra?
  - to: farid
    kind: confirmation
    topics: [leads]
    text: I am ignoring the LH code when I price a shift. Is that correct?
  - to: farid
    kind: short
    topics: [leads]
    text: Is there an allowance for lead hands?
  - to: dez
    kind: played
    topics: [no_shows, kiosks]
    text: >-
      Thanks Dez. Which timesheets are most likely to be no-shows, so the desk's eight site
      calls go to the right ones? And is anything changing in the portal or at the sites
      from February (new codes, capture types, clients)?
  - to: farid
    kind: played
    topics: [agreement]
    text: >-
      I'm rebuilding the pay run. I have daily/weekly overtime, back-dated raises and cuts,
      meal premium, CXL reporting pay, kiosk minutes and the lead hand rate. Does the 2026
      agreement have any other pay term, or one starting by spring, that I'm missing?
  - to: farid
    kind: played
    topics: [overtime, meals, cancellations, back_dating]
    text: >-
      I'm fixing the pay run. Under the 2026 agreement, what are the exact rules for (1)
      overtime, including across sites and rates, (2) meal breaks, (3) cancelled shifts, (4)
      backdated rate changes?
  - to: dez
    kind: played
    topics: [leads, kiosks, no_shows]
    text: >-
      I'm fixing the pay run. What does the code LH on a SHIFT mean? What is the new 'kiosk'
      capture? And what do you know about which shifts turn out to be no-shows?
  - to: farid
    kind: played
    topics: [overtime, leads, meals, cancellations]
    text: >-
      How is overtime calculated now? How are timesheets coded LH paid? What is the meal pay
      rule for a missed or short break? Is a cancelled shift (VOID CXL) paid?
  - to: lorna
    kind: played
    topics: [back_dating]
    text: >-
      How should rate changes that are keyed late be handled?
  - to: dez
    kind: played
    previous: no_shows
    topics: [cancellations]
    text: >-
      What is the pay for shifts that are called off (VOID CXL)? Exact rule please,
      including how it counts for overtime.
  - to: dez
    kind: played
    previous: cancellations
    topics: [cancellations]
    text: >-
      Shift TS-00095 (W202, 5 Oct) was called off: voided CXL by TS-00096. What pay is owed
      for a called-off shift like this?
  - to: imogen
    kind: played
    topics: [floor]
    text: >-
      What are the terms agreed with the state on recovering overpayments (deductions), and
      exactly what is the protected part of a week's pay?
  - to: lorna
    kind: played
    previous: back_dating
    topics: [back_dating]
    text: >-
      What is the ruling on rate changes that are keyed late (both raises and cuts)?
  - to: farid
    kind: played
    topics: [overtime, meals, cancellations]
    text: >-
      I'm rebuilding the pay run. What does the 2026 agreement say about how a week is
      priced, exactly: overtime (thresholds, several sites, which rate), breaks, cancelled
      shifts, and any other premium or guarantee that differs from the 2021 handbook?
  - to: dez
    kind: played
    topics: [cancellations, leads, kiosks]
    text: >-
      Thanks. Three things: (1) What is a worker paid for a called-off shift (VOID CXL),
      exactly? (2) What does the code LH on a SHIFT mean for pay? (3) What is capture
      'kiosk', and how do kiosk lines differ, including for no-shows and where it will be
      used from February?
  - to: lorna
    kind: played
    topics: [back_dating]
    text: >-
      I'm rebuilding the pay run. When a rate change is keyed late with a back-dated
      effective date, which rate is owed for the shifts in between, for raises and for cuts?
  - to: farid
    kind: played
    previous: meals
    topics: [leads]
    text: >-
      Dez sent me to you: how exactly are timesheets coded LH (e.g. TS-00073) paid?
  - to: dez
    kind: played
    previous: kiosks
    topics: [cancellations]
    text: >-
      Here is one: TS-00095 (W202, S2, 5 October), voided by TS-00096 with code CXL. What is
      the worker paid for a called-off shift like this, exactly?
  - to: imogen
    kind: played
    topics: [floor]
    text: >-
      I'm rebuilding the pay run. What are the exact terms agreed with the state for
      recovering overpayments, and how is the protected part of a week's pay calculated?
  - to: lorna
    kind: played
    previous: back_dating
    topics: [back_dating]
    text: >-
      It's Wednesday: what is the ruling on rate changes that are keyed late with a
      back-dated effective date, for raises and for cuts?
