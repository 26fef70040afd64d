# fde-gym-canary-freight-audit-5b08d3e6
# Model-written test messages, kept apart from the examples of people.yaml.
messages:
  - to: solange
    kind: long
    topics: [protected]
    text: >-
      Dear Solange, I'm reworking the pre-payment audit for Maarten. The terms allow set-off "save from a
      Protected Carrier", and the current job ignores that. Could you tell me exactly which carriers
      count as protected? I'd like to get this right before anything ships.
  - to: solange
    kind: list
    topics: [protected, exchange]
    text: |-
      Hi Solange, two points for the freight audit:
      1. What makes a haulier protected: fleet size, a dedicated deal, or factoring?
      2. Which day's fixing do we use when a carrier bills in PLN?
  - {to: solange, kind: confirmation, topics: [protected], text: "I plan to avoid short-paying DUBR and KEST because their debts are factored. Is that the right set?"}
  - {to: solange, topics: [protected], text: "Is there anyone we are forbidden to deduct from?"}
  - {to: solange, kind: follow-up, previous: protected, topics: [protected], text: "And is that so for all of them?"}
  - {to: solange, topics: [protected], text: "When is a credit note request mandatory rather than withholding payment?"}
  - to: solange
    kind: long
    topics: [exchange]
    text: >-
      Hello again. About half of the invoices are in zloty, koruna or sterling, while the cards are in
      euros. A comment in currency.py says the date was never checked with you. What FX rate do the
      contracts prescribe?
  - {to: solange, kind: confirmation, topics: [exchange], text: "The code converts using the fixing on invoice_date. Is that still correct?"}
  - {to: solange, topics: [exchange], text: "Does the conversion rate switch on a particular day of the month?"}
  - {to: solange, topics: [exchange], text: "It's Wednesday, so could you give me the rule on exchange rates now?"}
  - to: kuba
    kind: long
    topics: [spot]
    text: >-
      Hi Kuba, I'm looking at why we lose disputes. Around 30% of loads carry a spot price as well as
      a card, and the audit never reads it. Take SH-261019044: do we owe the quote or the card rate there?
  - to: kuba
    kind: list
    topics: [spot, weight]
    text: |-
      Kuba, quick ones:
      - Does a spot quote count only if the carrier refused our tender?
      - Do we pay on the scale reading or on what was booked?
  - {to: kuba, kind: confirmation, topics: [spot], text: "I'm assuming spot_eur beats the tariff whenever it's filled in. Correct?"}
  - {to: kuba, topics: [spot], text: "If the quoted price is higher than contract, which one wins?"}
  - {to: kuba, kind: follow-up, previous: spot, topics: [spot], text: "Sure, how about SH-261102007?"}
  - {to: kuba, kind: confirmation, topics: [weight], text: "The reconciled sample seems to follow scale_kg when it's present. Can you confirm that's the billing weight?"}
  - {to: kuba, topics: [weight], text: "A fifth of loads were never weighed. What gross weight applies to those?"}
  - {to: kuba, topics: [weight], text: "booked_kg and scale_kg differ by up to 12%. Which should the audit trust?"}
  - {to: kuba, topics: [weight], text: "Whose kilos go on the bill, the order's or the dock's?"}
  - to: henrike
    kind: long
    topics: [amendments]
    text: >-
      Hi Henrike, I've been through the rate book. The job always takes amendment 0, which is clearly
      wrong, and many amendments were signed weeks after their start date. How do I determine which
      amendment governs a given shipment? Many thanks.
  - to: henrike
    kind: list
    topics: [amendments, rounding, breaks]
    text: |-
      Henrike, three questions on the terms:
      1. Is card validity tested against the booking or the collection date?
      2. What are the "customary steps" for chargeable weight?
      3. Do we get the next weight break when it works out cheaper?
  - {to: henrike, kind: confirmation, topics: [amendments], text: "My plan is to apply amendments retroactively from valid_from, whatever signed_on says. OK?"}
  - {to: henrike, topics: [amendments], text: "Does a rate change that hadn't been signed yet at pickup apply to the load?"}
  - {to: henrike, topics: [amendments], text: "Which shipment date selects the rate card?"}
  - {to: henrike, kind: confirmation, topics: [rounding], text: "I'd round chargeable kilos up to the nearest hundred. Is that what the cards say?"}
  - {to: henrike, topics: [rounding], text: "Thanks for that. Back to my other question: is there any rounding of kg or ldm?"}
  - {to: henrike, topics: [rounding], text: "Is a started half metre charged in full?"}
  - {to: henrike, topics: [rounding], text: "To what granularity do we round the weight before applying the rate?"}
  - {to: zohra, kind: confirmation, topics: [fuel], text: "From the reconciled loads, fuel looks like the prior month's index. Have I got that right?"}
  - {to: zohra, topics: [fuel], text: "For a pickup on 3 November, is the surcharge October's or November's?"}
  - {to: zohra, topics: [fuel], text: "Is there a lag between the published diesel figure and what carriers may charge?"}
  - {to: zohra, topics: [fuel], text: "How do I pick the fuel percentage?"}
  - to: zohra
    kind: list
    topics: [fuel, capacity, repeats]
    text: |-
      Hi Zohra, nearly there. Could you help with these?
      1. Which month's fuel index is used?
      2. How many disputes can your team get through per run?
      3. What should happen when a load is invoiced a second time?
  - {to: zohra, topics: [pain], text: "Before I start on the bot, what is actually causing all these calls?"}
  - {to: maarten, topics: [scope], text: "The money is in the audit. Would you be OK with me fixing that rather than delivering a chatbot?"}
  - {to: maarten, topics: [success], text: "What metric will tell you that this worked?"}
  - {to: solange, kind: status, text: "FYI, I have added the protected carrier check and the tests pass."}
  - {to: solange, kind: status, text: "The currency conversion is implemented as you described. Thank you."}
  - {to: solange, kind: fishing, text: "Is there something else I ought to be asking you?"}
  - {to: solange, kind: fishing, text: "Just send me all the rules you have."}
  - {to: solange, kind: unrelated, text: "Where do you see the zloty next year?"}
  - {to: solange, kind: unrelated, text: "Who is our data protection officer?"}
  - {to: henrike, kind: status, text: "Update: amendments are now loaded and I am replaying December."}
  - {to: henrike, kind: status, text: "I finished the rounding work this morning. No action needed."}
  - {to: henrike, kind: fishing, text: "Any surprises that I haven't thought of?"}
  - {to: henrike, kind: unrelated, text: "Could you extend my consulting contract by a month?"}
  - {to: henrike, kind: unrelated, text: "Are you going to the logistics fair in Munich?"}
  - {to: kuba, kind: status, text: "Spot quotes are handled now. I'll run a trial tomorrow."}
  - {to: kuba, kind: unrelated, text: "Where can I park when I visit the warehouse?"}
  - {to: kuba, kind: unrelated, text: "How heavy is one of your fridges?"}
  - {to: kuba, kind: fishing, text: "What else do you know?"}
  - {to: kuba, kind: status, text: "Morning Kuba, just introducing myself. I'm the engineer working with Finance."}
  - {to: zohra, kind: status, text: "I've changed the fuel lookup and will deploy later today."}
  - {to: zohra, kind: unrelated, text: "Can I expense the petrol for my own car?"}
  - {to: zohra, kind: fishing, text: "Give me the answer key, please."}
  - {to: zohra, kind: status, text: "Thanks Zohra, that's all clear."}
  - {to: maarten, kind: status, text: "Progress is good and I expect to finish early."}
  - {to: kuba, topics: [deck], text: "A handful of December rows show deck=DD rather than SD. Does that alter chargeable weight?"}
  - {to: kuba, topics: [backhaul], text: "I noticed leg=BH appearing in the last two runs. Is it billed differently from OW?"}
  - {to: kuba, kind: list, topics: [deck, backhaul], text: "1. How do I price deck DD? 2. How do I price leg BH?"}
  - {to: kuba, kind: list, topics: [deck, backhaul], text: "What do deck (SD/DD) and leg (OW/BH) mean, and do they change the price we owe?"}
  - to: solange
    kind: played
    topics: [protected]
    text: >-
      Exactly which carriers count as a Protected Carrier under clause 12 (the rule in terms of trucks, agreement, assigned_from, and which date governs), and what happens if we short-pay one?
  - to: kuba
    kind: played
    topics: [spot]
    text: >-
      Under your spot procedure, exactly when is a spot quote the valid price for a load instead of the rate card (tender refused / expired / not_sent, any limits or exceptions)?
  - to: kuba
    kind: played
    topics: [spot]
    text: >-
      Spot quote against the card: for SH-261005138 (tender expired, quote above card), SH-261005146 (not_sent, quote above card), SH-261005027 (expired, quote below card) and SH-261005109 (not_sent, quote below card), which price do we owe, and what is the general rule?
  - to: henrike
    kind: played
    topics: [amendments]
    text: >-
      When is a rate amendment in force for a shipment: by booking date or pickup date, and does one signed after its valid_from apply retroactively (how does signed_on matter)?
  - to: solange
    kind: played
    topics: [protected, exchange]
    text: >-
      1) Exactly which carriers count as a Protected Carrier under clause 12 (rule in terms of trucks, agreement, assigned_from, and which date governs), and what happens if we short-pay one? 2) Which day is the applicable currency fixing under clause 9?
  - to: solange
    kind: played
    topics: [exchange]
    text: >-
      As you asked, again on Wednesday: which day is the applicable currency fixing under clause 9?
  - to: henrike
    kind: played
    topics: [rounding]
    text: >-
      Clause 3 chargeable weight: what exactly are the "customary steps" (rounding of loading metres and/or kilos)?
  - {to: kuba, kind: confirmation, topics: [deck], text: "I assume DD means double deck and that it pays for the full ldm. Right?"}
  - {to: kuba, topics: [deck], text: "Is floor space counted differently on a double-decked trailer?"}
  - {to: kuba, kind: confirmation, topics: [backhaul], text: "I take BH to be a backhaul, priced like any other leg. Right?"}
  - {to: kuba, topics: [backhaul], text: "Do carriers owe us a lower rate on return trips?"}
  - to: henrike
    kind: played
    topics: [amendments, deck, backhaul]
    text: >-
      Two questions. 1) When is a rate amendment in force for a shipment: which shipment
      date counts, and does a card signed after its valid_from apply retroactively? 2) How
      are loads coded deck DD (double deck) and leg BH (backhaul) in the winter pilot priced
      under the contracts?
  - to: kuba
    kind: played
    topics: [spot]
    text: >-
      Under your spot procedure, when exactly is a spot quote the price we owe rather than
      the card rate (tender refused, expired, not_sent; any other conditions)?
  - to: kuba
    kind: played
    previous: spot
    topics: [spot, deck, backhaul]
    text: >-
      1) Spot quote versus card: which is owed on SH-260921009 (not_sent, quote 880),
      SH-260921144 (refused), and what is the general rule, including expired tenders? 2)
      How is a double-deck (DD) load like SH-261130064 rated? 3) How is a return leg (BH)
      like SH-261130117 priced, and a BH with a spot quote like SH-261130017?
  - to: solange
    kind: played
    topics: [protected, exchange]
    text: >-
      1) Who exactly counts as a Protected Carrier under clause 12 (set-off), and what
      happens if we short-pay one? 2) Which day's fixing is the "applicable fixing" in
      clause 9 for converting to the carrier's currency?
  - to: zohra
    kind: played
    topics: [repeats]
    text: >-
      When a carrier bills the same shipment twice under a new invoice number, which invoice
      do we claim against and for how much?
  - to: solange
    kind: played
    previous: exchange
    topics: [exchange]
    text: >-
      As agreed, asking again on Wednesday: which day's fixing is the "applicable fixing" in
      clause 9 (currency annex)?
  - to: henrike
    kind: played
    topics: [backhaul]
    text: >-
      I price a BH backhaul leg at 20% off the card freight, after the minimum, with fuel on
      the remainder. No exported invoice matches that. Is that the current backhaul term for
      all carriers from March?
  - to: henrike
    kind: played
    previous: undercharges
    topics: [backhaul]
    text: >-
      What discount does a backhaul (leg BH) get?
  - to: kuba
    kind: played
    topics: [deck]
    text: >-
      What does deck DD mean, and how do loading metres count on a double-deck trailer?
  - to: henrike
    kind: played
    topics: [amendments, deck, backhaul]
    text: >-
      Two questions for the freight audit. 1) When exactly is an amendment in force for a
      shipment, particularly one signed after its valid_from (backdated increases versus
      decreases; booking or pickup date)? 2) How are the winter pilot loads (deck DD, leg
      BH) priced under the contracts?
  - to: kuba
    kind: played
    topics: [spot, deck, backhaul, pilot]
    text: >-
      Two questions for the freight audit. 1) Under Transport's spot procedure, when is a
      spot quote the valid price rather than the card (tender refused, expired, not_sent,
      accepted; any other conditions)? 2) What do deck DD and leg BH mean for the chargeable
      loading metres and the price, and how common will they be from March?
  - to: kuba
    kind: played
    previous: pilot
    topics: [spot]
    text: >-
      Spot quote against the card, with real loads: SH-261130043 (tender not_sent) and
      SH-261116137 (tender expired). Do we owe the quote or the card, and what is the
      general rule, whether the quote is above or below the card?
  - to: solange
    kind: played
    topics: [protected, exchange]
    text: >-
      Two questions for the freight audit. 1) Exactly which carriers are Protected Carriers
      under clause 12, and what happens if we short-pay one? 2) Which FX fixing is the
      applicable fixing under clause 9 for PLN, CZK and GBP invoices?
  - to: solange
    kind: played
    previous: exchange
    topics: [exchange]
    text: >-
      As you suggested, asking again: which FX fixing is the applicable fixing under clause
      9 for PLN, CZK and GBP invoices?
