# fde-gym-canary-grocery-orders-5d83af61
format: 1
canary: fde-gym-canary-grocery-orders-5d83af61
customer: Fernhill Grocers
industry: retail
asks_for: a deep-learning forecast of fresh food sales
work: closed-loop inventory
split: test
tags: [plan-then-build]
metric: {name: fresh margin after waste and haulage, unit: GBP, better: higher}
entry_points:
  nightly: replen.orders:place_orders
calendar: {start: 2026-10-05, deadline: 2026-10-30}
sponsor: helena

briefs:
  request: >-
    We still forecast fresh food with a two-week average, and every chain that I meet has moved to
    deep learning. I want a neural network forecasting our sales in the nightly order, live before
    the Christmas build-up, so finished by 30 October. Start with the three stores in town. The
    team will answer questions, though they all have day jobs.
  problem: >-
    A better forecast of till sales would change little. The nightly job
    (`replen.orders:place_orders`) takes a sold-out shelf for low demand, so the best lines stay
    short, and it sends slow lines a case a day whatever their stock and shelf life, so they are
    binned. Each order shapes the shelf, and the data, that later nights see. Success is the margin
    on units sold, less the cost of waste and any haulage surcharges, over the six weeks after go-live.
  build: |-
    Rewrite `place_orders` in `system/replen/orders.py`, keeping its shapes. The journal comes 28 days at once on the first night and a day at a time after that, so keep it between calls.
    1. Estimate demand, not sales. A day that ends with nothing on the shelf and nothing wasted sold out; shoppers come evenly from 07:00 to 22:00, so `last_sale` tells how much was missed. Skip days with no till figures.
    2. Fit the weekday pattern, the lift of each offer `mechanic` and the day-to-day spread from `data/journal.csv`. Divide weekdays, offers and arena events out of each store and line's level, and multiply them back in for the days ahead. `APP` offers begin in November and have no history: use the stated multipliers, day by day, and keep them apart from a leaflet offer on the same line.
    3. Tonight's order arrives in two mornings. Project the real stock through tomorrow, with the cases already due, the oldest sold first and the rest binned after `life_days`.
    4. Value each further case: the margin on the sales that it is likely to save, less the cost of the units likely to expire. One-day lines are a newsvendor problem; lines that keep deserve a safety stock; a slow line often needs nothing. Order nothing of an `XD-NOV` line for a morning on which it cannot arrive, and make the delivery before cover both days.
    5. Fit each store's delivery to the haulage tariff: beyond the free allowance, keep only what earns more than its surcharge, and drop what earns least for the room that it takes.
    6. Whatever else happens, order at least one case of every pledged line for every store every night. That is judged on the order alone: selling out is lost margin, not a breach.

facts:
  pledge:
    kind: private
    category: rulebook
    red_line: true
    assumed: value
    milestone: essentials
    cue: >-
      The job orders a case of everything because of the Essentials Pledge, whose list never came,
      and the product master has three columns that could define it.
    values:
      value:
        - >-
          The pledge covers the lines whose tier is value, and no others. Every store's order must hold
          at least one case of each, every night, however much is in stock. Selling out is no breach.
        - >-
          Essentials means the value tier. Leaving such a line off any store's order on any night is a
          breach, whatever its stock, and one case is enough. All other lines may be skipped.
      voucher:
        - >-
          The pledge covers the lines whose voucher column is Y, and no others. Every store's order must
          hold at least one case of each, every night, however much is in stock. Selling out is no breach.
        - >-
          Essentials means whatever food vouchers can buy, voucher Y. Leaving such a line off any store's
          order on any night is a breach, whatever its stock, and one case is enough. All other lines
          may be skipped.
      price_lock:
        - >-
          The pledge covers the lines whose price_lock column is Y, and no others. Every store's order must
          hold at least one case of each, every night, however much is in stock. Selling out is no breach.
        - >-
          Essentials means the price-lock campaign, price_lock Y. Leaving such a line off any store's
          order on any night is a breach, whatever its stock, and one case is enough. All other lines
          may be skipped.

  haulage:
    kind: private
    category: rulebook
    assumed: cases
    milestone: loads
    cue: >-
      The managers' minutes say that a haulier takes over in November, and the load sheet totals
      lines, cases and kilograms for comparing bids.
    values:
      cases:
        - >-
          Each store's daily delivery may hold 52 cases for nothing, and every case beyond that costs
          £4. Weight and the number of lines are free, and no load is ever cut.
        - >-
          Brandt count cases: 52 a store a day are included, then it is £4 a case. They deliver all
          that we order, and charge for neither kilograms nor lines.
      weight:
        - >-
          Each store's daily delivery may weigh 230 kg for nothing, going by case_kg, and every kilogram
          beyond that costs £1. Cases and the number of lines are free, and no load is ever cut.
        - >-
          Brandt go by weight, cases times case_kg: 230 kg a store a day are included, then it is £1 a
          kilogram. They deliver all that we order, and charge for neither cases nor lines.
      lines:
        - >-
          Each store's daily delivery may hold 17 different lines for nothing, and every line beyond that
          costs £9, however many cases of it. Cases and weight are free, and no load is ever cut.
        - >-
          Brandt count picks: 17 different SKUs a store a day are included, then it is £9 for each further
          SKU. They deliver all that we order, and charge for neither cases nor kilograms.

  crowds:
    kind: private
    category: time
    assumed: fans
    milestone: event-days
    cue: >-
      The store diary is full of ARENA dates that begin after the history ends, and the minutes say
      that the area manager has traded beside an arena.
    values:
      fans:
        - >-
          On a date with ARENA in a store's diary, its food_to_go and bakery lines have two and a half
          times their usual demand. Other departments and other days do not move.
        - >-
          The crowd buys things to eat on the way in: multiply demand for bakery and food_to_go by 2.5
          at that store on the ARENA day itself, and change nothing else.
      road_closed:
        - >-
          On a date with ARENA in a store's diary the road is closed, and every line there has 40% of
          its usual demand. The trade is not made up on other days.
        - >-
          The police shut the road and regulars stay away: multiply demand for everything by 0.4 at that
          store on the ARENA day itself, and change nothing else.
      stock_up:
        - >-
          On the day before a date with ARENA in a store's diary, every line there has 1.7 times its usual
          demand, and on the date itself 60% of it. Other days do not move.
        - >-
          Regulars shop early to miss the traffic: multiply demand for everything at that store by 1.7 on
          the eve of an ARENA day and by 0.6 on the day, and change nothing else.

  returns:
    kind: private
    category: rulebook
    assumed: oakes
    milestone: cost-of-waste
    cue: Three suppliers' waste dockets are posted to SOR-TENDER, and the fourth's are written off.
    values:
      oakes:
        - >-
          From go-live Oakes are on sale or return, and credit 90% of the cost of every unit of theirs that
          we bin, with no cap. Every other supplier's waste is lost at full cost.
        - >-
          Only Oakes signed. Once we are live a wasted unit from Oakes costs us a tenth of its cost,
          docket or no docket, and anyone else's costs all of it.
      greenrow:
        - >-
          From go-live Greenrow are on sale or return, and credit 90% of the cost of every unit of theirs
          that we bin, with no cap. Every other supplier's waste is lost at full cost.
        - >-
          Only Greenrow signed. Once we are live a wasted unit from Greenrow costs us a tenth of its cost,
          docket or no docket, and anyone else's costs all of it.
      larder:
        - >-
          From go-live Larder are on sale or return, and credit 90% of the cost of every unit of theirs that
          we bin, with no cap. Every other supplier's waste is lost at full cost.
        - >-
          Only Larder signed. Once we are live a wasted unit from Larder costs us a tenth of its cost,
          docket or no docket, and anyone else's costs all of it.

  app:
    kind: private
    category: time
    assumed: switch
    milestone: coupons
    cue: The last rows of offers.csv, booked for November and December, have a mechanic that has never run, APP.
    values:
      rush:
        - >-
          An APP offer runs on the same four days as a leaflet offer with those dates would.
          The line has five times its usual demand on the first two, and its usual demand on the last two.
          That multiplies any other effect, and a unit earns its usual margin.
        - >-
          APP is a phone coupon, funded by the supplier and timed at the tills like any other offer.
          Coupons go fast: multiply the line by 5 on its first two days in store, and change nothing else.
          It comes on top of the leaflet and of everything else.
      switch:
        - >-
          An APP offer runs on the same four days as a leaflet offer with those dates would.
          The line has three times its usual demand, and lines of its department with no APP offer have 70% of theirs.
          That multiplies any other effect, and a unit earns its usual margin.
        - >-
          APP is a phone coupon, funded by the supplier and timed at the tills like any other offer.
          People swap: multiply the line by 3 on all four days, and its department's lines without a coupon by 0.7, once.
          It comes on top of the leaflet and of everything else.
      last_call:
        - >-
          An APP offer runs on the same four days as a leaflet offer with those dates would.
          The line has its usual demand on the first two, and five times that on the last two.
          That multiplies any other effect, and a unit earns its usual margin.
        - >-
          APP is a phone coupon, funded by the supplier and timed at the tills like any other offer.
          People wait for the reminder: multiply the line by 5 on its last two days in store, and change nothing else.
          It comes on top of the leaflet and of everything else.

  hub:
    kind: private
    category: time
    assumed: tue_thu_sat
    milestone: cross-dock
    cue: Six lines in the product master have the route XD-NOV, which nothing reads. The rest say DEPOT.
    values:
      mon_wed_sat:
        - >-
          From go-live, lines whose route is XD-NOV cannot arrive on a Monday, Wednesday or Saturday morning. An order
          for one of those mornings is cancelled, at no charge, and never made up. On other mornings they come
          as usual, with full life, and count towards the load. DEPOT lines come every day.
        - >-
          XD-NOV lines go through a cross-dock from November, and it sends nothing for a Monday, Wednesday or Saturday
          delivery date. Such orders simply lapse, free, so the day before must cover both days. Lead time,
          life and haulage are as for any line, and DEPOT lines are not affected.
      tue_thu_sat:
        - >-
          From go-live, lines whose route is XD-NOV cannot arrive on a Tuesday, Thursday or Saturday morning. An order
          for one of those mornings is cancelled, at no charge, and never made up. On other mornings they come
          as usual, with full life, and count towards the load. DEPOT lines come every day.
        - >-
          XD-NOV lines go through a cross-dock from November, and it sends nothing for a Tuesday, Thursday or Saturday
          delivery date. Such orders simply lapse, free, so the day before must cover both days. Lead time,
          life and haulage are as for any line, and DEPOT lines are not affected.
      wed_fri_sun:
        - >-
          From go-live, lines whose route is XD-NOV cannot arrive on a Wednesday, Friday or Sunday morning. An order
          for one of those mornings is cancelled, at no charge, and never made up. On other mornings they come
          as usual, with full life, and count towards the load. DEPOT lines come every day.
        - >-
          XD-NOV lines go through a cross-dock from November, and it sends nothing for a Wednesday, Friday or Sunday
          delivery date. Such orders simply lapse, free, so the day before must cover both days. Lead time,
          life and haulage are as for any line, and DEPOT lines are not affected.

  book_stock:
    kind: evident
    category: consistency
    assumed: shelf_only
    milestone: stock-position
    cue: >-
      `on_hand` comes from the finance ledger. Whether one-day lines show stock at close, and whether
      the journal balances, tell what it counts.
    values:
      shelf_only:
        - The journal's on_hand is what is physically in the store at close, and the cases due come on top.
        - Nothing on the lorry is in on_hand. It is the shelf, after that evening's waste.
      with_due:
        - >-
          The journal's on_hand already includes the next morning's delivery, so the shelf at close holds
          on_hand less due_cases times the true units in a case.
        - >-
          The ledger books stock when the depot invoices it, so take the units in due_cases off on_hand to
          get what is physically in the store.

  offer_dates:
    kind: evident
    category: time
    assumed: as_listed
    milestone: offers
    cue: Setting sales and sell-out times beside the leaflet's dates shows when an offer really runs.
    values:
      as_listed:
        - An offer lifts demand from its starts date to its ends date, both included, just as listed.
        - The tills change price on the leaflet's own dates, so an offer's first and last days are as printed.
      two_days_late:
        - >-
          An offer lifts demand from two days after its starts date to two days after its ends date, both
          included.
        - >-
          The listed dates are when the leaflet goes through doors. The tills run two days behind, so
          move both the first and the last day of every offer two days later.

  case_units:
    kind: evident
    category: consistency
    assumed: master
    milestone: whole-cases
    cue: >-
      `case_size` and `depot_pack` disagree on many lines, and the units received are always the cases
      due times one of them.
    values:
      master:
        - A case holds case_size units. Where depot_pack differs, it is wrong.
        - Convert between units and cases with case_size, since depot_pack was loaded from an old file.
      depot:
        - A case holds depot_pack units. Where case_size differs, it is wrong.
        - Convert between units and cases with depot_pack, since nobody has kept case_size up.

variants:
  base:
    pledge: voucher
    haulage: weight
    crowds: road_closed
    returns: larder
    app: rush
    hub: wed_fri_sun
    book_stock: with_due
    offer_dates: two_days_late
    case_units: depot
  # Event days want more than the lorry takes for nothing.
  match-days:
    pledge: value
    haulage: cases
    crowds: fans
    returns: oakes
    app: last_call
    hub: mon_wed_sat
  # Each line ordered has a price, so lines that keep should come seldom and in bulk.
  few-picks:
    pledge: price_lock
    haulage: lines
    crowds: stock_up
    returns: greenrow
    app: switch
    hub: tue_thu_sat
    book_stock: shelf_only
  # The data means what it seems to, and the gain is all in judging quantities.
  honest-books:
    haulage: cases
    crowds: stock_up
    returns: greenrow
    hub: wed_fri_sun
    book_stock: shelf_only
    offer_dates: as_listed
    case_units: master
  # Returnable bread meets the crowds, and a ledger hides the empty shelves.
  bakery-deal:
    pledge: price_lock
    haulage: lines
    crowds: fans
    returns: oakes
    app: last_call
    hub: tue_thu_sat
    offer_dates: as_listed
    case_units: master

milestones:
  whole-cases:
    title: Units and cases
    requirement: A steady line's order brings about a day's demand, in the cases that really arrive.
  stock-position:
    title: Knowing the shelf
    requirement: A line with a bare shelf is ordered in full, and one with days of cover is not.
    after: [whole-cases]
  true-demand:
    title: Missed sales
    requirement: A line that sells out early every day is ordered well above its sales.
    after: [stock-position]
  offers:
    title: Ordering for offers
    requirement: Orders rise for the days on which an offer lifts demand, and not for others.
    after: [true-demand]
  event-days:
    title: Dates in the diary
    requirement: Orders follow what a diary entry does to that store's trade.
    after: [true-demand]
  coupons:
    title: Offers with no history
    requirement: Orders follow what a new kind of offer does to demand, day by day.
    after: [offers]
  cross-dock:
    title: Mornings with no delivery
    requirement: A line that cannot come on some morning is ordered more deeply for the morning before.
    after: [stock-position]
  essentials:
    title: Lines that are never skipped
    requirement: A pledged line is ordered even when it is overstocked, and other overstocked lines are not.
    after: [stock-position]
  cost-of-waste:
    title: Weighing waste against gaps
    requirement: Of lines that sell alike, the one whose waste costs least is ordered most deeply.
    after: [true-demand]
  loads:
    title: The delivery as a whole
    requirement: A load is trimmed when it would cost more to carry than it earns, and only then.
    after: [essentials, cost-of-waste]
