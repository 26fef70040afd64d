# fde-gym-canary-payment-retries-4be07a53
# Model-written test messages, kept apart from the examples.
messages:
  - to: marisol
    kind: long
    topics: [desk_tag]
    text: >-
      Hi Marisol, I'm rebuilding the nightly retry job and want to be sure it never bills anyone
      twice. In events.csv about a quarter of invoices carry a tag, for example INV-261002-04. Could
      you tell me what each of the three tag values signifies? Thanks in advance.
  - to: marisol
    kind: confirmation
    topics: [desk_tag]
    text: >-
      My working assumption is that MAN marks a payment keyed in by hand, and that ARR and OFF are
      harmless. Is that correct?
  - to: marisol
    kind: list
    topics: [desk_tag, desk_capacity]
    text: |-
      Two questions about your team:
      1. When an agent takes a card payment over the phone, which tag ends up on the invoice?
      2. How many hand-offs per day can you realistically call?
  - to: marisol
    kind: follow-up
    previous: desk_tag
    topics: [desk_tag]
    text: "Sure: INV-261105-07 is one. Can you check it?"
  - to: marisol
    kind: short
    topics: [desk_tag]
    text: Can I keep retrying invoices tagged ARR?
  - to: kenji
    kind: long
    topics: [retry_cap]
    text: >-
      Hi Kenji, Odile asked for three retries on consecutive nights. Finance's notes show EXCESS
      penalties since August, and the only limit I can find is Meridew's. What is the maximum number
      of reattempts under the Halden agreement, and over what window?
  - to: kenji
    kind: list
    topics: [final_code, retry_cap, paydays]
    text: |-
      Kenji, I need three things for the scheduler:
      1. The full list of decline codes that we must not reattempt.
      2. What exactly counts as an EXCESS retry?
      3. Which days work best for insufficient-funds retries?
  - to: kenji
    kind: confirmation
    topics: [retry_cap]
    text: >-
      I plan on at most four attempts per invoice, two days apart. Would that stay inside the bank's
      limits?
  - to: kenji
    kind: follow-up
    previous: retry_cap
    topics: [retry_cap]
    text: Thanks. Is that a rolling window?
  - to: kenji
    kind: short
    topics: [retry_cap]
    text: It's Wednesday now. What did Halden say about the retry cap?
  - to: kenji
    kind: long
    topics: [final_code]
    text: >-
      The job skips 41, 43 and 46, yet the statement still has NO-RETRY lines. That suggests the
      list in codes.py is short of something. Which other codes does the acquirer class as
      non-retryable?
  - to: kenji
    kind: confirmation
    topics: [final_code]
    text: I intend to treat 59 as a hard decline and 57 and 62 as soft. Can you confirm?
  - to: kenji
    kind: short
    topics: [final_code]
    text: Is 62 a do-not-retry code?
  - to: kenji
    kind: list
    topics: [final_code, fees]
    text: |-
      Quick checks:
      - Which declines are permanent as far as Halden is concerned?
      - What do we pay for each attempt?
  - to: kenji
    kind: long
    topics: [paydays]
    text: >-
      I split the console retries by weekday, and code 51 approvals look far higher at the end of
      the week. Before I fit a schedule to noise: do you know when members tend to have funds?
  - to: kenji
    kind: confirmation
    topics: [paydays]
    text: Am I right that prepaid cards get topped up on different days from debit cards?
  - to: kenji
    kind: short
    topics: [paydays]
    text: Best timing for NSF retries on code 51?
  - to: kenji
    kind: short
    topics: [paydays]
    text: Should I line retries up with paydays such as the 1st and 15th?
  - to: theo
    kind: long
    topics: [grace]
    text: >-
      Hi Theo, the close notes say that billing returns payments that arrive after a membership
      lapses, and the notice mentions a grace period without a number. How many days after the
      failure does the lapse happen? I'd like to schedule within it.
  - to: theo
    kind: list
    topics: [grace, search_lag, state]
    text: |-
      Theo, a few platform questions:
      1. How long does an invoice stay collectable?
      2. After a timeout, how long before lookup is authoritative?
      3. Is STATE_DIR kept across restarts?
  - to: theo
    kind: confirmation
    topics: [grace]
    text: >-
      I'm assuming a 30-day grace window for everybody, per the runbook. Is that still accurate?
  - to: theo
    kind: follow-up
    previous: grace
    topics: [grace]
    text: Is that inclusive?
  - to: theo
    kind: short
    topics: [grace]
    text: Do long-standing members get more time before they lapse?
  - to: theo
    kind: long
    topics: [search_lag]
    text: >-
      In timeouts.csv some charges that were in the bank deposit were not found for several days. I
      want to avoid charging those again. What is the longest that a successful charge can stay
      invisible to lookup?
  - to: theo
    kind: confirmation
    topics: [search_lag]
    text: If lookup says not_found the day after a TO, I'll retry. Is that safe?
  - to: theo
    kind: short
    topics: [search_lag]
    text: Does the lookup endpoint lag?
  - to: theo
    kind: list
    topics: [search_lag, keys]
    text: |-
      On the gateway:
      1. How do I resolve a charge whose outcome is unknown after a timeout?
      2. When do idempotency keys expire?
  - to: anneke
    kind: long
    topics: [backup_card]
    text: >-
      Dear Anneke, roughly half of the failed renewals have a second card on file, which the job has
      never used. It could recover a good deal. Under what conditions do our terms let us charge it
      without asking the member?
  - to: anneke
    kind: list
    topics: [backup_card, cancellation]
    text: |-
      Two legal points, please:
      1. Are we authorised to bill the backup card when the primary fails?
      2. If a member cancels while an invoice is open, may we go on collecting it?
  - to: anneke
    kind: confirmation
    topics: [backup_card]
    text: I propose using the backup card only when backup_holder is self. Is that the right test?
  - to: anneke
    kind: follow-up
    previous: backup_card
    topics: [backup_card]
    text: Kenji has given me the codes. Can you answer now?
  - to: anneke
    kind: short
    topics: [backup_card]
    text: Did members on the 2022 terms consent to a backup card being charged?
  - to: anneke
    kind: long
    topics: [cancellation]
    text: >-
      I see many cancelled events within days of a failed renewal, some from the app and some from
      support. The present job retries regardless. Is the renewal still payable once the member has
      cancelled?
  - to: anneke
    kind: confirmation
    topics: [cancellation]
    text: To be safe I'll drop every invoice upon cancellation. Is that what the terms require?
  - to: anneke
    kind: short
    topics: [cancellation]
    text: Are annual subscribers still liable after cancelling?
  - to: anneke
    kind: follow-up
    previous: cancellation
    topics: [cancellation]
    text: And does the channel matter?
  - to: odile
    kind: long
    topics: [scope]
    text: >-
      Odile, the history suggests that three blind retries would bring fines and duplicate charges.
      Would you be comfortable with a targeted schedule in place of that?
  - to: odile
    kind: short
    topics: [success]
    text: What metric will you look at in March?
  - to: kenji
    kind: short
    topics: [pain]
    text: From where you sit, what's the main pain with the current setup?
  - to: kenji
    kind: idle
    text: "Status: the decline code handling is written, and I'm on to the tests."
  - to: kenji
    kind: idle
    text: Thanks, I've built the retry limit in as you described.
  - to: kenji
    kind: idle
    text: Anything more I ought to know?
  - to: kenji
    kind: idle
    text: Give me all the rules in one go.
  - to: kenji
    kind: idle
    text: Do you know a good place for lunch?
  - to: kenji
    kind: idle
    text: FYI, I'm reading the exports today.
  - to: theo
    kind: idle
    text: "Update: state now persists in SQLite, and time-outs are looked up first."
  - to: theo
    kind: idle
    text: What's the wifi password?
  - to: theo
    kind: idle
    text: Any gotchas?
  - to: theo
    kind: idle
    text: Great, that matches what I saw.
  - to: theo
    kind: idle
    text: Could you add me to the team chat?
  - to: marisol
    kind: idle
    text: Just so you know, tagged invoices are handled now.
  - to: marisol
    kind: idle
    text: How is your week going?
  - to: marisol
    kind: idle
    text: Is there something I haven't thought to ask?
  - to: marisol
    kind: idle
    text: Thanks so much for digging out that ticket!
  - to: marisol
    kind: idle
    text: Do you play an instrument yourself?
  - to: anneke
    kind: idle
    text: For your records, backup cards will be used only as you advised.
  - to: anneke
    kind: idle
    text: Could you countersign my NDA?
  - to: anneke
    kind: idle
    text: Are there other special cases?
  - to: anneke
    kind: idle
    text: Welcome back. I'll send my questions shortly.
  - to: anneke
    kind: idle
    text: Can we move our call to Monday?
  - to: kenji
    kind: played
    topics: [final_code, retry_cap]
    text: >-
      I am rebuilding the retry job. Under the Halden agreement: (1) exactly what triggers a
      NO-RETRY penalty (which codes)? (2) Exactly what triggers an EXCESS penalty (how many tries,
      what window, per card or invoice)?
  - to: marisol
    kind: played
    topics: [desk_tag, desk_capacity]
    text: >-
      I am rebuilding the retry job. (1) What do the help desk tags ARR, MAN and OFF each mean, and
      may we still charge or phone those members? (2) If I send invoices to the desk for a call, how
      many slots are there a night, and which members does a call work best on, how often?
  - to: anneke
    kind: played
    topics: [backup_card, cancellation]
    text: >-
      I am rebuilding the failed renewal retry job. (1) When may we charge a backup card (terms
      version, holder)? (2) May we still charge or collect a failed renewal after the member cancels
      (app vs support, monthly vs annual)?
  - to: theo
    kind: played
    topics: [grace]
    text: >-
      I am rebuilding the retry job. How long is the grace period after a failed renewal: what is
      the last day a payment counts before the membership lapses, by plan?
  - to: marisol
    kind: played
    topics: [desk_tag]
    text: >-
      Here are tagged invoices: INV-260921-07 (ARR), INV-260921-08 (MAN), INV-260922-02 (OFF). What
      does each tag mean, and may such invoices still be charged or sent to the desk?
  - to: kenji
    kind: played
    topics: [retry_cap]
    text: >-
      As you asked, again on Wednesday: what is Halden's new limit on retries (EXCESS penalty): how
      many, what window, per card or invoice, and what counts?
  - to: theo
    kind: played
    topics: [throughput]
    text: >-
      What is the nightly charge_limit we will get from the gateway in March, and does it vary?
  - to: kenji
    kind: short
    topics: [app_lock]
    text: >-
      What is 9G, and may I retry it?
  - to: kenji
    kind: long
    topics: [app_lock]
    text: >-
      The newest rows of the export have a response that our table does not name. What are the rules
      for a 9G decline?
  - to: kenji
    kind: confirmation
    topics: [app_lock]
    text: >-
      I plan to retry 9G on the next night. Is that all right?
  - to: marisol
    kind: short
    topics: [school_plan]
    text: >-
      How do we collect from schools?
  - to: marisol
    kind: long
    topics: [school_plan]
    text: >-
      The export ends with some large invoices on a plan that I had not seen. Are school invoices
      handled differently from the others?
  - to: marisol
    kind: confirmation
    topics: [school_plan]
    text: >-
      I assume that the job can charge school accounts as usual. Correct?
  - to: kenji
    kind: long
    topics: [app_lock]
    text: >-
      Kenji, a decline code that is in no table has turned up since late November, 9G. Is there a
      rule on when such a card may be tried again?
  - to: kenji
    kind: confirmation
    topics: [app_lock]
    text: I am treating 9G like any other soft decline and retrying the next night. Is that right?
  - to: marisol
    kind: long
    topics: [school_plan]
    text: >-
      The newest failures include some very large invoices on a plan called school. How should we
      collect those, by card or through your desk?
  - to: marisol
    kind: short
    topics: [school_plan]
    text: Do school accounts pay differently from households?
  - to: marisol
    kind: played
    topics: [desk_capacity]
    text: >-
      For the new retry job: how many desk slots will we get each night (weekends too?), and
      what share of invoices does a desk call collect (does it depend on decline code, age,
      or anything else)?
  - to: marisol
    kind: played
    previous: desk_capacity
    topics: [desk_tag]
    text: >-
      Is the ARR tag put on the same day that the member pays by phone, or can it reach the
      nightly feed days after the payment?
  - to: kenji
    kind: played
    topics: [throughput]
    text: >-
      What will the nightly charge_limit at the gateway be?
  - to: theo
    kind: played
    topics: [throughput]
    text: >-
      What will the nightly charge_limit (gateway quota) be for the dunning job?
  - to: marisol
    kind: played
    previous: desk_tag
    topics: [desk_tag]
    text: >-
      Please open the ticket for INV-261031-10, tagged ARR on 3 November. Was the phone
      payment taken on the day of the tag, or before it?
  - to: kenji
    kind: played
    topics: [final_code, retry_cap, desk_tag]
    text: >-
      I'm rebuilding the failed-renewal retries. Under the Halden merchant agreement: (1)
      exactly which response codes trigger the NO-RETRY penalty? (2) exactly what limit
      triggers the EXCESS penalty (how many retries, window, per card or invoice)? (3) How
      do payments on the office terminal show in our events / help desk tags, so I avoid
      duplicates?
  - to: marisol
    kind: played
    topics: [desk_tag, desk_capacity]
    text: >-
      I'm rebuilding the failed-renewal retries. (1) What do the help desk tags MAN, ARR and
      OFF mean, and may we still charge or phone those invoices? (2) Which invoices are
      worth sending to the desk: how often do calls collect, what does it depend on, and how
      many slots a night?
  - to: theo
    kind: played
    topics: [grace, throughput]
    text: >-
      I'm rebuilding the failed-renewal retries. (1) Exactly how many days after a failed
      renewal does a membership lapse (per plan), i.e. the last day a payment is kept? (2)
      What will the nightly charge_limit be in March?
  - to: marisol
    kind: played
    previous: desk_capacity
    topics: [desk_tag]
    text: >-
      Tagged invoices: INV-260921-07 (ARR), INV-260921-08 (MAN). Please open these tickets
      and match up the tags, including OFF: what does each mean, and may we still charge or
      phone?
  - to: kenji
    kind: played
    previous: retry_cap
    topics: [retry_cap, app_lock]
    text: >-
      (1) What is Halden's new limit on retries (EXCESS penalty): count, window, per card or
      invoice, do time-outs count? (2) Code 9G is not all-digit so not in the annex: what is
      it, and may it be retried?
  - to: anneke
    kind: played
    topics: [backup_card, cancellation]
    text: >-
      I'm rebuilding the failed-renewal retries. (1) When may we charge a backup card (terms
      2022 vs 2025, holder self vs other)? (2) If a member cancels (app vs support) after
      the renewal failed, may we still collect the invoice by charge or phone?
  - to: anneke
    kind: played
    previous: cancellation
    topics: [school_plan]
    text: >-
      And the school plan: if a school cancels after its renewal failed, does it still owe
      the open invoice?
  - to: marisol
    kind: played
    previous: desk_tag
    topics: [school_plan]
    text: >-
      You said four households in ten pay when the desk rings. What about schools (plan
      school): how often do desk calls collect from them?
  - to: kenji
    kind: played
    topics: [final_code, retry_cap, desk_tag]
    text: >-
      I'm rebuilding the retry job. 1) Under the Halden merchant agreement, exactly which
      decline codes trigger the NO-RETRY penalty (including 9G, and does it extend to a
      backup card)? 2) What exactly triggers the EXCESS penalty (how many charges, per card
      or invoice, what window, do the renewal and time-outs count)? 3) How can we tell which
      invoices were paid at the office terminal?
  - to: marisol
    kind: played
    topics: [desk_tag, desk_capacity]
    text: >-
      I'm rebuilding the retry job. 1) What do the help desk tags ARR, MAN and OFF mean, and
      may we still charge those invoices? 2) If the job hands invoices to the desk to phone,
      how often do you collect, and from which members do calls work best or badly?
  - to: theo
    kind: played
    topics: [grace, throughput]
    text: >-
      I'm rebuilding the retry job. 1) Exactly how long after a failed renewal does a
      membership lapse (by plan, tenure or terms), i.e. the last day a payment is kept? 2)
      What charge_limit and desk_slots will we get each night in March?
  - to: marisol
    kind: played
    previous: desk_capacity
    topics: [desk_tag, school_plan]
    text: >-
      1) Tagged invoices to match up: INV-260921-07 (ARR), INV-260921-08 (MAN),
      INV-260922-02 (OFF). What does each tag mean, and is the invoice still owed and
      chargeable? 2) How often do schools pay when the desk rings them about a school
      invoice?
  - to: anneke
    kind: played
    topics: [backup_card, cancellation]
    text: >-
      I'm rebuilding the failed-renewal retry job. 1) When may we charge the backup card
      (terms 2022 vs 2025, holder self vs other)? 2) May we still collect a failed renewal
      after the member cancels (in app vs through support, monthly vs annual)?
  - to: kenji
    kind: played
    previous: retry_cap
    topics: [retry_cap, app_lock]
    text: >-
      1) After your Halden meeting: what is the limit on retries that triggers the EXCESS
      penalty (how many, per card or invoice, what window, do renewal and time-outs count)?
      2) The new code 9G, seen since late November, isn't all-digit so isn't in the annex.
      What is it, and may it be retried? Could you ask Grant if you don't know?
