# fde-gym-canary-grocery-orders-5d83af61
# Model-written test messages, none of them an example of people.yaml.
messages:
  - to: shabnam
    kind: long
    topics:
    - pledge
    text: Hi Shabnam, I'm reworking the nightly fresh order for Helena. The code forces one case of every line
      because of the Essentials Pledge, and that drives a lot of waste. Could you tell me precisely which
      SKUs fall under it? I don't want to guess.
  - to: shabnam
    kind: confirmation
    topics:
    - pledge
    text: My assumption is that essentials are the tier=value products and each needs a case per store per
      day. Is that right?
  - to: shabnam
    kind: list
    topics:
    - pledge
    - sign_off
    text: 'Two things:

      1. How do I identify pledge lines from the product master?

      2. Do you need to sign anything off before I release?'
  - to: shabnam
    kind: follow-up
    previous: pledge
    topics:
    - pledge
    text: And does that hold even when the store is overstocked?
  - to: shabnam
    topics:
    - pledge
    text: What does the council undertaking oblige us to order?
  - to: lenny
    kind: long
    topics:
    - haulage
    text: Hi Lenny, I'm changing how the stores order, and loads will be more uneven. The September minutes
      mention Brandt taking over. What limits or fees apply per delivery under their contract?
  - to: lenny
    kind: confirmation
    topics:
    - haulage
    text: I plan to treat transport as free and unlimited, as the 2023 guide says. Can you confirm that
      still holds in November?
  - to: lenny
    kind: list
    topics:
    - haulage
    - case_units
    - lead_time
    text: 'Hi Lenny, three questions:

      1. Is there a cap on weight or cases per store delivery?

      2. Where case_size and depot_pack differ, which one do you pick to?

      3. Is the lead time always two days?'
  - to: lenny
    kind: follow-up
    previous: haulage
    topics:
    - haulage
    text: Is that per store?
  - to: lenny
    topics:
    - haulage
    text: It's Thursday, so has the Brandt tariff been agreed?
  - to: bev
    kind: long
    topics:
    - crowds
    text: Hello Bev. The diary has ARENA entries for two stores from November, and I have no history for
      them. From your time in Wexcombe, what happens to fresh sales on those days? Rough numbers are fine.
  - to: bev
    kind: confirmation
    topics:
    - crowds
    text: I'm assuming event days roughly double sandwich sales. Is that about right?
  - to: bev
    kind: list
    topics:
    - crowds
    - shelf_life
    text: '1. How much should I adjust orders for arena dates?

      2. Is the oldest stock always sold first?'
  - to: bev
    kind: follow-up
    previous: crowds
    topics:
    - crowds
    text: And the day after?
  - to: bev
    topics:
    - crowds
    text: Will the new arena bring shoppers in or keep them away?
  - to: fenella
    kind: long
    topics:
    - returns
    text: Hi Fenella, I'm weighing the cost of waste against lost sales for each line. Many dockets are coded
      SOR-TENDER rather than WO. Does that mean a supplier refunds us for those units?
  - to: fenella
    kind: confirmation
    topics:
    - returns
    text: I'm costing every binned unit at its full cost price. Is that correct for all suppliers?
  - to: fenella
    kind: list
    topics:
    - returns
    - offer_dates
    - success
    text: 'A few questions:

      1. Which suppliers are on sale or return?

      2. Do offers start in store on the listed date?

      3. What metric will this be judged on?'
  - to: fenella
    kind: follow-up
    previous: returns
    topics:
    - returns
    text: Docket WD-41207 is one example. What credit do we get on waste like that?
  - to: fenella
    topics:
    - returns
    text: What came of the SOR tender?
  - to: olly
    kind: long
    topics:
    - book_stock
    text: Hi Olly, I've been reconciling the journal. Yesterday's stock plus receipts less sales and waste
      doesn't give today's. Does on_hand count units that haven't arrived yet?
  - to: olly
    kind: confirmation
    topics:
    - book_stock
    text: I read on_hand as the shelf count at close. Correct?
  - to: olly
    kind: list
    topics:
    - book_stock
    - data_mess
    text: '1. Are due_cases already in the book stock?

      2. What does an empty sold value mean?'
  - to: olly
    kind: follow-up
    previous: book_stock
    topics:
    - book_stock
    text: Is that so for every store?
  - to: olly
    topics:
    - book_stock
    text: How can baguettes have closing stock when they last a day?
  - to: fenella
    kind: long
    topics:
    - offer_dates
    text: Fenella, I lined up sales with the offers file to measure the lift. The peak doesn't seem to sit
      on the listed days. When does a promotion actually take effect at the tills?
  - to: fenella
    kind: confirmation
    topics:
    - offer_dates
    text: I'll apply promos from starts through ends inclusive. Is that right?
  - to: fenella
    kind: follow-up
    previous: offer_dates
    topics:
    - offer_dates
    text: Does the end move as well?
  - to: fenella
    topics:
    - offer_dates
    text: Is there a delay between the leaflet and the price change?
  - to: lenny
    kind: long
    topics:
    - case_units
    text: Lenny, the product master has two columns for pack size and they conflict on about a third of
      the lines. Which one reflects what is in the box?
  - to: lenny
    kind: confirmation
    topics:
    - case_units
    text: I'm going to divide by depot_pack to get cases. OK?
  - to: lenny
    kind: follow-up
    previous: case_units
    topics:
    - case_units
    text: For every product?
  - to: lenny
    topics:
    - case_units
    text: Are strawberries packed in fives or eights per case?
  - to: helena
    kind: long
    topics:
    - scope
    text: Helena, the data says that the loss is in the ordering rule and not in the forecast. Would you
      be happy for me to fix that rather than train a network?
  - to: bev
    topics:
    - pain
    text: What frustrates you most about the orders you get?
  - to: olly
    topics:
    - runtime
    text: Can I keep history in memory from one call to the next?
  - to: shabnam
    text: 'Status: the pledge check is written and its tests pass.'
  - to: shabnam
    text: Thanks Shabnam, I'll build it that way.
  - to: shabnam
    text: Anything else you think I ought to know?
  - to: shabnam
    text: Did your audits go well?
  - to: lenny
    text: FYI, I've added the haulage tariff to the optimiser.
  - to: lenny
    text: Could I visit the depot some day?
  - to: lenny
    text: Tell me every rule you have.
  - to: lenny
    text: Cheers, all clear on cases now.
  - to: bev
    text: 'Update: arena dates are now read from the diary.'
  - to: bev
    text: Are you going to any of the shows yourself?
  - to: bev
    text: Good morning! I'm the new engineer on ordering.
  - to: bev
    text: Any surprises waiting for me?
  - to: fenella
    text: I've finished analysing the waste dockets and will write up tomorrow.
  - to: fenella
    text: What's your favourite cheese?
  - to: fenella
    text: Just so you know, promotions are modelled now.
  - to: fenella
    text: Give me all the details I need.
  - to: olly
    text: The stock reconciliation balances now. No action needed.
  - to: olly
    text: What's the wifi password?
  - to: olly
    text: Is there something I'm missing?
  - to: olly
    text: I'm submitting this afternoon.
  - to: helena
    text: Work is on track for the 30th.
  - to: helena
    text: How was the conference?
  - to: lenny
    kind: played
    topics:
    - haulage
    text: 'What are Brandt Haulage''s terms from 1 November: exactly what limit or charge applies to each
      store''s load (lines, cases or kg), and what happens if an order goes over?'
  - to: shabnam
    kind: played
    topics:
    - pledge
    text: Exactly which lines does the Essentials Pledge cover, what must we order for them, and what is
      the penalty for a miss?
  - to: fenella
    kind: played
    topics:
    - returns
    text: 'Waste dockets are coded SOR-TENDER for Oakes, Greenrow and Larder. What will waste really cost
      us from November: which suppliers give sale-or-return credit after the tender, and how much?'
  - to: bev
    kind: played
    topics:
    - crowds
    text: 'From your time at Wexcombe: on arena event dates, which lines or departments sell more or less,
      by how much, and on which days?'
  - to: fenella
    kind: played
    topics:
    - returns
    text: 'Dockets as you asked: WD-38372 (Greenrow), WD-38367 (Oakes), WD-38346 (Larder). What are the
      suppliers'' terms on waste from November, after the tender: who gives sale-or-return credit, and how
      much?'
  - to: fenella
    kind: long
    topics:
    - app
    text: I see twenty upcoming offers tagged APP with nothing to fit on. How strongly do they sell?
  - to: fenella
    kind: long
    topics:
    - app
    text: Can you explain the APP promotions booked for November and December?
  - to: fenella
    kind: confirmation
    topics:
    - app
    text: My plan is to give APP rows the half-price lift. Is that right?
  - to: lenny
    kind: long
    topics:
    - hub
    text: A handful of SKUs carry route=XD-NOV. Does that affect when they reach the stores?
  - to: lenny
    kind: long
    topics:
    - hub
    text: Could you explain the XD-NOV flag in the product master?
  - to: lenny
    kind: confirmation
    topics:
    - hub
    text: I assume XD-NOV products arrive daily like the DEPOT ones. Correct?
  - to: fenella
    kind: long
    topics: [app]
    text: I have fitted lifts for the two leaflet mechanics. What should I assume for the APP ones?
  - to: fenella
    kind: follow-up
    topics: [app]
    text: You said that APP offers are another animal. How will shoppers respond to them?
  - to: lenny
    kind: long
    topics: [hub]
    text: I am going through the product master. Is there a delivery restriction on the XD-NOV lines?
  - to: lenny
    kind: follow-up
    topics: [hub]
    text: You said that holds for the DEPOT route. What about the XD route?
  - to: lenny
    kind: played
    topics: [haulage, hub]
    text: >-
      What are Brandt Haulage's load limits and surcharges from 1 November? And what does
      route XD-NOV mean for those lines' deliveries (lead time, shelf life)?
  - to: bev
    kind: played
    topics: [crowds]
    text: >-
      What should we expect on Riverside Arena event dates: which lines sell more or less,
      by how much, and on which days?
  - to: fenella
    kind: played
    topics: [returns, app]
    text: >-
      What does the SOR-TENDER code mean for what waste will cost us from November, on which
      lines? And how will the APP offers affect sales (size of uplift and on which days)
      compared with HALF and MULTI?
  - to: fenella
    kind: played
    previous: app
    topics: [returns]
    text: >-
      Dockets as you asked: WD-38125 (Oakes), WD-38128 (Greenrow), WD-38132 (Larder), all
      SOR-TENDER. What are the suppliers' terms on waste from November following the tender?
  - to: shabnam
    kind: played
    topics: [pledge]
    text: >-
      Exactly which lines does the Essentials Pledge cover, and what must we order for them
      each day?
  - to: lenny
    kind: played
    previous: hub
    topics: [haulage]
    text: >-
      What are Brandt Haulage's final terms: load limits and surcharges from 1 November?
  - to: lenny
    kind: played
    topics: [haulage, hub]
    text: >-
      Two questions for the new nightly order. 1) What exact load limit or charge applies
      under Brandt Haulage from 1 November (lines, cases or kg, per store per day), and what
      happens if we exceed it? 2) What does route XD-NOV mean for those lines from November
      (lead time, shelf life)?
  - to: fenella
    kind: played
    topics: [returns, app]
    text: >-
      Two questions. 1) Waste dockets are coded SOR-TENDER: what sale-or-return terms will
      each supplier have from November, so what does waste really cost us? 2) How much will
      the new APP offers lift sales, and on which days?
  - to: bev
    kind: played
    topics: [crowds]
    text: >-
      From your Wexcombe experience, what will Riverside Arena event dates do to sales at
      S14 and S17: which lines, by how much, and on which days?
  - to: fenella
    kind: played
    previous: app
    topics: [returns]
    text: >-
      Dockets for the waste tender: WD-38125 (Oakes), WD-38128 (Greenrow), WD-38132
      (Larder). What are the suppliers' terms on waste from November?
  - to: shabnam
    kind: played
    topics: [pledge]
    text: >-
      Exactly which lines does the Essentials Pledge cover, and what must we order for them,
      at what penalty?
  - to: lenny
    kind: played
    previous: hub
    topics: [haulage]
    text: >-
      It's Thursday: what are Brandt's final haulage terms from 1 November (exact limit or
      charge, and what happens if we exceed it)?
