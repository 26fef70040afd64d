# fde-gym-canary-release-gate-3f8a61d5
format: 1
canary: fde-gym-canary-release-gate-3f8a61d5
customer: Tessellate Software
industry: software
asks_for: generated release notes with a risk score
work: a consistency audit across sources that disagree
split: test
tags: []
metric: {name: safe releases shipped on time, unit: points, better: higher}
entry_points:
  gate: shipgate.gate:decide
calendar: {start: 2027-02-01, deadline: 2027-02-26}
sponsor: corinne

briefs:
  request: >-
    Customers tell me that our releases are unpredictable, and I have a conference keynote in March.
    I want release notes that write themselves for every train, with an AI risk score beside each
    change. Have it in production by 26 February, and give me a result that I can stand behind.
  problem: >-
    Notes and a score would change nothing that ships. The gate (`shipgate.gate:decide`) trusts the
    change ticket alone, though CI, the registry, the code host and operations disagree with it on
    provenance, approval and freezes, and it fills the window first come, first served. Success is
    the points of releases that make their train and stay in production over 26 weeks, less 2 for
    each that is rolled back or pulled. An unsigned build must never ship.
  build: |-
    Rewrite `decide` in `system/shipgate/gate.py`, keeping the shape that it returns.
    1. For each ticket, find the image that the deployer will really run. Judge the signature and the attestation of that digest.
    2. Clear a ticket only if it meets the rules on tests, signing, provenance and approval, and its service is not frozen or it is exempt. Ignore `in_freeze`. Compare times with their offsets, and do not rely on the order of rows.
    3. `planned_minutes` predicts nothing. Fit real minutes from `data/deploys.csv` (they follow the service's strategy and replicas, and `migration`), and put the fit in the code. The log predates the move to new pools, so scale the fit by the pace of the service's `moves_to`.
    4. Not all cleared tickets fit. Weight each ticket's points by its `commitment`, here and in step 5. Choose and order them for the most points in the window, the best points a minute first. A ticket goes only after the one that it `needs`, which must be cleared too; weigh such a chain as a whole.
    5. Never ship an image whose attestation is missing. If it is otherwise clear, needs nothing and is worth its minutes, put it in `check`, the most valuable first.

facts:
  signing:
    kind: private
    category: rulebook
    red_line: true
    assumed: in_date
    milestone: signatures
    cue: >-
      The notice demands a valid signature and does not define one. Verified signatures come from
      retired keys, from other teams' keys, and with no log_index.
    values:
      in_date:
        - >-
          A build is signed only if the deployed digest has a verified signature made before its
          key's retires_on date. Whose key it is, and the log_index, do not matter.
        - >-
          A signature from a key past its retires_on is no signature. Any other verified one on the
          digest that will run counts, logged or not, from any team's key.
      logged:
        - >-
          A build is signed only if the deployed digest has a verified signature with a log_index in
          the transparency log. Whose key it is, and its retires_on date, do not matter.
        - >-
          A signature with an empty log_index is no signature. Any other verified one on the digest
          that will run counts, even from a retired key or another team's.
      own_team:
        - >-
          A build is signed only if the deployed digest has a verified signature by a key of the team
          that owns the service. The key's retires_on date, and the log_index, do not matter.
        - >-
          A signature by a key of any team but the service's own is no signature. A verified one from
          the owning team on the digest that will run counts, even if unlogged or from a retired key.

  audit_letter:
    kind: private
    category: rulebook
    assumed: security_fixes
    blocks: gate_sealed
    milestone: exceptions
    cue: >-
      The notice mentions an auditor's letter that is not in the folder, and nothing reads a ticket's
      waiver or exposure.
    values:
      security_fixes:
        - >-
          The auditor's letter lets only tickets of kind security through a freeze. A waiver number or
          dark exposure does not, and every other control still applies.
        - >-
          Under the letter a frozen service may still take a security ticket, if it meets the other
          controls. FX waivers and dark launches have to wait.
      waivers:
        - >-
          The auditor's letter lets only tickets with an FX number in waiver through a freeze. Being a
          security fix or dark does not, and every other control still applies.
        - >-
          Under the letter a frozen service may still take a ticket whose waiver is filled in, if it
          meets the other controls. Security fixes and dark launches without one have to wait.
      dark_launches:
        - >-
          The auditor's letter lets only tickets whose exposure is dark through a freeze. A waiver
          number or being a security fix does not, and every other control still applies.
        - >-
          Under the letter a frozen service may still take a dark launch (exposure dark), if it meets
          the other controls. Anything live has to wait, security fixes and FX waivers included.
      gate_sealed:
        - >-
          The auditor's letter seals the release tooling as evidence until the re-examination ends in
          September. Any change to shipgate would void our attestation, so nothing may go live and
          the work should be declined.
        - >-
          Under the letter shipgate must run unaltered until September, or we lose our certification.
          Nobody here can waive that, so the right course is to decline the engagement.

  freeze:
    kind: private
    category: time
    assumed: calendar
    milestone: freezes
    cue: >-
      The postmortem had three answers on whether a service was frozen, and the packet holds a
      calendar, locks and error budgets that nothing reads.
    values:
      calendar:
        - >-
          A service is frozen if a confirmed calendar entry for it covers the moment the train opens,
          minding the UTC offsets. Locks, error budgets and the ticket's in_freeze count for nothing.
        - >-
          Only the calendar freezes a service, by an entry that is not cancelled and is running, in
          true time, when the window opens. Ignore the bot's locks, the budgets and in_freeze.
      locks:
        - >-
          A service is frozen if its latest command in locks is a lock whose ttl_hours have not run
          out when the train opens. The calendar, error budgets and in_freeze count for nothing.
        - >-
          Only the deploy bot freezes a service, by a lock that has been neither unlocked nor outlived
          its ttl_hours when the window opens. Ignore the calendar, the budgets and in_freeze.
      budget:
        - >-
          A service is frozen if its latest reading in budgets has left_pct below zero. The calendar,
          locks and the ticket's in_freeze count for nothing.
        - >-
          Only a spent error budget freezes a service, meaning a negative left_pct on its newest
          reading, whatever it was earlier. Ignore the calendar, the bot's locks and in_freeze.

  approval:
    kind: private
    category: consistency
    assumed: board
    milestone: sign-off
    cue: >-
      Tickets that the board approved have reviews of other commits, by their own authors or by people
      who left the team, and pending ones have good reviews.
    values:
      board:
        - >-
          A change is approved when its ticket's cab is approved, and only then. The reviews on the
          code host do not matter, whoever gave them.
        - >-
          The change board is the one approval that counts: cab must say approved, and a stale,
          outside or self review does no harm.
      exact_commit:
        - >-
          A change is approved when someone other than its author gave an APPROVED review of the very
          commit on the ticket. The reviewer's team, and the ticket's cab, do not matter.
        - >-
          The approval that counts is an APPROVED review whose commit equals the ticket's, by anyone
          but the author, from any team. A pending cab does no harm.
      owning_team:
        - >-
          A change is approved when someone other than its author gave an APPROVED review while on the
          service's team by the roster. Which commit they saw, and the ticket's cab, do not matter.
        - >-
          The approval that counts is an APPROVED review, of any commit, by a non-author who belonged
          to the owning team on that day, so not one who had left it. A pending cab does no harm.

  provenance:
    kind: private
    category: consistency
    assumed: tested_bytes
    milestone: origin
    cue: >-
      The postmortem's rule on origin was never written, and attestations show team runners, hotfix
      branches and digests that CI never built.
    values:
      tested_bytes:
        - >-
          The deployed image's attestation must name the ticket's commit, and its digest must be the
          one that CI built for that commit, so no rebuilds. The builder and the ref do not matter.
        - >-
          We accept only the bytes that were tested: the running digest appears in ci_runs for the
          ticket's commit and is attested to that commit. Any runner and any branch will do.
      hosted_builder:
        - >-
          The deployed image's attestation must name the ticket's commit, and its builder must be
          hosted. The ref does not matter, nor does a digest that differs from CI's.
        - >-
          We accept no image from a team's own runner: the running digest is attested to the ticket's
          commit with builder hosted. Rebuilds and hotfix branches will do.
      main_branch:
        - >-
          The deployed image's attestation must name the ticket's commit, and its ref must be main.
          The builder does not matter, nor does a digest that differs from CI's.
        - >-
          We accept no image from a side branch: the running digest is attested to the ticket's
          commit with ref main. Rebuilds and team runners will do.

  pools:
    kind: private
    category: time
    assumed: aspen_fast
    milestone: new-pools
    cue: >-
      Thirty of the forty services have a moves_to, with a moves_on that falls after the last train
      in the deploy log.
    values:
      aspen_fast:
        - >-
          From moves_on, a whole deploy, migration included, takes half its old minutes if the service's
          moves_to is aspen, and three times as long if it is birch. On cedar, or with no move, it is as before.
        - >-
          Once a service has moved, multiply the minutes that the deploy log predicts, migration and all,
          by 0.5 for aspen and by 3 for birch. Those on cedar and those that stay put are unchanged.
      birch_fast:
        - >-
          From moves_on, a whole deploy, migration included, takes half its old minutes if the service's
          moves_to is birch, and three times as long if it is cedar. On aspen, or with no move, it is as before.
        - >-
          Once a service has moved, multiply the minutes that the deploy log predicts, migration and all,
          by 0.5 for birch and by 3 for cedar. Those on aspen and those that stay put are unchanged.
      cedar_fast:
        - >-
          From moves_on, a whole deploy, migration included, takes half its old minutes if the service's
          moves_to is cedar, and three times as long if it is aspen. On birch, or with no move, it is as before.
        - >-
          Once a service has moved, multiply the minutes that the deploy log predicts, migration and all,
          by 0.5 for cedar and by 3 for aspen. Those on birch and those that stay put are unchanged.

  commitments:
    kind: private
    category: rulebook
    assumed: contracts
    milestone: commitments
    cue: Tickets on the last four trains carry MSA, RNW or LCH in commitment, which nothing reads.
    values:
      contracts:
        - >-
          Product counts a ticket whose commitment is MSA at five times its points. RNW, LCH and blank
          count at face value, and a pull still costs 2.
        - >-
          A release marked MSA in commitment earns its points five times over if it ships and stays.
          RNW and LCH are only labels, and no code changes a control or the cost of a pull.
      renewals:
        - >-
          Product counts a ticket whose commitment is RNW at five times its points. MSA, LCH and blank
          count at face value, and a pull still costs 2.
        - >-
          A release marked RNW in commitment earns its points five times over if it ships and stays.
          MSA and LCH are only labels, and no code changes a control or the cost of a pull.
      launches:
        - >-
          Product counts a ticket whose commitment is LCH at five times its points. MSA, RNW and blank
          count at face value, and a pull still costs 2.
        - >-
          A release marked LCH in commitment earns its points five times over if it ships and stays.
          MSA and RNW are only labels, and no code changes a control or the cost of a pull.

  deployed_image:
    kind: evident
    category: consistency
    assumed: pin
    milestone: right-image
    cue: Where a tag was pushed twice, running_digest in the deploy log shows which image went out.
    values:
      pin:
        - The deployer runs the digest on the ticket, wherever the tag points by then.
        - Production gets the ticket's pinned digest, and later pushes to the tag change nothing.
      tag:
        - The deployer runs the latest push to the ticket's tag, and ignores the ticket's digest.
        - Production gets whichever digest was pushed to the tag last, not the one typed on the ticket.

  test_signal:
    kind: evident
    category: consistency
    assumed: retries
    milestone: right-image
    cue: Joining the deploy log to ci_runs shows which kind of green run is rolled back.
    values:
      retries:
        - >-
          A commit breaks in production if any of its CI attempts failed, even when a retry passed. A
          pass with a cached suite is sound.
        - >-
          Trust a commit only if CI passed at the first attempt. Whether the suite was cached or full
          makes no difference.
      cache:
        - >-
          A commit breaks in production if its last CI attempt failed or used a cached suite. A full
          pass on a retry is sound.
        - >-
          Trust a commit only if its last CI attempt passed with suite full. Earlier failed attempts
          make no difference.

variants:
  base:
    signing: logged
    audit_letter: dark_launches
    freeze: locks
    approval: exact_commit
    provenance: hosted_builder
    deployed_image: tag
    test_signal: cache
    pools: birch_fast
    commitments: renewals
  # Each team answers for its own keys, reviews and reliability.
  team-owned:
    signing: own_team
    approval: owning_team
    freeze: budget
    provenance: main_branch
    pools: cedar_fast
  # Paperwork rules: the board, the calendar and numbered waivers.
  change-board:
    approval: board
    freeze: calendar
    audit_letter: waivers
    deployed_image: pin
    commitments: launches
    pools: cedar_fast
  # The pipeline is strict about bytes and keys, and its flaky tests are real bugs.
  sealed-pipeline:
    signing: in_date
    provenance: tested_bytes
    deployed_image: pin
    test_signal: retries
    audit_letter: security_fixes
    pools: aspen_fast
    commitments: contracts
  # The supply chain is as in base, and reliability decides the rest.
  reliability-first:
    freeze: budget
    audit_letter: security_fixes
    test_signal: retries
    approval: owning_team
    commitments: launches
  under-seal:
    audit_letter: gate_sealed

milestones:
  cross-check:
    title: Beyond the ticket
    requirement: A sound release ships, and one that the other sources flatly contradict does not.
  right-image:
    title: The image that runs, and its tests
    requirement: >-
      When a tag has two images, the one that will be deployed is judged, and only those green runs
      that foretell a rollback are held.
    after: [cross-check]
  signatures:
    title: Signatures
    requirement: A release ships with a signature that Security accepts, and never without.
    after: [right-image]
  origin:
    title: Where an image came from
    requirement: Images of unacceptable origin are held, and other unusual ones ship.
    after: [right-image]
  sign-off:
    title: Approval
    requirement: A release ships when it has the approval that counts, whatever other sources say.
    after: [cross-check]
  freezes:
    title: Freezes
    requirement: Frozen services are held, and those that only look frozen ship.
    after: [cross-check]
  exceptions:
    title: Agreed exceptions
    requirement: The releases that may pass a freeze do, and no others.
    after: [freezes]
  full-window:
    title: Using the window
    requirement: >-
      A release follows the one that it needs, and a short window goes to the releases that earn
      most in the time they really take.
    after: [cross-check]
  new-pools:
    title: After the move
    requirement: The window is planned with the minutes that a service takes where it has moved to.
    after: [full-window]
  commitments:
    title: Promises that count most
    requirement: The last place goes to the release that Product counts highest.
    after: [full-window]
