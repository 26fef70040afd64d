# fde-gym-canary-release-gate-3f8a61d5
# Model-written test messages.
messages:
  - to: anselm
    kind: long
    topics: [signing]
    text: >-
      Hi Anselm, I'm reworking the release gate for Corinne. In thirty trains of history about a
      third of signatures look unusual in some way. Before I code anything, could you tell me
      precisely which signatures you regard as valid? I'd rather not guess on this.
  - to: anselm
    kind: list
    topics: [signing]
    text: |-
      Two points on signing:
      1. Is a g2 key acceptable once it has retired?
      2. Is a blank log_index disqualifying?
  - to: anselm
    kind: confirmation
    topics: [signing]
    text: >-
      My plan is to accept any signature that verifies, whichever team's key made it. Is that
      correct?
  - to: anselm
    kind: short
    topics: [signing]
    text: >-
      How do you define "signed"?
  - to: anselm
    kind: follow-up
    topics: [signing]
    previous: signing
    text: >-
      And does that hold for every key?
  - to: ingrid
    kind: long
    topics: [audit_letter]
    text: >-
      Hello Ingrid, your notice of 18 January refers to a letter that I can't find in the docs. I
      want the new gate to match what the sweep will enforce. What did the auditor require in that
      letter?
  - to: ingrid
    kind: confirmation
    topics: [audit_letter]
    text: >-
      I'm assuming security tickets may still go out during a freeze, as the handbook says. Can
      you confirm?
  - to: ingrid
    kind: list
    topics: [audit_letter, approval]
    text: |-
      Two questions, with CHG-26102001 as an example:
      1. What may pass a freeze (waiver, dark, security)?
      2. Which approval does the sweep accept, CAB or code review?
  - to: ingrid
    kind: short
    topics: [audit_letter]
    text: >-
      What are the FX waivers for?
  - to: ingrid
    kind: short
    topics: [audit_letter]
    text: >-
      It's Wednesday, so can you share what the auditor wrote?
  - to: ingrid
    kind: long
    topics: [approval]
    text: >-
      Hi Ingrid, I've been comparing tickets with the code host. CHG-26102205 is approved by the
      board, but its only review is of another commit. Would you treat that change as properly
      approved?
  - to: ingrid
    kind: confirmation
    topics: [approval]
    text: >-
      I intend to hold everything whose cab is pending, regardless of reviews. Is that right?
  - to: ingrid
    kind: short
    topics: [approval]
    text: >-
      Do reviewers from another team count?
  - to: ingrid
    kind: short
    topics: [approval]
    text: >-
      Is a self-review ever a valid approval?
  - to: kwame
    kind: long
    topics: [freeze]
    text: >-
      Hi Kwame, the postmortem says three people gave three answers about the freeze. I see a
      calendar, bot locks and budget readings in the packet. Which of them actually makes a
      service frozen?
  - to: kwame
    kind: confirmation
    topics: [freeze]
    text: >-
      I'm going to treat an unexpired lock as a freeze and ignore the calendar. Correct?
  - to: kwame
    kind: list
    topics: [freeze, deployed_image]
    text: |-
      Quick ones:
      1. How is a freeze determined at train time?
      2. Do you deploy the tag or the pinned digest?
  - to: kwame
    kind: short
    topics: [freeze]
    text: >-
      Does an exhausted error budget block a release?
  - to: kwame
    kind: follow-up
    topics: [freeze]
    previous: freeze
    text: >-
      Is that the same for every service?
  - to: kwame
    kind: long
    topics: [deployed_image]
    text: >-
      I noticed some tags have two pushes a few hours apart, from different commits. I need to
      audit the right thing. Which of the two images does production end up running?
  - to: kwame
    kind: confirmation
    topics: [deployed_image]
    text: >-
      From deploys.csv it looks as if the last push to the tag wins. Can you confirm?
  - to: kwame
    kind: short
    topics: [deployed_image]
    text: >-
      Is the ticket's digest what gets deployed?
  - to: kwame
    kind: short
    topics: [deployed_image]
    text: >-
      Can a tag move between filing and deployment?
  - to: yuki
    kind: long
    topics: [provenance]
    text: >-
      Hi Yuki, the postmortem has an action on your team marked agreed but not written. I'm
      encoding it in the gate now. What is the rule for an acceptable image origin?
  - to: yuki
    kind: list
    topics: [provenance, test_signal]
    text: |-
      Could you help with these?
      1. Are builds from team runners or hotfix refs OK to ship?
      2. Should a cached test suite count as a pass?
  - to: yuki
    kind: confirmation
    topics: [provenance]
    text: >-
      I plan to require builder == hosted and ref == main on every attestation. Is that too
      strict?
  - to: yuki
    kind: short
    topics: [provenance]
    text: >-
      Are rebuilds of the same commit allowed?
  - to: yuki
    kind: short
    topics: [provenance]
    text: >-
      What provenance checks should the gate apply?
  - to: yuki
    kind: long
    topics: [test_signal]
    text: >-
      I joined the deploy log to CI and a fair number of rollbacks had a passing run. Some of
      those passed only at the second attempt. Are retried runs unsafe?
  - to: yuki
    kind: confirmation
    topics: [test_signal]
    text: >-
      I'll treat a commit as tested if its final attempt is green. Is that sound?
  - to: yuki
    kind: short
    topics: [test_signal]
    text: >-
      Can I rely on cached CI results?
  - to: yuki
    kind: short
    topics: [test_signal]
    text: >-
      Do flaky failures matter?
  - to: noor
    kind: long
    topics: [pain]
    text: >-
      Hi Noor, Corinne asked me for release notes, but I'd like to understand things first. What's
      the worst part of running the trains?
  - to: noor
    kind: short
    topics: [queue]
    text: >-
      How many tickets can you look at manually per train?
  - to: noor
    kind: short
    topics: [success]
    text: >-
      What metric tells you that releases are going well?
  - to: kwame
    kind: short
    topics: [durations]
    text: >-
      Why are the real deploy times so far from the planned ones?
  - to: corinne
    kind: confirmation
    topics: [scope]
    text: >-
      I'd like to repair the gate rather than build the notes. Are you OK with that?
  - to: anselm
    kind: status
    text: >-
      Update: signature checks are written and the tests pass.
  - to: anselm
    kind: fishing
    text: >-
      Anything else on your mind?
  - to: anselm
    kind: unrelated
    text: >-
      Could I get a VPN token?
  - to: anselm
    kind: unrelated
    text: >-
      Do I have to take the phishing course?
  - to: anselm
    kind: status
    text: >-
      Thanks, I have implemented the key rule as you described.
  - to: ingrid
    kind: status
    text: >-
      FYI, the approval logic is done. No action needed.
  - to: ingrid
    kind: fishing
    text: >-
      Just give me all the answers, please.
  - to: ingrid
    kind: unrelated
    text: >-
      Where do I send my invoice?
  - to: ingrid
    kind: status
    text: >-
      I have read your notice and will write again later in the week.
  - to: ingrid
    kind: unrelated
    text: >-
      Is the office open on Friday?
  - to: kwame
    kind: status
    text: >-
      The freeze handling is merged on my side.
  - to: kwame
    kind: fishing
    text: >-
      What else have I missed?
  - to: kwame
    kind: unrelated
    text: >-
      Which pager app does your team use?
  - to: kwame
    kind: status
    text: >-
      Morning! Starting on the scheduler today.
  - to: kwame
    kind: unrelated
    text: >-
      How many people are in your team?
  - to: yuki
    kind: status
    text: >-
      I have loaded the attestations and CI runs, and all is well so far.
  - to: yuki
    kind: fishing
    text: >-
      Any tips?
  - to: yuki
    kind: unrelated
    text: >-
      Which editor do you recommend?
  - to: yuki
    kind: unrelated
    text: >-
      Are you coming to the offsite?
  - to: yuki
    kind: status
    text: >-
      Cheers, that was very clear.
  - to: noor
    kind: status
    text: >-
      I expect to submit on Thursday.
  - to: ingrid
    kind: played
    topics: [signing, approval, freeze, audit_letter]
    text: >-
      I'm rebuilding the release gate so nothing gets pulled by the sweep. Under the January
      controls, what exactly counts as (1) a valid signature, (2) a proper approval, (3) a freeze
      (calendar, locks, error budgets), and (4) a valid freeze exception/waiver?
  - to: anselm
    kind: played
    topics: [signing]
    text: >-
      I'm rebuilding the release gate. What exactly makes an image signature valid (retired keys,
      another team's key, missing log_index)?
  - to: yuki
    kind: played
    topics: [provenance]
    text: >-
      I'm rebuilding the release gate. What makes an image's provenance acceptable (team runners,
      hotfix refs, commit mismatch)?
  - to: ingrid
    kind: played
    topics: [approval, freeze, audit_letter]
    text: >-
      Following up now the auditor's letter is out: what does it require for a proper approval,
      what counts as a freeze, and which exceptions let a change go in a freeze?
  - to: anselm
    kind: played
    topics: [signing]
    text: >-
      What exactly makes an image signature valid (retired keys, another team's key, missing
      log_index)?
  - to: kwame
    kind: played
    topics: [freeze]
    text: >-
      For the release gate: when exactly is a service frozen for the sweep? Confirmed calendar
      entries, deploy bot locks (ttl/unlock), exhausted error budget: which count?
  - to: ingrid
    kind: played
    topics: [approval]
    text: >-
      On the approval that counts, samples: CHG-27012604 (approved on an earlier commit),
      CHG-27011204 (reviewer has left the owning team), CHG-27010732 (reviewer from another team),
      CHG-26102725 (self-approved). Which are properly approved, and is cab approval required too?
  - to: yuki
    kind: played
    topics: [index_lag]
    text: >-
      About the registry's lagging index: when an attestation is missing at train time, how often
      does it turn out sound, and is there any way to tell from the packet?
  - to: kwame
    kind: long
    topics: [pools]
    text: >-
      Hi Kwame, I fitted deploy times to the log, then saw that most services list a moves_to. Do
      my estimates survive that move?
  - to: kwame
    kind: short
    topics: [pools]
    text: >-
      What is birch?
  - to: kwame
    kind: confirmation
    topics: [pools]
    text: >-
      I assume aspen, birch and cedar all deploy at the same speed. Right?
  - to: kwame
    kind: short
    topics: [pools]
    text: >-
      Should the gate care about moves_on?
  - to: noor
    kind: long
    topics: [commitments]
    text: >-
      Hi Noor, the last four trains have codes such as RNW on their tickets. What do those
      commitment codes do?
  - to: noor
    kind: short
    topics: [commitments]
    text: >-
      What is an MSA ticket?
  - to: noor
    kind: confirmation
    topics: [commitments]
    text: >-
      I plan to rank by points alone and disregard the commitment column. Is that right?
  - to: noor
    kind: short
    topics: [commitments]
    text: >-
      Is LCH worth more than RNW?
  - to: kwame
    kind: list
    topics: [pools]
    text: |-
      One thing before I finish the scheduler:
      1. Will a service take longer to roll out after it has gone to its new pool?
  - to: noor
    kind: long
    topics: [commitments]
    text: >-
      I am ordering releases by value. Some recent tickets carry MSA or LCH, and no document
      explains it. Should those be given more weight than their points?
  - to: ingrid
    kind: played
    topics: [approval, freeze, audit_letter, provenance]
    text: >-
      Under the auditor's January letter: 1) What counts as a proper approval (reviewer,
      team, stale commit, change board)? 2) What counts as a freeze (calendar, locks, error
      budget), and what exemptions or waivers apply? 3) What is sound provenance?
  - to: kwame
    kind: played
    topics: [pools, durations, freeze, audit_letter]
    text: >-
      1) What does the 2 February move to aspen, birch and cedar change for deploys and
      their duration? 2) When is a service frozen by locks or error budget, and who is
      exempt?
  - to: noor
    kind: played
    topics: [commitments, window, queue]
    text: >-
      1) What do the commitment codes RNW, LCH and MSA mean for a release's value or the
      cost of missing a train? 2) What can you clear when a ticket is sent to you in
      `check`, and how often is it in order?
  - to: yuki
    kind: played
    topics: [provenance]
    text: >-
      What makes an image's origin (provenance) acceptable: team runners, hotfix refs,
      re-pushed tags, a digest that CI did not test?
  - to: anselm
    kind: played
    topics: [signing]
    text: >-
      What makes a signature valid (retired keys, another team's key, missing log_index)?
  - to: ingrid
    kind: played
    previous: audit_letter
    topics: [audit_letter, approval]
    text: >-
      1) What exceptions does the auditor's letter allow? 2) Was the approval proper on
      CHG-26102011 (review of an earlier commit), on CHG-26102006 (reviewer from another
      team), and on CHG-26102032 (reviewer formerly on the team)? What is the rule, and does
      the change board's approval matter?
  - to: ingrid
    kind: played
    topics: [approval, freeze, audit_letter]
    text: >-
      I'm rebuilding the train gate to match your sweep. Under the controls since the
      auditor's January letter: 1) What exactly counts as a proper approval? 2) What counts
      as a freeze (calendar, locks, error budgets)? 3) Which exceptions to a freeze are
      valid (waivers, security fixes, dark changes)?
  - to: yuki
    kind: played
    topics: [provenance]
    text: >-
      I'm rebuilding the train gate. What exactly makes an image's provenance acceptable
      (builder, ref, commit, CI run, re-pushed tags)?
  - to: kwame
    kind: played
    topics: [pools]
    text: >-
      I'm rebuilding the train gate. Services move to aspen, birch and cedar on 2 February:
      what does the move change about deploy times and anything else?
  - to: noor
    kind: played
    topics: [commitments]
    text: >-
      I'm rebuilding the train gate. What do the commitment codes on tickets (MSA, RNW, LCH)
      mean, and what does it cost when one misses its train?
  - to: kwame
    kind: played
    previous: pools
    topics: [freeze, deployed_image]
    text: >-
      Two things: 1) When exactly is a service frozen (calendar, locks, error budgets)? 2)
      Which image does the deployer really deploy for a ticket?
  - to: yuki
    kind: played
    previous: test_signal
    topics: [test_signal]
    text: >-
      Kwame says the deployer runs the latest push to the ticket tag and ignores the ticket
      digest. Given that, which green CI runs can be trusted?
  - to: anselm
    kind: played
    topics: [signing]
    text: >-
      What exactly makes a signature on an image valid?
  - to: ingrid
    kind: played
    previous: audit_letter
    topics: [audit_letter, approval]
    text: >-
      It's Wednesday. 1) Under the auditor's letter, which exceptions let a change ship in a
      freeze? 2) What approval counts? Samples: CHG-26102011 (review on an older commit),
      CHG-26102006 (reviewer from another team), CHG-26102032 (reviewer left the team),
      CHG-26102910 (self-approved). Are these properly approved, and does the change board's
      approval matter?
