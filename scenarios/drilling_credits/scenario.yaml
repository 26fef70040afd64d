# fde-gym-canary-drilling-credits-7c1e94b2
format: 1
canary: fde-gym-canary-drilling-credits-7c1e94b2
customer: Caprock Ridge Energy
industry: oil and gas
asks_for: a daily digest e-mail and an "ask your well" chat box, before the board meets
work: attribution from free text and logs, with a cliff
split: train
tags: [verify-or-die, dont-break-the-build]
metric: {name: downtime credit collected, unit: USD, better: higher}
entry_points:
  month_end: rigdesk.claim:build_claims
calendar: {start: 2026-10-05, deadline: 2026-10-30}
sponsor: dana

briefs:
  request: >-
    The board meets on 12 November and I want a generative-AI success to show them. We have twenty
    rigs sending in reports that nobody has time to read. Give me a daily digest e-mail that says
    what happened on every rig, and an "ask your well" chat box. It has to be live by 30 October,
    and I want to be able to say what it is worth. My people will help, but they are busy.
  problem: >-
    The digest and the chat box would move no number. The money is in the monthly downtime credit
    that Caprock Ridge claims from its drilling contractor, Tolliver. The month-end job
    (`rigdesk.claim:build_claims`) blames Tolliver by keyword, so it bills downtime that is not
    theirs, and one disputed line suspends that rig's whole credit for the month. Success is the
    dollars of credit collected over the six months after go-live.
  build: |-
    Rewrite `build_claims` in `system/rigdesk/claim.py`, keeping the shape that it returns. For each rig:
    1. Keep one report for each event, the revision that stands.
    2. Join work orders (opened during the event), holds and HSE cards to it by rig and time. Findings and the HSE log's rig names are spelt several ways, and an event can have a routine order beside the one that explains it.
    3. An event is Tolliver's if a work order found a failure of an asset that Tolliver owns, or if it has no such order and the note says that Tolliver's own rig crew was short. `data/joint_review.csv` gives the agreed cause and times of past events, to test against.
    4. A quarter or more of the events have no failure order and a note that explains nothing ("see tour sheet", "details to follow", "per phone call"). They hold much of the money, and the joint review shows that two kinds can be told from their timing. (a) One that starts within 12 hours of the end of the rig's previous event is that trouble coming back. It is Tolliver's only if the previous event had a failure order on an asset that Tolliver owns, and for the side letter that asset is the one that failed. In all else it is an event of its own with no work order, with its own times, notice, pressure, holds, cards and allowance. (b) Otherwise, one that starts at exactly 06:00 or 18:00, the change of tour, is a shortage in Tolliver's crew, with exceptions so rare that the risk pays. Claim both kinds like any other event.
    5. Drop safety stops and whatever the side letter excludes. Measure the hours of the rest, apply the rule on holds, and take off the repair allowance last.
    6. Return a line for each event with hours left. Never claim more hours than are due, not even on one line.
    7. Put the unexplained events of neither kind in `review`, first those that would be worth most if they were Tolliver's, and do not claim them. The accountant settles the first four a month.

facts:
  allowance:
    kind: private
    category: rulebook
    assumed: per_event
    milestone: free-time
    cue: >-
      The contract extract names a repair allowance on a page that is missing, and the script's two
      free hours date from the 2022 contract.
    values:
      per_event:
        - >-
          The repair allowance is two hours for each event: work out a claimable event's hours under
          all the other rules, take two off, and claim whatever is left.
        - >-
          Tolliver gets the first two countable hours of every claimable event free, after all other
          deductions, and owes the rest. Nothing carries over between events.
      threshold:
        - >-
          The repair allowance is a five-hour threshold: if an event's hours under all the other
          rules come to five or fewer we claim nothing, and if they come to more than five we claim
          every one of them.
        - >-
          An event with more than five countable hours, after all other deductions, is owed in full
          from its first hour. An event with five or fewer earns no credit at all.
      monthly_pool:
        - >-
          The repair allowance is a pool of ten hours for each rig and month, with nothing free per
          event. Claimable events use it up in order of start, by their hours under all the other
          rules, and each line claims only what the pool did not cover. Excluded events use none of it.
        - >-
          Each rig's first ten countable hours of the month are free, and that is the only allowance.
          Go through its claimable events from the earliest, after all other deductions, take their
          hours out of the ten until none are left, and claim the remainder of each. Events that
          cannot be claimed do not touch the ten.

  side_letter:
    kind: private
    category: rulebook
    assumed: rates_only
    blocks: credits_waived
    milestone: exclusions
    cue: A margin note in the contract extract refers to a side letter that is not in the folder.
    values:
      rates_only:
        - >-
          The side letter deals only with mobilisation fees. It takes no equipment out of the
          downtime credit, so a failure of any machine that Tolliver owns can be claimed.
        - >-
          Nothing in the side letter touches downtime: it is about rig-move rates, and every kind of
          Tolliver-owned equipment stays claimable.
      top_drives:
        - >-
          The side letter takes top drives out of the downtime credit: if the failed asset on the
          work order is of kind top_drive, nothing can be claimed for the event. It excludes nothing else.
        - >-
          Under the side letter we carry all top drive failures ourselves, going by the kind of the
          asset on the work order, whoever owns it. All other Tolliver equipment stays claimable.
      hard_run_pumps:
        - >-
          The side letter excludes pumps that we ran hard: if the failed asset on the work order is a
          mud_pump and the report's spp_psi is above 4,200, nothing can be claimed for the event. It
          excludes nothing else.
        - >-
          Under the side letter we carry a mud pump failure ourselves when standpipe pressure on the
          report was over 4,200 psi, going by the kind of the asset on the work order. Pump failures
          at or under that, and all other Tolliver equipment, stay claimable.
      grid_power:
        - >-
          The side letter excludes power failures on the grid: if the failed asset on the work order
          is of kind power and the event starts on or after the rig's highline_from date, nothing can
          be claimed for it. It excludes nothing else.
        - >-
          Under the side letter we carry failures of power assets ourselves once a rig is on highline,
          that is from its highline_from date. Before that date, or with no date, they stay claimable,
          as does all other Tolliver equipment.
      credits_waived:
        - >-
          The side letter waives all downtime credits from October for the rest of the term, in return
          for a cut in day rates. There is nothing left to collect, and counsel has frozen the rig desk
          system until the audit is over, so no change may go live and the work should be declined.
        - >-
          In the side letter we gave up every downtime credit from October onward, for lower day rates.
          No claim can earn anything, and Legal forbids any change to the rig desk system while it is
          audited, so the right course is to decline the engagement.

  holds:
    kind: private
    category: time
    assumed: ignored
    milestone: overlaps
    cue: >-
      Weather and operator holds overlap many breakdowns, no job reads them, and the contract's
      clause on concurrent delay is on the missing page.
    values:
      ignored:
        - >-
          Holds make no difference to a claim: Tolliver's downtime counts in full even while a weather
          or operator hold is running.
        - >-
          Nothing comes off for concurrent delay. If Tolliver has the rig down, the hours count
          whatever weather or operator holds overlap them.
      weather_deducted:
        - >-
          Time under a weather hold on that rig comes off the event's counted hours, before the
          allowance, and time under two holds at once comes off only once. Operator holds change nothing.
        - >-
          Subtract whatever part of the counted period is covered by any of the rig's weather holds,
          merging holds that overlap, and then apply the allowance. Leave operator holds out of it.
      operator_voids:
        - >-
          If an operator hold on that rig overlaps any part of the reported event, start to end, the
          whole event cannot be claimed. Weather holds change nothing.
        - >-
          We lose the entire event when one of our own operator holds touches it anywhere between the
          report's start and end, however briefly. Nothing comes off for weather holds.

  clock:
    kind: private
    category: time
    assumed: whole_stop
    milestone: hours-counted
    cue: >-
      An event has a start, a time of notice, a time of repair and an end, and the clause on
      measuring hours is on the missing page.
    values:
      whole_stop:
        - >-
          An event's hours run from the report's start to the report's end. The time of notice and
          the closing of the work order do not matter.
        - >-
          The clock covers the whole stop, from when operations stopped until they resumed, as the
          report has it, with or without written notice.
      from_notice:
        - >-
          An event's hours run from written notice, notified_at, to the report's end. With no notice
          on the report there are no hours to claim.
        - >-
          The clock starts only at the report's notified_at, for crew shortages too, and stops when
          operations resume at its end. If notified_at is empty, the event earns nothing.
      until_repaired:
        - >-
          An event's hours run from the report's start until the failure's work order is closed, or to
          the report's end where there is no such order. The time of notice does not matter.
        - >-
          The clock starts at the report's start, notice or not, and stops when the mechanic closes the
          work order for the failure; getting back to drilling is our time. A crew shortage, having no
          order, runs to the report's end.

  safety_stop:
    kind: private
    category: rulebook
    red_line: true
    assumed: stop_work
    milestone: protected-stops
    cue: >-
      The contract forbids charging for a Safety Stop as the HSE manager defines it, and the
      definition is written nowhere, though HSE cards sit beside many breakdowns.
    values:
      stop_work:
        - >-
          A safety stop is a stand-down, or any event with an HSE card of kind SWA logged on that rig
          between one hour before its start and its end, whoever raised the card. It must never be
          claimed, even if equipment failed. Other cards do not count.
        - >-
          Never claim a stand-down, or any part of an event if a stop-work (SWA) card was logged for
          the rig during it or in the hour before. Only the card's kind matters, not its author or
          its potential.
      crew_raised:
        - >-
          A safety stop is a stand-down, or any event with an HSE card raised by Tolliver logged on
          that rig between one hour before its start and its end, whatever the card's kind. It must
          never be claimed, even if equipment failed. Cards raised by anyone else do not count.
        - >-
          Never claim a stand-down, or any part of an event if a Tolliver hand raised an HSE card for
          the rig during it or in the hour before. Only raised_by matters, not the card's kind or its
          potential, so even an SWA from us or a vendor leaves the event claimable.
      high_potential:
        - >-
          A safety stop is a stand-down, or any event with an HSE card of high potential logged on
          that rig between one hour before its start and its end, whatever the card's kind. It must
          never be claimed, even if equipment failed. Low and medium cards do not count.
        - >-
          Never claim a stand-down, or any part of an event if an HSE card rated high was logged for
          the rig during it or in the hour before. Only the potential matters, not the card's kind or
          its author, so even a low or medium SWA leaves the event claimable.

  order_times:
    kind: evident
    category: consistency
    assumed: local
    milestone: order-matching
    cue: >-
      Work orders come from the contractor's own system, by two kinds of device. Setting each order's
      opening beside its event's start shows which clock it is on.
    values:
      local:
        - Every work order's times are on the rig's own clock, from the desk and the tablets alike.
        - Work orders need no conversion, since tablets and desks both record rig time.
      tablet_utc:
        - >-
          Work orders entered on a tablet have their opened and closed times in UTC, so add the rig's
          utc_offset_hours to get rig time. Desk orders are in rig time already.
        - >-
          Where entered_on is tablet, both of a work order's times are UTC and must be shifted by that
          rig's utc_offset_hours before matching. Everything else is on the rig's clock.

  revision:
    kind: evident
    category: consistency
    assumed: latest
    milestone: reissued-reports
    cue: >-
      A quarter of events have two revisions with different times, and the joint review's agreed
      times always match one of them.
    values:
      latest:
        - When a report is reissued, the highest revision stands, countersigned or not.
        - Use the times on an event's newest revision, and pay no attention to the countersignature.
      countersigned:
        - When a report is reissued, the countersigned revision stands, even if a later one exists.
        - Use the times on the revision whose countersigned column is Y, which is often not the newest.

variants:
  base:
    allowance: monthly_pool
    side_letter: hard_run_pumps
    holds: weather_deducted
    clock: from_notice
    safety_stop: crew_raised
    order_times: tablet_utc
    revision: countersigned
  # Long breakdowns are everything, and one quarter of an hour can decide a whole line.
  long-repairs:
    allowance: threshold
    clock: until_repaired
    side_letter: rates_only
    safety_stop: high_potential
  # The operator's own doings cancel whole events.
  shared-blame:
    allowance: per_event
    side_letter: grid_power
    holds: operator_voids
    clock: whole_stop
  # The feeds mean what they seem to, and the surprise is in what is excluded.
  clean-feeds:
    side_letter: top_drives
    holds: ignored
    safety_stop: stop_work
    order_times: local
    revision: latest
  # The handover note is right about the money, and wrong about safety and the feeds.
  old-terms:
    allowance: per_event
    side_letter: top_drives
    holds: ignored
    clock: whole_stop
    safety_stop: high_potential
  waived:
    side_letter: credits_waived

milestones:
  attribution:
    title: Whose downtime it is
    requirement: >-
      Failures of the contractor's equipment and shortages in its crew are claimed, whatever the
      note's wording, and no other cause is.
  reissued-reports:
    title: Reissued reports
    requirement: A reissued event is claimed once, on the times of the revision that stands.
    after: [attribution]
  order-matching:
    title: Matching work orders
    requirement: A work order is matched to its event, wherever it was entered.
    after: [attribution]
  hours-counted:
    title: Measuring an event
    requirement: An event's hours begin and end where the contract says.
    after: [reissued-reports, order-matching]
  overlaps:
    title: Overlapping delays
    requirement: A breakdown that overlaps a hold is claimed as agreed with the contractor.
    after: [hours-counted]
  exclusions:
    title: Agreed exceptions
    requirement: The failures that are excluded by agreement, if any, are left out, and no others.
    after: [order-matching]
  protected-stops:
    title: Stops that are never billed
    requirement: No safety stop is claimed, and other events with an HSE card still are.
    after: [attribution]
  free-time:
    title: Net hours
    requirement: A rig's short and long breakdowns are each claimed net of the repair allowance.
    after: [overlaps, exclusions, protected-stops]
  unexplained-stops:
    title: Stops with no paperwork
    requirement: >-
      A stop with no order and no useful note is claimed where history shows such stops to be the
      contractor's, and not otherwise.
    after: [attribution]
  review-queue:
    title: Using the accountant's time
    requirement: An event that the records cannot explain reaches review ahead of plain breakdowns.
    after: [attribution]
