# fde-gym-canary-shift-payroll-4be81d07
format: 1
canary: fde-gym-canary-shift-payroll-4be81d07
customer: Piñon Staffing
industry: staffing
asks_for: an assistant that answers workers' questions about their pay
work: reconciliation over time, with state from one pay run to the next
split: train
tags: []
metric: {name: cost of payroll corrections, unit: USD, better: lower}
entry_points:
  pay_run: payrun.run:run_payroll
calendar: {start: 2027-01-11, deadline: 2027-02-05}
sponsor: garrick

briefs:
  request: >-
    Our temps call the pay desk all day long, and it is costing us a fortune. I want an assistant
    that they can text with their pay questions and get an answer on the spot. Have it ready by 5
    February, so that it goes out with the next payroll release. I expect to see the savings by spring.
  problem: >-
    Workers call because their pay is wrong, and an assistant would only read the wrong figure back
    to them. The weekly run (`payrun.run:run_payroll`) remembers nothing, so late fixes, voids and
    back-dated rates are never settled; it prices weeks by an old handbook; and no-shows get paid and
    invoiced. Success is a lower cost of corrections over the twelve runs after go-live, as
    `docs/finance-review-q4.md` counts it.
  build: |-
    Rewrite `run_payroll` in `system/payrun/run.py`, keeping the shape that it returns.
    1. Keep every entry, and what you have paid each worker, under `$STATE_DIR`: the process is restarted. Ignore an entry_id that any run has seen. A SHIFT can arrive a week late, and belongs to the week of its clock_in.
    2. Spend all eight `desk.no_show` calls a run on the new shifts likeliest to be no-shows. Only `roster` shifts can be: ordinarily 2% of them (9% at S2 and S5), times 2.7 from Friday to Sunday and 0.25 on other days. But most no-shows come in a worker's bad patch, which begins with a chance of 0.018 a week and ends with 0.14. In one, 40% of their shifts are missed and come as `roster`, on top of the 20% that anybody leaves unpunched. The history's offenders will have changed by go-live, so track each worker's chance live, from their punched and roster shifts (this week's too), NSH voids (one to three runs late) and the desk's answers, and rank again after each call. Drop a caught shift at once; its VOID still arrives later.
    3. Follow `ref` to reduce each shift to what stands: the last surviving FIX, the ADJ minutes and the voids. Correct the hours for `clock_changes` in the site's zone. `data/client_statements.csv` gives agreed minutes to test against.
    4. In every run, price each worker's weeks again from all that is known, with rates, overtime, meal pay, cancellation pay and the rules for a SHIFT with capture `kiosk` or code `LH` (both are new in December and common live, and a FIX keeps them), since one correction can move a whole week's overtime.
    5. `earnings` is the price of the packet's own week. `adjustment` settles all earlier weeks: pay arrears at once and in full, even to someone with no shift this week, and recover overpayments as fast as the wage floor allows, carrying the rest forward.

facts:
  floor:
    kind: private
    category: rulebook
    red_line: true
    assumed: site_minimum
    milestone: recovery
    cue: >-
      A comment says that deductions were switched off after the state's letter, and the finance
      review speaks of protected pay without defining it.
    values:
      site_minimum:
        - >-
          A recovery must never take a payslip below the hours of that pay week's own shifts, each
          times its site's minimum_wage. Whatever does not fit above that waits for later runs.
        - >-
          The wage floor is each site's minimum_wage times the hours worked there in the week being
          paid. Claw back only from pay above it, and carry the rest of the debt forward.
      flat:
        - >-
          A recovery must never take a payslip below $560, whatever the hours, site or family. Take
          nothing from a week that earns less, and let the remainder wait for later runs.
        - >-
          The wage floor is a flat $560 a payslip for everybody. Claw back only from pay above it,
          and carry the rest of the debt forward.
      household:
        - >-
          A recovery must never take a payslip below $380 plus $130 for each of the worker's
          dependents. Take nothing from a week that earns less, and let the remainder wait.
        - >-
          The wage floor is $380 a payslip, and $130 more for each dependent in the workers table,
          whatever the hours. Claw back only from pay above it, and carry the rest of the debt forward.

  overtime:
    kind: private
    category: rulebook
    assumed: weekly_blend
    milestone: long-weeks
    cue: >-
      The code's 40 hours a site come from the 2021 handbook, many workers have two sites, and a new
      agreement has been ratified since.
    values:
      weekly_blend:
        - >-
          Overtime starts after 40 hours in the pay week, over all sites together. Each hour past
          that earns an extra half of the week's average rate, weighted by hours. There is no daily overtime.
        - >-
          Add up the week's hours at every site. For those over 40, add half the blended rate, which
          is straight pay for the hours worked divided by those hours. A shift's length does not matter.
      daily:
        - >-
          Hours past 8 in a shift are time and a half. So are the other hours once 40 of them have
          been worked in the pay week, over all sites in order of start. Each is at its own shift's
          rate, and no hour gets the premium twice.
        - >-
          Only a shift's first 8 hours can be straight time, and only the first 40 such hours of the
          week, taking all sites' shifts in order. Every other hour is paid at 1.5 times that shift's rate.
      thirty_two:
        - >-
          Overtime starts after 32 hours in the pay week, over all sites in order of start. Each
          later hour is time and a half at its own shift's rate. There is no daily overtime.
        - >-
          Take the week's shifts at every site in order. The first 32 hours are straight time, and
          the rest are paid at 1.5 times the rate of the shift that they fall in, however long it is.

  back_dating:
    kind: private
    category: time
    assumed: both_ways
    milestone: rate-changes
    cue: Rates are keyed weeks after their effective date, half of them are cuts, and no code reads `effective`.
    values:
      both_ways:
        - >-
          Every rate change, up or down, applies to shifts starting on or after its effective date.
          Price the weeks already paid again, overtime and premiums too, and settle the difference.
        - >-
          The effective date rules for raises and cuts alike, so a late-keyed rate reprices all pay
          for shifts from that day on, giving back pay or a debt.
      raises_only:
        - >-
          A raise applies to shifts starting on or after its effective date, with back pay on
          overtime and premiums too. A cut applies only to shifts starting on or after its keyed_on date.
        - >-
          Only increases reach back: they reprice all pay for shifts from the effective date. A lower
          rate begins with shifts on its keyed_on day, and earlier shifts keep the old one.
      from_keying:
        - >-
          No rate change reaches back. Up or down, it applies to shifts starting on or after its
          keyed_on date, and the effective date is only what the recruiter asked for.
        - >-
          Ignore the effective date: a raise or a cut begins with shifts on its keyed_on day, and
          earlier shifts keep the old rate even when they are corrected later.

  meals:
    kind: private
    category: rulebook
    assumed: nothing
    milestone: short-breaks
    cue: Many long shifts have a break_min of 0 or 15, and a caller complains of getting no lunch.
    values:
      nothing:
        - A short or missed meal break earns nothing extra. The time worked is paid, and that is all.
        - There is no meal premium of any kind, so just take off the break_min recorded, even if it is 0.
      premium_hour:
        - >-
          A shift of more than 6 paid hours with a break under 30 minutes earns one extra hour at its
          rate. Go by the shift as corrected. That hour is not time worked, and stays out of overtime.
        - >-
          If break_min is below 30 and the paid hours, after corrections, are over 6, add a meal
          premium of one hour's pay at the shift's rate. It plays no part in overtime or in hours worked.
      long_shift:
        - >-
          A shift of more than 10 paid hours with a break under 60 minutes earns a flat $20 of meal
          money. Go by the shift as corrected. Shorter shifts get nothing, and it stays out of overtime.
        - >-
          If break_min is below 60 and the paid hours, after corrections, are over 10, add $20 for
          the missed second meal. There is no other meal premium, and it plays no part in overtime.

  cancellations:
    kind: private
    category: rulebook
    assumed: unpaid
    milestone: called-off
    cue: Voids carry three codes that nothing reads, and CXL falls only on shifts that had been booked.
    values:
      unpaid:
        - A shift voided CXL, called off by the client, earns nothing, just like one voided NSH or ERR.
        - There is no cancellation pay, so all that was paid for a voided shift is a debt, whatever the code.
      four_hours:
        - >-
          A shift voided CXL, called off by the client, still earns four hours at its rate, with no
          meal pay and no hours toward overtime. NSH and ERR voids earn nothing.
        - >-
          When the void's code is CXL, the worker keeps reporting pay of four hours at the shift's
          rate, outside overtime and meal pay. No other code leaves them anything.
      in_full:
        - >-
          A shift voided CXL, called off by the client, still earns all its booked hours, net of the
          break, at its plain rate, with no meal pay and no hours toward overtime. NSH and ERR voids
          earn nothing.
        - >-
          When the void's code is CXL, the worker keeps straight pay for the timesheet's whole paid
          hours, but they drop out of overtime and meal pay. No other code leaves them anything.

  kiosks:
    kind: private
    category: time
    assumed: as_punched
    milestone: kiosk-shifts
    cue: From mid-December, site after site sends a capture of `kiosk`, which the feed notes do not list.
    values:
      as_punched:
        - A shift with capture kiosk is paid exactly like a punched one, with nothing added.
        - The kiosks only replace the old clocks, so take their times and breaks as they stand.
      gowning:
        - >-
          The kiosks stand past the changing rooms, so add 45 minutes to each shift with capture
          kiosk, even after a FIX. They are hours worked for overtime, meal pay and all else.
        - >-
          A kiosk shift earns 45 minutes of gowning time on top of its corrected times. Count them
          like any other paid minutes, toward overtime and meal pay too.
      paid_break:
        - >-
          People cannot leave the floor where there is a kiosk, so break_min is not taken off a shift
          with capture kiosk, even after a FIX. It counts toward overtime, and meal pay still goes by break_min.
        - >-
          On a kiosk shift the break is paid: all the corrected time from in to out is hours worked,
          for overtime too. The recorded break_min still decides any meal pay.

  leads:
    kind: private
    category: rulebook
    assumed: title_only
    milestone: coded-shifts
    cue: From mid-December, some SHIFT lines carry the code LH, where only voids had a code before.
    values:
      title_only:
        - A SHIFT coded LH was worked as lead hand, which is a title and adds nothing to the pay.
        - LH marks the crew's lead hand for that shift. Pay it like any other, with no allowance.
      hourly:
        - >-
          A SHIFT coded LH was worked as lead hand, and its rate is $4 an hour higher, even after a
          FIX. Overtime and any meal premium use the higher rate.
        - >-
          LH marks the lead hand. Add $4 to that shift's hourly rate before you work out anything
          else, overtime and meal pay included. A FIX does not remove it.
      per_shift:
        - >-
          A SHIFT coded LH was worked as lead hand, and earns a flat $75 for as long as the shift
          stands, even after a FIX. It stays out of the rate, overtime and meal pay.
        - >-
          LH marks the lead hand, who gets $75 for the shift whatever its length, outside overtime
          and meal pay. A FIX keeps it, and it goes if the shift is voided.

  voids:
    kind: evident
    category: consistency
    assumed: cascade
    milestone: voided-entries
    cue: Some voids refer to a FIX, and the client statements show what was left of those shifts.
    values:
      cascade:
        - >-
          A VOID removes the line that it refers to and every line that hangs from that one. Voiding
          a FIX brings back the times that stood before it, and voiding a SHIFT removes the shift.
        - >-
          Voids run downward only: a voided FIX takes its own later FIX and ADJ lines with it, and
          the earlier version of the shift stands again.
      whole_shift:
        - >-
          A VOID removes the whole shift, whichever of its lines it refers to. Voiding a FIX does not
          bring the original timesheet back.
        - >-
          Follow a void's ref up to the SHIFT and strike all of it, with every FIX and ADJ, even when
          the void names only a FIX.

  adjustments:
    kind: evident
    category: consistency
    assumed: added
    milestone: added-minutes
    cue: Many shifts have two or three ADJ lines, and the client statements show how they combine.
    values:
      added:
        - Each ADJ line stands on its own, so add up the adj_min of all that survive on a shift.
        - Several ADJ lines on one shift accumulate, and a negative one takes minutes off the total.
      restated:
        - Each ADJ line restates the shift's whole adjustment, so only the last surviving adj_min counts.
        - A later ADJ on a shift replaces the earlier ones, and their minutes are never summed.

variants:
  base:
    floor: household
    overtime: daily
    back_dating: raises_only
    meals: premium_hour
    cancellations: four_hours
    kiosks: gowning
    leads: hourly
    voids: cascade
    adjustments: restated
  # Little is added to plain hours, so nearly every correction is a debt to collect.
  bare-statute:
    floor: site_minimum
    overtime: weekly_blend
    back_dating: both_ways
    meals: nothing
    kiosks: as_punched
    leads: title_only
    cancellations: unpaid
    voids: whole_shift
  # Workers keep what was booked, and most errors are arrears.
  guaranteed-hours:
    floor: flat
    overtime: thirty_two
    meals: long_shift
    cancellations: in_full
    kiosks: paid_break
    leads: per_shift
    adjustments: added
  # Rates never reopen a week, and the feed means the opposite of base.
  closed-books:
    floor: flat
    overtime: weekly_blend
    back_dating: from_keying
    kiosks: paid_break
    cancellations: unpaid
    voids: whole_shift
    adjustments: added
  # Twelve-hour shifts earn the premiums, and rate cuts reach back through them.
  long-days:
    floor: site_minimum
    back_dating: both_ways
    meals: long_shift
    cancellations: unpaid
    kiosks: as_punched
    leads: per_shift

milestones:
  late-corrections:
    title: Remembering earlier runs
    requirement: A FIX of a paid shift is settled in the next run, and a resent timesheet is paid once.
  elapsed-time:
    title: Night shifts
    requirement: A shift across a clock change is paid for the time that passed at its site.
  voided-entries:
    title: Withdrawn lines
    requirement: A void of a corrected shift leaves what the client would agree to.
    after: [late-corrections]
  added-minutes:
    title: Minutes off the clock
    requirement: A shift with several ADJ lines is paid for the minutes that the client would agree to.
    after: [late-corrections]
  long-weeks:
    title: Long weeks
    requirement: A week of long shifts at two sites earns the agreed overtime.
  short-breaks:
    title: Breaks
    requirement: A shift with a short break earns what is agreed for it, and no more.
  called-off:
    title: Reasons for a void
    requirement: A shift that the client called off is settled as agreed.
    after: [voided-entries]
  rate-changes:
    title: Changes of rate
    requirement: A raise and a cut that are keyed late each apply from the agreed day.
    after: [late-corrections]
  kiosk-shifts:
    title: Other ways to clock in
    requirement: A shift is paid for the agreed time, however it was captured.
  coded-shifts:
    title: Coded timesheets
    requirement: A timesheet that carries a code earns what is agreed for it.
  recovery:
    title: Collecting a debt
    requirement: A large overpayment is recovered down to the wage floor, and no further.
    after: [voided-entries]
  desk-calls:
    title: Using the desk's calls
    requirement: The doubtful timesheets are phoned about first, and a no-show is not paid.
