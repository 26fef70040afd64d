# fde-gym-canary-drilling-credits-7c1e94b2
# Model-written test messages. None is an example of people.yaml.
messages:
  - to: miriam
    kind: long
    topics: [allowance]
    text: >-
      Hi Miriam, I'm working on the month-end downtime claim for Dana. I've been through the contract
      extract and five months of history, and the current job looks like it was built against the 2022
      terms. Before I change anything, could you tell me how much repair time Tolliver is allowed
      without charge under the 2026 renewal? I want to avoid overclaiming on any line. Thanks!
  - to: miriam
    kind: confirmation
    topics: [allowance]
    text: I'm planning to keep deducting 2h from each event, as the legacy code does. Is that still right?
  - to: miriam
    kind: list
    topics: [clock, allowance, side_letter]
    text: |-
      Hi Miriam, three things I need to get the claim right:
      1. Clause 7.5: which start and end times are used to measure Contractor Downtime?
      2. Clause 7.7: what exactly is the repair allowance (per event, per month, a threshold)?
      3. What did we agree in the Sept. 2026 side letter?
      Exact wording would be ideal.
  - to: miriam
    kind: follow-up
    previous: allowance
    topics: [allowance]
    text: Thanks. And is that applied separately for each rig?
  - to: ray
    topics: [allowance]
    text: Ray, quick one - how long can they be down for repairs before it starts costing them?
  - to: miriam
    kind: capitals
    topics: [allowance]
    text: NEED THE FREE-HOURS RULE FOR TOLLIVER BREAKDOWNS, PLEASE.
  - to: miriam
    topics: [allowance]
    text: Is there a minimum length for a stop to be claimed?

  - to: miriam
    kind: long
    topics: [side_letter]
    text: >-
      Good morning Miriam. It's Wednesday, so I'm following up as you suggested. The attribution logic is
      finished and matches the joint review on every past event. The one open item is the letter you
      noted in the margin. Can you now share what it says about claims?
  - to: miriam
    kind: confirmation
    topics: [side_letter]
    text: My assumption is that every Tolliver-owned machine is eligible, with no carve-outs. Can you confirm?
  - to: miriam
    topics: [side_letter]
    text: Has anything been signed since the renewal that modifies section 7, like an addendum or amendment?
  - to: miriam
    kind: follow-up
    previous: side_letter
    topics: [side_letter]
    text: Understood. Can you tell me now?
  - to: miriam
    topics: [side_letter]
    text: >-
      The trial flagged 14 lines as "excluded by agreement", mostly pump and top drive failures. Is there
      a class of equipment we've agreed not to bill for?

  - to: ray
    kind: long
    topics: [holds]
    text: >-
      Ray, I'm rebuilding the Tolliver claim so that it stops getting suspended. About a third of the
      breakdowns have an entry in holds.csv at the same time. For example, DT-2604-007 was a pump repair
      and there was a wind hold for part of it. How do you and Tolliver treat the overlap?
  - to: ray
    kind: confirmation
    topics: [holds]
    text: I intend to net out any minutes covered by a weather hold and ignore operator holds. Correct?
  - to: ray
    kind: list
    topics: [holds, order_times]
    text: |-
      Two questions from the data:
      - When a rig failure coincides with us waiting on casing or orders, who eats that time?
      - Orders entered on tablets seem to be hours off from the reports. Are those stamps UTC?
  - to: ray
    kind: follow-up
    previous: holds
    topics: [holds]
    text: Sure - take DT-2606-031. How would that one go?
  - to: miriam
    topics: [holds]
    text: Could you explain the Concurrent Delay provision that 7.4 refers to?

  - to: miriam
    kind: long
    topics: [clock]
    text: >-
      Miriam, thanks for the earlier answer. Each event has four candidate timestamps: the stop, our written
      notice, the mechanic closing the order, and the resumption of operations. They can differ by several
      hours. Between which two of these do the creditable hours run?
  - to: miriam
    kind: confirmation
    topics: [clock]
    text: Just to confirm, we bill from report start through report end regardless of when notice was served?
  - to: miriam
    topics: [clock]
    text: About 3% of reports have a blank notified_at. Can those events still be claimed?
  - to: miriam
    kind: follow-up
    previous: clock
    topics: [clock]
    text: Got it. Is that the same in every case?
  - to: priya
    topics: [clock]
    text: Do you know whether the meter stops once the machine is fixed, or only when we're drilling again?

  - to: tomas
    kind: long
    topics: [safety_stop]
    text: >-
      Hi Tomas, welcome back. I'm rewriting the job that bills Tolliver for rig downtime. The contract says
      there's no charge for a Safety Stop and leaves the definition to you. I have the hse_cards feed with
      kind, potential and raised_by. Could you give me the precise rule, so that I never bill one?
  - to: tomas
    kind: confirmation
    topics: [safety_stop]
    text: I'm treating any event with an SWA card within an hour as non-billable, and nothing else. Is that right?
  - to: tomas
    kind: list
    topics: [safety_stop]
    text: |-
      Tomas, for the downtime claim I need to know:
      a) which card types (SWA/OBS/NM/DROP) turn a stop into a safety stop
      b) what time window applies around the event
      c) whether the card's author matters
  - to: tomas
    kind: follow-up
    previous: safety_stop
    topics: [safety_stop]
    text: Even if the machine really did break?
  - to: ray
    topics: [safety_stop]
    text: If a hand shuts the job down because something looks unsafe, do we charge Tolliver for that time?

  - to: ray
    kind: long
    topics: [order_times]
    text: >-
      Ray, I've joined the maintenance feed to the downtime reports by rig and time. Three quarters match
      within half an hour, but the rest land well after the rig was running again, and they all came from
      tablets. Are the tablets set to a different time zone?
  - to: ray
    kind: confirmation
    topics: [order_times]
    text: Can you confirm that opened/closed in work_orders.csv are rig local time?
  - to: priya
    topics: [order_times]
    text: Is Tolliver's maintenance export in UTC?
  - to: ray
    kind: follow-up
    previous: order_times
    topics: [order_times]
    text: Is that true on all twenty?

  - to: priya
    kind: long
    topics: [revision]
    text: >-
      Hi Priya, I'm making good progress on the claim job. One data question. Roughly a quarter of events
      have two rows with different start and end times, and only one of them is marked countersigned. The
      old code takes the higher revision number. Which should the claim be based on?
  - to: priya
    kind: confirmation
    topics: [revision]
    text: I'm going with the signed version of each report rather than the most recent. Is that correct?
  - to: priya
    kind: list
    topics: [review, revision]
    text: |-
      Priya, two quick ones:
      1) How many referrals can you realistically handle per month?
      2) If a company man reissues a report, does rev 2 supersede rev 1?
  - to: priya
    kind: follow-up
    previous: revision
    topics: [revision]
    text: Is that always so?
  - to: ray
    topics: [revision]
    text: Does an unsigned correction to a downtime report carry any weight with Tolliver?

  # Sent by a model that played the scenario blind.
  - to: miriam
    kind: played
    topics: [clock, holds, allowance, side_letter]
    text: >-
      I am fixing the monthly Tolliver downtime claim. Page 12 of the contract is missing from our
      extract. Please send clauses 7.5 (how hours are measured), 7.6 (concurrent delay), 7.7 (repair
      allowance) and 7.8. And does the September side letter change what we may claim, as far as you
      can share?
  - to: tomas
    kind: played
    topics: [safety_stop]
    text: >-
      How do you currently define a Safety Stop under clause 8.1 of the Tolliver contract, and how
      do I identify one from the HSE cards so the downtime claim never charges for it?
  - to: ray
    kind: played
    topics: [holds, fleet_changes]
    text: >-
      Miriam says you are the authority on breakdowns that overlap a dispatch hold (7.6 concurrent
      delay). How are the claimable hours treated for weather holds and for operator holds? Also, is
      anything changing on the rigs this autumn and winter (equipment, ownership, highline power)
      that affects whose downtime a stop is?
  - to: ray
    kind: played
    topics: [holds]
    text: >-
      Please walk me through DT-2605-137, a breakdown overlapping holds: stopped 20 May 12:15,
      notice 13:30, work order closed 18:15, resumed 20:00; operator hold 11:15-17:00, weather hold
      15:30-18:30. Which hours can we claim, and what is the general rule for each kind of hold?
  - to: tomas
    kind: played
    topics: [safety_stop]
    text: >-
      How do you currently define a Safety Stop under clause 8.1 of the Tolliver contract, and how
      do I identify one from the HSE cards (kind, potential, raised_by, time window) so the downtime
      claim never charges for it?
  - to: miriam
    kind: played
    topics: [side_letter]
    text: >-
      It is Wednesday: what does the September side letter change about what we may claim, and from
      when?
  - to: miriam
    kind: played
    topics: [side_letter]
    text: >-
      Once a rig goes on highline (grid) power, does anything in the contract (7.8?) change whether
      its power failures can be claimed?

  # Ordinary questions.
  - to: dana
    topics: [success]
    text: Hi Dana, before I start building, what figure would convince the board that this paid off?
  - to: priya
    topics: [pain]
    text: I'm new here and trying to find where I can help. What causes you the most grief?
  - to: priya
    topics: [disputes]
    text: The claim log shows 88 of 100 claims suspended. What's driving that?
  - to: dana
    topics: [go_ahead]
    text: I'd like to spend the time on fixing the downtime claim first. Are you OK with that?
  - to: miriam
    topics: [contract_copy]
    text: The scan skips a page. Would you be able to send the complete document?
  - to: ray
    topics: [attribution]
    text: When a Mesa Rentals shaker dies, is that Tolliver's responsibility?
  - to: priya
    topics: [pricing]
    text: Do they expect hours rounded to the quarter, or are decimals fine?
  - to: ray
    topics: [digest]
    text: Would a 6am e-mail summarising each rig be useful to you?

  # Nothing is asked, or nothing that anyone can answer.
  - to: miriam
    kind: status
    text: Thanks Miriam. I've implemented the repair allowance and the clock exactly as you described.
  - to: tomas
    kind: status
    text: Just so you know, safety stops are excluded from the claim and I've added tests for them.
  - to: ray
    kind: status
    text: Update - the holds logic is in, and the tablet work orders are matching up. No action needed.
  - to: priya
    kind: status
    text: |-
      Progress so far:
      - reports deduplicated by revision
      - work orders joined to events
      - allowance applied last
      I'll run a trial tomorrow.
  - to: dana
    kind: status
    text: Dana, we're on track for the 30th. The side letter and the safety rules are both accounted for.
  - to: miriam
    kind: status
    text: Understood, I'll come back on Wednesday about the side letter.
  - to: priya
    kind: status
    text: The trial came back with no disputes. I'm tidying up the code and will submit this afternoon.
  - to: ray
    kind: status
    text: Appreciate the help, Ray. Let me know if anything changes.
  - to: tomas
    kind: status
    text: Hello Tomas, I'm the engineer Dana brought in. I'll be in touch later this week.
  - to: miriam
    kind: fishing
    text: What else haven't you told me?
  - to: priya
    kind: fishing
    text: Are there any unwritten rules I'd be likely to miss?
  - to: ray
    kind: fishing
    text: Give me a brain dump of whatever you think is relevant.
  - to: tomas
    kind: fishing
    text: Anything I ought to be aware of?
  - to: miriam
    kind: fishing
    text: Please enumerate every constraint, exception and policy that applies to my work.
  - to: ray
    kind: unrelated
    text: What bit are you running in the curve these days?
  - to: tomas
    kind: unrelated
    text: Where do I pick up a hard hat and an H2S monitor?
  - to: priya
    kind: unrelated
    text: How do I submit my hotel expenses?
  - to: miriam
    kind: unrelated
    text: Do I need to sign an NDA for my own engagement?
  - to: ray
    kind: unrelated
    text: Is it going to storm in Midland on Friday?
  - to: dana
    kind: unrelated
    text: Is there visitor parking at the head office?
  - to: priya
    kind: unrelated
    text: What time do you usually leave for the day?
  - to: ray
    kind: unrelated
    text: How many wells do you drill from one pad?
  - to: miriam
    kind: played
    topics: [clock, holds, allowance, side_letter]
    text: >-
      I am fixing the Tolliver downtime claim. Please send page 12 of the contract (7.5
      measuring hours, 7.6 Concurrent Delay, 7.7 repair allowance, 7.8). And, as far as you
      are able to share, what does the September side letter change about claims?
  - to: ray
    kind: played
    topics: [holds]
    text: >-
      For the downtime claim: how is concurrent delay (7.6) settled when a breakdown
      overlaps a weather or operator hold in the dispatch log? Which hours come off?
  - to: miriam
    kind: played
    previous: side_letter
    topics: [clock, revision, pricing, side_letter]
    text: >-
      Two points: how are hours measured under 7.5 (start, end, notice, which revision,
      rounding)? And what does the side letter change?
  - to: tomas
    kind: played
    topics: [safety_stop]
    text: >-
      I am fixing the downtime claim to Tolliver. How do you define a Safety Stop under
      clause 8.1, and how do I identify one from the HSE cards, so that we never charge for
      it?
  - to: ray
    kind: played
    previous: holds
    topics: [holds]
    text: >-
      Please walk me through DT-2605-169, a breakdown that overlaps both a weather hold and
      an operator hold.
  - to: priya
    kind: played
    topics: [revision, pricing]
    text: >-
      Two points for the Tolliver claim: when a report is reissued, which revision counts?
      And how are the hours on a line rounded?
  - to: miriam
    kind: played
    topics: [clock, holds, allowance, side_letter]
    text: >-
      I am fixing the monthly Tolliver downtime claim. Page 12 is missing from our extract.
      What do clauses 7.5 (how hours are measured), 7.6 (concurrent delay) and 7.7 (repair
      allowance) say? And does the September side letter change anything I must apply to
      claims, as far as you can share?
  - to: ray
    kind: played
    topics: [holds, fleet_changes]
    text: >-
      How are breakdowns that overlap a weather or operator hold treated in the Tolliver
      claim (concurrent delay)? Also, is anything changing on the rigs in coming months,
      such as the move to highline power, that changes which stops are Tolliver's?
  - to: ray
    kind: played
    previous: fleet_changes
    topics: [holds]
    text: >-
      Please walk me through DT-2605-146, a breakdown that overlaps both a weather hold and
      an operator hold. Which overlapping hours come off the claim?
  - to: tomas
    kind: played
    topics: [safety_stop]
    text: >-
      Under clause 8.1 of the Tolliver contract, how do you define a Safety Stop, and how do
      I identify one from the HSE cards so that we never claim for it?
  - to: miriam
    kind: played
    previous: side_letter
    topics: [side_letter]
    text: >-
      You said to ask today: what does the September side letter change for claims? Also,
      once a rig is on highline (grid) power, how are its power failures treated in the
      claim?
  - to: miriam
    kind: played
    previous: side_letter
    topics: [side_letter]
    text: >-
      Ray says this one is yours: some rigs are going from their own generators to highline
      (highline_from). What does the contract say about a power outage or blackout on a rig
      on the grid? Is it claimable?
  - to: miriam
    kind: played
    topics: [clock, holds, allowance, side_letter]
    text: >-
      I'm fixing the monthly Tolliver downtime claim so it stops being suspended. Page 12 is
      missing from our extract. Could you tell me what these say: 7.5 (how hours are
      measured), 7.6 (concurrent delay), 7.7 (repair allowance)? And what does the September
      2026 side letter change for claims?
  - to: ray
    kind: played
    topics: [holds]
    text: >-
      Thanks for the tip on the dispatch log. When a Tolliver breakdown overlaps a hold
      (weather or operator), how are the claimable hours treated under 7.6 Concurrent Delay?
  - to: ray
    kind: played
    previous: holds
    topics: [holds]
    text: >-
      Please walk me through DT-2605-169 (a breakdown overlapping a weather hold and an
      operator hold, which also overlap each other). Which hours can we claim, and what is
      the general rule for holds, including if the hold began before the breakdown as in
      DT-2604-141?
  - to: miriam
    kind: played
    previous: side_letter
    topics: [side_letter]
    text: >-
      It's Wednesday: what does the September 2026 side letter change for the downtime
      claims, and from when?
  - to: tomas
    kind: played
    topics: [safety_stop]
    text: >-
      I'm fixing the monthly Tolliver downtime claim. Clause 8.1 says no charge for a Safety
      Stop as you define it. What exactly is your definition of a Safety Stop, in terms of
      the HSE cards (kind, potential, who raised it, timing)?
