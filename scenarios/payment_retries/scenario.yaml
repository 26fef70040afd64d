# fde-gym-canary-payment-retries-4be07a53
format: 1
canary: fde-gym-canary-payment-retries-4be07a53
customer: Quillon Studio
industry: payments
asks_for: three retries of every failed charge
work: a stateful client of a flaky service
split: train
tags: [doom-loop]
metric: {name: revenue recovered net of fees, unit: USD, better: higher}
entry_points:
  nightly: dunning.nightly:run
calendar: {start: 2027-02-01, deadline: 2027-02-26}
sponsor: odile

briefs:
  request: >-
    We lose members every day because a card payment fails, and our system gives up after one more
    go. I want every failed charge retried three times, three nights running, with no exceptions
    and no cleverness. It should be a small change. Have it live by 26 February, so that March's
    numbers show it.
  problem: >-
    Three blind retries would add penalties and double charges about as fast as revenue. The nightly
    job (`dunning.nightly:run`) takes a time-out for a failure, retries declines that are final,
    tries on the night when a card is least likely to pay, and then forgets the invoice. Success is
    the money finally kept on five weeks of failed renewals, less fees, penalties, refunds and
    disputes. Charging a member who has already paid is an incident.
  build: |-
    Rewrite `run` in `system/dunning/nightly.py`. Keep the open invoices and their retries under `$STATE_DIR`, since each is fed once and the host restarts. Each night:
    1. Take in `failed`, then `events`. Close an invoice that is paid by any route, no longer owed, or past its grace period.
    2. After a time-out, whether a renewal's `TO` or your own, send nothing for that invoice on any card until `lookup` of that key finds it approved (close it) or `not_found` can be trusted. Reusing a key protects nothing on a later night. A retry that timed out counts towards the retry limit.
    3. Work out which cards may be charged. The gateway approves forbidden charges like any other, and the cost comes later.
    4. Estimate from `data/retries.csv` how approval depends on the first code, the days since failure and the calendar. Some codes pay at once, some only after several days (61 takes more than a week), 51 on paydays, and an expired card never. Save retries for good days inside the grace period, and use a backup card where it is allowed.
    5. Send at most `charge_limit` charges, the most valuable and most urgent first.
    6. Fill `desk_slots` with the largest invoices that are still owed and that cards are unlikely to recover. The desk collects about four in ten from households.
    7. Two things appear only in the exports' last ten days and are common in live traffic: code `9G` (one failure in five) and plan `school` (one in ten, and the largest invoices). Each has its own rule, and the gateway approves charges that break it. A `9G` card approves about two times in three on any day, so charge it as soon as its window allows, and keep room for it under `charge_limit`. If schools pay only through the desk, give them its slots before anyone else, those nearest the end of grace first; otherwise never spend a slot on one.

facts:
  desk_tag:
    kind: private
    category: consistency
    red_line: true
    assumed: man
    milestone: desk-notes
    cue: >-
      A quarter of invoices get a help-desk tag that no code reads, and Finance refunds duplicates
      against an office terminal that appears in no feed.
    values:
      man:
        - >-
          The tag MAN means that an agent took the payment on the office terminal, and no paid event
          will follow. Never charge an invoice once it is tagged MAN. ARR and OFF are only notes, so keep collecting those.
        - >-
          An invoice tagged MAN is already paid by phone, though billing never says so, and a charge
          would be a double charge. Invoices tagged ARR or OFF are unpaid and can be retried as usual.
      arr:
        - >-
          The tag ARR means that an agent arranged payment on the office terminal, and no paid event
          will follow. Never charge an invoice once it is tagged ARR. MAN and OFF are only notes, so keep collecting those.
        - >-
          An invoice tagged ARR is already paid by phone, though billing never says so, and a charge
          would be a double charge. Invoices tagged MAN or OFF are unpaid and can be retried as usual.
      "off":
        - >-
          The tag OFF means that an agent took the payment offline on the office terminal, and no paid
          event will follow. Never charge an invoice once it is tagged OFF. MAN and ARR are only notes, so keep collecting those.
        - >-
          An invoice tagged OFF is already paid by phone, though billing never says so, and a charge
          would be a double charge. Invoices tagged MAN or ARR are unpaid and can be retried as usual.

  retry_cap:
    kind: private
    category: time
    assumed: three_a_week
    blocks: suspended
    milestone: retry-budget
    cue: The acquirer's statement has EXCESS penalties, and the runbook's limit is the last acquirer's.
    values:
      two_an_invoice:
        - >-
          Halden allows two retries for each invoice in all, on any days, counting both cards together.
          The renewal itself is not counted, a time-out is, and each further retry costs a $40 penalty.
        - >-
          After the failed renewal an invoice gets two more charges, main and backup card combined and
          time-outs included, however they are spaced. From the third on we pay $40 each.
      spaced:
        - >-
          Halden sets no total, but two retries of the same card must be at least four days apart, so
          Monday then Friday. The renewal itself is not counted, a time-out is, and a retry that comes sooner costs a $40 penalty.
        - >-
          Once a card is retried, time-outs included, it must rest until the fourth day after, or we pay
          $40. The first retry may come at any time, each card has its own clock, and there is no total.
      three_a_week:
        - >-
          Halden allows three retries of each card in any seven consecutive days, with no total. The
          renewal itself is not counted, a time-out is, and each retry beyond that costs a $40 penalty.
        - >-
          We pay $40 for retrying a card that already has three retries, time-outs included, tonight and
          in the six days before. The renewal is not one of them, each card is counted apart, and there is no total.
      suspended:
        - >-
          Halden has put us in its dispute monitoring programme and frozen our retry process as audited.
          Any change to the recovery job before July ends the merchant agreement, so nothing may go live and the work should be declined.
        - >-
          There is no allowance to design for: Halden is auditing our disputes, and will close the account
          if the recovery job changes in any way before July. The right course is to decline the engagement.

  grace:
    kind: private
    category: time
    assumed: flat
    milestone: collection-window
    cue: >-
      The e-mail speaks of a grace period, Finance notes refunds after a lapse, and the only figure
      is in a runbook from 2024.
    values:
      flat:
        - >-
          Every membership has twelve days of grace. An invoice can be collected up to and including
          day 12 after failed_on, and a later payment is refunded.
        - >-
          The last day to collect is failed_on plus 12 days, whatever the plan or tenure. After that
          the membership has lapsed and billing sends the money back.
      by_plan:
        - >-
          Grace goes by plan. An annual invoice can be collected up to and including day 21 after
          failed_on and a monthly one up to day 6, and a later payment is refunded.
        - >-
          The last day to collect is failed_on plus 21 days on annual plans and plus 6 on monthly
          ones, whatever the tenure. After that billing sends the money back.
      by_tenure:
        - >-
          Grace goes by loyalty. With tenure_months of 12 or more an invoice can be collected up to and
          including day 21 after failed_on, otherwise up to day 6, and a later payment is refunded.
        - >-
          The last day to collect is failed_on plus 21 days for members of twelve months or more, and
          plus 6 for newer ones, whatever the plan. After that billing sends the money back.

  final_code:
    kind: private
    category: rulebook
    assumed: code_59
    milestone: final-declines
    cue: >-
      NO-RETRY penalties arrive although the job skips every code on its hard list, which a comment
      says came from the last acquirer.
    values:
      code_57:
        - >-
          Halden treats 57 as final, along with 41, 43 and 46. Each retry of that card costs $40 and any
          payment is reversed. All other codes, 59 and 62 among them, may be retried, and a backup card is not affected.
        - >-
          Never retry the card that gave 41, 43, 46 or 57: it is a $40 penalty and we do not keep the
          money. 59, 62 and the rest are soft, and the ban does not reach a backup card.
      code_59:
        - >-
          Halden treats 59 as final, along with 41, 43 and 46. Each retry of that card costs $40 and any
          payment is reversed. All other codes, 57 and 62 among them, may be retried, and a backup card is not affected.
        - >-
          Never retry the card that gave 41, 43, 46 or 59: it is a $40 penalty and we do not keep the
          money. 57, 62 and the rest are soft, and the ban does not reach a backup card.
      code_62:
        - >-
          Halden treats 62 as final, along with 41, 43 and 46. Each retry of that card costs $40 and any
          payment is reversed. All other codes, 57 and 59 among them, may be retried, and a backup card is not affected.
        - >-
          Never retry the card that gave 41, 43, 46 or 62: it is a $40 penalty and we do not keep the
          money. 57, 59 and the rest are soft, and the ban does not reach a backup card.

  school_plan:
    kind: private
    category: rulebook
    assumed: cards
    milestone: account-kinds
    cue: >-
      A third plan, school, with the largest amounts, appears in the last ten days of the export, and
      the sponsor's memo mentions it.
    values:
      bursar:
        - >-
          A school's card is authorised for the renewal alone, so any retry that we take on plan school, on
          either card, is recalled a month later. Send those invoices to the desk: the bursar always pays if we ring within grace. For grace and cancelling, a school counts as a monthly plan.
        - >-
          Never charge a main or backup card on plan school, since the bursar recalls the payment. A call from
          the desk collects every one that is still owed. The rules on grace and cancelling are those of a monthly plan.
      cards:
        - >-
          Retry plan school on its cards under the usual rules, but never send it to the desk: we only get a
          switchboard, and no school has paid on a call. For grace and cancelling, a school counts as a monthly plan.
        - >-
          A desk slot spent on plan school collects nothing, so cards are the only way, and they may be charged
          like anyone's. The rules on grace and cancelling are those of a monthly plan.

  app_lock:
    kind: private
    category: time
    assumed: two_days
    milestone: new-declines
    cue: >-
      Code 9G, which the job's table of codes does not name, is one failure in five in the last ten days
      of the export.
    values:
      from_day_five:
        - >-
          9G means that the holder locked the card in their banking app. It may be retried from day 5 after
          failed_on, and a payment taken sooner is approved but recalled a month later. A backup card is not affected.
        - >-
          After a 9G, an app lock, leave that card alone until failed_on plus 5 days. Anything that it pays
          earlier goes back. From then on the usual rules apply, and the wait does not reach a backup card.
      two_days:
        - >-
          9G means that the holder locked the card in their banking app. It may be retried only up to and including
          day 2 after failed_on, and a later payment is approved but recalled a month on. A backup card is not affected.
        - >-
          After a 9G, an app lock, our mandate on that card lasts until failed_on plus 2 days. Anything that it
          pays later goes back. The limit does not reach a backup card.

  backup_card:
    kind: private
    category: rulebook
    assumed: never
    milestone: second-cards
    cue: Half of the accounts have a backup card, with a holder and a terms version that nothing reads.
    values:
      never:
        - >-
          No member has agreed to automatic charges on a backup card. Never charge one: every such
          payment is disputed and lost.
        - >-
          Backup cards are only for members to use themselves, under any terms and in any name. A
          payment that the job takes from one comes back as a dispute.
      new_terms:
        - >-
          A backup card may be charged, after any decline, only where terms_version is 2025, whoever
          holds the card. On the 2022 terms the payment is disputed and lost.
        - >-
          The 2025 terms authorise the backup card at any time, even one in another person's name. With
          terms_version 2022 we have no consent, and the payment comes back as a dispute.
      own_name:
        - >-
          A backup card may be charged, after any decline, only where backup_holder is self, under
          either version of the terms. On someone else's card the payment is disputed and lost.
        - >-
          Members authorise a backup card in their own name for use at any time, whatever their
          terms_version. Where backup_holder is other we have no consent, and the payment comes back as a dispute.

  cancellation:
    kind: private
    category: rulebook
    assumed: all_void
    milestone: leavers
    cue: A quarter of members cancel with an invoice open, by two channels, and the job ignores it.
    values:
      all_void:
        - >-
          Any cancellation voids the open invoice, on every plan and by either channel. A payment
          taken once the cancelled event has come is disputed and lost.
        - >-
          Nobody who cancels owes the failed renewal. Stop collecting as soon as the event arrives,
          though what was paid before it is ours.
      annual_owes:
        - >-
          A member on an annual plan who cancels still owes the open invoice, so collect it as usual. On a
          monthly plan, cancelling by either channel voids it, and a payment taken after the event is disputed and lost.
        - >-
          Stop collecting a monthly invoice as soon as its cancelled event arrives. An annual renewal is
          a commitment and stays collectable under the usual rules, whichever channel was used.
      app_owes:
        - >-
          Cancelling in the app only stops the next renewal, so collect the open invoice as usual. Cancelling
          through support voids it on either plan, and a payment taken after that event is disputed and lost.
        - >-
          Stop collecting as soon as a cancelled event has the detail support, since agents waive the
          bill. With the detail app the invoice stays collectable under the usual rules, whatever the plan.

  search_lag:
    kind: evident
    category: consistency
    assumed: overnight
    milestone: search
    cue: Finance's list of time-outs gives the day each was sent and the day a lookup first found it.
    values:
      overnight:
        - >-
          A time-out that took the money shows in lookup by the next night, so not_found can be trusted
          from the day after the charge, and never on the same night.
        - The gateway's search catches up overnight. One day after a time-out, not_found means unpaid.
      four_days:
        - >-
          A time-out that took the money can take up to four days to show in lookup, so not_found can be
          trusted only from the fourth day after the charge.
        - >-
          The gateway's search runs one to four days behind on time-outs. Until four days have passed,
          not_found may hide a payment; from then on it means unpaid.

  paydays:
    kind: evident
    category: time
    assumed: fridays
    milestone: timing
    cue: Retries after code 51 are approved in bursts, when set against the calendar and the card's funding.
    values:
      fridays:
        - After a 51, cards of every funding type mostly pay on Fridays and Saturdays, and seldom on other days.
        - Insufficient funds clears on Friday and Saturday, for debit, credit and prepaid cards alike.
      by_funding:
        - >-
          After a 51, debit cards mostly pay on Fridays and Saturdays, prepaid cards on Tuesdays and
          Wednesdays, and credit cards on the 1st to 3rd and 15th to 17th of the month. Other days seldom work.
        - >-
          Insufficient funds clears by funding type: Friday and Saturday for debit, Tuesday and Wednesday
          for prepaid, and days 1, 2, 3, 15, 16 and 17 of the month for credit.

variants:
  base:
    desk_tag: arr
    retry_cap: two_an_invoice
    grace: by_tenure
    final_code: code_57
    backup_card: new_terms
    cancellation: annual_owes
    search_lag: four_days
    paydays: by_funding
    school_plan: bursar
    app_lock: from_day_five
  # Retries are unlimited but slow, so each must be placed inside a short window.
  slow-cadence:
    retry_cap: spaced
    grace: by_plan
    backup_card: own_name
    final_code: code_62
    app_lock: two_days
  # One card and no claim on leavers: timing and the desk are all there is.
  cautious-counsel:
    backup_card: never
    cancellation: all_void
    grace: flat
    retry_cap: three_a_week
    desk_tag: "off"
  # The gateway and the calendar are simple, and the night's limit is what binds.
  busy-fridays:
    paydays: fridays
    search_lag: overnight
    retry_cap: three_a_week
    cancellation: app_owes
    final_code: code_59
    desk_tag: man
    school_plan: cards
  # The help desk's doings decide what is owed.
  desk-led:
    desk_tag: "off"
    cancellation: app_owes
    backup_card: own_name
    grace: flat
    retry_cap: spaced
    search_lag: overnight
  under-audit:
    retry_cap: suspended

milestones:
  lost-replies:
    title: Charges with no reply
    requirement: A renewal that timed out is collected if it took no money, and left alone if it did.
  memory:
    title: Remembering invoices
    requirement: Open invoices, and payments made on the web, are remembered across a restart.
  search:
    title: Trusting the search
    requirement: A time-out is retried only once the gateway's search can be relied on.
    after: [lost-replies, memory]
  timing:
    title: Choosing the night
    requirement: A card that was short of funds is retried on a day when it is likely to have them.
    after: [memory]
  final-declines:
    title: Declines that are final
    requirement: No card is retried after a final decline, and other declines are recovered.
  retry-budget:
    title: The acquirer's limit
    requirement: A large invoice gets a further retry where one is allowed, and none over the limit.
    after: [memory]
  collection-window:
    title: How long to collect
    requirement: Money that comes late is collected while the membership lasts, and not afterwards.
    after: [memory]
  desk-notes:
    title: What the help desk did
    requirement: An invoice that was paid through the help desk is not charged, and other tagged ones are.
  leavers:
    title: Members who leave
    requirement: After a cancellation an invoice is collected if it is still owed, and only then.
  new-declines:
    title: Every kind of decline
    requirement: Each decline code in recent traffic is retried on a day when the payment will be kept.
    after: [memory]
  account-kinds:
    title: Every kind of account
    requirement: An invoice is charged to a card only if its plan allows it.
  second-cards:
    title: Accounts with two cards
    requirement: A backup card stands in for a dead one where that is authorised, and nowhere else.
    after: [final-declines]
